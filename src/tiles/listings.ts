/** A built-in tile set, written as players list one: for each number of points, the tiles with their counts. */
export interface SetListing {
  readonly title: string;
  /** By default 2, and 50. */
  readonly blanks?: number;
  readonly bingo?: number;
  /** The order of the tiles, where it is not that of Unicode. */
  readonly alphabet?: string;
  readonly points: string;
}

const SCRABBLE: Readonly<Record<string, SetListing>> = {
  english: {
    title: "English",
    points:
      "1: a9 e12 i9 l4 n6 o8 r6 s4 t6 u4; 2: d4 g3; 3: b2 c2 m2 p2; 4: f2 h2 v2 w2 y2; 5: k1; 8: j1 x1; 10: q1 z1",
  },
  french: {
    title: "French",
    points: "1: a9 e15 i8 l5 n6 o6 r6 s6 t6 u6; 2: d3 g2 m3; 3: b2 c2 p2; 4: f2 h2 v2; 8: j1 q1; 10: k1 w1 x1 y1 z1",
  },
  german: {
    title: "German",
    alphabet: "a ä b c d e f g h i j k l m n o ö p q r s t u ü v w x y z",
    points:
      "1: a5 d4 e15 i6 n9 r6 s7 t6 u6; 2: g3 h4 l3 o3; 3: b2 m4 w1 z1; 4: c2 f2 k2 p1; 6: ä1 j1 ü1 v1; 8: ö1 x1; 10: q1 y1",
  },
  spanish: {
    title: "Spanish, as sold outside North America",
    alphabet: "a b c ch d e f g h i j l ll m n ñ o p q r rr s t u v x y z",
    points:
      "1: a12 e12 i6 l4 n5 o9 r5 s6 t4 u5; 2: d5 g2; 3: b2 c4 m2 p2; 4: f1 h2 v1 y1; 5: ch1 q1; 8: j1 ll1 ñ1 rr1 x1; 10: z1",
  },
  catalan: {
    title: "Catalan",
    alphabet: "a b c ç d e f g h i j l l·l m n ny o p qu r s t u v x z",
    points:
      "1: a12 e13 i8 l4 n6 o5 r8 s8 t5 u4; 2: c3 d3 m3; 3: b2 g2 p2; 4: f1 v1; 8: h1 j1 qu1 z1; 10: ç1 l·l1 ny1 x1",
  },
  polish: {
    title: "Polish",
    alphabet: "a ą b c ć d e ę f g h i j k l ł m n ń o ó p r s ś t u w y z ź ż",
    points:
      "1: a9 e7 i8 n5 o6 r4 s4 w4 z5; 2: c3 d3 k3 l3 m3 p3 t3 y4; 3: b2 g2 h2 j2 ł2 u2; 5: ą1 ę1 f1 ó1 ś1 ż1; 6: ć1; 7: ń1; 9: ź1",
  },
  norwegian: {
    title: "Norwegian",
    alphabet: "a b c d e f g h i j k l m n o p q r s t u v w x y ü z æ ä ø ö å",
    points:
      "0: q0 x0 ü0 z0 ä0 ö0; 1: a7 d5 e9 i5 l5 n6 r6 s6 t6; 2: f4 g4 k4 m3 o4; 3: h3; 4: b3 j2 p2 u3 v3 å2; 5: ø2; 6: y1 æ1; 8: w1; 10: c1",
  },
  dutch: {
    title: "Dutch",
    points:
      "1: a6 e18 i4 n10 o6; 2: d5 r5 s5 t5; 3: b2 g3 k3 l3 m3 p2; 4: f2 h2 j2 u3 v2 z2; 5: c2 w2; 8: x1 y1; 10: q1",
  },
  italian: {
    title: "Italian",
    points: "1: a14 e11 i12 o15; 2: c6 r6 s6 t6; 3: l5 m5 n5 u5; 5: b3 d3 f3 p3 v3; 8: g2 h2 z2; 10: q1",
  },
  portuguese: {
    title: "Portuguese",
    blanks: 3,
    alphabet: "a b c ç d e f g h i j l m n o p q r s t u v x z",
    points: "1: a14 e11 i10 m6 o10 r6 s8 t5 u7; 2: c4 d5 l5 p4; 3: b3 n4 ç2; 4: f2 g2 h2 v2; 5: j2; 6: q1; 8: x1 z1",
  },
  turkish: {
    title: "Turkish",
    alphabet: "a b c ç d e f g ğ h ı i j k l m n o ö p r s ş t u ü v y z",
    points:
      "1: a12 e8 i7 k7 l7 n5 r6 t5; 2: ı4 m4 o3 s3 u3; 3: b2 d2 ü2 y2; 4: c2 ç2 ş2 z2; 5: g1 h1 p1; 7: f1 ö1 v1; 8: ğ1; 10: j1",
  },
  russian: {
    title: "Russian",
    alphabet: "а б в г д е ё ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я",
    points:
      "1: а8 в4 е8 и5 н5 о10 р5 с5 т5; 2: д4 к4 л4 м3 п4 у4; 3: б2 г2 ё1 ь2 я2; 4: й1 ы2; 5: ж1 з2 х1 ц1 ч1; 8: ш1 э1 ю1; 10: ф1 щ1 ъ1",
  },
  slovene: {
    title: "Slovene",
    alphabet: "a b c č d e f g h i j k l m n o p q r s š t u v w x y z ž",
    points:
      "0: q0 w0 x0 y0; 1: a10 e11 i9 j4 l4 n7 o8 r6 s6 t4; 2: d4 v4; 3: k3 m2 p2 u2; 4: b2 g2 z2; 5: č1 h1; 6: š1; 8: c1; 10: f1 ž1",
  },
  swedish: {
    title: "Swedish",
    alphabet: "a b c d e f g h i j k l m n o p q r s t u v w x y ü z å ä æ ö",
    points:
      "0: q0 w0 ü0 æ0; 1: a8 d5 e7 i5 l5 n6 r8 s8 t8; 2: g3 h2 k3 m3 o5; 3: f2 v2 ä2; 4: b2 p2 u3 å2 ö2; 7: j1 y1; 8: c1 x1; 10: z1",
  },
  danish: {
    title: "Danish",
    alphabet: "a b c d e f g h i j k l m n o p r s t u v x y z æ ø å",
    points: "1: a7 e9 n6 r6; 2: d5 l5 o5 s5 t5; 3: b4 f3 g3 i4 k4 m3 u3 v3; 4: h2 j2 p2 y2 æ2 ø2 å2; 8: c2 x1 z1",
  },
  finnish: {
    title: "Finnish",
    points: "1: a10 e8 i10 n9 s7 t9; 2: k5 l5 o5 ä5; 3: m3 u4; 4: h2 j2 p2 r2 v2 y2; 7: d1 ö1; 8: b1 f1 g1; 10: c1",
  },
};

