import { longestLink, readLink } from "../game/link.ts";
import { ask, openDialog } from "../lib/dialog.ts";
import { actionRow, button, type Options, submitButton } from "../lib/fields.ts";
import { Form, type Refused } from "../lib/form.ts";
import { Notices, warning } from "../lib/notices.ts";
import { el } from "../lib/view.ts";
import { labelled, messageOf, t } from "../lib/words.ts";
import { watchForCodes } from "./camera.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { Coded } from "./shapes_gen.ts";

// Results that come from the players' phones.

function askAbout(tournament: OpenTournament, { about, ways, doubts, remark, corrects }: Coded): void {
  const options: Options = [["", "–"], ...ways.map(({ sides, verdict }, i): Options[0] => [String(i), `${sides} → ${verdict}`])];
  const send = (form: Form): Refused | undefined => {
    const way = ways.length > 1 ? ways[Number(form.words("way") || -1)] : ways[0];
    if (!way) return { fact: "way", message: t("choisissez une réponse.", "choose an answer.") };
    return tournament.act(about, { ...way.action, reason: form.words("reason") });
  };
  const gives = t(`Ce code donne ${ways[0]?.verdict}.`, `This code gives ${ways[0]?.verdict}.`);
  ask(about, send, (form, close) => [
    [...doubts, remark].map((doubt) => doubt && warning(doubt)),
    ways.length > 1 ? form.select("way", t("Qui a joué quel camp ?", "Who played which side?"), options) : el("p", {}, gives),
    corrects && form.text("reason", t("Motif de la correction", "Reason for the correction"), "", { maxlength: 300 }),
    actionRow(submitButton(t("Prendre ce code", "Take this code")), button(t("Ne rien changer", "Change nothing"), close)),
  ]);
}

/** Records the result in a link or a code, and says what it did. Throws the reason for a refusal. round and table are those awaited, or 0. */
export async function takeCode(tournament: OpenTournament, text: string, round: number = 0, table: number = 0): Promise<string> {
  if (text.trim().endsWith("#calculator"))
    throw new Error(
      t(
        "Ce code est celui de la feuille : il ouvre le calculateur. Le code du résultat s’affiche sur le téléphone, une fois les signatures données.",
        "This is the sheet’s own code, which opens the calculator. The result’s code shows on the phone once the players have signed.",
      ),
    );
  const game = await readLink(text);
  tournament.opened.catchUp();
  const coded = tournament.rules.code(tournament.event, game, round, table);
  if ("message" in coded) throw new Error(coded.message);
  const { about, ways, doubts, remark } = coded;
  if (coded.is_recorded) return labelled(about, t("ce résultat est déjà enregistré.", "this result is already recorded."));
  const [way] = ways;
  if (doubts.length || !way) {
    askAbout(tournament, coded);
    return labelled(about, t("ce code est à confirmer.", "this code needs confirming."));
  }
  const refused = tournament.act(about, way.action);
  if (refused) throw new Error(refused.message);
  return `${labelled(about, way.verdict)}. ${t("Enregistré.", "Recorded.")} ${remark}`.trim();
}

function whyNoCamera(): string {
  const instead = t("Collez le lien, ou saisissez les totaux.", "Paste the link, or type the totals.");
  if (!isSecureContext) return `${t("La caméra demande une adresse en HTTPS.", "The camera needs an HTTPS address.")} ${instead}`;
  return `${t("La caméra est absente ou refusée.", "There is no camera, or it is not allowed.")} ${instead}`;
}

/** Reads codes with the camera, one after another, or takes a pasted link. */
export function openScanner(tournament: OpenTournament, round: number, table: number = 0): void {
  const [notices, form] = [new Notices(), new Form()];
  let [hasCamera, last] = [true, ""];
  const take = (text: string): Promise<void> =>
    takeCode(tournament, text, round, table).then(
      (done) => notices.tell("code", done),
      (error: unknown) => notices.warn("code", messageOf(error)),
    );
  const paste = async (): Promise<undefined> => {
    const link = form.words("link");
    form.clear();
    await take(link);
  };
  const gone = openDialog(t("Lire les codes", "Read the codes"), () => [
    el("div", { role: "status" }, notices.view()),
    hasCamera && el("video", { playsinline: true, "aria-label": t("Caméra", "Camera") }),
    form.view(
      paste,
      {},
      form.text("link", t("Ou collez le lien des joueurs", "Or paste the players’ link"), "", { maxlength: longestLink }),
      actionRow(submitButton(t("Prendre le lien", "Take the link"))),
    ),
  ]);
  const seen = async (text: string): Promise<void> => {
    if (text === last || document.querySelector("dialog.asking")) return;
    last = text;
    await take(text);
  };
  const video = document.querySelector<HTMLVideoElement>("dialog video");
  const fail = (): void => {
    hasCamera = false;
    notices.warn("camera", whyNoCamera());
  };
  if (video) watchForCodes(video, gone, seen).catch(fail);
}
