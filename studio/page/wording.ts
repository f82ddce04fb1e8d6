// The library words its messages for the command. Here they name what the page has instead.

import { capitalised } from "./dom.ts";

const BUTTONS = new Map([
  ["json", "Save JSON"],
  ["svg", "Save SVG"],
  ["html", "Save page"],
]);

const REWORDINGS: [RegExp, string][] = [
  [/^`baron [^`]*` needs \S+$/, "this needs a value"],
  [/^invalid value (`[^]*`) for \S+: /, "$1 will not do: "],
  [/^[A-Z_]+ cannot be used with/, "leave this empty, to use"],
  [/ \(a shell [^)]*\)/, ""],
  [/^(put quotes round|give each in quotes|see `baron ).*$/gm, ""],
  [/`baron (\w+)[^`]*`/g, "the command $&"],
  [/^give the original with --input FILE$/, "drop the original here, together with the answer"],
];

/** `labels` are those of the fields, by name. */
export function forPage(text: string, labels?: Map<string, string>): string {
  const label = (name: string) => labels?.get(name) ?? BUTTONS.get(name) ?? capitalised(name.replaceAll("-", " "));
  return REWORDINGS.reduce((so, [from, to]) => so.replace(from, to), text)
    .replace(/(?<![\p{L}\p{N}-])--([a-z]+(?:-[a-z]+)*)(?: (?:FILE|COLUMN)\b)?/gu, (_, name) => `“${label(name)}”`)
    .trim();
}
