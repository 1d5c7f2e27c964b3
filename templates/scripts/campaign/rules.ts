import type { Refusal } from "../game/shapes_gen.ts";
import type { JsonObject } from "../lib/record.ts";
import { loadModule } from "../lib/wasm.ts";
import { say, type Text } from "../lib/words.ts";
import type { CampaignPage as Page, State } from "./shapes_gen.ts";

// A campaign's file, as package campaign reads it. What it answers is in shapes_gen.ts.

export interface Named {
  id: string;
  label: Text;
}

export interface People extends Named {
  most?: number;
  home?: string;
  pa: number;
  leaders: (Named & { summons?: unknown[]; revived_on?: unknown })[];
  recruits?: unknown[];
  by_sea?: unknown;
}

export interface Island {
  unit?: Text;
  territories: (Named & { beach?: boolean })[];
  borders?: [string, string][];
  peoples: People[];
  monsters?: Named[];
}

export type Action = JsonObject & { do: string };

/** A start and a log: all that a campaign's file holds. */
export interface Campaign {
  version: 1;
  campaign: string;
  name: string;
  island: Island;
  factions: JsonObject[];
  log: Action[];
}

export type CampaignPage = Omit<Page, "island"> & { island: Island };

export interface Troops {
  pa: number;
  leaders: string[];
}

/** An island that names no unit is from the first release, which knew only Confrontation's. */
export function unitOf(island: Island): Text {
  return island.unit ?? { fr: "PA", en: "AP" };
}

export type Replay = (campaign: unknown) => { state?: State; refusal?: Refusal };

export async function loadReplay(): Promise<Replay> {
  const call = await loadModule("campaign");
  return (campaign) => call("replay", [campaign]);
}

/** The rules ignore the case of an id, so this does too. */
export function byID<T extends Named>(items: T[] | undefined, id: string): T | undefined {
  return items?.find((item) => item.id.trim().toLowerCase() === id);
}

export function labelOf(items: Named[] | undefined, id: string): string {
  return say(byID(items, id)?.label ?? { en: id });
}
