// Drawing a tray and its pieces. The unit is the side of a cell.

import { svg } from "../dom.ts";
import type { Square } from "../engine/protocol.ts";

const RIM = 0.16;
/** A face is drawn this far inside its cells, and then thickened with round corners. */
const INSET = 0.15;
const TINTS = 8;

export const plus = ([x, y]: Square, [dx, dy]: Square): Square => [x + dx, y + dy];
export const minus = ([x, y]: Square, [dx, dy]: Square): Square => [x - dx, y - dy];
export const same = (a: Square, b: Square) => a[0] === b[0] && a[1] === b[1];
export const among = (cells: Square[], cell: Square) => cells.some((other) => same(other, cell));
export const spoken = ([x, y]: Square) => `row ${y + 1}, column ${x + 1}`;

export function place(node: SVGElement, [x, y]: Square): void {
  node.style.transform = `translate(${x}px, ${y}px)`;
}

export function trayPicture(width: number, height: number, walls: Square[]): SVGSVGElement {
  const [across, down] = [width + 2 * RIM, height + 2 * RIM];
  const cells = Array.from({ length: width * height }, (_, index): Square => [
    index % width,
    Math.floor(index / width),
  ]);
  const floor = cells
    .filter((cell) => !among(walls, cell))
    .map(([x, y]) => {
      return svg("rect", { class: "floor", x, y, width: 1, height: 1 });
    });
  const rim = svg("rect", { class: "rim", x: -RIM, y: -RIM, width: across, height: down, rx: 0.24 });
  const picture = svg("svg", { class: "tray", viewBox: `${-RIM} ${-RIM} ${across} ${down}` }, rim, ...floor);
  picture.style.setProperty("--across", String(across));
  picture.style.setProperty("--down", String(down));
  return picture;
}

/** A gap in the right rim, with an arrow through it. */
export function exitShapes(width: number, row: number): SVGElement[] {
  const gap = svg("rect", { class: "floor", x: width, y: row, width: RIM, height: 1 });
  return [gap, svg("path", { class: "exit", d: `M${width} ${row + 0.3}l${RIM} 0.2l${-RIM} 0.2z` })];
}

/** Where a pointer is, in cells and fractions of one. */
export function pointAt(picture: SVGSVGElement, { x, y }: PointerEvent): Square {
  const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()?.inverse());
  return [point.x, point.y];
}

function face(cells: Square[]): string {
  const side = 1 - 2 * INSET;
  const boxes = cells.flatMap(([x, y]) => {
    const box = (width: number, height: number) => `M${x + INSET} ${y + INSET}h${width}v${height}h${-width}z`;
    const [right, below] = [among(cells, [x + 1, y]), among(cells, [x, y + 1])];
    const whole = right && below && among(cells, [x + 1, y + 1]);
    return [box(side + Number(right), side + Number(whole)), box(side, side + Number(below))];
  });
  return boxes.join("");
}

/** The middle of a rectangle, or else of the cell that is nearest to the middle. */
function labelPoint(cells: Square[]): Square {
  const [x, y] = cells.reduce(plus).map((sum) => sum / cells.length);
  const around = [Math.floor, Math.ceil].flatMap((one) =>
    [Math.floor, Math.ceil].map((other): Square => [one(x), other(y)]),
  );
  const distance = (cell: Square) => Math.hypot(...minus(cell, [x, y]));
  const [nearest] = cells.toSorted((a, b) => distance(a) - distance(b));
  return plus(around.every((cell) => among(cells, cell)) ? [x, y] : nearest, [0.5, 0.5]);
}

function label(name: string, cells: Square[]): SVGElement {
  const [x, y] = labelPoint(cells);
  return svg("text", { x, y, dy: "0.35em", "font-size": name.length > 2 ? 0.34 : 0.42 }, name);
}

/** A piece that the goal singles out has no `kind`. */
export function pieceShape(name: string, cells: Square[], kind?: number): SVGGElement {
  const d = face(cells);
  const tint = kind === undefined ? "wanted" : `tint-${kind % TINTS}`;
  const layers = ["ring", "edge", "face"].map((layer) => svg("path", { class: layer, d }));
  return svg("g", { class: `piece ${tint}` }, ...layers, label(name, cells));
}

/** A dashed line round some cells. */
export function outline(cells: Square[], style: string): SVGElement {
  const sides = cells.flatMap(([x, y]) => [
    !among(cells, [x, y - 1]) && `M${x} ${y}h1`,
    !among(cells, [x, y + 1]) && `M${x} ${y + 1}h1`,
    !among(cells, [x - 1, y]) && `M${x} ${y}v1`,
    !among(cells, [x + 1, y]) && `M${x + 1} ${y}v1`,
  ]);
  return svg("path", { class: `outline ${style}`, d: sides.filter(Boolean).join("") });
}
