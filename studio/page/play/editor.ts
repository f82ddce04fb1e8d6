// Drawing a sliding-block board.

import { familyNamed } from "../catalogue.ts";
import { commandBox } from "../command.ts";
import { button, enable, fill, h, set } from "../dom.ts";
import { clerk } from "../engine/client.ts";
import { DRAWN_FAMILY, heading } from "../heading.ts";
import { problemNote, sure } from "../problem.ts";
import { go, remember, type Visit } from "../route.ts";
import { canvas, type Tool, TOOLS } from "./canvas.ts";
import { MOST_SIDE, Sketch } from "./sketch.ts";

const KEYS =
  "By keyboard: the arrows move the cursor, Space starts and ends a drag, and a letter, # or Delete sets one cell.";

const stateOf = (sketch: Sketch) => JSON.stringify([sketch.words(), sketch.goals()]);

export async function showEditor({ main, left, words: linked, moves = [], settings }: Visit): Promise<void> {
  const top = heading(familyNamed(DRAWN_FAMILY), "draw");
  const draft = settings?.goals === undefined ? undefined : Sketch.typed(linked.slice(1), settings.goals);
  const opened =
    !draft && linked[0] === DRAWN_FAMILY ? await clerk.ask({ ask: "view", words: linked, moves: [] }) : undefined;
  if (left.aborted) return;
  if (opened && "problem" in opened && opened.problem.offline) sure(opened);
  const tray = opened && "ok" in opened && opened.ok.props.kind === "tray" ? opened.ok.props : undefined;
  let sketch = tray ? Sketch.of(tray) : (draft ?? Sketch.typed(linked.slice(1)) ?? new Sketch(4, 5));
  let tool: Tool = "Piece";
  const original = tray && stateOf(sketch);
  /** While the board is as it came, the puzzle keeps its name and all its rules. */
  const isOriginal = () => stateOf(sketch) === original;
  let words = linked;
  const past: Sketch[] = [];

  const before = () => void past.push(sketch.copy());
  const after = () => {
    sketch.tidy();
    if (past.slice(-1).some((last) => stateOf(last) === stateOf(sketch))) past.pop();
    void show();
  };
  const edit = (change: () => void) => () => [before, change, after].forEach((step) => step());
  const board = canvas(
    () => sketch,
    () => tool,
    { before, after },
  );
  const [guide, verdict, command] = [
    h("p", { class: "task" }, TOOLS[tool]),
    h("div", { class: "message", role: "status" }),
    commandBox(),
  ];
  const play = button("Play", () => go({ mode: "play", words, moves: isOriginal() ? moves : [] }), {
    class: "primary",
  });
  const solve = button("Solve", () => go({ mode: "answer", words }));
  const undo = button("Undo", () => {
    sketch = past.pop() ?? sketch;
    void show();
  });
  const clear = button(
    "Clear",
    edit(() => (sketch = new Sketch(sketch.width, sketch.height))),
  );

  const tools = (Object.keys(TOOLS) as Tool[]).map((name) => {
    const choose = () => {
      tool = name;
      guide.textContent = TOOLS[name];
      for (const one of tools) set(one, { "aria-pressed": one.textContent === name });
    };
    return button(name, choose, { class: "chip", "aria-pressed": name === tool });
  });
  const lanes = button(
    "Rush Hour lanes",
    edit(() => sketch.toggleRush()),
    { class: "chip" },
  );
  const steppers = (["width", "height"] as const).map((side, axis) => {
    const resize = (by: number) =>
      edit(() => sketch.resize(sketch.width + (axis ? 0 : by), sketch.height + (axis ? by : 0)));
    const noun = axis ? "row" : "column";
    const [less, more] = [
      button("−", resize(-1), { "aria-label": `Remove a ${noun}` }),
      button("+", resize(1), { "aria-label": `Add a ${noun}` }),
    ];
    const size = h("output");
    const update = () => {
      size.textContent = String(sketch[side]);
      enable(less, sketch[side] > 1);
      enable(more, sketch[side] < MOST_SIDE);
    };
    return { node: h("div", { class: "stepper" }, h("span", {}, axis ? "Rows" : "Columns"), less, size, more), update };
  });

  async function show(): Promise<void> {
    const asked = (words = isOriginal() ? [...linked] : [DRAWN_FAMILY, ...sketch.words()]);
    const route = { mode: "draw", words, ...(isOriginal() ? { moves } : { settings: { goals: sketch.goals() } }) };
    set(lanes, { "aria-pressed": sketch.isRush });
    board.draw();
    for (const { update } of steppers) update();
    enable(undo, past.length > 0);
    top.show(route, true);
    command.show(words);
    remember(route);
    const missing =
      sketch.names().length === 0
        ? "Draw some pieces."
        : sketch.targets.size === 0 && "Now choose Goal, and drag a piece to where it must end.";
    const clash = sketch.clash();
    const reply = missing || clash ? undefined : await clerk.ask({ ask: "read", words });
    if (asked !== words) return;
    const overlap = clash && {
      message: `the goals of ${clash.join(" and ")} overlap`,
      help: "move one, or tap its piece to remove it",
    };
    const problem = reply && "problem" in reply ? reply.problem : overlap;
    // The board may be fine where a download failed, and Play and Solve will try again.
    for (const one of [play, solve]) enable(one, !missing && (!problem || "offline" in problem));
    const loss =
      tray?.has_other_rules && !isOriginal()
        ? " Its locks and its cells to be left empty are not drawn, and are gone: Undo brings them back."
        : "";
    const said = problem && ("offline" in problem || overlap ? problem : { message: problem.message });
    fill(verdict, said ? problemNote(said) : h("p", {}, missing || `✓ The board is ready.${loss}`));
  }

  const controls = [
    h("div", { class: "actions" }, play, solve, undo, clear),
    h("div", { class: "actions" }, ...steppers.map(({ node }) => node), lanes),
  ];
  const toolbar = h("div", { class: "chips", role: "group", "aria-label": "Tool" }, ...tools);
  fill(
    main,
    top.node,
    h(
      "div",
      { class: "game" },
      h("section", { class: "panel", "aria-label": "Drawing" }, toolbar, guide, board.node, board.voice),
      h(
        "section",
        { class: "panel", "aria-label": "The puzzle" },
        verdict,
        ...controls,
        h("p", { class: "help", id: "keys" }, KEYS),
        command.node,
      ),
    ),
  );
  await show();
}
