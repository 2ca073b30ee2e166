import { parseCgp } from "../src/scrabble/formats/cgp.js";

/** A standard board's CGP from some of its rows, by number: { 8: "3KRONA7" }. */
export const cgpOf = (rows, rack = "", more = "") =>
  `${Array.from({ length: 15 }, (_, at) => rows[at + 1] ?? "15").join("/")} ${rack}/ 0/0 0${more && ` ${more}`}`;

export const positionOf = (rows, rack, options) => parseCgp(cgpOf(rows, rack), options);

export const GAME = `#player1 ann Ann Example
#player2 bo Bo
>ann: AEKNOQR 8D KRONA +28 28
>bo: CEIRSTU E5 REC.UITS +90 90
#note all seven
>ann: EQXZT?A -Q +0 28
`;
