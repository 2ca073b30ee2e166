/** A built-in tile set, written as players list one: for each number of points, the tiles with their counts. */
export interface SetListing {
  readonly title: string;
  readonly blanks: number;
  readonly bingo: number;
  /** The order of the tiles, where it is not that of Unicode. */
  readonly alphabet?: string;
  readonly points: Readonly<Record<number, string>>;
}

export const SET_LISTINGS: Readonly<Record<string, SetListing>> = {
  english: {
    title: "English",
    blanks: 2,
    bingo: 50,
    points: {
      1: "a9 e12 i9 l4 n6 o8 r6 s4 t6 u4",
      2: "d4 g3",
      3: "b2 c2 m2 p2",
      4: "f2 h2 v2 w2 y2",
      5: "k1",
      8: "j1 x1",
      10: "q1 z1",
    },
  },
  french: {
    title: "French",
    blanks: 2,
    bingo: 50,
    points: {
      1: "a9 e15 i8 l5 n6 o6 r6 s6 t6 u6",
      2: "d3 g2 m3",
      3: "b2 c2 p2",
      4: "f2 h2 v2",
      8: "j1 q1",
      10: "k1 w1 x1 y1 z1",
    },
  },
  german: {
    title: "German",
    blanks: 2,
    bingo: 50,
    alphabet: "a ä b c d e f g h i j k l m n o ö p q r s t u ü v w x y z",
    points: {
      1: "a5 d4 e15 i6 n9 r6 s7 t6 u6",
      2: "g3 h4 l3 o3",
      3: "b2 m4 w1 z1",
      4: "c2 f2 k2 p1",
      6: "ä1 j1 ü1 v1",
      8: "ö1 x1",
      10: "q1 y1",
    },
  },
  spanish: {
    title: "Spanish, as sold outside North America",
    blanks: 2,
    bingo: 50,
    alphabet: "a b c ch d e f g h i j l ll m n ñ o p q r rr s t u v x y z",
    points: {
      1: "a12 e12 i6 l4 n5 o9 r5 s6 t4 u5",
      2: "d5 g2",
      3: "b2 c4 m2 p2",
      4: "f1 h2 v1 y1",
      5: "ch1 q1",
      8: "j1 ll1 ñ1 rr1 x1",
      10: "z1",
    },
  },
  catalan: {
    title: "Catalan",
    blanks: 2,
    bingo: 50,
    alphabet: "a b c ç d e f g h i j l l·l m n ny o p qu r s t u v x z",
    points: {
      1: "a12 e13 i8 l4 n6 o5 r8 s8 t5 u4",
      2: "c3 d3 m3",
      3: "b2 g2 p2",
      4: "f1 v1",
      8: "h1 j1 qu1 z1",
      10: "ç1 l·l1 ny1 x1",
    },
  },
  polish: {
    title: "Polish",
    blanks: 2,
    bingo: 50,
    alphabet: "a ą b c ć d e ę f g h i j k l ł m n ń o ó p r s ś t u w y z ź ż",
    points: {
      1: "a9 e7 i8 n5 o6 r4 s4 w4 z5",
      2: "c3 d3 k3 l3 m3 p3 t3 y4",
      3: "b2 g2 h2 j2 ł2 u2",
      5: "ą1 ę1 f1 ó1 ś1 ż1",
      6: "ć1",
      7: "ń1",
      9: "ź1",
    },
  },
  norwegian: {
    title: "Norwegian",
    blanks: 2,
    bingo: 50,
    alphabet: "a b c d e f g h i j k l m n o p q r s t u v w x y ü z æ ä ø ö å",
    points: {
      0: "q0 x0 ü0 z0 ä0 ö0",
      1: "a7 d5 e9 i5 l5 n6 r6 s6 t6",
      2: "f4 g4 k4 m3 o4",
      3: "h3",
      4: "b3 j2 p2 u3 v3 å2",
      5: "ø2",
      6: "y1 æ1",
      8: "w1",
      10: "c1",
    },
  },
  dutch: {
    title: "Dutch",
    blanks: 2,
    bingo: 50,
    points: {
      1: "a6 e18 i4 n10 o6",
      2: "d5 r5 s5 t5",
      3: "b2 g3 k3 l3 m3 p2",
      4: "f2 h2 j2 u3 v2 z2",
      5: "c2 w2",
      8: "x1 y1",
      10: "q1",
    },
  },
  italian: {
    title: "Italian",
    blanks: 2,
    bingo: 50,
    points: { 1: "a14 e11 i12 o15", 2: "c6 r6 s6 t6", 3: "l5 m5 n5 u5", 5: "b3 d3 f3 p3 v3", 8: "g2 h2 z2", 10: "q1" },
  },
  portuguese: {
    title: "Portuguese",
    blanks: 3,
    bingo: 50,
    alphabet: "a b c ç d e f g h i j l m n o p q r s t u v x z",
    points: {
      1: "a14 e11 i10 m6 o10 r6 s8 t5 u7",
      2: "c4 d5 l5 p4",
      3: "b3 n4 ç2",
      4: "f2 g2 h2 v2",
      5: "j2",
      6: "q1",
      8: "x1 z1",
    },
  },
  wwf: {
    title: "Words With Friends",
    blanks: 2,
    bingo: 35,
    points: {
      1: "a9 e13 i8 o8 r6 s5 t7",
      2: "d5 l4 n5 u4",
      3: "g3 h4 y2",
      4: "b2 c2 f2 m2 p2 w2",
      5: "k1 v2",
      8: "x1",
      10: "j1 q1 z1",
    },
  },
  super: {
    title: "Super Scrabble, English",
    blanks: 4,
    bingo: 50,
    points: {
      1: "a16 e24 i13 l7 n13 o15 r13 s10 t15 u7",
      2: "d8 g5",
      3: "b4 c6 m6 p4",
      4: "f4 h5 v3 w4 y4",
      5: "k2",
      8: "j2 x2",
      10: "q2 z2",
    },
  },
  // The Letras puzzle has no bag, so its tiles have no counts.
  letras: {
    title: "The Letras puzzle, English edition",
    blanks: 2,
    bingo: 50,
    points: { 0: "k y", 1: "e a i o n r t l s u", 2: "w d g", 3: "b c m p", 4: "f h v", 8: "j x", 10: "q z" },
  },
  "letras-pt": {
    title: "The Letras puzzle, Portuguese edition",
    blanks: 2,
    bingo: 50,
    points: { 0: "k w y", 1: "e a i o n r t l s u", 2: "d g", 3: "b c m p", 5: "f h v", 8: "j x", 13: "q z" },
  },
};

export const SET_ALIASES: Readonly<Record<string, string>> = {
  "words-with-friends": "wwf",
  "wwf-english": "wwf",
  "super-english": "super",
};
