import { type Game, isFor } from "../game/game.ts";
import { longestLink, readLink } from "../game/link.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow, formOf, type Refused, submitButton, textField } from "../lib/fields.ts";
import { Notices } from "../lib/notices.ts";
import { asText, isObject, same, valueAt } from "../lib/record.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { armyFactOf } from "../print/kit.ts";
import { watchForCodes } from "./camera.ts";
import { gameAt, hasResult, type Report, recordKeys, reportOf } from "./event.ts";
import { ask, reasonField } from "./forms.ts";
import type { OpenTournament } from "./open-tournament.ts";
import { namesAt, placeOf, playersLine, recording, resultLine } from "./results.ts";
import { plainName } from "./roster.ts";
import type { JudgedGame } from "./shapes_gen.ts";

// Results that come from the players' phones.

/** The game that the desk is waiting for. */
export interface Expected {
  round?: number;
  table?: number;
}

/** Throws the reason when a code is not for a game of this tournament, or not for the expected one. */
function gameFor(tournament: OpenTournament, code: Game, expected: Expected): JudgedGame {
  const [round, table] = [Number(valueAt(code, "event.round")), Number(valueAt(code, "event.table"))];
  const refuse = (french: string, english: string): Error => new Error(t(french, english));
  if (!valueAt(code, "event.id"))
    throw refuse(
      "Cette partie n’a pas été ouverte avec le code QR d’une feuille de ce tournoi. Saisissez ses totaux.",
      "This game was not opened with the QR code on one of this tournament’s sheets. Type its totals.",
    );
  if (valueAt(code, "event.id") !== tournament.event.id)
    throw refuse("Ce code vient d’un autre tournoi.", "This code is from another tournament.");
  if (round !== (expected.round ?? round))
    throw refuse(
      `Ce code est celui de la ronde ${round}, pas de la ronde ${expected.round}.`,
      `This code is for round ${round}, not round ${expected.round}.`,
    );
  if (table !== (expected.table ?? table))
    throw refuse(
      `Ce code est celui de la table ${table}, pas de la table ${expected.table}.`,
      `This code is for table ${table}, not table ${expected.table}.`,
    );
  const game = tournament.gamesOf(round).find((other) => other.table === table);
  const scenario = tournament.scenarioOf(round);
  if (!game || !scenario)
    throw refuse(`La ronde ${round} n’a pas de partie à la table ${table}.`, `Round ${round} has no game at table ${table}.`);
  if (!isFor(code, scenario.sheet))
    throw refuse(
      `Ce code n’est pas celui du scénario de la ronde : ${scenario.title}.`,
      `This code is not for the round’s scenario: ${scenario.title}.`,
    );
  return game;
}

/** Gives what the organiser must see before a code is taken. */
function doubtsOn(tournament: OpenTournament, game: JudgedGame, code: Game): string[] {
  const doubts = [];
  const sides = Object.entries(namesAt(tournament, game));
  const coded = sides.map(([side]) => asText(valueAt(code, `names.${side}`)));
  if (sides.some(([, name], i) => plainName(name) !== plainName(coded[i] ?? ""))) {
    const [theirs, ours] = [coded.join(" – "), playersLine(tournament, game)];
    doubts.push(
      t(
        `Le code nomme ${theirs}, mais cette table est, dans cet ordre, ${ours}.`,
        `The code names ${theirs}, but this table is, in this order, ${ours}.`,
      ),
    );
  }
  const fact = armyFactOf(tournament.scenarioOf(game.round)?.sheet);
  const size = tournament.event.rounds[game.round - 1]?.army ?? fact?.default;
  const played = fact && (valueAt(code, `facts.${fact.id}`) ?? fact.default);
  if (fact && Number(played) !== Number(size))
    doubts.push(
      t(
        `La partie est comptée au format ${played}, et la ronde est à ${size}.`,
        `The game is scored at army size ${played}, and the round is at ${size}.`,
      ),
    );
  return doubts;
}

function askAbout(tournament: OpenTournament, game: JudgedGame, report: Report, doubts: string[], correcting: boolean): void {
  const reason = reasonField(t("Motif de la correction", "Reason for the correction"));
  const seen = recording(tournament, game, report, "");
  const send = (): Refused | undefined => {
    const stale = tournament.trial(seen);
    if ("message" in stale && stale.fact !== "reason") return stale;
    return tournament.change(placeOf(game), recording(tournament, game, report, reason.value()));
  };
  const dialog = ask(
    placeOf(game),
    send,
    ...doubts.map((doubt) => el("p", { class: "notice" }, doubt)),
    correcting && reason.label,
    actionRow(
      submitButton(t("Prendre ce code", "Take this code")),
      button(t("Ne rien changer", "Change nothing"), () => dialog.close()),
    ),
  );
}

