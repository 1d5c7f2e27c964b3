import { base } from "../lib/addresses.ts";
import { asText, isObject } from "../lib/record.ts";
import { idsOf } from "../lib/storage.ts";
import { type Text, t } from "../lib/words.ts";
import { type Saved, Shelf } from "../store/shelf.ts";
import type { Draft } from "./shapes_gen.ts";

/** A draft's texts, as the browser stores them. */
export interface SavedDraft extends Saved, Omit<Draft, "images"> {
  /** The titles of what it was copied from. */
  began?: Text;
}

export type Images = Draft["images"];

export function textsIn(texts: unknown): Record<string, string> {
  if (!isObject(texts)) throw new Error(t("Ceci n’est pas un brouillon.", "This is not a draft."));
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, asText(text)]));
}

export const drafts = new Shelf<SavedDraft>("draft", ({ pack, page, texts, began }) => ({
  pack: asText(pack ?? ""),
  page: asText(page ?? ""),
  texts: textsIn(texts),
  ...(isObject(began) && { began: textsIn(began) }),
}));

// Images go in a cache of their own: one photograph would fill the storage that games are saved in.
const openImages = (): Promise<Cache> => caches.open(`scenarium-drafts:${base}`);
const addressOf = (id: string): string => `${base}drafts/${encodeURIComponent(id)}`;

/** The picture that is traced over is stored like a draft's images, but never published. */
export const tracingOf = (id: string): string => `${id}.tracing`;

export async function loadImages(id: string): Promise<Images> {
  try {
    return (await (await (await openImages()).match(addressOf(id)))?.json()) ?? {};
  } catch {
    return {};
  }
}

/** Reports whether it worked. */
export async function storeImages(id: string, images: Images): Promise<boolean> {
  try {
    await (await openImages()).put(addressOf(id), new Response(JSON.stringify(images)));
    return true;
  } catch {
    return false;
  }
}

/** A deleted draft keeps its images for a week from when that is noticed, as any tab may yet undo the deletion. */
export async function dropStrayImages(): Promise<void> {
  const week = 7 * 24 * 3600 * 1000;
  const cache = await openImages();
  const owned = idsOf("draft").flatMap((id) => [addressOf(id), addressOf(tracingOf(id))]);
  for (const request of await cache.keys()) {
    const stored = owned.some((address) => request.url.endsWith(address)) ? undefined : await cache.match(request);
    if (!stored) continue;
    const since = Number(stored.headers.get("stray-since"));
    if (!since) await cache.put(request, new Response(await stored.blob(), { headers: { "stray-since": String(Date.now()) } }));
    else if (Date.now() - since > week) await cache.delete(request);
  }
}
