// Turns the solids of a scene as the pointer drags. A shape's `data-solid` holds the centre that
// it turns about, and then its points as first seen: to the right, down, and towards the viewer.

/** @typedef {[number, number, number]} Triple */

const RADIANS_PER_PIXEL = 0.01;
const RADIANS_PER_KEY = 0.15;
/** @type {Triple[]} */
const UNTURNED = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/** @param {Document | HTMLElement} root */
export function startTurning(root) {
  const figure = /** @type {HTMLElement} */ (root.querySelector("figure"));
  /** Where the three axes now point. */
  let axes = UNTURNED;

  /** @param {Element} shape */
  function redraw(shape) {
    const [left, top, ...numbers] = (shape.getAttribute("data-solid") ?? "").split(" ").map(Number);
    /** @type {(start: number, side: number) => number} */
    const turned = (start, side) => axes.reduce((sum, axis, i) => sum + numbers[start + i] * axis[side], 0);
    if (shape.tagName !== "path") {
      const shift = [0, 1].map((side) => turned(0, side) - numbers[side]);
      return shape.setAttribute("transform", `translate(${shift})`);
    }
    const points = [];
    for (let start = 0; start < numbers.length; start += 3) {
      points.push([left + turned(start, 0), top + turned(start, 1)]);
    }
    const closed = /z$/i.test(shape.getAttribute("d") ?? "");
    shape.setAttribute("d", `M${points.join("L")}${closed ? "z" : ""}`);
  }

  const redrawAll = () => figure.querySelectorAll("[data-solid]").forEach(redraw);

  /** @type {(across: number, down: number) => void} */
  function turn(across, down) {
    axes = axes.map(([x, y, z]) => {
      const near = z * Math.cos(across) - x * Math.sin(across);
      return [
        x * Math.cos(across) + z * Math.sin(across),
        y * Math.cos(down) + near * Math.sin(down),
        near * Math.cos(down) - y * Math.sin(down),
      ];
    });
    redrawAll();
  }

  let pointer = { x: 0, y: 0 };
  figure.classList.add("turns");
  figure.addEventListener("pointerdown", ({ pointerId, x, y }) => {
    figure.setPointerCapture(pointerId);
    pointer = { x, y };
  });
  figure.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (!figure.hasPointerCapture(pointerId)) return;
    turn((x - pointer.x) * RADIANS_PER_PIXEL, (y - pointer.y) * RADIANS_PER_PIXEL);
    pointer = { x, y };
  });
  figure.ondblclick = () => {
    axes = UNTURNED;
    redrawAll();
  };
  root.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    const [across, down] = { a: [-1, 0], d: [1, 0], w: [0, -1], s: [0, 1] }[key] ?? [0, 0];
    if ((across || down) && !ctrlKey && !metaKey) turn(across * RADIANS_PER_KEY, down * RADIANS_PER_KEY);
  });
  // The player draws each frame unturned.
  new MutationObserver(redrawAll).observe(figure, { childList: true, subtree: true });
}
