import { retryButton } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import { warning } from "../lib/notices.ts";
import { type Child, el, kept, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";

/** A choice that cannot be printed, with the reason. */
export class Unprintable extends Error {}

/** The pages under a form. Only those of the latest choice are shown, and Print waits until they are whole. */
export class Printout {
  private readonly pages = new Later<Child[]>();

  /** choice is a text that changes whenever make would give other pages. */
  of(choice: string, make: () => Promise<Child[]>): { print: View; notices: View; pages: Child } {
    const { value, error } = this.pages.get(choice, make);
    const again = retryButton(() => this.pages.forget());
    const failed = warning(t("Les pages n’ont pas pu se charger.", "The pages could not be loaded."), again);
    const notice = error instanceof Unprintable ? warning(error.message) : error !== undefined && failed;
    const ready = value && choice;
    return {
      print: el(
        "button",
        { type: "button", class: "primary", "data-do": "print", disabled: !value?.some(Boolean) },
        t("Imprimer", "Print"),
      ),
      notices: el("div", { class: "notices", role: "alert" }, notice),
      pages: kept("printout", ready, () => el("div", { class: "printout" }, value)),
    };
  }
}
