import type { Board } from "../../boggle/board.js";
import { stringsGrader } from "../../boggle/grade/strings.js";
import type { Arguments } from "../arguments/command.js";
import { listAssignment } from "./boggle.js";
import { gradeFiles } from "./grader.js";

export function gradeStrings(args: Arguments, outputs: readonly string[], board: Board): Promise<number> {
  const grade = stringsGrader(board, args.has("unique"));
  const count = grade("").missing.length;
  return gradeFiles(args, outputs, listAssignment(grade, count, "string", ["outOfOrder", "wrongCase", "inexact"]));
}
