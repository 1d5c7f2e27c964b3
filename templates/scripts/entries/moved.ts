import { one } from "../lib/dom.ts";

// A page's former address leads to its present one, with the game that the query or the fragment names.
location.replace(one<HTMLAnchorElement>("main a").href + location.search + location.hash);