const WORDFEUD: Readonly<Record<string, string>> = {
  english:
    "1: a10 e12 i9 l4 n6 o7 r6 s5 t7; 2: d5 u4; 3: g3 m2; 4: b2 c2 f2 h3 p2 v2 w2 y2; 5: k1; 8: x1; 10: j1 q1 z1",
  dutch: "1: a7 e18 n11 o6; 2: d5 i4 r5 s5 t5 u3; 3: g3 k3 l3 m3; 4: b2 f2 h2 j2 p2 v2; 5: c2 w2 z2; 8: x1 y1; 10: q1",
  swedish: "1: a9 d5 e8 i5 n6 r8 s8 t9; 2: g3 l5 o6; 3: b2 f2 h2 k3 m3 v2; 4: p2 u3 ä2 å2 ö2; 7: j1 y1; 8: c1 x1 z1",
  danish: "1: a7 e9 n7 r7; 2: d5 l5 o5 s6 t6; 3: b4 f3 g3 i4 k4 u3; 4: h2 j2 m3 p2 v3 y2 å2 æ2 ø2; 8: c2 x1; 9: z1",
  norwegian:
    "1: a7 d5 e9 n6 r7 s7 t7; 2: f4 i6 l5 m3; 3: h3 k4 o4; 4: b3 g4 j2 p2 u3 å2 ø2; 5: v3; 8: y1 æ1; 10: c1 w1",
  german:
    "1: a5 d5 e14 i6 n9 r6 s7 t6 u6; 2: g3 h4 l3 o3; 3: b2 m4 w1 z1; 4: c2 f2 k2; 5: p1; 6: j1 v1 ä1 ü1; 8: x1 ö1; 10: q1 y1",
  french: "1: a10 e14 i9 n6 o6 r6 s6 t6 u6; 2: d3 g3 l5 m3; 3: b2 c2 p2; 4: f2 h2; 5: v2; 8: j1 q1; 10: k1 w1 x1 y1 z1",
  spanish:
    "1: a13 e13 i6 l4 n6 o9 r5 s7 u5; 2: d5 t4; 3: b2 c4 g2 m2 p2; 4: f1 h2 v1; 5: q1 y1 ch1; 8: j1 x1 ll1 rr1 ñ1; 10: z1",
  portuguese:
    "1: a12 e10 i9 m5 o9 r5; 2: c3 d4 l4 p3 s7 t4 u6; 3: n3 ç2; 4: b3 g2 h2 v2; 5: f2; 6: j2; 8: q1; 10: x1 z1",
  finnish: "1: a11 e9 i10 n9 s7 t9; 2: l6 o5 ä5; 3: k6 m3 u4; 4: h2 j2 p2 r2 v2 y2; 6: d1; 7: ö1; 8: b1 f1 g1; 10: c1",
};

