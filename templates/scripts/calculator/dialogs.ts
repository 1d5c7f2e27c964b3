// What the calculator opens over the page. It is fetched when first asked for, so that the page itself stays light.
// Importing the rest of the page keeps it in one chunk with what the two share, which compresses better.
import "../site/start.ts";
import "./score-sheet.ts";

export { askIfPlayed, openCard } from "./card.ts";
export { openLosses } from "./losses.ts";
export { openShare } from "./share.ts";
