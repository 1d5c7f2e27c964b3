import { button } from "../lib/fields.ts";
import { redraw } from "../lib/screen.ts";
import { el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { usualMinutes } from "./settings.ts";

const [second, minute] = [1000, 60_000];
let timer = 0;

function writeTime(left: number): string {
  const seconds = Math.abs(Math.ceil(left / second));
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  return `${left <= -second ? "+" : ""}${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** The clock is an end time, so it stays right through a reload, a sleep or another tab. */
export function clockOf(tournament: OpenTournament, round: number): View {
  const whole = (tournament.desk.minutes || usualMinutes) * minute;
  const { clock } = tournament.saved;
  const { left, ends }: { left: number; ends?: number } = clock?.round === round ? clock : { left: whole };
  const now = (): number => (ends ? ends - Date.now() : left);
  const set = (time: number, isRunning: boolean): void =>
    tournament.opened.keep({ clock: { round, left: time, ...(isRunning && { ends: Date.now() + time }) } });
  clearTimeout(timer);
  if (ends) timer = window.setTimeout(() => redraw(), ((now() % second) + second) % second || second);
  return el(
    "p",
    { class: "actions clock", key: "clock" },
    el("span", { role: "timer", class: now() <= 0 && "over", key: "time" }, writeTime(now())),
    button(ends ? "Pause" : t("Lancer l’horloge", "Start the clock"), () => set(now(), !ends)),
    (ends !== undefined || left !== whole) && button("+5 min", () => set(now() + 5 * minute, Boolean(ends))),
    !ends && left !== whole && button(t("Remettre à zéro", "Reset"), () => set(whole, false)),
  );
}
