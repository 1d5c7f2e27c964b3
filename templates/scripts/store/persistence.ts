import { labelled, t, writeDate } from "../lib/words.ts";

let asked = false;

/** Asks the browser not to erase the site's data to make room. Whatever it answers, an export is the only sure copy. */
export function askToPersist(): void {
  // Later, so that the first tap does not wait for it.
  if (!asked) setTimeout(() => navigator.storage?.persist?.().catch(() => undefined));
  asked = true;
}

export function erasureWarning(): string {
  return t(
    "Safari efface les données d’un site après sept jours sans visite, et tout navigateur peut le faire pour gagner de la place.",
    "Safari erases a site’s data after seven days without a visit, and any browser may do so to make room.",
  );
}

export function lastExport(time: number | undefined): string {
  return `${labelled(t("Dernier export", "Last exported"), time ? writeDate(time) : t("jamais", "never"))}.`;
}

/** Only a file with such a name may hold secrets. */
export function backupName(subject: string): string {
  return `${subject}-${t("sauvegarde-privee", "private-backup")}`;
}
