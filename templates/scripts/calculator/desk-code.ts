import { type Game, without, withoutSecrets } from "../game/game.ts";
import { linkMark, linkTo } from "../game/link.ts";
import type { Control, Result } from "../game/shapes_gen.ts";
import { pageURL } from "../lib/addresses.ts";
import { copyButton } from "../lib/dialog.ts";
import { type Child, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { qrCode } from "../lib/qr.ts";
import { type Json, valueAt, withValue } from "../lib/record.ts";
import { messageOf, t } from "../lib/words.ts";
import { tournaments } from "../tournament/tournaments.ts";
import { abridgements } from "./share.ts";

/** A laptop's camera reads a sparse code best, so objectives go by their holders. The phone's own score goes too, for the desk to check. */
async function deskLink(game: Game, control: Record<string, Control>, { leaders, sides, ranking }: Result): Promise<string> {
  const shortest = abridgements(withoutSecrets(game), control).at(-1) ?? game;
  const scored = withValue(without(shortest, "signed", "played"), "event.scored", { leaders, sides, ...(ranking && { ranking }) } as Json);
  const [, code] = (await linkTo(scored as Game)).split(linkMark);
  return `${location.origin}${pageURL("event")}${linkMark}${code}`;
}

/** Gives the way to the organiser's desk: a button when the desk is in this browser, and a code once all have signed. */
export async function wayToDesk(game: Game, control: Record<string, Control>, result: Result, signed: boolean): Promise<Child[]> {
  const link = await deskLink(game, control, result);
  const isHere = tournaments.list().some(({ event }) => event.id === valueAt(game, "event.id"));
  const record = isHere && el("a", { class: "button primary", href: link }, t("Enregistrer dans le tournoi", "Record in the tournament"));
  if (!signed) {
    const waiting = t(
      "Le code pour l’organisateur apparaît quand les deux joueurs ont signé.",
      "The code for the desk appears once both players have signed.",
    );
    return [record ? actionRow(record) : el("p", { class: "aside" }, waiting)];
  }
  return [
    el("p", {}, t("Montrez ce code à l’organisateur.", "Show this code at the desk.")),
    await qrCode(link).catch(messageOf),
    el("input", { readonly: true, value: link, "aria-label": t("Lien pour l’organisateur", "Link for the desk") }),
    actionRow(
      record,
      copyButton(t("Copier le lien", "Copy the link"), () => link),
    ),
  ];
}
