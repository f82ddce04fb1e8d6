// What passes between the page and the Rust code in engine/.

export interface Entry {
  name: string;
  title: string;
  credit: string;
  statement: string;
  args: string[];
  text: string | null;
}

export interface Family {
  name: string;
  about: string;
  entries: Entry[];
}

export type Kind =
  | "integer"
  | "fraction"
  | "size"
  | "list"
  | "grid"
  | "text"
  | "choice"
  | "flag"
  | "file-to-read"
  | "file-to-write";

export interface Field {
  id: string;
  /** Such as `--goal`; null for a positional word. */
  option: string | null;
  kind: Kind;
  label: string;
  help: string;
  example: string;
  /** Whether the value may also name a file that holds it. */
  orFile: boolean;
  /** The most words that it takes at a time: 0 for a flag. */
  arity: number;
  repeats: boolean;
  choices: string[];
  default: string | null;
}

export interface Verb {
  name: string;
  about: string;
  notes: string[];
  fields: Field[];
}

export interface Form {
  /** If not, the family itself is the one verb. */
  hasVerbs: boolean;
  verbs: [Verb, ...Verb[]];
  examples: string[][];
}

export interface Problem {
  message: string;
  help?: string | null;
  /** The id of the field that is at fault. */
  field?: string | null;
  excerpt?: [string, string, string] | null;
  line?: number | null;
  incomplete?: boolean;
}

export interface Question {
  text: string;
  page: string;
  /** Null in a family that has no game. */
  playable: boolean | null;
}

export type Verdict = "solved" | "impossible" | "gave-up" | "partial";
export type Standing = "confirmed" | "not-checked" | "refuted";

export interface Check {
  family: string;
  value: string;
  standing: Standing;
  findings: { claim: string; judgement: "verified" | "recomputed" | "by-theorem" | "refuted" | "not-checked"; reason: string }[];
}

export type Square = [x: number, y: number];

export interface Piece {
  name: string;
  at: Square;
  cells: Square[];
  kind: number;
  ways: [to: Square, move: string][];
}

export interface Tray {
  kind: "tray";
  width: number;
  height: number;
  walls: Square[];
  pieces: Piece[];
  targets: { name: string; at: Square }[];
  exit: number | null;
  vacant: Square[];
}

export interface Vessels {
  kind: "vessels";
  vessels: { name: string; capacity: string; held: string }[];
  flows: { from: number | null; to: number | null; text: string }[];
  tap: boolean;
  drain: boolean;
}

export interface Balance {
  kind: "balance";
  coins: number;
  last: { left: number[]; right: number[]; tilt: number } | null;
  survivors: number;
  chances: number[][];
  rivals: number[][];
}

export interface View {
  task: string;
  noun: string;
  made: number;
  log: string[];
  won: boolean;
  dealt: boolean;
  props: Tray | Vessels | Balance;
}

export interface Advice {
  least: string;
  most: string | null;
  line: string[];
}

export type Request =
  | { ask: "catalogue" }
  | { ask: "form"; family: string }
  | { ask: "read"; words: string[] }
  | { ask: "solve"; words: string[] }
  | { ask: "check"; answers: string[]; inputs: string[]; patient: boolean }
  | { ask: "view"; words: string[]; moves: string[] }
  | { ask: "advise"; words: string[]; moves: string[] };

export interface Replies {
  catalogue: Family[];
  form: Form;
  /** Null where the words ask for several puzzles. */
  read: Question | null;
  solve: Check[];
  check: Check[];
  view: View;
  /** Null where the goal is out of reach. */
  advise: Advice | null;
}

export type Reply<T> = { ok: T } | { problem: Problem; halted?: true };

export type News =
  | { kind: "progress"; task: string; done: number; total: number | null }
  | { kind: "notice"; text: string }
  | { kind: "line"; text: string }
  | { kind: "answer"; verdict: Verdict; text: string; page: string }
  | { kind: "table"; page: string | null; gaveUp: boolean }
  | { kind: "file"; name: string; contents: Blob }
  | { kind: "checking" }
  /** The call begins again, on the fast engine. */
  | { kind: "again" };

export type Files = Map<string, Uint8Array>;

export interface Job {
  request: Request;
  files: Files;
  /** A blob's address, which the page revokes to ask for a stop. */
  lease: string;
}

/** A worker that has crashed, or holds much memory, is `spent`. */
export type Message = News | { kind: "reply"; reply: Reply<unknown>; spent: boolean };
