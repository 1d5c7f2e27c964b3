import { campaigns, campaignURL, exportStoredCampaign, type SavedCampaign } from "../campaign/campaigns.ts";
import { armies, armiesByName } from "../game/armies.ts";
import { directory, standingOf } from "../game/directory.ts";
import { withoutSecrets } from "../game/game.ts";
import { games, gameURL, type SavedGame } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import { linkTo, readLink } from "../game/link.ts";
import { setParameters } from "../lib/addresses.ts";
import { button, type Child, el, onActions, one, redraw, setHidden, setText } from "../lib/dom.ts";
import { onFile, readJSON, rescueButton, saveJSON } from "../lib/files.ts";
import { Notices } from "../lib/notices.ts";
import { onStorage } from "../lib/storage.ts";
import { labelled, messageOf, t, writeDate } from "../lib/words.ts";
import { startSite } from "../site/start.ts";
import { exportAll, importAny, largestBackup, lastBackup } from "../store/backup.ts";
import { deleteStored } from "../store/deletion.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { tournamentRows } from "../tournament/start.ts";
import { tournaments } from "../tournament/tournaments.ts";

const notices = new Notices(one("main .notices"));
const fail = (error: unknown): void => notices.warn("last", messageOf(error));
const unknown = (): string => t("Ce site n’a pas ce scénario.", "This site does not have this scenario.");

function row(key: string, name: string, about: Child[], ...actions: Child[]): HTMLElement {
  const remove = button(t("Supprimer", "Delete"), () => deleteStored(key, name, notices, list));
  return el("li", {}, el("div", {}, ...about), ...actions, remove);
}

function unreadableRow(key: string): HTMLElement {
  const name = t("Enregistrement illisible", "A save that cannot be read");
  const why = t(
    "Il est abîmé, ou vient d’une version plus récente du site. Il est gardé tel quel.",
    "It is damaged, or comes from a newer version of the site. It is kept as it is.",
  );
  return row(key, name, [el("b", {}, name), el("p", { class: "aside" }, why)], rescueButton(key));
}

function gameRow(saved: SavedGame): HTMLElement {
  const { game } = saved;
  const page = directory.get(game.scenario);
  const about = page
    ? [
        el("p", { class: "kicker" }, page.pack),
        el("a", { href: gameURL({ ...saved, game: { ...game, scenario: page.path } }) }, page.title),
        standingOf(saved, page),
      ]
    : [el("b", {}, game.scenario), el("p", {}, unknown())];
  return row(
    games.keyOf(saved.id),
    page?.title ?? game.scenario,
    [...about, el("p", { class: "aside" }, originOf(saved).join(" · "))],
    button(t("Exporter", "Export"), () => saveJSON(game.scenario, withoutSecrets(game))),
  );
}

function campaignRow(saved: SavedCampaign): HTMLElement {
  const page = directory.get(saved.chronicle.campaign);
  const name = saved.chronicle.name || (page?.title ?? saved.chronicle.campaign);
  const about = [
    page ? el("a", { href: campaignURL(page.path, saved.id) }, name) : el("b", {}, name),
    el("p", { class: "aside" }, `${writeDate(saved.updated)}. ${lastExport(saved.exported)}`),
  ];
  const save = button(t("Exporter", "Export"), () => {
    exportStoredCampaign(saved);
    list();
  });
  return row(campaigns.keyOf(saved.id), name, about, save);
}

function fill<T>(selector: string, unreadable: string[], items: T[], rowOf: (item: T) => HTMLElement, none: string): void {
  const empty = !unreadable.length && !items.length;
  redraw(one(selector), [unreadable, items], () => [
    ...unreadable.map(unreadableRow),
    ...items.map(rowOf),
    empty && el("li", { class: "aside" }, none),
  ]);
}

function list(): void {
  const noGames = t(
    "Aucune partie. Celles que vous comptez s’enregistrent toutes seules.",
    "No games yet. Those that you score are saved as you go.",
  );
  const noArmies = t(
    "Aucune armée. Saisissez-en une sous « Joueurs et armées » dans un calculateur.",
    "No armies yet. Enter one under “Players and armies” in a calculator.",
  );
  fill("[data-games]", games.unreadable(), games.list(), gameRow, noGames);
  fill("[data-campaigns] ul", campaigns.unreadable(), campaigns.list(), campaignRow, "");
  setHidden(one("[data-campaigns]"), !campaigns.list().length && !campaigns.unreadable().length);
  const events = [...tournaments.unreadable(), ...tournaments.list()];
  redraw(one("[data-events] ul"), events, () => tournamentRows(notices, list));
  setHidden(one("[data-events]"), !events.length);
  fill(
    "[data-armies]",
    armies.unreadable(),
    armiesByName(),
    ({ id, name, text }) => row(armies.keyOf(id), name, [el("details", {}, el("summary", {}, name), el("pre", {}, text))]),
    noArmies,
  );
  setText(one("[data-exported]"), `${lastExport(lastBackup())} ${erasureWarning()}`);
}

async function importFile(file: File): Promise<void> {
  try {
    notices.tell("last", await importAny(await readJSON(file, largestBackup)));
  } finally {
    list();
  }
}

async function openCode(code: string): Promise<void> {
  const game = await readLink(code);
  const page = directory.get(game.scenario);
  if (!page) throw new Error(labelled(game.scenario, unknown()));
  location.assign(await linkTo({ ...game, scenario: page.path }));
}

onFile(one("input[type=file]"), importFile, fail);
onActions(one("main"), { "export-all": () => exportAll().then(list, fail) });
one(".paste").addEventListener("submit", (event) => {
  event.preventDefault();
  openCode(one<HTMLInputElement>("[name=code]").value).catch(fail);
});
// The notice of a site that has moved leads here.
const exportIfAsked = (): void => {
  if (location.hash !== "#export") return;
  setParameters({}, "");
  exportAll().then(list, fail);
};
addEventListener("hashchange", exportIfAsked);
exportIfAsked();
onStorage(list);
list();
startSite();
