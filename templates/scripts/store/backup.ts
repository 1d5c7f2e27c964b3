import { campaigns, importCampaign, isCampaign } from "../campaign/campaigns.ts";
import { armies } from "../game/armies.ts";
import { readGame } from "../game/game.ts";
import { games, newSavedGame, type SavedGame } from "../game/games.ts";
import { saveJSON } from "../lib/files.ts";
import { fingerprint, isObject, type Json, type JsonObject } from "../lib/record.ts";
import { newID, read, write } from "../lib/storage.ts";
import { counted, labelled, t } from "../lib/words.ts";
import { drafts, loadImages, storeImages } from "../playground/drafts.ts";
import { isEvent, readEventFile, tournaments } from "../tournament/tournaments.ts";
import { backupName } from "./persistence.ts";
import { checkVersion, forFile, type Saved, type Shelf } from "./shelf.ts";

interface Kind {
  key: string;
  shelf: Shelf<Saved>;
  names: [one: string, several: string];
  /** What makes two of them the same, whatever their ids. */
  content: string[];
}

// What a game refers to comes before the games.
const kinds: Kind[] = [
  { key: "campaigns", shelf: campaigns, names: [t("campagne", "campaign"), t("campagnes", "campaigns")], content: ["chronicle"] },
  { key: "games", shelf: games, names: [t("partie", "game"), t("parties", "games")], content: ["game", "updated"] },
  { key: "tournaments", shelf: tournaments, names: [t("tournoi", "tournament"), t("tournois", "tournaments")], content: ["event"] },
  { key: "armies", shelf: armies, names: [t("armée", "army"), t("armées", "armies")], content: ["text"] },
  { key: "drafts", shelf: drafts, names: [t("brouillon", "draft"), t("brouillons", "drafts")], content: ["texts", "updated"] },
];

const mostItems = 2000;

export const largestBackup = 40; // MB: drafts carry their images

export async function exportAll(): Promise<void> {
  const file: Record<string, unknown> = { version: 1 };
  for (const { key, shelf } of kinds) file[key] = shelf.list().map((saved) => forFile(saved));
  file.drafts = await Promise.all(drafts.list().map(async (draft) => ({ ...forFile(draft), images: await loadImages(draft.id) })));
  file.unreadable = Object.fromEntries(kinds.flatMap(({ shelf }) => shelf.unreadable()).map((key) => [key, read(key)]));
  saveJSON(backupName("scenarium"), file);
  write("exported", String(Date.now()));
}

export function lastBackup(): number | undefined {
  return Number(read("exported")) || undefined;
}

const listed = (value: Json | undefined): JsonObject[] => (Array.isArray(value) ? value : []).map((item) => (isObject(item) ? item : {}));

function mustStore(isStored: boolean): void {
  if (isStored) return;
  throw new Error(
    t(
      "Le stockage est plein ou bloqué : tout n’a pas été importé. Gardez le fichier.",
      "Storage is full or blocked: not everything was imported. Keep the file.",
    ),
  );
}

/** ids gives, by its key in the file, the id that each thing has here. */
function relinked(saved: SavedGame, ids: Map<string, string>): SavedGame {
  const { campaign, follows } = saved;
  return {
    ...saved,
    ...(campaign && { campaign: { ...campaign, id: ids.get(campaigns.keyOf(campaign.id)) ?? campaign.id } }),
    ...(follows && { follows: { ...follows, id: ids.get(games.keyOf(follows.id)) ?? follows.id } }),
  };
}

/** Gives those that are not here yet, each under an id that is free. */
function newcomers({ shelf, content }: Kind, items: JsonObject[], ids: Map<string, string>): [Saved, JsonObject][] {
  const contentOf = (saved: Saved): string => fingerprint(content.map((key) => Reflect.get(saved, key)));
  const known = new Map(shelf.list().map((saved) => [contentOf(saved), saved.id]));
  const found: [Saved, JsonObject][] = [];
  for (const item of items) {
    const own = typeof item.id === "string" && /^[\w-]{1,80}$/.test(item.id) ? item.id : newID();
    const free = shelf.load(own) === "missing" && !ids.has(shelf.keyOf(own));
    const saved = shelf.parse(item, free ? own : newID());
    const twin = known.get(contentOf(saved));
    ids.set(shelf.keyOf(own), twin ?? saved.id);
    if (twin === undefined) found.push([saved, item]);
  }
  return found;
}

async function importBackup(file: JsonObject): Promise<string[]> {
  checkVersion(file);
  if (kinds.some(({ key }) => listed(file[key]).length > mostItems))
    throw new Error(
      t(`Un fichier a au plus ${mostItems} éléments de chaque sorte.`, `A file has at most ${mostItems} things of each kind.`),
    );
  const ids = new Map<string, string>();
  // All is read before anything is stored, so that a damaged file adds nothing.
  const arriving = kinds.map((kind) => ({ kind, items: newcomers(kind, listed(file[kind.key]), ids) }));
  for (const { kind, items } of arriving) {
    for (const [saved, { images }] of items) {
      mustStore(kind.shelf.put(kind.shelf === games ? relinked(saved as SavedGame, ids) : saved));
      if (isObject(images)) mustStore(await storeImages(saved.id, images as Record<string, string>));
    }
  }
  return arriving.filter(({ items }) => items.length).map(({ kind, items }) => counted(items.length, ...kind.names));
}

function importOne(data: unknown): string[] {
  const before = kinds.map(({ shelf }) => shelf.list().length);
  if (isCampaign(data)) {
    mustStore(importCampaign(data));
  } else if (isEvent(data)) {
    mustStore(tournaments.put(readEventFile(data).saved));
  } else {
    const game = readGame(data);
    const known = games.list().some((saved) => fingerprint(saved.game) === fingerprint(game));
    if (!known) mustStore(games.put(newSavedGame(game, { received: true })));
  }
  return kinds.flatMap(({ shelf, names }, i) => {
    const added = shelf.list().length - (before[i] ?? 0);
    return added ? counted(added, ...names) : [];
  });
}

/** Adds a backup, a campaign, a tournament or a game to what is stored, replacing nothing, and says what it added. */
export async function importAny(data: unknown): Promise<string> {
  const added = isObject(data) && Array.isArray(data.games) ? await importBackup(data) : importOne(data);
  if (!added.length) return t("Rien de nouveau : tout était déjà ici.", "Nothing new: it was all here already.");
  return `${labelled(t("Importé", "Imported"), added.join(", "))}.`;
}
