import { fingerprint } from "./record.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  show(element, ...children);
  return element;
}

/** Makes an element. A string child is always text, never markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const made = el("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => action());
  return made;
}

export function show(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function all<E extends Element = HTMLElement>(selector: string, root: ParentNode = document): E[] {
  return [...root.querySelectorAll<E>(selector)];
}

/** Finds an element that the templates always provide. */
export function one<E extends Element = HTMLElement>(selector: string, root: ParentNode = document): E {
  const found = root.querySelector<E>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function around<E extends Element = HTMLElement>(target: EventTarget | null, selector: string): E | null {
  return target instanceof Element ? target.closest<E>(selector) : null;
}

/** Leaves unchanged text alone, which spares a layout and keeps live regions quiet. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves an unchanged attribute alone, which spares working out styles again. */
export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Ticking a radio button again, even as it is, has the browser go through its whole group. */
export function setChecked(box: HTMLInputElement, checked: boolean): void {
  if (box.checked !== checked) box.checked = checked;
}

const drawnFrom = new WeakMap<Element, string>();

/** Redraws an element only when what it shows has changed, so that focus stays where it is. */
export function redraw(element: Element, source: unknown, draw: () => Child[]): void {
  const key = fingerprint(source);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  show(element, ...draw());
}

/** Runs the action that a button names in data-do. */
export function onActions(root: Element | Document, actions: Record<string, (source: HTMLElement) => void>): void {
  root.addEventListener("click", (event) => {
    const source = around(event.target, "[data-do]");
    if (source) actions[source.dataset.do ?? ""]?.(source);
  });
}

export function setHidden(element: Element, hidden: boolean): void {
  if (element.hasAttribute("hidden") !== hidden) element.toggleAttribute("hidden", hidden);
}

export function copyOf(template: HTMLTemplateElement): HTMLElement {
  return one("*", document.importNode(template.content, true));
}

/** Reads data that the generator wrote into the page. */
export function dataIn<T>(selector: string, root: ParentNode = document): T {
  return JSON.parse(one(selector, root).textContent ?? "");
}
