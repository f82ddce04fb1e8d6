// Playing a puzzle. A game is the list of its moves, and the library says what they lead to.

import { familyNamed } from "../catalogue.ts";
import { commandBox } from "../command.ts";
import { button, capitalised, counted, enable, fill, grouped, h } from "../dom.ts";
import { clerk } from "../engine/client.ts";
import type { Advice, Reply, View } from "../engine/protocol.ts";
import { heading } from "../heading.ts";
import { problemNote, sure } from "../problem.ts";
import { remember, type Visit } from "../route.ts";
import { adviser } from "./adviser.ts";
import { balanceSurface } from "./balance.ts";
import { dealOne, newPuzzleBar } from "./dealing.ts";
import type { Act, Surface } from "./surface.ts";
import { traySurface } from "./tray.ts";
import { vesselsSurface } from "./vessels.ts";

type Props = View["props"];

/** The props of one game are always of one kind. */
function surfaceFor(props: Props, act: Act<Props>): Surface<Props> {
  const own = act as Act<never>;
  if (props.kind === "tray") return traySurface(props, own);
  return props.kind === "vessels" ? vesselsSurface(props, own) : balanceSurface(props, own);
}

function outlook(reply: Reply<Advice | null> | undefined): string {
  if (!reply) return "…";
  if ("problem" in reply) return "unknown";
  if (!reply.ok) return "no way";
  const [least, most] = [reply.ok.least, reply.ok.most].map((count) => count && grouped(BigInt(count)));
  return least === most ? `${least}` : most ? `${least} to ${most}` : `${least} or more`;
}

function table(first: View, visit: Visit, top: ReturnType<typeof heading>): HTMLElement {
  const { words, moves: made = [], left } = visit;
  /** The longest game that these moves open, for Redo. */
  let future = made;
  let [view, moves] = [first, made];
  let queue = Promise.resolve();
  let wantsHint = false;
  const advise = adviser(words, left, showAdvice);
  const surface = surfaceFor(view.props, (choose) => {
    change(() => {
      const move = choose(view.props);
      return move === undefined ? undefined : [...moves, move];
    });
  });
  const [count, remaining] = [h("dd", { id: "made" }), h("dd", { id: "left" })];
  const message = h("div", { class: "message", role: "status" });
  const log = h("ol", { class: "log" });
  const history = h("details", {}, h("summary", {}, `Your ${view.noun}s`), log);
  const undo = button("Undo", () => change(() => moves.slice(0, -1)), { "aria-keyshortcuts": "Control+Z" });
  const redo = button("Redo", () => change(() => future.slice(0, moves.length + 1)), {
    "aria-keyshortcuts": "Control+Y",
  });
  const restart = button("Restart", () => change(() => []));
  const hint = button("Hint", () => {
    wantsHint = true;
    showAdvice();
  });

  /** Changes wait their turn, so each starts from the position that the last one left. */
  function change(next: () => string[] | undefined): void {
    const apply = async () => {
      const tried = next();
      if (!tried) return;
      const reply = await clerk.ask({ ask: "view", words, moves: tried });
      if (left.aborted) return;
      if ("ok" in reply) [view, moves] = [reply.ok, tried];
      if (moves.some((move, index) => move !== future[index])) future = moves;
      show();
      if ("problem" in reply) fill(message, problemNote(reply.problem));
    };
    queue = queue.then(apply).catch(reportError);
  }

  function showVictory(): void {
    const start = view.by_method ? undefined : advise([], 0);
    const best = start && "ok" in start ? start.ok : null;
    const verdict =
      String(view.made) === best?.least
        ? ", the fewest possible"
        : best?.most && BigInt(best.most) < view.made
          ? `. It can be done in ${best.most}`
          : "";
    remaining.textContent = "0";
    fill(message, h("p", { class: "victory" }, `✓ ${surface.victory}, in ${counted(view.made, view.noun)}${verdict}.`));
  }

  function showAdvice(): void {
    if (view.won) return showVictory();
    const reply = advise(moves, view.made);
    remaining.textContent = outlook(reply);
    if (reply && "problem" in reply) return fill(message, problemNote(reply.problem));
    if (reply?.ok === null) return fill(message, h("p", {}, "The goal cannot be reached from here."));
    if (!wantsHint) return;
    const move = reply?.ok.line[0];
    if (!move)
      return fill(message, h("p", {}, reply ? "No way to the goal was found in the time allowed." : "Thinking…"));
    const [hintedAt, follow] = [moves, () => change(() => (moves === hintedAt ? [...moves, move] : undefined))];
    surface.hint(move);
    fill(
      message,
      h("p", {}, "Hint: ", h("strong", { id: "advice" }, move)),
      button("Play it", () => (hint.focus(), follow()), { class: "small" }),
    );
  }

  function show(): void {
    wantsHint = false;
    surface.show(view.props);
    count.textContent = grouped(view.made);
    fill(log, ...view.log.map((move) => h("li", {}, move)));
    fill(message, h("p", { class: "muted" }, view.made > 0 ? `Last ${view.noun}: ${view.log.at(-1)}` : "Your move."));
    for (const one of [undo, restart]) enable(one, moves.length > 0);
    enable(redo, future.length > moves.length);
    enable(hint, !view.won);
    showAdvice();
    remember({ mode: "play", words, moves });
    top.show({ mode: "play", words, moves }, true);
  }

  function shortcut({ ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): void {
    const pressed = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (pressed === "y" || pressed === "z") (pressed === "y" || shiftKey ? redo : undo).click();
  }
  addEventListener("keydown", shortcut, { signal: left });
  const command = commandBox();
  command.show(words);
  history.open = view.props.kind === "balance";
  show();
  const nouns = `${capitalised(view.noun)}s`;
  const score = h(
    "dl",
    { class: "score" },
    h("div", {}, h("dt", {}, `${nouns} made`), count),
    h(
      "div",
      { "aria-live": "polite", "aria-atomic": true },
      h("dt", {}, `${nouns} left ${view.by_method ? "this way" : "at best"}`),
      remaining,
    ),
  );
  const actions = h("div", { class: "actions" }, undo, redo, hint, restart);
  const guide = h("p", { class: "help" }, surface.guide);
  const more = [newPuzzleBar(visit, view.sort), surface.aside, guide, history, command.node];
  return h(
    "div",
    { class: "game playing" },
    h("section", { class: "panel", "aria-label": "The game" }, h("p", { class: "task" }, view.task), surface.node),
    h("section", { class: "panel console", "aria-label": "The score" }, score, message, actions),
    h("section", { class: "panel", "aria-label": "More" }, ...more),
  );
}

export async function showGame(visit: Visit): Promise<void> {
  const { main, left, words, moves = [] } = visit;
  const top = heading(familyNamed(words[0]), "play");
  const reply = await clerk.ask({ ask: "view", words, moves });
  if (left.aborted) return;
  if ("problem" in reply && reply.problem.offline) sure(reply);
  // A dealt board goes by its own words from now on, in every tab and link.
  if ("ok" in reply && reply.ok.dealt) return showGame({ ...visit, words: [words[0], ...reply.ok.dealt] });
  top.show(visit, true);
  fill(main, top.node, "ok" in reply ? table(reply.ok, visit, top) : problemNote(reply.problem));
}

/** Its words are a family, and options for dealing. */
export async function showNew(visit: Visit): Promise<void> {
  familyNamed(visit.words[0]);
  const words = await dealOne(visit.words);
  if (!visit.left.aborted) await showGame({ ...visit, mode: "play", words });
}
