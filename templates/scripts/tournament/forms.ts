import { openDialog } from "../lib/dialog.ts";
import type { Child } from "../lib/dom.ts";
import { type Field, formOf, keyed, type Refused, type Send, textField } from "../lib/fields.ts";
import { t } from "../lib/words.ts";

/** Opens a form that closes once it is accepted. As a dialog, it keeps what is typed while the desk is redrawn. */
export function ask(title: string, send: Send, ...content: Child[]): HTMLDialogElement {
  const accept = async (): Promise<Refused | undefined> => {
    const refused = await send();
    if (!refused) dialog.close();
    return refused;
  };
  const dialog = openDialog(title, formOf(accept, ...content));
  dialog.classList.add("asking");
  dialog.querySelector<HTMLElement>("form :is(input, select, textarea)")?.focus();
  return dialog;
}

export function reasonField(label: string = t("Motif", "Reason")): Field<HTMLInputElement, string> {
  return keyed("reason", textField(label, "", 300));
}

export function needsReason(): Refused {
  return { fact: "reason", message: t("il en faut un.", "one is needed.") };
}

export function changedElsewhere(): Refused {
  return {
    message: t(
      "Ceci vient de changer dans un autre onglet. Fermez, vérifiez, puis recommencez.",
      "This has just changed in another tab. Close this, check, then try again.",
    ),
  };
}

export const saveLabel = (): string => t("Enregistrer", "Save");

export const roundName = (round: number): string => t(`Ronde ${round}`, `Round ${round}`);
