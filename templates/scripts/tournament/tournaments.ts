import { tidy } from "../game/game.ts";
import { readSteps, type Steps } from "../game/steps.ts";
import { pageURL } from "../lib/addresses.ts";
import { asText, isObject, type Json, type JsonObject, same } from "../lib/record.ts";
import { newID } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { checkVersion, type Saved, Shelf } from "../store/shelf.ts";

/** A round's clock runs while it has an end. */
export type Clock = { round: number; left: number; ends?: number };

export interface SavedTournament extends Saved, Steps {
  /** The event file, as `scenarium tournament` reads it. Only the rules look inside. */
  event: JsonObject;
  clock?: Clock;
  exported?: number;
}

export function isEvent(data: unknown): boolean {
  return isObject(data) && ["players", "rounds"].every((wanted) => Object.keys(data).some((key) => key.toLowerCase() === wanted));
}

/** Checks a file's frame. The rest is for the rules to judge. */
function readEvent(data: unknown): JsonObject {
  const file = tidy(data as Json);
  if (isObject(file)) checkVersion(file, [1, 2]);
  if (!isObject(file) || ![file.players, file.rounds].every((list) => Array.isArray(list ?? [])))
    throw new Error(t("Ceci n’est pas un tournoi.", "This is not a tournament."));
  return { version: 1, seed: 0, ...file, id: String(file.id ?? ""), name: String(file.name ?? "") };
}

export const tournaments = new Shelf<SavedTournament>("tournament", ({ event, undo, redo, clock, exported }) => ({
  event: readEvent(event),
  undo: readSteps(undo),
  redo: readSteps(redo),
  ...(isObject(clock) && { clock: clock as Clock }),
  ...(typeof exported === "number" && { exported }),
}));

export function newSavedTournament(event: JsonObject): SavedTournament {
  return { version: 1, id: newID(), updated: Date.now(), event, undo: [], redo: [] };
}

export function tournamentURL(id: string): string {
  return `${pageURL("event")}?tournament=${encodeURIComponent(id)}`;
}

export function titleOf({ name = null }: JsonObject): string {
  return asText(name) || t("Tournoi sans nom", "Unnamed tournament");
}

/** Gives a file's tournament, or the stored one that is the same. twin is a stored one that the file is another state of. */
export function readEventFile(data: unknown): { saved: SavedTournament; twin?: SavedTournament; exported?: number } {
  const { exported, ...event } = readEvent(data);
  const stored = tournaments.list();
  const known = stored.find((saved) => same(saved.event, { ...event, id: event.id || saved.event.id }));
  if (known) return { saved: known };
  const twin = stored.find((saved) => saved.event.id === event.id);
  const time = Date.parse(asText(exported ?? null));
  return { saved: newSavedTournament({ ...event, id: event.id || newID() }), ...(twin && { twin }), ...(time > 0 && { exported: time }) };
}
