import { parameter } from "../lib/addresses.ts";
import { pushAddress } from "../lib/back.ts";
import { type Attributes, el, type View } from "../lib/view.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { tournamentURL } from "./tournaments.ts";

// The address names the desk's view: players, standings, or round-, print- or screen- and a number.

const addressOf = ({ saved }: OpenTournament, view: string): string => `${tournamentURL(saved.id)}&view=${view}`;

export function goTo(tournament: OpenTournament, view: string): void {
  if (view !== parameter("view")) pushAddress(addressOf(tournament, view));
  if (document.fullscreenElement) void document.exitFullscreen();
  tournament.notices.clear("last");
}

/** A link that opens a view in place. */
export function viewLink(tournament: OpenTournament, view: string, label: string, attributes: Attributes = {}): View {
  const onclick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(tournament, view);
  };
  return el("a", { class: "button", key: view, href: addressOf(tournament, view), onclick, ...attributes }, label);
}

/** An address that names no view, or one that is gone, leads to where the day stands. */
export function currentView({ desk }: OpenTournament): { kind: string; round: number } {
  const [kind = "", number] = (parameter("view") ?? "").split("-");
  const [round, state] = [Number(number), desk.rounds[Number(number) - 1]];
  if (kind === "players" || kind === "standings") return { kind, round: 0 };
  if (state) return { kind: ["print", "screen"].includes(kind) && state.is_paired ? kind : "round", round };
  return { kind: desk.current ? "round" : "players", round: desk.current };
}