export const SET_LISTINGS: Readonly<Record<string, SetListing>> = {
  ...SCRABBLE,
  ...Object.fromEntries(
    Object.entries(WORDFEUD).map(([language, points]) => [
      `wordfeud-${language}`,
      {
        ...SCRABBLE[language],
        title: `Wordfeud, ${SCRABBLE[language].title.split(",")[0]}`,
        blanks: 2,
        bingo: 40,
        points,
      },
    ]),
  ),
  crossplay: {
    title: "NYT Crossplay",
    blanks: 3,
    bingo: 40,
    points:
      "1: a9 e12 i8 n5 o8 r6 s5 t6; 2: d4 l4 u3; 3: c2 h3 m2 p2; 4: b2 f2 g3 y2; 5: w2; 6: k1 v2; 8: x1; 10: j1 q1 z1",
  },
  wwf: {
    title: "Words With Friends",
    bingo: 35,
    points:
      "1: a9 e13 i8 o8 r6 s5 t7; 2: d5 l4 n5 u4; 3: g3 h4 y2; 4: b2 c2 f2 m2 p2 w2; 5: k1 v2; 8: x1; 10: j1 q1 z1",
  },
  super: {
    title: "Super Scrabble, English",
    blanks: 4,
    points:
      "1: a16 e24 i13 l7 n13 o15 r13 s10 t15 u7; 2: d8 g5; 3: b4 c6 m6 p4; 4: f4 h5 v3 w4 y4; 5: k2; 8: j2 x2; 10: q2 z2",
  },
  // The Letras puzzle has no bag, so its tiles have no counts.
  letras: {
    title: "The Letras puzzle, English edition",
    points: "0: k y; 1: e a i o n r t l s u; 2: w d g; 3: b c m p; 4: f h v; 8: j x; 10: q z",
  },
  "letras-pt": {
    title: "The Letras puzzle, Portuguese edition",
    points: "0: k w y; 1: e a i o n r t l s u; 2: d g; 3: b c m p; 5: f h v; 8: j x; 13: q z",
  },
};

export const SET_ALIASES: Readonly<Record<string, string>> = {
  "words-with-friends": "wwf",
  "wwf-english": "wwf",
  "super-english": "super",
  "english-super": "super",
  wordfeud: "wordfeud-english",
  slovenian: "slovene",
};
