import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { Match, Stage } from "./shapes_gen.ts";

/** The cut, stage by stage, as a results page also draws it. */
export function bracketView(tournament: OpenTournament): Child {
  const { bracket } = tournament.desk;
  const matchOf = ({ players, seeds, scores, winner }: Match): View => {
    const seat = (id: string, i: number): View =>
      el(
        "p",
        { class: id !== "" && id === winner && "won" },
        el("small", {}, seeds[i] ? String(seeds[i]) : ""),
        el("span", {}, id ? tournament.name(id) : "–"),
        el("span", {}, scores[i]),
      );
    return el("li", {}, players.map(seat));
  };
  const stageOf = ({ name, matches }: Stage): View => el("div", {}, el("p", { class: "kicker" }, name), el("ol", {}, matches.map(matchOf)));
  const title = t("Phase finale", "Top cut");
  return (
    bracket.length > 0 && el("div", { class: "bracket scrolls", role: "group", "aria-label": title, tabindex: 0 }, bracket.map(stageOf))
  );
}
