import type { Game } from "../game/game.ts";
import { linkTo } from "../game/link.ts";
import type { Rules } from "../game/rules.ts";
import { copyButton, linkField, openDialog } from "../lib/dialog.ts";
import { actionRow, aside, button } from "../lib/fields.ts";
import { saveJSON } from "../lib/files.ts";
import { qrCode } from "../lib/qr.ts";
import { t } from "../lib/words.ts";

/** Messaging apps cut longer links, and a denser QR code cannot be read from a phone's screen. */
const [longestLink, longestCode] = [2000, 1000];

export async function openShare(title: string, rules: Rules, played: Game): Promise<void> {
  const [game, ...shorter] = rules.abridged(played);
  const links = await Promise.all(shorter.map(linkTo));
  const within = (longest: number): string => links.find(({ length }) => length <= longest) ?? links.at(-1) ?? "";
  const [link, coded] = [within(longestLink), within(longestCode)];
  const omission =
    link === links[0]
      ? t(" Le code QR omet des détails, pour le même score.", " The QR code leaves out some detail, with the same score.")
      : t(
          " Le lien et le code QR omettent des détails, pour le même score ; le fichier les garde.",
          " The link and the QR code leave out some detail, with the same score; the file keeps it.",
        );
  const send = (): Promise<void> => navigator.share({ title, url: link }).catch(() => undefined); // refused when cancelled
  openDialog(t("Partager la partie", "Share the game"), () => [
    qrCode(coded),
    linkField(link),
    actionRow(
      copyButton(t("Copier le lien", "Copy the link"), () => link),
      "share" in navigator && button(t("Envoyer", "Send"), send),
      button(t("Fichier", "File"), () => saveJSON(game.scenario, game)),
    ),
    aside(
      t("Les secrets non révélés ne sont pas transmis.", "Secrets that are not revealed are left out."),
      coded !== links[0] && omission,
    ),
  ]);
}
