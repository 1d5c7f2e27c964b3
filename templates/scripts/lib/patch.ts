import { same } from "./record.ts";
import type { Attributes, Child, Kept, View } from "./view.ts";

// The one patcher. An element that stays in the view stays on the page, and so keeps its focus, scroll, caret and keyboard.

type Shown = View | Kept | string;

/** The field whose own input is being answered. */
let typing: EventTarget | null = null;
let afterHandler: (outcome: unknown) => void = () => undefined;

export function onHandled(listener: (outcome: unknown) => void): void {
  afterHandler = listener;
}

export function endTyping(): void {
  typing = null;
}

/** What the patcher remembers of a node. */
class Placed {
  attributes: Attributes = {};
  children: Placed[] = [];
  source: unknown;

  constructor(
    readonly node: Element | Text,
    readonly id: string = "",
  ) {}

  handleEvent(event: Event): void {
    const handler = this.attributes[`on${event.type}`];
    if (typeof handler !== "function") return;
    if (event.type === "input") typing = event.target;
    afterHandler(handler(event));
  }
}

const properties = new Set(["key", "drawn", "checked", "indeterminate"]);

function holdsText(element: Element): element is HTMLInputElement {
  const { type } = element as HTMLInputElement;
  return /^(input|textarea|select)$/.test(element.localName) && type !== "radio" && type !== "checkbox" && type !== "file";
}

function setAttribute(placed: Placed, element: Element, name: string, value: unknown): void {
  if (typeof value === "function" && name.startsWith("on")) element.addEventListener(name.slice(2), placed);
  else if (name === "html") element.innerHTML = String(value ?? "");
  else if (properties.has(name) || (name === "value" && holdsText(element))) return;
  else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  else if (name !== "open") element.removeAttribute(name);
}

function setAttributes(placed: Placed, element: Element, attributes: Attributes): void {
  const before = placed.attributes;
  for (const name in before) if (!(name in attributes)) setAttribute(placed, element, name, undefined);
  for (const name in attributes) {
    const value = attributes[name];
    const isListening = typeof value === "function" && typeof before[name] === "function";
    if (value !== before[name] && !isListening) setAttribute(placed, element, name, value);
  }
  placed.attributes = attributes;
}

/** A field that has the cursor keeps what was typed in it, such as "3," or nothing, until something else changes its value. */
function setState(field: HTMLInputElement, { value, checked, indeterminate }: Attributes, before: Attributes): void {
  if (checked !== undefined && field.checked !== checked) field.checked = checked === true;
  if (indeterminate !== undefined) field.indeterminate = indeterminate === true;
  if (value === undefined || !holdsText(field) || field.value === String(value)) return;
  const isTypedIn = field.localName !== "select" && field === document.activeElement && (field === typing || value === before.value);
  if (!isTypedIn) field.value = String(value);
}

function update(placed: Placed, view: View): void {
  const [element, before] = [placed.node as HTMLElement, placed.attributes];
  setAttributes(placed, element, view.attributes);
  if (view.attributes.html === undefined) patchChildren(placed, view.children);
  setState(element as HTMLInputElement, view.attributes, before);
  view.attributes.drawn?.(element);
}

function place(old: Placed | undefined, id: string, shown: Shown): Placed {
  if (typeof shown === "string") {
    const text = old ?? new Placed(document.createTextNode(shown), id);
    if (text.node.nodeValue !== shown) text.node.nodeValue = shown;
    return text;
  }
  if ("make" in shown && old && same(old.source, shown.source)) return old;
  const view = "make" in shown ? shown.make() : shown;
  const create = (): Element =>
    view.isSvg ? document.createElementNS("http://www.w3.org/2000/svg", view.tag) : document.createElement(view.tag);
  const placed = old && (old.node as Element).localName === view.tag ? old : new Placed(create(), id);
  if (placed !== old) old?.node.remove();
  if ("make" in shown) placed.source = shown.source;
  update(placed, view);
  return placed;
}

/** Without a key, an element is known by what it looks like, so that a notice coming in above it does not take its place. */
function likenessOf(shown: Shown): string {
  if (typeof shown === "string") return "";
  if ("make" in shown) return shown.key;
  const { key, name, type, class: look, "data-path": path } = shown.attributes;
  return `${shown.tag} ${type ?? ""} ${key ?? name ?? path ?? (typeof look === "string" ? look.split(" ", 1)[0] : "")}`;
}

function gather(children: Child[], wanted: Map<string, Shown>, counts: Map<string, number>): Map<string, Shown> {
  for (const child of children) {
    if (Array.isArray(child)) gather(child, wanted, counts);
    else if (child) {
      const likeness = likenessOf(child);
      const rank = counts.get(likeness) ?? 0;
      counts.set(likeness, rank + 1);
      wanted.set(rank ? `${likeness} #${rank}` : likeness, child);
    }
  }
  return wanted;
}

function patchChildren(parent: Placed, children: Child[]): void {
  if (!children.length && !parent.children.length) return;
  const wanted = gather(children, new Map(), new Map());
  const staying = new Map<string, Placed>();
  for (const old of parent.children) {
    if (wanted.has(old.id)) staying.set(old.id, old);
    else old.node.remove();
  }
  parent.children = [];
  let last: Node | undefined;
  for (const [id, shown] of wanted) {
    const placed = place(staying.get(id), id, shown);
    const next = last ? last.nextSibling : parent.node.firstChild;
    if (placed.node !== next) parent.node.insertBefore(placed.node, next);
    last = placed.node;
    parent.children.push(placed);
  }
}

const roots = new WeakMap<Element, Placed>();
const filled = new WeakSet<Element>();

function rootOf(element: Element): Placed {
  const root = roots.get(element) ?? new Placed(element);
  roots.set(element, root);
  return root;
}

/** Makes an element that the generator wrote hold a view. */
export function patch(element: Element, ...children: Child[]): void {
  if (!filled.has(element)) element.replaceChildren();
  filled.add(element);
  patchChildren(rootOf(element), children);
}

/** Gives attributes and handlers to an element that the generator wrote. */
export function dress(element: Element, attributes: Attributes): void {
  setAttributes(rootOf(element), element, attributes);
}
