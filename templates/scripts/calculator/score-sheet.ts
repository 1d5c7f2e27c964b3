import { summaryOf } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import { type Play, Rules } from "../game/rules.ts";
import type { Refusal, Result, Sheet } from "../game/shapes_gen.ts";
import { all, around, dataIn, el, onActions, one, redraw, setText } from "../lib/dom.ts";
import { Notices, retryButton, toast, toasts } from "../lib/notices.ts";
import { same } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { showAids, startAids } from "./aids.ts";
import { Armies } from "./armies.ts";
import { startAwake } from "./awake.ts";
import { Board } from "./board.ts";
import { type Player, pathAround, playersOf, put } from "./entries.ts";
import { Form } from "./form.ts";
import { linesOf } from "./lines.ts";
import { Objectives } from "./objectives.ts";
import { OpenGame } from "./open-game.ts";
import { showQuantities } from "./quantities.ts";
import { rankingLines, showRanking } from "./ranking.ts";
import { Refusals } from "./refusals.ts";
import { Rounds } from "./rounds.ts";
import { showSeats, startSeats } from "./seats.ts";
import { Secrets } from "./secrets.ts";
import { Story } from "./story.ts";

function withDialogs(use: (dialogs: typeof import("./dialogs.ts")) => void): void {
  const failed = (): void =>
    toast(t("Ceci n’a pas pu se charger. Rechargez la page avec du réseau.", "This could not be loaded. Reload the page with a network."));
  import("./dialogs.ts").then(use, failed);
}

/** A scenario's calculator. Entries are saved from the first moment, and scored once the rules have arrived. */
export class ScoreSheet extends HTMLElement {
  readonly sheet = dataIn<Required<Pick<Sheet, "army">> & Sheet>("[data-sheet]", this);
  readonly open = new OpenGame(this.sheet, "preview" in this.dataset, () => this.show(true));
  play: Play | undefined;
  loaded: Promise<void> | undefined;

  private readonly page: HTMLElement = around(this, ".spread") ?? this;
  private readonly board = new Board(this);
  private readonly notices = new Notices(one(".notices", this));
  private readonly rounds = all(".by-round", this).map((place) => new Rounds(place, this.sheet, this.open))[0];
  private readonly form = new Form(this.page, this.open);
  private readonly refusals = new Refusals(this, this.open, this.notices, (place) => this.rounds?.roundOf(place));
  private readonly objectives = new Objectives(this.page, this.open, {
    army: this.sheet.army,
    pathOf: (objective) => this.rounds?.pathOf(objective) ?? objective,
    undo: () => this.travel("undo"),
  });
  private readonly armies = new Armies(
    this,
    this.open,
    this.sheet.army,
    () => this.open.saved.id,
    () => this.show(false),
  );
  private readonly secrets = new Secrets(this, this.open);
  private readonly story = new Story(this, this.open, this.notices);
  private readonly gone = new AbortController();
  private rules: Rules | undefined;
  private named: unknown;
  private timer = 0;

  connectedCallback(): void {
    const { open } = this;
    for (const [path, value] of this.form.early()) put(open, path, value);
    startAids(this, open, () => this.show(false));
    startSeats(this, open);
    for (const box of all<HTMLInputElement>("[data-awake]", this)) startAwake(box, this.gone.signal);
    for (const during of all<HTMLDetailsElement>(".during", this)) during.open ||= (open.get("round") ?? open.get("secrets")) !== null;
    for (const ranked of all<HTMLDetailsElement>(".ranked", this)) ranked.open ||= open.get("event") !== null;
    for (const place of all("[data-lines], [data-ranking]", this)) place.parentElement?.addEventListener("toggle", () => this.show(false));
    onActions(this, {
      undo: () => this.travel("undo"),
      redo: () => this.travel("redo"),
      new: () => open.restart(),
      share: () => withDialogs(({ openShare }) => openShare(this.dataset.title ?? "", open.game, this.play?.position.control ?? {})),
      losses: (source) =>
        withDialogs(({ openLosses }) => openLosses(this.board.labelOf(pathAround(source)), pathAround(source), open, this.sheet.army)),
      card: () => this.withResult((result) => this.openCard(result)),
      next: (source) => this.withResult((result) => this.story.playOn(source.dataset.next ?? "", result)),
    });
    open.listen(this.gone.signal);
    this.show(false);
    this.loaded = this.load();
  }

  disconnectedCallback(): void {
    this.gone.abort();
  }

  private async load(): Promise<void> {
    toasts.clear("rules");
    try {
      this.rules = await Rules.load(this.sheet);
      this.show(false);
    } catch {
      this.fail();
    }
  }

