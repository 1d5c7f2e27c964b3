import { type Game, without, withoutSecrets } from "../game/game.ts";
import { linkTo } from "../game/link.ts";
import type { Control } from "../game/shapes_gen.ts";
import { copyButton, openDialog } from "../lib/dialog.ts";
import { button, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { saveJSON } from "../lib/files.ts";
import { qrCode } from "../lib/qr.ts";
import { asList, type Json, valueAt, withValue } from "../lib/record.ts";
import { messageOf, t } from "../lib/words.ts";

/** Messaging apps cut longer links, and a denser QR code cannot be read from a phone's screen. */
const [longestLink, longestCode] = [2000, 1000];

/** Gives the game, then ever shorter ones with the same score. Army lists stay with their owner. */
export function abridgements(game: Game, control: Record<string, Control>): Game[] {
  const objectives = Object.keys(control).map((path) => `facts.${path}`);
  const whole = without(game, "armies");
  const names = objectives.flatMap((path) => asList(valueAt(game, `${path}.fighters`)).map((_, i) => `${path}.fighters.${i}.name`));
  const unnamed = without(whole, "aids", ...names);
  const decided = Object.entries(control).reduce<Json>(
    (rest, [path, { controller }]) => withValue(rest, `facts.${path}`, controller ?? ""), // null could shorten a list of rounds
    unnamed,
  ) as Game;
  return [whole, unnamed, decided, without(decided, "secrets")];
}

export async function openShare(title: string, played: Game, control: Record<string, Control>): Promise<void> {
  const game = withoutSecrets(played);
  const links = await Promise.all(abridgements(game, control).map(linkTo));
  const within = (longest: number): string => links.find(({ length }) => length <= longest) ?? links.at(-1) ?? "";
  const [link, coded] = [within(longestLink), within(longestCode)];
  const code = el("div", { class: "qr-place" }, t("Préparation du code QR…", "Drawing the QR code…"));
  const field = el("input", { readonly: true, value: link, "aria-label": t("Lien", "Link") });
  field.addEventListener("focus", () => field.select());
  openDialog(
    t("Partager la partie", "Share the game"),
    code,
    field,
    actionRow(
      copyButton(t("Copier le lien", "Copy the link"), () => link),
      "share" in navigator && button(t("Envoyer", "Send"), () => navigator.share({ title, url: link }).catch(() => undefined)), // refused when cancelled
      button(t("Fichier", "File"), () => saveJSON(game.scenario, game)),
    ),
    el(
      "p",
      { class: "aside" },
      t("Les secrets non révélés ne sont pas transmis.", "Secrets that are not revealed are left out."),
      coded !== links[0] &&
        (link === links[0]
          ? t(" Le code QR omet des détails, pour le même score.", " The QR code leaves out some detail, with the same score.")
          : t(
              " Le lien et le code QR omettent des détails, pour le même score ; le fichier les garde.",
              " The link and the QR code leave out some detail, with the same score; the file keeps it.",
            )),
    ),
  );
  code.replaceChildren(await qrCode(coded).catch(messageOf));
}
