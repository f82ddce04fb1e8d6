// Jugs. The pourings that are open come listed, by source and target.

import { button, enable, h, set } from "../dom.ts";
import type { Vessels } from "../engine/protocol.ts";
import { type Act, carried, type Surface } from "./surface.ts";

type End = number | null;

const flow = ({ flows }: Vessels, from: End, to: End) => flows.find((one) => one.from === from && one.to === to)?.text;

export function vesselsSurface(first: Vessels, act: Act<Vessels>): Surface<Vessels> {
  let now = first;
  /** The vessel that has been picked up. */
  let source: End = null;
  const largest = Math.max(...now.vessels.map(({ capacity }) => Number(capacity)));
  const pour = (from: End, to: End) => act((vessels) => flow(vessels, from, to));

  function press(index: number): void {
    if (source !== null && flow(now, source, index)) return pour(source, index);
    pick(index !== source && now.flows.some(({ from, to }) => from === index && to !== null) ? index : null);
  }

  const stands = now.vessels.map(({ name, capacity }, index) => {
    const amount = h("span", { class: "amount" });
    const jug = h(
      "button",
      { class: "jug", "data-jug": name },
      amount,
      h("span", { class: "glass" }, h("span", { class: "water" })),
    );
    jug.style.setProperty("--size", String(Number(capacity) / largest));
    carried(
      jug,
      () => press(index),
      (onto) =>
        pour(
          index,
          stands.findIndex((other) => onto.includes(other.node)),
        ),
    );
    const filler = button("Fill", () => pour(null, index), {
      class: "small",
      hidden: !now.tap,
      "aria-label": `Fill ${name}`,
    });
    const emptier = button("Empty", () => pour(index, null), {
      class: "small",
      hidden: !now.drain,
      "aria-label": `Empty ${name}`,
    });
    const node: HTMLElement = h(
      "div",
      { class: "stand" },
      jug,
      h("span", { class: "capacity" }, `holds ${capacity}`),
      filler,
      emptier,
    );
    return { node, jug, amount, filler, emptier };
  });

  function pick(index: End): void {
    source = index;
    for (const [own, { jug }] of stands.entries()) {
      const { name, held } = now.vessels[own];
      const move = source === null ? undefined : flow(now, source, own);
      set(jug, {
        "aria-pressed": own === source,
        "aria-label": `Jug ${name}, with ${held} in it${move ? `: ${move}` : ""}`,
      });
      jug.classList.toggle("open", move !== undefined);
    }
  }

  function show(vessels: Vessels): void {
    now = vessels;
    for (const [index, { jug, amount, filler, emptier }] of stands.entries()) {
      const { held, capacity } = now.vessels[index];
      amount.textContent = held;
      for (const one of [jug, filler, emptier]) one.classList.remove("hinted", "source");
      jug.style.setProperty("--level", String(Number(held) / Number(capacity)));
      enable(filler, flow(now, null, index) !== undefined);
      enable(emptier, flow(now, index, null) !== undefined);
    }
    pick(null);
  }

  function hint(move: string): void {
    for (const { from, to } of now.flows.filter(({ text }) => text === move)) {
      pick(null);
      if (from !== null && to !== null) stands[from].jug.classList.add("source");
      const stand = stands[to ?? from ?? 0];
      (from === null ? stand.filler : to === null ? stand.emptier : stand.jug).classList.add("hinted");
    }
  }

  const node = h("div", { class: "vessels" }, ...stands.map((stand) => stand.node));
  return {
    node,
    guide: "To pour, drag one jug onto another, or press one and then the other.",
    victory: "Measured",
    show,
    hint,
  };
}
