// Finds what the generator wrote.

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

/** Runs the action that one of the generator's buttons names in data-do. */
export function onActions(root: Element | Document, actions: Record<string, (source: HTMLElement) => void>): void {
  root.addEventListener("click", (event) => {
    const source = around(event.target, "[data-do]");
    if (source) actions[source.dataset.do ?? ""]?.(source);
  });
}

/** Reads data that the generator wrote into the page. */
export function dataIn<T>(selector: string, root: ParentNode = document): T {
  return JSON.parse(one(selector, root).textContent ?? "");
}

/** Scrolls to an element, out of any fold that hides it. */
export function bringIntoView(element: Element | null | undefined, block: ScrollLogicalPosition = "center"): void {
  for (let fold = element?.closest("details"); fold; fold = around(fold.parentElement, "details")) fold.open = true;
  element?.scrollIntoView({ block });
}