/** Records the result in a link or a code, scored here from its facts, and says what it did. Throws the reason for a refusal. */
export async function takeCode(tournament: OpenTournament, text: string, expected: Expected): Promise<string> {
  if (text.trim().endsWith("#calculator"))
    throw new Error(
      t(
        "Ce code est celui de la feuille : il ouvre le calculateur. Le code du résultat s’affiche sur le téléphone, une fois les deux signatures données.",
        "This is the sheet’s own code, which opens the calculator. The result’s code shows on the phone once both players have signed.",
      ),
    );
  const code = await readLink(text);
  await tournament.refresh();
  const game = gameFor(tournament, code, expected);
  const report = reportOf({
    ...Object.fromEntries(recordKeys.map((key) => [key, code[key]])),
    facts: isObject(code.facts) ? code.facts : {},
  });
  const recorded = gameAt(tournament.event, game.round, game.table) ?? {};
  const about = `${placeOf(game)} (${playersLine(tournament, game)})`;
  if (same(reportOf(recorded), report)) return labelled(about, t("ce résultat est déjà enregistré.", "this result is already recorded."));

  const tried = tournament.trial(recording(tournament, game, report, "?"));
  if ("message" in tried) throw new Error(labelled(about, tried.message));
  const scored = tried.standings.games.find(({ round, table }) => round === game.round && table === game.table) ?? game;
  const line = resultLine(tournament, scored);
  const doubts = doubtsOn(tournament, game, code);
  const claimed = valueAt(code, "event.scored");
  const { leaders, sides, ranking } = tournament.rules.lines(tried.event, game.round, game.table) ?? {};
  const differs = claimed !== null && !same(claimed, { leaders, sides, ranking });
  const release = t(
    "Le téléphone, qui a une autre version du site, a compté ces faits autrement. Le compte d’ici fait foi : prévenez les joueurs.",
    "The phone has another release of the site, and scored these facts differently. The desk’s score stands: tell the players.",
  );
  if (hasResult(recorded)) {
    const before = resultLine(tournament, game);
    doubts.push(t(`Cette table a déjà un autre résultat : ${before}.`, `This table already has a different result: ${before}.`));
  }
  if (doubts.length) {
    const said = t(`Ce code donne ${line}.`, `This code gives ${line}.`);
    askAbout(tournament, game, report, [...doubts, said, ...(differs ? [release] : [])], hasResult(recorded));
    return labelled(about, t("ce code est à confirmer.", "this code needs confirming."));
  }
  const refused = tournament.change(placeOf(game), recording(tournament, game, report, ""));
  if (refused) throw new Error(refused.message);
  return `${labelled(about, line)}. ${differs ? release : t("Enregistré.", "Recorded.")}`;
}

/** Reads codes with the camera, one after another, or takes a pasted link. */
export function openScanner(tournament: OpenTournament, expected: Expected): void {
  const video = el("video", { playsinline: true, "aria-label": t("Caméra", "Camera") });
  video.muted = true;
  const place = el("div", { role: "status" });
  const notices = new Notices(place);
  const link = textField(t("Ou collez le lien des joueurs", "Or paste the players’ link"), "", longestLink);
  const take = (text: string): Promise<void> =>
    takeCode(tournament, text, expected).then(
      (done) => notices.tell("code", done),
      (error: unknown) => notices.warn("code", messageOf(error)),
    );
  const paste = async (): Promise<undefined> => {
    await take(link.value());
    link.control.select();
  };
  const form = formOf(paste, link.label, actionRow(submitButton(t("Prendre le lien", "Take the link"))));
  const dialog = openDialog(t("Lire les codes", "Read the codes"), place, video, form);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  let last = "";
  const seen = async (text: string): Promise<void> => {
    if (text === last || document.querySelector("dialog.asking")) return;
    last = text;
    await take(text);
  };
  watchForCodes(video, closed.signal, seen).catch(() => {
    video.remove();
    notices.warn(
      "camera",
      t(
        "La caméra est absente ou refusée. Collez le lien, ou saisissez les totaux.",
        "There is no camera, or it is not allowed. Paste the link, or type the totals.",
      ),
    );
  });
}
