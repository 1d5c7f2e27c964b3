import { type Game, isFor, keysAt, newGame, without } from "../game/game.ts";
import { currentID, games, isPlayed, makeCurrent, newSavedGame, receive, type SavedGame, type Summary } from "../game/games.ts";
import { linkMark, readLink } from "../game/link.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { type Change, takeStep, withStep } from "../game/steps.ts";
import { button } from "../lib/dom.ts";
import { toast, toasts } from "../lib/notices.ts";
import { type Json, same, valueAt } from "../lib/record.ts";
import { onStorage } from "../lib/storage.ts";
import { messageOf, t } from "../lib/words.ts";
import { Opened } from "../store/opened.ts";
import { editsOf, inRecord, withOverridesMoved } from "./edits.ts";
import type { Entries } from "./entries.ts";
import { blankGame, currentGame, openingGame, pinAddress, pinnedID, storedGame } from "./opening.ts";

/** The game tried in the playground's preview, which outlives each new version of the sheet. */
let tried: Opened<SavedGame> | undefined;

export function forgetTriedGame(): void {
  tried = undefined;
}

function stillTried(sheet: Sheet): Game {
  const game = { ...(tried?.saved.game ?? newGame("")), scenario: sheet.id };
  const gone = keysAt(game, "facts").filter((id) => !sheet.facts?.some((fact) => fact.id === id));
  return without(game, "overrides", "override_lines", ...gone.map((id) => `facts.${id}`));
}

/** The game that a calculator shows. */
export class OpenGame implements Entries {
  private opened: Opened<SavedGame>;
  /** The current game when this one was opened. A blank tab joins only a later one. */
  private passedOver: string | undefined;

  constructor(
    private readonly sheet: Sheet,
    private readonly preview: boolean,
    private readonly changed: () => void,
  ) {
    this.opened = this.open(preview ? newSavedGame(stillTried(sheet)) : openingGame(sheet));
    this.passedOver = currentID(sheet);
    if (preview) tried = this.opened;
  }

  get saved(): SavedGame {
    return this.opened.saved;
  }

  get game(): Game {
    return this.saved.game;
  }

  get isPlayed(): boolean {
    return isPlayed(this.saved, this.sheet);
  }

  /** Nothing was entered, here or by a link. */
  get isBlank(): boolean {
    return !this.saved.undo.length && Object.keys(this.game).every((key) => key === "version" || key === "scenario");
  }

  get(path: string): Json {
    return valueAt(this.game, inRecord(path, this.sheet));
  }

  change(about: string, changes: Change[], typing: boolean = false): void {
    this.followOtherTabs();
    const { record, back } = takeStep(this.game, { about, changes: editsOf(changes, this.game, this.sheet) });
    if (!back.changes.length) return;
    if (this.game.signed && !record.signed && !about.startsWith("signed"))
      toast(t("Le résultat a changé : il faut le signer de nouveau.", "The result has changed: it must be signed again."));
    this.play(about, { game: record, undo: withStep(this.saved.undo, back, typing), redo: [] });
  }

  /** Undoes or redoes an action, and gives the control that it was about. */
  travel(direction: "undo" | "redo"): string | undefined {
    this.opened.catchUp();
    const step = this.saved[direction].at(-1);
    if (!step) return undefined;
    const other = direction === "undo" ? "redo" : "undo";
    const { record, back } = takeStep(this.game, step);
    this.play(step.about, { game: record, [direction]: this.saved[direction].slice(0, -1), [other]: [...this.saved[other], back] });
    return step.about;
  }

  /** Notes what follows from the game as it stands. */
  note(changes: Partial<SavedGame>): void {
    if (!same({ ...this.saved, ...changes }, this.saved)) this.opened.note(changes);
  }

  /** Ties each override to its line, wherever an edit of the scenario has put it. Reports whether the record changed. */
  followLines(moved: Record<string, string>): boolean {
    const game = withOverridesMoved(this.game, moved, this.sheet);
    if (!game) return false;
    // Steps name lines by their old ranks.
    this.opened.note(same(game.overrides, this.game.overrides) ? { game } : { game, undo: [], redo: [] });
    return true;
  }

  restart(): void {
    this.followOtherTabs();
    if (this.saved.campaign) this.restartBattle();
    else if (!this.isBlank) this.startAnother();
  }

  listen(signal: AbortSignal): void {
    if (this.preview) return;
    onStorage(() => {
      const followed = this.followOtherTabs();
      if (followed) toast(t("Partie mise à jour depuis un autre onglet.", "Game updated from another tab."));
      this.settle();
    }, signal);
    addEventListener("popstate", () => this.followHistory(), { signal });
    addEventListener("hashchange", () => this.openLink(), { signal });
    pinAddress(this.sheet, this.saved, this.opened.isStored);
    void this.openLink();
  }

