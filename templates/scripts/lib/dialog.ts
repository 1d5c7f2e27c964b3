import { all, button, type Child, el } from "./dom.ts";
import { t } from "./words.ts";

/** A dialog replaces one of the same title. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  for (const other of all<HTMLDialogElement>("dialog[open]")) if (other.getAttribute("aria-label") === title) other.close();
  const close = button("×", () => dialog.close(), { "aria-label": t("Fermer", "Close") });
  const dialog = el("dialog", { "aria-label": title }, el("header", {}, el("h2", {}, title), close), ...content);
  dialog.addEventListener("close", () => {
    dialog.remove();
    document.body.classList.toggle("has-dialog", document.querySelector("dialog") !== null);
  });
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
  });
  document.body.append(dialog);
  document.body.classList.add("has-dialog");
  dialog.showModal();
  return dialog;
}

export function printButton(): HTMLButtonElement {
  return button(t("Imprimer", "Print"), () => print());
}

/** A button that says whether the browser let it copy. */
export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const made = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      made.textContent = t("Copié", "Copied");
    } catch {
      made.textContent = t("Copie refusée : sélectionnez le texte", "Could not copy: select the text");
    }
  });
  made.setAttribute("aria-live", "polite");
  return made;
}