  private fail(): void {
    this.rules = undefined;
    this.play = undefined;
    for (const total of all("[data-score], [data-headline]", this)) setText(total, "–");
    this.board.say("failed", t("Le calculateur n’a pas pu se charger.", "The calculator could not be loaded."));
    const message = t(
      "Le calculateur n’a pas pu se charger. Vos saisies sont gardées.",
      "The calculator could not be loaded. Your entries are kept.",
    );
    const again = retryButton(() => this.load());
    toasts.warn("rules", message, again, toasts.closer("rules"));
  }

  /** Scores the game, and gives the refusals of the aids that are open. */
  private score(): Refusal[] {
    const { open, sheet, rules } = this;
    try {
      this.play = rules?.play(sheet, open.game);
      const moved = this.play && open.followLines(this.play.position.moved);
      if (moved) this.play = rules?.play(sheet, open.game);
      return rules ? showAids(this, open, rules, sheet) : [];
    } catch {
      this.fail();
      return [];
    }
  }

  private show(changed: boolean): void {
    const { open, sheet } = this;
    const players = playersOf(open.game, sheet);
    const refusals = this.score();
    const { play } = this;
    showSeats(this.page, sheet, players);
    this.rounds?.show(play);
    this.showNames(players);
    this.objectives.showFighters(this.armies.show(players), play?.position.control ?? {});
    this.form.show(play?.position);
    this.objectives.showHolders();
    this.secrets.show();
    if (play) {
      this.board.show(play, open.saved, open.isPlayed, this.secrets.withholdScore());
      this.refusals.show(play.refusal ? [play.refusal, ...refusals] : refusals);
    }
    // After a tap, the score is painted first.
    clearTimeout(this.timer);
    if (changed) this.timer = window.setTimeout(() => this.showRest(true));
    else this.showRest(false);
  }

  private showNames(players: Player[]): void {
    const shown = [players, this.rounds?.panelCount];
    if (same(shown, this.named)) return;
    this.named = shown;
    for (const { id, name } of players) for (const place of all(`[data-name="${id}"]`, this)) setText(place, name);
  }

  private explain(): Result | undefined {
    return this.rules?.explain(this.sheet, this.open.game).result;
  }

  private showRest(changed: boolean): void {
    const { open, sheet, play } = this;
    const players = playersOf(open.game, sheet);
    this.board.showHistory(open.saved);
    this.board.showOrigin(open.saved, players, open.isBlank, open.isPlayed && (this.rounds?.isEarly ?? false));
    if (play?.result) open.note({ summary: summaryOf(play.result) });
    this.story.show(play);
    if (!play) return;
    if (changed) this.board.announce(play.refusal);
    showQuantities(this.page, play.position);
    const result = this.querySelector("[open] > :is([data-lines], [data-ranking])") ? this.explain() : undefined;
    showRanking(this, open, result && open.isPlayed ? rankingLines(players, sheet, result) : []);
    this.rounds?.showPoints(play, players);
    const { reminders } = play.position;
    for (const list of all(".reminders", this)) redraw(list, reminders, () => reminders.map((text) => el("li", {}, text)));
    for (const lines of all("[open] > [data-lines]", this)) {
      redraw(lines, [result, players, open.isPlayed], () =>
        result ? [...linesOf(players, sheet, result), open.isPlayed && el("p", {}, result.why)] : [],
      );
    }
  }

  private travel(direction: "undo" | "redo"): void {
    const about = this.open.travel(direction);
    const done = direction === "undo" ? t("Annulé", "Undone") : t("Rétabli", "Redone");
    if (about !== undefined) toast(labelled(done, this.board.labelOf(about)));
  }

  private withResult(use: (result: Result) => void): void {
    const result = this.explain();
    if (!result) {
      toast(one(".verdict", this).textContent ?? "");
      this.querySelector(".refusal, .notices > *")?.scrollIntoView({ block: "center" });
    } else if (this.secrets.withholdScore()) {
      toast(t("Révélez d’abord les secrets qui comptent dans le score.", "First reveal the secrets that count in the score."));
      this.secrets.bringIntoView();
    } else if (this.open.isPlayed) use(result);
    else {
      const confirm = (): void => {
        put(this.open, "played", true);
        this.withResult(use);
      };
      withDialogs(({ askIfPlayed }) => askIfPlayed(this.dataset.title ?? "", confirm));
    }
  }

  private openCard(result: Result): void {
    const { sheet, open } = this;
    const card = {
      title: this.dataset.title ?? "",
      origin: originOf(open.saved).join(" · "),
      players: playersOf(open.game, sheet),
      sheet,
      result,
      revealed: this.secrets.revealed(),
      control: this.play?.position.control ?? {},
      entries: open,
    };
    withDialogs(({ openCard }) => openCard(card));
  }
}

customElements.define("score-sheet", ScoreSheet);
