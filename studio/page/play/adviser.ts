// "Moves left at best" and hints, from the solver, for whichever position is the latest.

import { solver } from "../engine/client.ts";
import type { Advice, Reply } from "../engine/protocol.ts";

const keyOf = (moves: string[]) => moves.join(";");

/** What is known after the first move of the advice, which needs no new search. It may have been free. */
function followed({ least, most, line }: Advice, cost: number): Advice {
  const less = (count: string) => String(BigInt(count) > cost ? BigInt(count) - BigInt(cost) : 0n);
  return { least: less(least), most: most && less(most), line: line.slice(1) };
}

/** `changed` is called whenever there is new advice. */
export function adviser(words: string[], left: AbortSignal, changed: () => void) {
  const known = new Map<string, Reply<Advice | null>>();
  /** The moves made, as the puzzle counts them. */
  const counts = new Map<string, number>();
  let wanted: string[] | undefined;
  let busy = false;

  async function think(): Promise<void> {
    busy = true;
    for (let moves = wanted; moves && !left.aborted; moves = wanted) {
      wanted = undefined;
      if (!known.has(keyOf(moves))) known.set(keyOf(moves), await solver.ask({ ask: "advise", words, moves }));
      if (!left.aborted) changed();
    }
    busy = false;
  }

  /** Undefined until the solver has replied. A failure is told once, and then the solver is asked again. */
  return (moves: string[], made: number): Reply<Advice | null> | undefined => {
    const [key, last] = [keyOf(moves), keyOf(moves.slice(0, -1))];
    counts.set(key, made);
    const before = moves.length > 0 ? known.get(last) : undefined;
    const advice = before && "ok" in before ? before.ok : null;
    if (advice && advice.line.length > 1 && advice.line[0] === moves.at(-1)) {
      known.set(key, { ok: followed(advice, made - (counts.get(last) ?? 0)) });
    }
    const reply = known.get(key);
    if (reply && "problem" in reply) known.delete(key);
    wanted = reply ? undefined : moves;
    if (wanted && !busy) void think();
    return reply;
  };
}
