import { closeOnBack } from "./back.ts";
import { button } from "./fields.ts";
import { Form, type Refused } from "./form.ts";
import { mount, redraw } from "./screen.ts";
import { type Child, el, type View } from "./view.ts";
import { t } from "./words.ts";

export type Close = () => void;

const opened = new Map<string, Close>();
/** What each copy button has to say, by its label. */
const copied = new Map<string, string>();

/** A dialog replaces one of the same title. It closes on Back. The signal tells when it is gone. */
export function openDialog(title: string, content: (close: Close) => Child, look: string = ""): AbortSignal {
  opened.get(title)?.();
  const dialog = Object.assign(document.createElement("dialog"), { className: look });
  const gone = new AbortController();
  const close = (): void => {
    if (gone.signal.aborted) return;
    release();
    dialog.close();
    dialog.remove();
    opened.delete(title);
    copied.clear();
    document.body.classList.toggle("has-dialog", opened.size > 0);
    gone.abort();
  };
  const release = closeOnBack(close);
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", close);
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) close();
  });
  opened.set(title, close);
  document.body.append(dialog);
  document.body.classList.add("has-dialog");
  const head = el("header", { key: "head" }, el("h2", {}, title), button("×", close, { "aria-label": t("Fermer", "Close") }));
  mount(dialog, () => [head, content(close)]);
  dialog.showModal();
  return gone.signal;
}

export function closeDialogs(): void {
  for (const close of [...opened.values()]) close();
}

/** Opens a form that closes once it is accepted. */
export function ask(
  title: string,
  send: (form: Form) => Refused | undefined | Promise<Refused | undefined>,
  content: (form: Form, close: Close) => Child,
): AbortSignal {
  const form = new Form();
  const accept = async (close: Close): Promise<Refused | undefined> => {
    const refused = await send(form);
    if (!refused) close();
    return refused;
  };
  const gone = openDialog(title, (close) => form.view(() => accept(close), {}, content(form, close)), "asking");
  redraw(() => document.querySelector<HTMLElement>("dialog:last-of-type form :is(input, select, textarea)")?.focus());
  return gone;
}

export function printButton(): View {
  return button(t("Imprimer", "Print"), () => print());
}

/** A dialog's button that says whether the browser let it copy. */
export function copyButton(label: string, text: () => string): View {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      copied.set(label, t("Copié", "Copied"));
    } catch {
      copied.set(label, t("Copie refusée : sélectionnez le texte", "Could not copy: select the text"));
    }
  };
  return button(copied.get(label) ?? label, copy, { "aria-live": "polite", key: label });
}

export function linkField(link: string, name: string = t("Lien", "Link")): View {
  const select = ({ currentTarget }: Event): void => (currentTarget as HTMLInputElement).select();
  return el("input", { readonly: true, value: link, "aria-label": name, onfocus: select });
}
