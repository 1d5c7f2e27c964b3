import { tidy } from "../game/game.ts";
import { games, type SavedGame } from "../game/games.ts";
import { pageURL } from "../lib/addresses.ts";
import { saveJSON } from "../lib/files.ts";
import { asList, isObject, type Json, type JsonObject, same } from "../lib/record.ts";
import { newID } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { changeStored } from "../store/opened.ts";
import { backupName } from "../store/persistence.ts";
import { checkVersion, forFile, type Saved, Shelf } from "../store/shelf.ts";
import type { Action, Campaign } from "./rules.ts";

export interface SavedCampaign extends Saved {
  /** The campaign itself. The key is that of the stored format. */
  chronicle: Campaign;
  /** Actions that were undone, the next to redo first. */
  undone: Action[];
  /** What was typed in each battle's form. */
  typed: JsonObject;
  exported?: number;
}

export function isCampaign(data: unknown): boolean {
  return isObject(data) && Object.keys(data).some((key) => key.toLowerCase() === "campaign");
}

/** Checks a file's frame. The rest is for the rules to judge. */
function readCampaign(data: unknown): Campaign {
  const file = tidy(data as Json);
  if (isObject(file)) checkVersion(file);
  if (!isObject(file) || typeof file.campaign !== "string") throw new Error(t("Ceci n’est pas une campagne.", "This is not a campaign."));
  return { ...file, campaign: file.campaign.trim().toLowerCase(), name: file.name ?? "", log: file.log ?? [] } as unknown as Campaign;
}

export const campaigns = new Shelf<SavedCampaign>("campaign", ({ chronicle, undone, typed, exported }) => ({
  chronicle: readCampaign(chronicle),
  undone: Array.isArray(undone) ? (undone as Action[]) : [],
  typed: isObject(typed) ? typed : {},
  ...(typeof exported === "number" && { exported }),
}));

export function newSavedCampaign(campaign: Campaign): SavedCampaign {
  return { version: 1, id: newID(), updated: Date.now(), chronicle: campaign, undone: [], typed: {} };
}

export function campaignURL(page: string, id: string): string {
  return `${pageURL(page)}?campaign=${encodeURIComponent(id)}`;
}

export function battlesOf({ id }: SavedCampaign): SavedGame[] {
  return games.list().filter(({ campaign }) => campaign?.id === id);
}

/** The file holds orders that are not revealed, and the battles that the referee has scored or begun to type. Gives the time. */
export function exportCampaign(saved: SavedCampaign): number {
  const { chronicle: campaign, typed } = saved;
  const scored = battlesOf(saved).map((battle) => ({ ...forFile(battle), undo: battle.undo.slice(-20) }));
  const battles = (scored.length > 0 || Object.keys(typed).length > 0) && { battles: { scored, typed } };
  saveJSON(backupName(campaign.name || campaign.campaign), { ...campaign, ...battles });
  return Date.now();
}

export function exportStoredCampaign(saved: SavedCampaign): void {
  const exported = exportCampaign(saved);
  changeStored(campaigns, saved.id, (stored) => ({ ...stored, exported }));
}

/** Gives a file's campaign, or the stored one that is the same, and its battles that are not here yet. */
export function readCampaignFile(data: unknown): { saved: SavedCampaign; battles: SavedGame[] } {
  const { battles, ...rest } = isObject(data) ? data : ({} as JsonObject);
  const campaign = readCampaign(rest);
  const { scored = null, typed } = isObject(battles) ? battles : ({} as JsonObject);
  const known = campaigns.list().find(({ chronicle }) => same(chronicle, campaign));
  const saved = known ?? newSavedCampaign(campaign);
  saved.typed = { ...(isObject(typed) ? typed : {}), ...saved.typed };
  const here = battlesOf(saved);
  const arriving = asList(scored).flatMap((battle) => {
    const { campaign: link, ...game } = games.parse(battle, newID());
    const isHere = here.some((own) => own.campaign?.battle === link?.battle && same(own.game, game.game));
    return link && !isHere ? [{ ...game, campaign: { ...link, id: saved.id } }] : [];
  });
  return { saved, battles: arriving };
}

/** Reports whether all is stored. */
export function importCampaign(data: unknown): boolean {
  const { saved, battles } = readCampaignFile(data);
  return campaigns.put(saved) && battles.every((battle) => games.put(battle));
}
