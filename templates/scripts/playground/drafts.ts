import { base } from "../lib/addresses.ts";
import { asText, isObject } from "../lib/record.ts";
import { idsOf } from "../lib/storage.ts";
import { t } from "../lib/words.ts";
import { type Saved, Shelf } from "../store/shelf.ts";
import type { Draft } from "./shapes_gen.ts";

/** A draft's texts, as the browser stores them. */
export interface SavedDraft extends Saved, Omit<Draft, "images"> {}

export const drafts = new Shelf<SavedDraft>("draft", ({ pack, page, texts }) => {
  if (!isObject(texts)) throw new Error(t("Ceci n’est pas un brouillon.", "This is not a draft."));
  const own = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, asText(text)]));
  return { pack: asText(pack ?? ""), page: asText(page ?? ""), texts: own };
});

// Images go in a cache of their own: one photograph would fill the storage that games are saved in.
const openImages = (): Promise<Cache> => caches.open(`scenarium-drafts:${base}`);
const addressOf = (id: string): string => `${base}drafts/${encodeURIComponent(id)}`;

export async function loadImages(id: string): Promise<Draft["images"]> {
  try {
    return (await (await (await openImages()).match(addressOf(id)))?.json()) ?? {};
  } catch {
    return {};
  }
}

/** Reports whether it worked. */
export async function storeImages(id: string, images: Draft["images"]): Promise<boolean> {
  try {
    await (await openImages()).put(addressOf(id), new Response(JSON.stringify(images)));
    return true;
  } catch {
    return false;
  }
}

/** A deleted draft keeps its images until the next visit, so that the deletion can be undone. */
export async function dropStrayImages(): Promise<void> {
  const cache = await openImages();
  for (const request of await cache.keys()) {
    if (!idsOf("draft").some((id) => request.url.endsWith(addressOf(id)))) await cache.delete(request);
  }
}
