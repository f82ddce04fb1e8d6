// Building elements. Strings become text nodes, never markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function built<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  set(element, attributes);
  fill(element, ...children);
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return built(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const node = h("button", { type: "button", ...attributes }, label);
  node.onclick = () => node.ariaDisabled === "true" || action();
  return node;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function enable(node: Element, enabled: boolean): void {
  set(node, { "aria-disabled": !enabled });
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const copy = async () => {
    await navigator.clipboard.writeText(text());
    node.textContent = "Copied";
    setTimeout(() => (node.textContent = label), 1500);
  };
  // Browsers keep the clipboard from a page that is not served securely.
  const node = button(label, copy, { class: "small", "aria-live": "polite", hidden: !isSecureContext });
  return node;
}

export function select(id: string, options: [value: string, label: string][], chosen?: string): HTMLSelectElement {
  return h(
    "select",
    { id },
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export const labelled = (label: string, input: HTMLElement) =>
  h("div", { class: "field" }, h("label", { for: input.id }, label), input);

/** The library's texts mark code with backticks. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

export const capitalised = (text: string) => text.replace(/^[a-z]/, (first) => first.toUpperCase());

export const grouped = (count: number | bigint) => count.toLocaleString("en");

export const counted = (count: number, noun: string) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
