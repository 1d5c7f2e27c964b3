import { keysAt } from "../game/game.ts";
import type { SavedGame } from "../game/games.ts";
import { originOf } from "../game/identity.ts";
import type { Play } from "../game/rules.ts";
import type { Refusal } from "../game/shapes_gen.ts";
import { all, one, setAttribute, setText } from "../lib/dom.ts";
import { asText, type Json, valueAt } from "../lib/record.ts";
import { labelled, t, writeNumber } from "../lib/words.ts";
import { type Player, placeOf } from "./entries.ts";

export function notPlayed(): string {
  return t("Rien n’est encore saisi", "Nothing entered yet");
}

export function refereeMark(): string {
  return t("avec décision de l’arbitre", "with a referee’s decision");
}

/** The scoreboard, which stays in view. */
export class Board {
  private readonly board: HTMLElement;

  constructor(private readonly calculator: HTMLElement) {
    this.board = one(".board", calculator);
    this.startJump();
  }

  /** While an entry is refused, the last score stays, marked as out of date. */
  show({ result, refusal }: Play, saved: SavedGame, played: boolean, secrets: boolean): void {
    const { sides = {}, headline = {} } = result ?? saved.summary ?? {};
    for (const total of all("[data-score], [data-headline]", this.board)) {
      const { score, headline: side = "" } = total.dataset;
      const figure = score ? valueAt(sides as Json, score) : (headline[side] ?? null);
      setText(total, typeof figure === "number" ? writeNumber(figure) : asText(figure) || "–");
    }
    if (refusal) this.say("stale", t("Score périmé : corrigez la saisie", "Out of date: correct the entry"));
    else if (!result || !this.calculator.querySelector("[data-do=card]")) this.say("ready", "");
    else if (secrets && played) this.say("ready", t("Un secret reste à révéler", "A secret is still to be revealed"));
    else if (!played) this.say("ready", notPlayed());
    else this.say("ready", result.verdict + (result.overridden ? `, ${refereeMark()}` : ""));
  }

  /** Says which game this is. The totals name the players, when there are totals. */
  showOrigin(saved: SavedGame, players: Player[], blank: boolean, early: boolean): void {
    const named = keysAt(saved.game, "names").length > 0 && !this.board.querySelector(".totals");
    const parts = blank ? [t("Nouvelle partie", "New game")] : originOf(saved);
    if (early) parts.push(t("si la partie s’arrêtait là", "if the game ended now"));
    setText(one(".which", this.board), [...(named ? [players.map(({ name }) => name).join(" – ")] : []), ...parts].join(" · "));
  }

  /** Tells screen readers what the board shows. */
  announce(refusal: Refusal | undefined): void {
    const parts = all(".totals p, .verdict", this.board)
      .filter(({ offsetParent }) => offsetParent)
      .map((part) => part.textContent?.replace(/\s+/g, " ").trim());
    setText(one("[role=status]", this.board), refusal?.message ?? parts.join(". "));
  }

  say(state: "loading" | "ready" | "stale" | "failed", message: string): void {
    setAttribute(this.board, "data-state", state);
    setText(one(".verdict", this.board), message);
  }

  showHistory(saved: SavedGame): void {
    for (const [direction, verb] of [
      ["undo", t("Annuler", "Undo")],
      ["redo", t("Rétablir", "Redo")],
    ] as const) {
      const control = one<HTMLButtonElement>(`[data-do=${direction}]`, this.board);
      const step = saved[direction].at(-1);
      control.disabled = !step;
      control.title = step ? labelled(verb, this.labelOf(step.about)) : verb;
      control.setAttribute("aria-label", control.title);
    }
  }

  labelOf(path: string): string {
    return placeOf(this.calculator, path)?.closest<HTMLElement>("[data-label]")?.dataset.label ?? t("dernière action", "last action");
  }

  /** On a phone, one button goes to the calculator and back to where the reader was. */
  private startJump(): void {
    const jump = one<HTMLAnchorElement>(".jump", this.board);
    const label = jump.text;
    let [arrived, readingAt] = [false, 0];
    new IntersectionObserver(
      (sightings) => {
        arrived = sightings.at(-1)?.isIntersecting ?? false;
        jump.text = arrived ? t("Règles", "Rules") : label;
      },
      { rootMargin: "0px 0px -50% 0px" },
    ).observe(this.calculator);
    jump.addEventListener("click", (event) => {
      if (!arrived) {
        readingAt = scrollY;
        return;
      }
      event.preventDefault();
      scrollTo({ top: readingAt });
    });
  }
}
