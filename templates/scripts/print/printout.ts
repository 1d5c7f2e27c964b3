import { type Child, one, show } from "../lib/dom.ts";
import { Notices, retryButton } from "../lib/notices.ts";
import { messageOf, t } from "../lib/words.ts";

/** A choice that cannot be printed, with the reason. */
export class Unprintable extends Error {}

/** The pages under a form. Only the latest choice is shown, and Print waits until it is whole. */
export class Printout {
  private readonly place = one("main .printout");
  private readonly control = one<HTMLButtonElement>("main [data-do=print]");
  private readonly notices = new Notices(one("main .notices"));
  private asked = 0;

  async show(make: () => Promise<Child[]>): Promise<void> {
    const turn = ++this.asked;
    this.control.disabled = true;
    const pages = await make().catch((error: unknown) => ({ error }));
    if (turn !== this.asked) return;
    this.notices.clear("pages");
    show(this.place, ...(Array.isArray(pages) ? pages : []));
    this.control.disabled = !this.place.children.length;
    if (Array.isArray(pages)) return;
    if (pages.error instanceof Unprintable) this.notices.warn("pages", messageOf(pages.error));
    else {
      const again = retryButton(() => this.show(make));
      this.notices.warn("pages", t("Les pages n’ont pas pu se charger.", "The pages could not be loaded."), again);
    }
  }
}
