// Blocks and tiles. A piece comes with the places that it can slide to, and goes nowhere else.

import { fill, h, set, svg } from "../dom.ts";
import type { Piece, Square, Tray } from "../engine/protocol.ts";
import {
  among,
  exitShapes,
  minus,
  outline,
  pieceShape,
  place,
  plus,
  pointAt,
  same,
  spoken,
  trayPicture,
} from "./shapes.ts";
import { type Act, ARROWS, type Drag, onDrag, type Surface } from "./surface.ts";

/** More outlines of targets than this would only clutter the board. */
const MOST_OUTLINES = 2;

const covered = ({ cells }: Piece, at: Square) => cells.map((cell) => plus(cell, at));
const wayTo = (piece: Piece | undefined, to: Square) => piece?.ways.find(([end]) => same(end, to))?.[1];
const named = ({ pieces }: Tray, name: string) => pieces.find((piece) => piece.name === name);

/** From `at`, the place nearest to `wish` that a hand would reach, and how far it leans on. */
function follow(places: Square[], at: Square, wish: Square): { at: Square; lean: Square } {
  const rounded: Square = [Math.round(wish[0]), Math.round(wish[1])];
  if (among(places, rounded)) at = rounded;
  for (;;) {
    const [dx, dy] = minus(wish, at);
    const pulls: Square[] =
      Math.abs(dx) > Math.abs(dy)
        ? [
            [dx, 0],
            [0, dy],
          ]
        : [
            [0, dy],
            [dx, 0],
          ];
    const step = ([x, y]: Square) => plus(at, [Math.sign(x), Math.sign(y)]);
    const lean = pulls.find((pull) => among(places, step(pull))) ?? [0, 0];
    if (Math.hypot(...lean) <= 0.5) return { at, lean };
    at = step(lean);
  }
}

function looks(tray: Tray) {
  const wanted = new Set(tray.targets.map(({ name }) => named(tray, name)?.kind));
  const isSingledOut = (kind: number) => wanted.size === 1 && wanted.has(kind) && tray.targets.length <= MOST_OUTLINES;
  const shape = ({ name, cells, kind }: Piece) => pieceShape(name, cells, isSingledOut(kind) ? undefined : kind);
  const targets = tray.targets.flatMap(({ name, at }) =>
    tray.pieces.filter((piece) => piece.name === name).map((piece) => ({ piece, at })),
  );
  return { shape, targets };
}

function goalPicture(tray: Tray): HTMLElement {
  const { shape, targets } = looks(tray);
  const picture = trayPicture(tray.width, tray.height, tray.walls);
  for (const { piece, at } of targets) place(picture.appendChild(shape(piece)), at);
  picture.append(
    ...tray.vacant.map(([x, y]) => svg("circle", { class: "outline vacant", cx: x + 0.5, cy: y + 0.5, r: 0.3 })),
  );
  const wishes = [
    ...targets.map(({ piece, at }) => `${piece.name} at ${spoken(at)}`),
    ...tray.vacant.map((at) => `nothing at ${spoken(at)}`),
  ];
  set(picture, { role: "img", "aria-label": wishes.join("; ") });
  return h("section", { class: "goal" }, h("h3", {}, "Goal"), picture);
}

