import { dataIn } from "../lib/dom.ts";
import type { Listing } from "./shapes_gen.ts";

/** The pages of the site that keep games or campaigns. */
export const listings: Listing[] = dataIn<Listing[] | null>("[data-directory]") ?? [];

const byPath = new Map(listings.flatMap((listing) => [listing.path, ...(listing.aliases ?? [])].map((path) => [path, listing])));

/** Finds a page by its present or a former path. */
export function listingOf(path: string): Listing | undefined {
  return byPath.get(path.trim().toLowerCase());
}
