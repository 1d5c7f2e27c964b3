import { all, one } from "../lib/dom.ts";
import { read } from "../lib/storage.ts";

// The root address leads to the language that the reader last chose, or else to the only one that the site is written in, or to the browser's.
const links = all<HTMLAnchorElement>("a[hreflang]");
const written = one("main").dataset.written ?? "";
const wishes = [read("language") ?? "", written, ...navigator.languages, "en"].map((tag) => tag.slice(0, 2).toLowerCase());
const chosen = wishes.flatMap((wish) => links.filter(({ hreflang }) => hreflang === wish))[0] ?? links[0];
if (chosen) location.replace(chosen.href);
