import { games, gameURL } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import { type Published, scenarioAt } from "../game/sheets.ts";
import { Later } from "../lib/later.ts";
import { asText, isObject } from "../lib/record.ts";
import { mount, redraw } from "../lib/screen.ts";
import { onStorage } from "../lib/storage.ts";
import { type Child, el } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";

const inProgress = 12 * 3600 * 1000;
const scenarios = new Later<Published>();

function lastGame(): Child {
  const last = games.list().find(({ undo, waiting, received, game }) => undo.length > 0 || waiting || (!received && game.facts));
  const title = last && scenarios.get(last.game.scenario, () => scenarioAt(last.game.scenario)).value?.title;
  if (!last || !title) return undefined;
  const label = Date.now() - last.updated < inProgress ? t("Reprendre la partie", "Resume the game") : t("Dernière partie", "Last game");
  const players = isObject(last.game.names) ? [Object.values(last.game.names).map(asText).join(" – ")] : [];
  const about = el("span", {}, [...players, ...originOf(last)].join(" · "));
  return el("a", { class: "button primary resume", href: gameURL(last) }, labelled(label, title), about);
}

const place = document.querySelector("[data-resume]");
if (place) mount(place, lastGame);
onStorage(() => redraw());
startSite();
