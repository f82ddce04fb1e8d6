// A board while it is being drawn. Whether it makes a puzzle is for the library to say.

import type { Square, Tray } from "../engine/protocol.ts";
import { minus, plus, same } from "./shapes.ts";

export const [EMPTY, WALL] = [".", "#"];
export const MOST_SIDE = 16;
const RUSH = "--rush";
const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export class Sketch {
  rows: string[][] = [];
  /** Where the goal wants the first cell of a piece. */
  targets = new Map<string, Square>();
  /** The rules that the drawing does not show, as the command's options. */
  options: string[] = [];

  constructor(width: number, height: number) {
    this.resize(width, height);
  }

  static of({ width, height, walls, pieces, targets, options }: Tray): Sketch {
    const sketch = Object.assign(new Sketch(width, height), { options });
    for (const wall of walls) sketch.put(wall, WALL);
    for (const { name, at, cells } of pieces) cells.forEach((cell) => sketch.put(plus(at, cell), name));
    for (const { name, at } of targets) sketch.targets.set(name, at);
    return sketch;
  }

  /** Reads back what `words` and `goals` wrote, though it may be no puzzle yet. */
  static typed([board = "", ...rest]: string[], goals = ""): Sketch | undefined {
    const places = [...goals.matchAll(/([\p{L}\p{N}])(\d+),(\d+);/gu)];
    const targets = new Map(places.map(([, name, x, y]): [string, Square] => [name, [Number(x), Number(y)]]));
    const options = rest.filter((word) => word === RUSH || /^--(alike|metric)=/.test(word));
    const rows = board.split("/").map((row) => [...row]);
    const isGrid =
      rows.length <= MOST_SIDE && rows.every(({ length }) => length === rows[0].length && length <= MOST_SIDE);
    return isGrid && /^[\p{L}\p{N}#./]+$/u.test(board) && rows[0].length > 0
      ? Object.assign(new Sketch(1, 1), { rows, targets, options })
      : undefined;
  }

  get width(): number {
    return this.rows[0].length;
  }

  get height(): number {
    return this.rows.length;
  }

  copy(): Sketch {
    return Object.assign(new Sketch(1, 1), structuredClone({ ...this }));
  }

  /** Whether the pieces are cars, which keep their lanes. */
  get isRush(): boolean {
    return this.options.includes(RUSH);
  }

  toggleRush(): void {
    const metric = this.options.filter((option) => option.startsWith("--metric"));
    this.options = this.isRush ? metric : [RUSH, ...metric];
  }

  /** Undefined off the board. */
  at([x, y]: Square): string | undefined {
    return this.rows[y]?.[x];
  }

  pieceAt(cell: Square): string | undefined {
    return [this.at(cell)].find((sign) => sign !== EMPTY && sign !== WALL);
  }

  put(cell: Square, sign: string): void {
    if (this.at(cell) !== undefined) this.rows[cell[1]][cell[0]] = sign;
  }

  cellsOf(sign: string): Square[] {
    return this.rows.flatMap((row, y) => row.flatMap((own, x): Square[] => (own === sign ? [[x, y]] : [])));
  }

  names(): string[] {
    return [...new Set(this.rows.flat())].filter((sign) => sign !== EMPTY && sign !== WALL);
  }

  freshName(): string | undefined {
    const taken = this.names();
    return [...NAMES].find((name) => !taken.includes(name));
  }

  /** The cells of a piece with its first one at `at`. */
  movedTo(name: string, at: Square): Square[] {
    return this.cellsOf(name).map((cell, _, [first]) => plus(at, minus(cell, first)));
  }

  fits(name: string, at: Square): boolean {
    const cells = this.movedTo(name, at);
    return cells.length > 0 && cells.every((cell) => this.at(cell) !== undefined);
  }

  resize(width: number, height: number): void {
    this.rows = Array.from({ length: height }, (_row, y) =>
      Array.from({ length: width }, (_cell, x) => this.at([x, y]) ?? EMPTY),
    );
  }

  /** Forgets what is said of pieces that have gone, and targets that would now stick out. */
  tidy(): void {
    const names = this.names();
    const isThere = (option: string) =>
      [...option.replace(/^--alike=|^--.*/, "")].every((name) => names.includes(name));
    this.options = this.options.filter(isThere);
    // The red car is the last that was given a goal, and that goal is the exit.
    for (const name of this.isRush ? [...this.targets.keys()].slice(0, -1) : []) this.targets.delete(name);
    for (const name of this.isRush ? this.targets.keys() : []) {
      const cells = this.cellsOf(name);
      if (cells.length > 0) this.targets.set(name, [this.width - cells.length, cells[0][1]]);
    }
    for (const [name, at] of this.targets) if (!this.fits(name, at)) this.targets.delete(name);
  }

  /** Two pieces whose goals share a cell. */
  clash(): string[] | undefined {
    const cells = [...this.targets].flatMap(([name, at]) => this.movedTo(name, at).map((cell) => ({ name, cell })));
    const sharing = cells.map(({ cell }) => cells.filter((other) => same(other.cell, cell)).map(({ name }) => name));
    return sharing.find(({ length }) => length > 1);
  }

  /** The targets in full, which a board of goals cannot hold if they clash. */
  goals(): string {
    return [...this.targets]
      .map(([name, at]) => `${name}${at};`)
      .toSorted()
      .join("");
  }

  /** The words of the command, after the family's name. */
  words(): string[] {
    const goal = new Sketch(this.width, this.height);
    for (const [name, at] of this.targets) this.movedTo(name, at).forEach((cell) => goal.put(cell, name));
    const written = ({ rows }: Sketch) => rows.map((row) => row.join("")).join("/");
    const [red] = this.targets.keys();
    const aim = red === undefined ? [] : this.isRush ? ["--red", red] : ["--goal", written(goal)];
    return [written(this), ...aim, ...this.options];
  }
}
