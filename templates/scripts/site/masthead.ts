import { all, onActions, one } from "../lib/dom.ts";
import { write } from "../lib/storage.ts";
import { fold, wordPattern } from "../search/fold.ts";

function isDark(): boolean {
  return (document.documentElement.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
}

function namedHeading(): HTMLElement | undefined {
  return all("main [id]").find(({ id }) => `#${encodeURI(id)}` === location.hash);
}

/** The heading that the reader is at: the one in the address while it is in view, or else the last one passed. */
function currentHeading(): HTMLElement | undefined {
  const top = (element: Element): number => element.getBoundingClientRect().top;
  const target = namedHeading();
  if (target && top(target) > -innerHeight / 2 && top(target) < innerHeight) return target;
  return all("main :is(h2, h3, h4)[id], score-sheet").findLast(
    (heading) => top(heading) < 150 && getComputedStyle(heading).position !== "sticky",
  );
}

function keepPlace(link: HTMLAnchorElement): void {
  const heading = currentHeading();
  link.search = location.search;
  link.hash = heading?.dataset.twin ?? heading?.id ?? "";
}

/** An address copied from GitHub has its own anchor for a heading: #règles-dor for our #regles-d-or. */
function followLooseAnchor(): void {
  const loose = (id: string): string => (id.match(wordPattern) ?? []).map(fold).join("");
  if (!location.hash || namedHeading()) return;
  const wanted = loose(new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "");
  all("main :is(h2, h3, h4)[id]")
    .find(({ id }) => loose(id) === wanted)
    ?.scrollIntoView();
}

export function startMasthead(): void {
  followLooseAnchor();
  const theme = one(".theme");
  theme.setAttribute("aria-pressed", String(isDark()));
  onActions(document, {
    print: () => print(),
    theme: () => {
      document.documentElement.dataset.theme = isDark() ? "light" : "dark";
      write("theme", document.documentElement.dataset.theme);
      theme.setAttribute("aria-pressed", String(isDark()));
    },
  });
  for (const link of all<HTMLAnchorElement>("a.language")) {
    const update = (): void => keepPlace(link);
    update();
    link.addEventListener("pointerdown", update);
    link.addEventListener("click", () => {
      update();
      write("language", link.hreflang);
    });
  }
}
