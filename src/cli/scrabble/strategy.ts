// The commands that judge plays. They share most of their code, so the package holds them as one bundle.

export { command as endgame } from "./endgame.js";
export { command as infer } from "./infer.js";
export { command as match } from "./match.js";
export { command as review } from "./review.js";
export { command as simulate } from "./simulate.js";
export { command as train } from "./train.js";
