import { button } from "../lib/dom.ts";
import { type Notices, warnUnsaved } from "../lib/notices.ts";
import { read, write } from "../lib/storage.ts";
import { labelled, t } from "../lib/words.ts";

/** Deletes a stored entry, and offers to bring it back for as long as the page is open. */
export function deleteStored(key: string, name: string, notices: Notices, changed: (restored: boolean) => void): void {
  const text = read(key);
  if (text === null) return;
  const undo = button(t("Annuler", "Undo"), () => {
    // A tab that still had it open may have stored it again since, with more in it.
    const restored = read(key) !== null || write(key, text);
    warnUnsaved(!restored);
    if (restored) notices.clear(key);
    changed(restored);
  });
  write(key, null);
  notices.tell(key, labelled(t("Supprimé", "Deleted"), name), undo);
  changed(false);
  undo.focus();
}
