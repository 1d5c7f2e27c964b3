import { openDialog } from "../lib/dialog.ts";
import { actionRow, aside, button } from "../lib/fields.ts";
import { saveJSON } from "../lib/files.ts";
import { remark } from "../lib/notices.ts";
import type { JsonObject } from "../lib/record.ts";
import { el, type View } from "../lib/view.ts";
import { counted, t, writeDate } from "../lib/words.ts";
import { wordsOf } from "../search/fold.ts";
import { changeStored } from "../store/opened.ts";
import { lastExport } from "../store/persistence.ts";
import { storedRow, unreadableRow } from "../store/rows.ts";
import { type SavedTournament, titleOf, tournaments, tournamentURL } from "./tournaments.ts";

export function fileNameOf(event: JsonObject): string {
  return wordsOf(titleOf(event)).join("-") || "tournament";
}

export const someone = (count: number): string => counted(count, t("joueur", "player"), t("joueurs", "players"));

/** A file says when its event last changed, for an import to tell which of two is newer. */
export function offerExport(latest: () => SavedTournament, exported: () => unknown): void {
  const download = (close: () => void): void => {
    const { event, updated } = latest();
    saveJSON(`${fileNameOf(event)}.event`, event.version === 1 ? event : { ...event, exported: new Date(updated).toISOString() });
    close();
    exported();
  };
  const what = t(
    "Ce fichier garde tout le tournoi, et se rouvre ici avec « Importer un fichier ». Placé dans le dossier d’un site, il devient une page de résultats.",
    "This file holds the whole tournament, and opens here again with “Import a file”. Placed in a site’s folder, it becomes a page of results.",
  );
  const consent = t(
    "Si vous le publiez, les noms, clubs et armées des joueurs deviennent publics, ainsi que les motifs des pénalités et des corrections. Demandez-leur d’abord.",
    "If you publish it, the players’ names, clubs and armies become public, with the reasons for penalties and corrections. Ask them first.",
  );
  openDialog(t("Exporter le tournoi", "Export the tournament"), (close) => [
    el("p", {}, what),
    remark(consent),
    actionRow(button(t("Télécharger", "Download"), () => download(close), { class: "primary" })),
  ]);
}

export function tournamentRows(): View[] {
  const listed = (saved: SavedTournament): View => {
    const { id, event, updated, exported } = saved;
    const players = Array.isArray(event.players) ? event.players.length : 0;
    const about = [
      el("a", { href: tournamentURL(id) }, titleOf(event)),
      aside(`${someone(players)} · ${writeDate(updated)}. ${lastExport(exported)}`),
    ];
    const note = (): unknown => changeStored(tournaments, id, (stored) => ({ ...stored, exported: Date.now() }));
    const save = button(t("Exporter", "Export"), () => offerExport(() => tournaments.find(id) ?? saved, note));
    return storedRow(tournaments.keyOf(id), titleOf(event), about, save);
  };
  return [...tournaments.unreadable().map(unreadableRow), ...tournaments.list().map(listed)];
}
