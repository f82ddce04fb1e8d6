// Steps through a scene. A frame lists only what changes, so going back replays from the start.

/** @typedef {[number, number]} Point */
/** @typedef {{ name: string, svg?: string, route?: Point[] }} Change */
/** @typedef {{ node: SVGElement, svg: string, at: Point }} Sprite */

/** @type {(at: Point) => string} */
const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

/**
 * Brings a page's stage and controls to life, and returns a way to pause them.
 * @param {Document | HTMLElement} root
 */
export function startPlayer(root) {
  /** @type {(id: string) => HTMLInputElement} */
  const part = (id) => /** @type {HTMLInputElement} */ (root.querySelector(`#${id}`));
  /** @type {{ caption: string, changes: Change[] }[]} */
  const steps = JSON.parse(part("frames").textContent ?? "[]");
  /** @type {Map<string, Sprite>} */
  const sprites = new Map();
  const last = steps.length - 1;
  const pace = steps.length > 12 ? 600 : 2200;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let shown = -1;
  let timer = 0;

  for (const { name } of steps.flatMap((step) => step.changes)) {
    if (sprites.has(name)) continue;
    const node = document.createElementNS("http://www.w3.org/2000/svg", "g");
    part("stage").append(node);
    sprites.set(name, { node, svg: "", at: [0, 0] });
  }

  /** @param {number} wanted */
  function show(wanted) {
    const index = Math.max(0, Math.min(last, wanted));
    if (index === shown) return;
    /** @type {Map<string, { svg: string, route: Point[] }>} */
    const looks = new Map();
    for (const { name, svg, route } of steps.slice(0, index + 1).flatMap((step) => step.changes)) {
      const look = looks.get(name) ?? { svg: "", route: [[0, 0]] };
      looks.set(name, { svg: svg ?? look.svg, route: route?.length ? route : look.route });
    }
    for (const [name, sprite] of sprites) {
      const { svg, route } = looks.get(name) ?? { svg: "", route: [sprite.at] };
      const at = route[route.length - 1];
      const slides = !still && index === shown + 1 && sprite.svg && String(at) !== String(sprite.at);
      if (svg !== sprite.svg) sprite.node.innerHTML = svg;
      sprite.node.getAnimations().forEach((animation) => animation.cancel());
      sprite.node.style.transform = translate(at);
      if (slides) {
        const transform = [sprite.at, ...route].map(translate);
        sprite.node.animate({ transform }, { duration: Math.min(700, pace * 0.7), easing: "ease-in-out" });
      }
      Object.assign(sprite, { svg, at });
    }
    shown = index;
    part("caption").textContent = steps[index].caption;
    part("position").value = String(index);
    part("count").value = `${index} / ${last}`;
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    part("play").textContent = "Play";
  }

  function playOrPause() {
    if (timer) return pause();
    const advance = () => {
      show(shown === last ? 0 : shown + 1);
      if (shown === last) pause();
    };
    part("play").textContent = "Pause";
    timer = setInterval(advance, pace);
    advance();
  }

  /** @param {number} index */
  function go(index) {
    pause();
    show(index);
  }

  if (steps.length > 0) {
    part("controls").hidden = last === 0;
    part("position").max = String(last);
    part("position").oninput = () => go(Number(part("position").value));
    part("first").onclick = () => go(0);
    part("back").onclick = () => go(shown - 1);
    part("play").onclick = playOrPause;
    part("forward").onclick = () => go(shown + 1);
    part("last").onclick = () => go(last);
    root.onkeydown = ({ key, target }) => {
      if (target === part("position")) return;
      if (key === "ArrowLeft") go(shown - 1);
      if (key === "ArrowRight") go(shown + 1);
    };
    show("opensAtEnd" in part("frames").dataset ? last : 0);
  }
  return pause;
}
