// The board to draw on, by pointer and by keyboard.

import { fill, h, svg } from "../dom.ts";
import type { Square } from "../engine/protocol.ts";
import { minus, outline, pieceShape, plus, pointAt, same, spoken, trayPicture } from "./shapes.ts";
import { EMPTY, type Sketch, WALL } from "./sketch.ts";
import { ARROWS, onDrag } from "./surface.ts";

export const TOOLS = {
  Piece: "Drag across cells to draw a piece. Start on a piece to make it larger.",
  Wall: "Drag across cells to wall them off.",
  Erase: "Drag across cells to empty them.",
  Goal: "Drag a piece to where it must end. Tap it to set or remove a goal where it stands. Of cars, tap the red one.",
};
export type Tool = keyof typeof TOOLS;

/** Starts a use of a tool at a cell, and returns what to do at each cell that it then passes. */
function stroke(sketch: Sketch, tool: Tool, start: Square): ((cell: Square) => void) | undefined {
  const name = sketch.pieceAt(start);
  if (tool !== "Goal") {
    const sign = tool === "Wall" ? WALL : tool === "Erase" ? EMPTY : (name ?? sketch.freshName());
    if (sign === undefined) return undefined;
    sketch.put(start, sign);
    return (cell) => sketch.put(cell, sign);
  }
  if (name === undefined) return undefined;
  const [first] = sketch.cellsOf(name);
  if (sketch.isRush) sketch.targets.clear();
  if (!sketch.targets.delete(name)) sketch.targets.set(name, first);
  return (cell) => {
    const at = plus(first, minus(cell, start));
    if (sketch.fits(name, at)) sketch.targets.set(name, at);
  };
}

function pictureOf(sketch: Sketch, cursor: Square): SVGSVGElement {
  const picture = trayPicture(sketch.width, sketch.height, sketch.cellsOf(WALL));
  const piece = (name: string) =>
    pieceShape(name, sketch.cellsOf(name), sketch.targets.has(name) ? undefined : name.codePointAt(0));
  picture.append(...sketch.names().map(piece));
  for (const [name, at] of sketch.targets) {
    const cells = sketch.movedTo(name, at);
    const tag = svg("text", { class: "tag", x: at[0] + 0.08, y: at[1] + 0.27 }, `${name} ends`);
    picture.append(outline(cells, "target"), tag);
  }
  picture.append(svg("rect", { class: "cursor", x: cursor[0], y: cursor[1], width: 1, height: 1, rx: 0.1 }));
  return picture;
}

/** The hooks are called before and after each change. */
export function canvas(sketch: () => Sketch, tool: () => Tool, hooks: { before: () => void; after: () => void }) {
  const node = h("div", {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "The board",
    "aria-describedby": "keys",
  });
  const voice = h("p", { class: "unseen", role: "status" });
  let cursor: Square = [0, 0];
  let pen: ReturnType<typeof stroke>;

  function draw(): void {
    cursor = [Math.min(cursor[0], sketch().width - 1), Math.min(cursor[1], sketch().height - 1)];
    fill(node, pictureOf(sketch(), cursor));
    const sign = sketch().at(cursor);
    voice.textContent = `${spoken(cursor)}: ${sign === EMPTY ? "empty" : sign === WALL ? "wall" : `piece ${sign}`}${pen ? ", dragging" : ""}`;
    node.classList.toggle("down", pen !== undefined);
  }

  function press(): void {
    hooks.before();
    pen = stroke(sketch(), tool(), cursor);
    draw();
  }

  /** Goes cell by cell, so that a quick hand leaves no gaps. */
  function travel([x, y]: Square): void {
    const to: Square = [Math.max(0, Math.min(sketch().width - 1, x)), Math.max(0, Math.min(sketch().height - 1, y))];
    if (same(cursor, to)) return;
    while (!same(cursor, to)) {
      const [dx, dy] = minus(to, cursor);
      cursor = plus(cursor, Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)]);
      pen?.(cursor);
    }
    draw();
  }

  function lift(): void {
    pen = undefined;
    hooks.after();
  }

  const cellAt = (event: PointerEvent) =>
    pointAt(node.firstElementChild as SVGSVGElement, event).map(Math.floor) as Square;
  onDrag(node, (event) => {
    pen = undefined;
    travel(cellAt(event));
    press();
    return { move: (next) => travel(cellAt(next)), end: lift, cancel: lift };
  });
  node.addEventListener("blur", () => pen && lift());
  node.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS.get(event.key);
    const sign = ["Delete", "Backspace"].includes(event.key) ? EMPTY : /^[\p{L}\p{N}#.]$/u.exec(event.key)?.[0];
    if (step) travel(plus(cursor, step));
    else if (event.key === " " || event.key === "Enter") (pen ? lift : press)();
    else if (sign) {
      hooks.before();
      sketch().put(cursor, sign);
      lift();
    } else return;
    event.preventDefault();
  });
  return { node, voice, draw };
}
