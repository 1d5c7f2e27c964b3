import { all, button, el, setText } from "../lib/dom.ts";
import { t } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { usualMinutes } from "./settings.ts";

const [second, minute] = [1000, 60_000];

function writeTime(left: number): string {
  const seconds = Math.abs(Math.ceil(left / second));
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  return `${left <= -second ? "+" : ""}${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** The clock is an end time, so it stays right through a reload, a sleep or another tab. */
export function tickClocks(): void {
  for (const clock of all("[data-ends]")) {
    const left = Number(clock.dataset.ends) - Date.now();
    setText(clock, writeTime(left));
    clock.classList.toggle("over", left <= 0);
  }
}

export function clockOf(tournament: OpenTournament, round: number): HTMLElement {
  const whole = (tournament.event.minutes ?? usualMinutes) * minute;
  const { clock } = tournament.saved;
  const { left, ends }: { left: number; ends?: number } = clock?.round === round ? clock : { left: whole };
  const now = (): number => (ends ? ends - Date.now() : left);
  const set = (time: number, running: boolean): void =>
    tournament.setClock({ round, left: time, ...(running && { ends: Date.now() + time }) });
  return el(
    "p",
    { class: "actions clock" },
    el("span", { role: "timer", "data-ends": ends }, writeTime(now())),
    button(ends ? "Pause" : t("Lancer l’horloge", "Start the clock"), () => set(now(), !ends), { "data-focus": "clock" }),
    (ends !== undefined || left !== whole) && button("+5 min", () => set(now() + 5 * minute, Boolean(ends)), { "data-focus": "longer" }),
    !ends && left !== whole && button(t("Remettre à zéro", "Reset"), () => set(whole, false), { "data-focus": "clock" }),
  );
}
