import { campaigns, campaignURL, exportStoredCampaign, type SavedCampaign } from "../campaign/campaigns.ts";
import { armies, armiesByName, type SavedArmy } from "../game/armies.ts";
import { listingOf } from "../game/directory.ts";
import { games, gameURL, type SavedGame } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import { linkTo, readLink } from "../game/link.ts";
import { settled } from "../game/playing.ts";
import { withoutSecrets } from "../game/rules.ts";
import { rulesAt } from "../game/sheets.ts";
import { standingOf } from "../game/standing.ts";
import { setParameters } from "../lib/addresses.ts";
import { one } from "../lib/dom.ts";
import { actionRow, aside, button, fileButton } from "../lib/fields.ts";
import { jsonFiles, readJSON, saveJSON } from "../lib/files.ts";
import { Form, type Refused } from "../lib/form.ts";
import { alarm, toasts } from "../lib/notices.ts";
import { mount, redraw } from "../lib/screen.ts";
import { onStorage } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, messageOf, t, writeDate } from "../lib/words.ts";
import { startSite } from "../site/start.ts";
import { exportAll, importAny, largestBackup, lastBackup } from "../store/backup.ts";
import { erasureWarning, lastExport } from "../store/persistence.ts";
import { storedRow, unreadableRow } from "../store/rows.ts";
import { tournamentRows } from "../tournament/list.ts";

const fail = (error: unknown): void => alarm(messageOf(error));
const unknown = t("Ce site n’a pas ce scénario.", "This site does not have this scenario.");
const pasted = new Form();

async function exportGame(saved: SavedGame): Promise<void> {
  const rules = listingOf(saved.game.scenario) && (await rulesAt(saved.game.scenario));
  saveJSON(saved.game.scenario, rules ? rules.abridged(settled(saved, rules).game)[0] : await withoutSecrets(saved.game));
}

function gameRow(saved: SavedGame): View {
  const { game } = saved;
  const page = listingOf(game.scenario);
  const link = page && el("a", { href: gameURL({ ...saved, game: { ...game, scenario: page.path } }) }, page.title);
  const about = page
    ? [el("p", { class: "kicker" }, page.pack), link, standingOf(saved, page.path)]
    : [el("b", {}, game.scenario), el("p", {}, unknown)];
  const save = button(t("Exporter", "Export"), () => exportGame(saved).catch(fail));
  return storedRow(games.keyOf(saved.id), page?.title ?? game.scenario, [about, aside(originOf(saved).join(" · "))], save);
}

function campaignRow(saved: SavedCampaign): View {
  const page = listingOf(saved.chronicle.campaign);
  const name = saved.chronicle.name || (page?.title ?? saved.chronicle.campaign);
  const about = [
    page ? el("a", { href: campaignURL(page.path, saved.id) }, name) : el("b", {}, name),
    aside(`${writeDate(saved.updated)}. ${lastExport(saved.exported)}`),
  ];
  const save = button(t("Exporter", "Export"), () => exportStoredCampaign(saved));
  return storedRow(campaigns.keyOf(saved.id), name, about, save);
}

function armyRow({ id, name, text }: SavedArmy): View {
  return storedRow(armies.keyOf(id), name, el("details", {}, el("summary", {}, name), el("pre", {}, text)));
}

function listOf(name: string, rows: View[], none: string): View {
  return el("ul", { class: "saves", [name]: true, key: name }, rows.length ? rows : el("li", { class: "aside" }, none));
}

function sectionOf(name: string, title: string, rows: View[]): Child {
  return rows.length > 0 && el("section", { [name]: true, key: name }, el("h2", {}, title), el("ul", { class: "saves" }, rows));
}

async function importFile(file: File): Promise<void> {
  toasts.tell("last", await importAny(await readJSON(file, largestBackup)), toasts.closer("last"));
}

async function openCode(): Promise<Refused | undefined> {
  try {
    const game = await readLink(pasted.words("code"));
    const page = listingOf(game.scenario);
    if (!page) return { message: labelled(game.scenario, unknown) };
    return void location.assign(await linkTo({ ...game, scenario: page.path }));
  } catch (error) {
    return { message: messageOf(error) };
  }
}

function view(): Child {
  const noGames = t(
    "Aucune partie. Celles que vous comptez s’enregistrent toutes seules.",
    "No games yet. Those that you score are saved as you go.",
  );
  const noArmies = t(
    "Aucune armée. Saisissez-en une sous « Joueurs et armées » dans un calculateur.",
    "No armies yet. Enter one under “Players and armies” in a calculator.",
  );
  const backup = t(
    "« Tout exporter » écrit une sauvegarde privée : parties, secrets compris, armées, campagnes, brouillons et tournois. ",
    "“Export all” writes a private backup: games with their secrets, armies, campaigns, drafts and tournaments. ",
  );
  const code = { name: "code", maxlength: undefined, autocapitalize: "off", spellcheck: "false" };
  return [
    listOf("data-games", [...games.unreadable().map(unreadableRow), ...games.list().map(gameRow)], noGames),
    actionRow(
      button(t("Tout exporter", "Export all"), () => exportAll().catch(fail), { "data-do": "export-all" }),
      fileButton(t("Importer un fichier", "Import a file"), jsonFiles, (file) => importFile(file).catch(fail)),
    ),
    aside(backup, el("span", { "data-exported": true }, `${lastExport(lastBackup())} ${erasureWarning()}`)),
    pasted.view(
      openCode,
      { class: "paste" },
      pasted.text("code", t("Lien ou code d’une partie", "A game’s link or code"), "", code),
      el("button", { type: "submit" }, t("Ouvrir", "Open")),
    ),
    sectionOf("data-campaigns", t("Mes campagnes", "My campaigns"), [
      ...campaigns.unreadable().map(unreadableRow),
      ...campaigns.list().map(campaignRow),
    ]),
    sectionOf("data-events", t("Mes tournois", "My tournaments"), tournamentRows()),
    el("h2", {}, t("Mes armées", "My armies")),
    listOf("data-armies", [...armies.unreadable().map(unreadableRow), ...armiesByName().map(armyRow)], noArmies),
  ];
}

// The notice of a site that has moved leads here.
function exportIfAsked(): void {
  if (location.hash !== "#export") return;
  setParameters({}, "");
  exportAll().then(() => redraw(), fail);
}

addEventListener("hashchange", exportIfAsked);
exportIfAsked();
onStorage(() => redraw());
mount(one("[data-screen]"), view);
startSite();
