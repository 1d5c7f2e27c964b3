import type { Child } from "./dom.ts";

// A form that is drawn again at each keystroke keeps its elements, and so its focus, its caret and the phone's keyboard.

const handlers = ["onclick", "oninput", "onchange"] as const;

function isField(node: Node): node is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}

function isAlike(old: Node, fresh: Node): boolean {
  if (!(old instanceof Element && fresh instanceof Element)) return old.nodeName === fresh.nodeName;
  return old.nodeName === fresh.nodeName && ["data-key", "type"].every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

function update(old: Node, fresh: Node, typing: EventTarget | null): void {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of handlers) Reflect.set(old, name, Reflect.get(fresh, name));
  const value = isField(fresh) ? fresh.value : "";
  patch(old, [...fresh.childNodes], typing);
  if (!isField(old) || old.type === "file") return;
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  if (old !== typing && old.value !== value) old.value = value;
}

/** Makes a parent hold these children. typing is a field whose text is left as it is. */
export function patch(parent: Element, children: Child[], typing: EventTarget | null = null): void {
  let next: ChildNode | null = parent.firstChild;
  for (const child of children) {
    if (!child) continue;
    const fresh = typeof child === "string" ? document.createTextNode(child) : child;
    let match = next;
    while (match && !isAlike(match, fresh)) match = match.nextSibling;
    if (!match) {
      parent.insertBefore(fresh, next);
      continue;
    }
    while (match.previousSibling && next !== match) {
      const passed = next;
      next = passed?.nextSibling ?? null;
      passed?.remove();
    }
    update(match, fresh, typing);
    next = match.nextSibling;
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}