  private open(saved: SavedGame): Opened<SavedGame> {
    return new Opened(this.preview ? undefined : games, { ...saved, game: { ...saved.game, scenario: this.sheet.id } });
  }

  /** Looking at another round is not play, so it leaves the game's date alone. */
  private play(about: string, changes: Partial<SavedGame>): void {
    const unscored = { round: null, aids: null };
    const scored = !same({ ...(changes.game ?? this.game), ...unscored }, { ...this.game, ...unscored });
    const summary: Summary | undefined = this.saved.summary && scored ? { ...this.saved.summary, stale: true } : undefined;
    const updated = scored || about !== "round" ? Date.now() : this.saved.updated;
    const isKept = this.opened.keep({ ...changes, updated, ...(summary && { summary }) });
    if (isKept) makeCurrent(this.saved);
    this.settle();
  }

  private startAnother(): void {
    const last = this.opened;
    if (last.unsaved || !last.isStored) last.keep({});
    this.show(this.open(blankGame(this.sheet)));
    const message = last.unsaved
      ? t(
          "Nouvelle partie. La précédente n’a pas pu être enregistrée : revenez-y pour la partager avant de fermer la page.",
          "New game. The last one could not be saved: go back to share it before you close the page.",
        )
      : t("Nouvelle partie. La précédente reste dans « Mes parties ».", "New game. The last one stays in “My games”.");
    if (!this.preview) this.offerReturn(message, last);
  }

  /** The campaign waits for this very game, so it starts again in place. */
  private restartBattle(): void {
    const start = this.saved.campaign?.start ?? { ...without(this.game, "overrides", "round", "signed"), facts: null, played: false };
    const keys = new Set([...Object.keys(this.game), ...Object.keys(start)]);
    keys.delete("scenario");
    const { record, back } = takeStep(this.game, { about: "", changes: [...keys].map((key) => [key, valueAt(start, key)]) });
    if (!back.changes.length) return;
    this.play("", { game: record, undo: withStep(this.saved.undo, back, false), redo: [] });
    toast(
      t("La bataille repart de zéro, toujours liée à la campagne.", "The battle starts again, still tied to the campaign."),
      button(t("Annuler", "Undo"), () => this.saved.undo.at(-1) === back && this.travel("undo")),
    );
  }

  private async openLink(): Promise<void> {
    if (!location.hash.startsWith(linkMark)) return;
    try {
      const game = await readLink(location.hash);
      if (!isFor(game, this.sheet)) throw new Error(t("Ce lien est celui d’un autre scénario.", "This link is for another scenario."));
      const mine = this.opened;
      this.show(this.open(receive({ ...game, scenario: this.sheet.id })), "#calculator");
      document.getElementById("calculator")?.scrollIntoView();
      if (mine.isStored && mine.saved.id !== this.saved.id)
        this.offerReturn(t("Partie reçue. La vôtre est gardée.", "This game was shared with you. Your own is kept."), mine);
    } catch (error) {
      toasts.warn("game", messageOf(error), toasts.closer("game"));
    }
  }

  /** Back and Forward leave a received game, or return to it. Between headings of the page, the game stays. */
  private followHistory(): void {
    if (location.hash.startsWith(linkMark)) return;
    const id = pinnedID();
    const theirs = storedGame(this.sheet, id);
    if (id && id !== this.saved.id && (this.saved.received || theirs?.received)) {
      toasts.clear("game");
      this.opened = this.open(theirs ?? blankGame(this.sheet));
    }
    this.settle();
  }

  private show(opened: Opened<SavedGame>, hash?: string): void {
    toasts.clear("game");
    toasts.clear("opening");
    this.opened = opened;
    if (this.preview) tried = opened;
    opened.catchUp();
    const isKept = opened.keep({});
    if (isKept) makeCurrent(opened.saved);
    this.passedOver = currentID(this.sheet);
    this.settle(hash);
  }

  private offerReturn(message: string, to: Opened<SavedGame>): void {
    const back = button(t("Y revenir", "Go back to it"), () => this.show(to));
    toasts.tell("game", message, back, toasts.closer("game"));
  }

  /** A tab where nothing was entered yet joins the game that another tab starts. */
  private followOtherTabs(): boolean {
    const before = this.game;
    const waiting = !this.preview && !this.opened.isStored && this.isBlank && currentID(this.sheet) !== this.passedOver;
    const theirs = waiting ? currentGame(this.sheet) : undefined;
    if (theirs) this.opened = this.open(theirs);
    const caughtUp = this.opened.catchUp();
    return (caughtUp || theirs !== undefined) && !same(before, this.game);
  }

  private settle(hash?: string): void {
    if (!this.preview) pinAddress(this.sheet, this.saved, this.opened.isStored, hash);
    this.changed();
  }
}
