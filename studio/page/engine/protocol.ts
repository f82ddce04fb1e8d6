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
  deals: boolean;
  entries: Entry[];
}

export type Kind =
  "integer" | "fraction" | "size" | "list" | "grid" | "text" | "choice" | "flag" | "file-to-read" | "file-to-write";

/** As `munchhausen::Field` has it. */
export interface Field {
  name: string;
  aliases: string[];
  kind: Kind;
  label: string;
  help: string;
  example: string;
  default: string | null;
  choices: string[];
  questions: string[];
  is_positional: boolean;
  /** Whether the value may also name a file that holds it. */
  or_file: boolean;
  /** The most words that it takes at a time: 0 for a flag. */
  arity: number;
  repeats: boolean;
}

/** It is asked by a verb, by the field of its name or, if it is the first, by neither. */
export interface Question {
  name: string;
  about: string;
  is_verb: boolean;
}

export interface Form {
  questions: [Question, ...Question[]];
  fields: Field[];
  notes: string[];
  examples: [words: string[], comment: string][];
}

export interface Problem {
  message: string;
  help?: string | null;
  /** The name of the field that is at fault. */
  field?: string | null;
  excerpt?: [string, string, string] | null;
  line?: number | null;
  incomplete?: boolean;
  /** A picture of what has been given so far. */
  page?: string | null;
  /** A download failed, and the input may be fine. */
  offline?: true;
}

export interface Statement {
  text: string;
  page: string;
  playable: boolean;
}

/** A puzzle on a worksheet. The page shows these parts, and hands the whole back to be printed. */
export interface Exercise {
  statement: string[];
  figure: string | null;
}

export interface Layout {
  title: string;
  perPage: number;
  paper: string;
}

export type Verdict = "solved" | "impossible" | "gave-up" | "partial";
export type Standing = "confirmed" | "gave-up" | "not-checked" | "refuted";

export interface Check {
  family: string;
  value: string;
  standing: Standing;
  findings: {
    claim: string;
    judgement: "verified" | "recomputed" | "by-theorem" | "refuted" | "not-checked";
    reason: string;
  }[];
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
  options: string[];
  has_other_rules: boolean;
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
  by_method: boolean;
  dealt: string[] | null;
  sort: string[];
  props: Tray | Vessels | Balance;
}

export interface Advice {
  least: string;
  most: string | null;
  line: string[];
}

/** It goes to the engine of its `family`, or of the first of its words. */
export type Request =
  | { ask: "form"; family: string }
  | { ask: "read"; words: string[] }
  | { ask: "solve"; words: string[] }
  | { ask: "save"; words: string[] }
  | { ask: "check"; family: string; answers: string[]; inputs: string[]; patient: boolean }
  | { ask: "deal"; words: string[] }
  | { ask: "set"; words: string[] }
  | { ask: "print"; family: string; layout: Layout; exercises: Exercise[]; key: unknown[] }
  | { ask: "view"; words: string[]; moves: string[] }
  | { ask: "advise"; words: string[]; moves: string[] };

export interface Replies {
  form: Form;
  /** The question is null where the words ask for several. The seed is one that had to be chosen. */
  read: { question: Statement | null; seed: number | null };
  solve: Check[];
  save: null;
  /** For an answer of another family, that family's name. */
  check: (Check | string)[];
  deal: { puzzles: string[][]; shortfall: string | null };
  set: { exercise: Exercise; solved: unknown };
  print: { sheet: string; key: string };
  view: View;
  /** Null where the goal is out of reach. */
  advise: Advice | null;
}

export const OFFLINE: Problem = {
  message: "a part of the studio could not be downloaded",
  help: "check the connection, or sign in to the network, and then try again",
  offline: true,
};

export type Reply<T> = { ok: T } | { problem: Problem; halted?: true };

export type News =
  | { kind: "progress"; task: string; done: number; total: number | null }
  | { kind: "notice"; text: string }
  | { kind: "line"; text: string }
  | { kind: "answer"; verdict: Verdict; text: string; page: string }
  | { kind: "table"; page: string | null; gaveUp: boolean }
  | { kind: "file"; name: string; contents: Blob }
  | { kind: "checking" };

export type Files = Map<string, Uint8Array>;

export interface Job {
  request: Request;
  files: Files;
  /** A blob's address, which the page revokes to ask for a stop. */
  lease: string;
}

/** A worker that has crashed, or holds much memory, is `spent`. */
export type Message = News | { kind: "reply"; reply: Reply<unknown>; spent: boolean };
