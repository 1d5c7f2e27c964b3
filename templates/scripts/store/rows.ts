import { aside, button } from "../lib/fields.ts";
import { rescueButton } from "../lib/files.ts";
import { toasts, warnUnsaved } from "../lib/notices.ts";
import { redraw } from "../lib/screen.ts";
import { read, write } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";

type Changed = (restored: boolean) => unknown;

/** Deletes a stored entry, and offers to bring it back. */
export function deleteStored(key: string, name: string, changed?: Changed): void {
  const text = read(key);
  if (text === null) return;
  const restore = (): unknown => {
    // A tab that still had it open may have stored it again since, with more in it.
    const restored = read(key) !== null || write(key, text);
    warnUnsaved(!restored);
    if (restored) toasts.clear(key);
    return changed?.(restored);
  };
  write(key, null);
  const undo = button(t("Annuler", "Undo"), restore, { "data-restores": key });
  toasts.tell(key, labelled(t("Supprimé", "Deleted"), name), undo, toasts.closer(key));
  changed?.(false);
  redraw(() => document.querySelector<HTMLElement>(`[data-restores="${CSS.escape(key)}"]`)?.focus());
}

/** A line of a list of what is stored. */
export function storedRow(key: string, name: string, about: Child, actions: Child = [], changed?: Changed): View {
  const remove = button(t("Supprimer", "Delete"), () => deleteStored(key, name, changed));
  return el("li", { key }, el("div", {}, about), actions, remove);
}

export function unreadableRow(key: string): View {
  const name = t("Enregistrement illisible", "A save that cannot be read");
  const why = t(
    "Il est abîmé, ou vient d’une version plus récente du site. Il est gardé tel quel.",
    "It is damaged, or comes from a newer version of the site. It is kept as it is.",
  );
  return storedRow(key, name, [el("b", {}, name), aside(why)], rescueButton(key));
}
