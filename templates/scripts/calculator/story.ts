import { carryForward, nextAct, startNextAct } from "../game/acts.ts";
import { games, gameURL } from "../game/games.ts";
import { linkTo } from "../game/link.ts";
import type { Play } from "../game/rules.ts";
import type { Result } from "../game/shapes_gen.ts";
import { pageURL } from "../lib/addresses.ts";
import { button, el, one, redraw } from "../lib/dom.ts";
import { type Notices, toast } from "../lib/notices.ts";
import { labelled, t } from "../lib/words.ts";
import { placeOf } from "./entries.ts";
import type { OpenGame } from "./open-game.ts";

/** What ties a game to others: the campaign that waits for it, and the acts before and after it. */
export class Story {
  private readonly link = el("span");
  private carried: Promise<void> | undefined;
  private news: string | undefined;

  constructor(
    private readonly calculator: HTMLElement,
    private readonly game: OpenGame,
    private readonly notices: Notices,
  ) {
    one("form > .actions", calculator).prepend(this.link);
  }

  show(play: Play | undefined): void {
    const { campaign } = this.game.saved;
    this.link.hidden = !campaign;
    redraw(this.link, campaign?.id, () => {
      const href = campaign && `${pageURL(campaign.page)}?campaign=${encodeURIComponent(campaign.id)}`;
      const label = t("Reporter le résultat dans la campagne", "Take the result back to the campaign");
      return [href && el("a", { class: "button primary", href, "data-campaign": true }, label)];
    });
    this.showNews();
    if (play && this.calculator.querySelector("[data-next]"))
      this.carried = carryForward(this.game.saved, play.result).catch(() => undefined); // a later act is scored when it is opened
  }

  async playOn(scenario: string, result: Result): Promise<void> {
    if (result.ask || result.outcome === "undecided") {
      toast(result.ask?.message ?? labelled(result.verdict, result.why));
      if (result.ask) placeOf(this.calculator, result.ask.fact)?.scrollIntoView({ block: "center" });
      return;
    }
    await this.carried;
    const next = nextAct(this.game.saved) ?? startNextAct(this.game.saved, scenario, result);
    location.assign(games.put(next) ? gameURL(next) : await linkTo(next.game));
  }

  private showNews(): void {
    const { follows } = this.game.saved;
    if (follows?.news === this.news) return;
    this.news = follows?.news;
    this.notices.clear("act");
    const earlier = games.find(follows?.id);
    if (!follows?.news || !earlier) return;
    const open = el("a", { class: "button", href: gameURL(earlier) }, t("Voir l’acte précédent", "See the previous act"));
    if (follows.news === "unsettled") {
      const message = t(
        "L’acte précédent a été modifié et n’a plus de résultat. Celui-ci part encore de l’ancien.",
        "The previous act was changed and no longer has a result. This one still starts from the old result.",
      );
      this.notices.warn("act", message, open);
      return;
    }
    const message = t(
      "L’acte précédent a été corrigé : la situation de départ a suivi. Ce que vous avez joué ici est gardé.",
      "The previous act was corrected, and the starting position has followed. What you played here is kept.",
    );
    const seen = button(t("Compris", "Understood"), () => {
      this.game.note({ follows: { id: follows.id, handed: follows.handed } });
      this.showNews();
    });
    this.notices.tell("act", message, open, seen);
  }
}
