// Whether a parcel gives a Secret away. It goes by what was typed and not by what the cluster holds, since a Secret
// that was refused or deleted is still in the history.

import type { Parcel } from "./parcel.ts";

const MANIFEST = /kind[\\"' ]{0,9}:[\s\\"'n]{0,99}secret(List)?\b/i;
/** The word on its own, and so not a volume's `secret:`, a path or a name. */
const WORD = /(?<![\w./-])secrets?(?![\w.:-])/;
const HARMLESS = /\b(get|describe|explain|delete|list)\s+secrets?\b/g;
const FROM_A_CARD = '"set-secret-value"';

/** Those of the terminal and of buttons, in the history and in its other branches. */
function commandsIn(workspace: string): string[] {
  const commands: string[] = [];
  JSON.parse(workspace || "{}", (key, value) => {
    if ((key === "line" || key === "command") && typeof value === "string") commands.push(value);
    return value;
  });
  return commands;
}

const isWritten = (command: string) => WORD.test(command.replace(HARMLESS, ""));

export function hasSecrets({ work = {}, exercises }: Parcel): boolean {
  const [workspace, files] = [work.workspace ?? "", exercises.map(({ file }) => file)];
  return (
    [work.text ?? "", workspace, ...files].some((text) => MANIFEST.test(text)) ||
    workspace.includes(FROM_A_CARD) ||
    commandsIn(workspace).some(isWritten) ||
    files.some((file) => /\bcreate\s+secret\b/.test(file))
  );
}
