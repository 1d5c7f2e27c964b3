// What the calculator opens over the page. It is fetched when first asked for, so that the page itself stays light.
export { askIfPlayed, openCard } from "./card.ts";
export { openLosses } from "./losses.ts";
export { openShare } from "./share.ts";
