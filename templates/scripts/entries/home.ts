import { games, gameURL, type SavedGame } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import { download, pageURL } from "../lib/addresses.ts";
import { el, one, show } from "../lib/dom.ts";
import { asText, isObject } from "../lib/record.ts";
import { onStorage } from "../lib/storage.ts";
import { labelled, t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";

const inProgress = 12 * 3600 * 1000;

/** The title comes from the game's own page, so that the home page need not list them all. */
async function titleOf({ game }: SavedGame): Promise<string> {
  const page = new DOMParser().parseFromString(await (await download(pageURL(game.scenario))).text(), "text/html");
  return page.querySelector("h1, main a")?.textContent ?? game.scenario;
}

async function offerLastGame(): Promise<void> {
  const last = games.list().find(({ undo, received, game }) => undo.length > 0 || (!received && game.facts));
  const title = last && (await titleOf(last).catch(() => undefined));
  if (!last || !title) return show(one("[data-resume]"));
  const label = Date.now() - last.updated < inProgress ? t("Reprendre la partie", "Resume the game") : t("Dernière partie", "Last game");
  const players = isObject(last.game.names) ? [Object.values(last.game.names).map(asText).join(" – ")] : [];
  const about = el("span", {}, [...players, ...originOf(last)].join(" · "));
  show(one("[data-resume]"), el("a", { class: "button primary resume", href: gameURL(last) }, labelled(label, title), about));
}

onStorage(offerLastGame);
startSite(offerLastGame());