export function traySurface(first: Tray, act: Act<Tray>): Surface<Tray> {
  let tray = first;
  const { shape, targets } = looks(tray);
  const picture = trayPicture(tray.width, tray.height, tray.walls);
  const nodes = new Map(tray.pieces.map((piece) => [piece.name, shape(piece)]));
  const marks = svg("g");
  const outlines =
    targets.length > MOST_OUTLINES ? [] : targets.map(({ piece, at }) => outline(covered(piece, at), "target"));
  if (tray.exit !== null) picture.append(...exitShapes(tray.width, tray.exit));
  picture.append(...nodes.values(), ...outlines, marks);
  set(picture, { role: "application", "aria-label": `A tray of ${tray.height} rows and ${tray.width} columns` });
  const hasOneGap =
    tray.width * tray.height - tray.walls.length - tray.pieces.flatMap(({ cells }) => cells).length === 1;
  /** After a tap on a piece that has several ways: the empty cells to tap next. */
  let offers: { cell: Square; name: string; to: Square }[] = [];

  const slide = (name: string, to: Square) => act((now) => wayTo(named(now, name), to));

  function mark(piece?: Piece, ...shapes: SVGElement[]): void {
    offers = [];
    for (const [name, node] of nodes) node.classList.toggle("chosen", name === piece?.name);
    fill(marks, ...shapes);
  }

  function tap(piece: Piece): void {
    if (piece.ways.length === 1) return slide(piece.name, piece.ways[0][0]);
    mark(piece.ways.length > 0 ? piece : undefined);
    for (const [to] of piece.ways) {
      const taken = [...covered(piece, piece.at), ...offers.map(({ cell }) => cell)];
      offers.push(
        ...covered(piece, to)
          .filter((cell) => !among(taken, cell))
          .map((cell) => ({ cell, name: piece.name, to })),
      );
    }
    fill(
      marks,
      ...offers.map(({ cell: [x, y] }) => svg("circle", { class: "offer", cx: x + 0.5, cy: y + 0.5, r: 0.14 })),
    );
  }

  function grab(piece: Piece, node: SVGElement, grip: Square): Drag {
    const places = [piece.at, ...piece.ways.map(([to]) => to)];
    let at = piece.at;
    const settle = (where: Square) => {
      node.classList.remove("held");
      place(node, where);
    };
    return {
      move(event) {
        mark();
        const reached = follow(places, at, plus(piece.at, minus(pointAt(picture, event), grip)));
        at = reached.at;
        node.classList.add("held");
        place(node, plus(at, reached.lean));
      },
      end(_, moved) {
        settle(at);
        if (moved) slide(piece.name, at);
        else tap(piece);
      },
      cancel: () => settle(piece.at),
    };
  }

  onDrag(picture, (event) => {
    const grip = pointAt(picture, event);
    const cell: Square = [Math.floor(grip[0]), Math.floor(grip[1])];
    const offer = offers.find((one) => same(one.cell, cell));
    if (offer) slide(offer.name, offer.to);
    const piece = tray.pieces.find((one) => among(covered(one, one.at), cell));
    const node = piece && nodes.get(piece.name);
    return node && grab(piece, node, grip);
  });

  for (const [name, node] of nodes) {
    set(node, { role: "button", "data-piece": name });
    node.addEventListener("keydown", (event) => {
      const step = ARROWS.get(event.key);
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      act((now) => {
        const candidates = now.pieces.filter((piece) => hasOneGap || piece.name === name);
        const piece = candidates.find((one) => wayTo(one, plus(one.at, step)));
        nodes.get(piece?.name ?? name)?.focus();
        return piece && wayTo(piece, plus(piece.at, step));
      });
    });
  }

  function show(now: Tray): void {
    tray = now;
    mark();
    for (const { name, at, cells, ways } of tray.pieces) {
      const node = nodes.get(name) as SVGElement;
      const open = [...ARROWS].filter(([, step]) => ways.some(([to]) => same(to, plus(at, step))));
      const freedom =
        open.length > 0 ? `can go ${open.map(([key]) => key.slice(5).toLowerCase()).join(" or ")}` : "cannot move";
      const size = cells.length > 1 ? `, ${cells.length} cells` : "";
      set(node, {
        tabindex: ways.length > 0 ? 0 : -1,
        "aria-label": `Piece ${name}${size}, at ${spoken(at)}, ${freedom}`,
      });
      node.classList.toggle("free", ways.length > 0);
      place(node, at);
    }
  }

  function hint(move: string): void {
    for (const piece of tray.pieces) {
      for (const [to] of piece.ways.filter(([, text]) => text === move))
        mark(piece, outline(covered(piece, to), "hinted"));
    }
  }

  const keys = hasOneGap ? "Tab to the tray, and press the arrows" : "Tab to a piece, and press the arrows";
  return {
    node: h("div", {}, picture),
    guide: `Drag or tap a piece. By keyboard: ${keys}.`,
    victory: "Solved",
    ...(tray.exit === null && { aside: goalPicture(tray) }),
    show,
    hint,
  };
}
