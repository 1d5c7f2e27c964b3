import type { Fact, Opening } from "../game/shapes_gen.ts";
import { actionRow, button, fold, isOpened } from "../lib/fields.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { aids } from "./aids.ts";
import { keepAwake } from "./awake.ts";
import { openCard } from "./card.ts";
import { lastingQuestions } from "./decks.ts";
import type { Entries } from "./entries.ts";
import { type Asked, askedAt, factGroups } from "./facts.ts";
import { hands } from "./hands.ts";
import { linesOf } from "./lines.ts";
import { missionFold } from "./mission.ts";
import type { OpenGame } from "./open-game.ts";
import { playersFold, seats } from "./players.ts";
import { refereeFold } from "./referee.ts";
import { foldOf } from "./refusals.ts";
import { duringFold, reminders, roundSection } from "./rounds.ts";
import { secrets } from "./secrets.ts";
import { openShare } from "./share.ts";
import { campaignLink, playOnButton, storyNews } from "./story.ts";

type Place = "opening" | "round" | "resources" | "plain" | "folded" | "ranked";

function placeOf(fact: Fact): Place {
  if (fact.per_round || fact.by_round) return "round";
  if (fact.resource) return "resources";
  if (fact.losses && !fact.scores) return "ranked";
  if (fact.folded) return "folded";
  return fact.opens ? "opening" : "plain";
}

function inPlay(entries: Entries, open: OpenGame, at: (place: Place) => Asked[]): Child {
  const { sheet, position } = entries;
  const tools = (): Child => [secrets(entries), aids(entries, open.rules)];
  const resources = (): Child => factGroups(entries, at("resources"));
  if (position.by_round) return [roundSection(entries, at("round"), open.play?.rounds, resources(), tools()), keepAwake()];
  if (!sheet.scored && !sheet.reminders) return [resources(), tools()];
  return duringFold(entries, () => [resources(), reminders(entries), tools(), keepAwake()]);
}

/** The explanation takes more time than the score, so it is asked for only while its fold is open. */
function explained(entries: Entries, open: OpenGame, ranked: Asked[]): Child {
  const { sheet, unfolded } = entries;
  const isWanted = unfolded.get("ranking") || unfolded.get("lines");
  const account = isWanted ? open.rules?.explain(open.game) : undefined;
  const isPlayed = account !== undefined && account.verdict.state !== "blank";
  const follow = (name: string) => (event: Event) => unfolded.set(name, isOpened(event));
  const tournament = { class: "fold ranked", open: entries.get("event") !== null, ontoggle: follow("ranking") };
  const ranking = el("div", { "data-ranking": true }, isPlayed && account.ranking.map((line) => el("p", {}, line)));
  const lines = el(
    "div",
    { "data-lines": true },
    account && unfolded.get("lines") && [linesOf(account), isPlayed && el("p", {}, account.result.why)],
  );
  return [
    (ranked.length > 0 || sheet.ranking !== undefined) &&
      foldOf(entries, t("En tournoi", "In a tournament"), tournament, () => [factGroups(entries, ranked), ranking]),
    sheet.scored && fold(t("Détail des points", "Points, line by line"), { ontoggle: follow("lines") }, lines),
  ];
}

function buttons(open: OpenGame, { title, next }: Opening): View {
  const { rules, sheet, isPreview } = open;
  const share = (): unknown => rules && openShare(title, rules, open.game);
  return actionRow(
    campaignLink(open),
    sheet.scored && button(t("Résultat", "Result card"), () => openCard(title, open), { class: "primary", "data-do": "card" }),
    sheet.scored && !isPreview && button(t("Partager", "Share"), share, { "data-do": "share", disabled: !rules }),
    next && !isPreview && playOnButton(title, open, next),
    button(t("Nouvelle partie", "New game"), () => open.restart(), { "data-do": "new" }),
  );
}

/** All that a scenario asks, in the order of a game. */
export function gameForm(entries: Entries, open: OpenGame, page: Opening): View {
  const asked = [...askedAt("", entries.sheet.facts), ...lastingQuestions(entries)];
  const at = (place: Place): Asked[] => asked.filter(({ fact }) => placeOf(fact) === place);
  const controls = [
    seats(entries),
    missionFold(entries, !open.isPreview),
    factGroups(entries, at("opening")),
    hands(entries, false),
    inPlay(entries, open, at),
    factGroups(entries, at("plain")),
    at("folded").length > 0 && foldOf(entries, t("Plus de détails", "More detail"), {}, () => factGroups(entries, at("folded"))),
    explained(entries, open, at("ranked")),
    entries.sheet.scored && [playersFold(entries, open.saved.id), refereeFold(entries)],
  ];
  return el(
    "form",
    { novalidate: true, autocomplete: "off", onsubmit: (event) => event.preventDefault() },
    el("h2", {}, t("Calculateur", "Calculator")),
    el("div", { class: "notices", role: "alert" }, storyNews(open), entries.refusals.notices(entries)),
    controls,
    buttons(open, page),
  );
}
