import { startTaps } from "../lib/taps.ts";
import { startSearchBox } from "../search/box.ts";
import { startMaps } from "./maps.ts";
import { startMasthead } from "./masthead.ts";
import { startOffline } from "./offline.ts";
import { startTerms } from "./terms.ts";

/** Starts what every page has. The site is stored after `first`, so that the page's own needs get the network. */
export function startSite(first?: Promise<unknown>): void {
  startTaps();
  startMasthead();
  startSearchBox();
  startTerms();
  startMaps();
  const { live } = document.documentElement.dataset;
  // Under serve each save is a new release, and storing it would slow the next.
  const pause = live && new Promise((resolve) => setTimeout(resolve, 5000));
  void Promise.allSettled([first, pause]).then(startOffline);
}
