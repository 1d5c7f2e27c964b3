import { tidy } from "../game/game.ts";
import { readSteps, type Step } from "../game/steps.ts";
import { pageURL } from "../lib/addresses.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { saveJSON } from "../lib/files.ts";
import { isObject, type Json, same } from "../lib/record.ts";
import { newID } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { wordsOf } from "../search/fold.ts";
import { checkVersion, type Saved, Shelf } from "../store/shelf.ts";
import type { EventFile } from "./event.ts";

/** A round's clock runs while it has an end. */
export type Clock = { round: number; left: number; ends?: number };

export interface SavedTournament extends Saved {
  event: EventFile;
  undo: Step[];
  redo: Step[];
  clock?: Clock;
  exported?: number;
}

export function isEvent(data: unknown): boolean {
  return isObject(data) && ["players", "rounds"].every((wanted) => Object.keys(data).some((key) => key.toLowerCase() === wanted));
}

/** Checks a file's frame. The rest is for the rules to judge. */
function readEvent(data: unknown): EventFile {
  const file = tidy(data as Json);
  if (isObject(file)) checkVersion(file);
  const isListed = (list: Json | undefined): boolean => Array.isArray(list) && list.every(isObject);
  if (!isObject(file) || !isListed(file.players) || !isListed(file.rounds))
    throw new Error(t("Ceci n’est pas un tournoi.", "This is not a tournament."));
  return { version: 1, seed: 0, ...file, id: String(file.id ?? ""), name: String(file.name ?? "") } as unknown as EventFile;
}

export const tournaments = new Shelf<SavedTournament>("tournament", ({ event, undo, redo, clock, exported }) => ({
  event: readEvent(event),
  undo: readSteps(undo),
  redo: readSteps(redo),
  ...(isObject(clock) && { clock: clock as Clock }),
  ...(typeof exported === "number" && { exported }),
}));

export function newSavedTournament(event: EventFile): SavedTournament {
  return { version: 1, id: newID(), updated: Date.now(), event, undo: [], redo: [] };
}

export function tournamentURL(id: string): string {
  return `${pageURL("event")}?tournament=${encodeURIComponent(id)}`;
}

export function titleOf({ name }: EventFile): string {
  return name || t("Tournoi sans nom", "Unnamed tournament");
}

export function fileNameOf(event: EventFile): string {
  return wordsOf(titleOf(event)).join("-") || "tournament";
}

/** Gives a file's tournament, or the stored one that is the same. */
export function readEventFile(data: unknown): SavedTournament {
  const event = readEvent(data);
  const known = tournaments.list().find((saved) => same(saved.event, { ...event, id: event.id || saved.event.id }));
  return known ?? newSavedTournament({ ...event, id: event.id || newID() });
}

export function offerExport(id: string, latest: () => EventFile, exported: () => void): void {
  const download = (): void => {
    saveJSON(`${fileNameOf(latest())}.event`, latest());
    const saved = tournaments.find(id);
    if (saved) tournaments.put({ ...saved, exported: Date.now() });
    dialog.close();
    exported();
  };
  const dialog = openDialog(
    t("Exporter le tournoi", "Export the tournament"),
    el(
      "p",
      {},
      t(
        "Ce fichier garde tout le tournoi, et se rouvre ici avec « Importer un fichier ». Placé dans le dossier content d’un site, il devient une page de résultats.",
        "This file holds the whole tournament, and opens here again with “Import a file”. Placed in a site’s content folder, it becomes a page of results.",
      ),
    ),
    el(
      "p",
      { class: "notice calm" },
      t(
        "Si vous le publiez, les noms, clubs et armées des joueurs deviennent publics, ainsi que les motifs des pénalités et des corrections. Demandez-leur d’abord.",
        "If you publish it, the players’ names, clubs and armies become public, with the reasons for penalties and corrections. Ask them first.",
      ),
    ),
    actionRow(button(t("Télécharger", "Download"), download, { class: "primary" })),
  );
}
