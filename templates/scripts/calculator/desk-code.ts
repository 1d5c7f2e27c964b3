import type { Game } from "../game/game.ts";
import { linkMark } from "../game/link.ts";
import type { Rules } from "../game/rules.ts";
import { pageURL } from "../lib/addresses.ts";
import { codeOf } from "../lib/codes.ts";
import { copyButton, linkField } from "../lib/dialog.ts";
import { actionRow, aside, linkButton } from "../lib/fields.ts";
import { Later } from "../lib/later.ts";
import { qrCode } from "../lib/qr.ts";
import { fingerprint, valueAt } from "../lib/record.ts";
import { type Child, el } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { tournaments } from "../tournament/tournaments.ts";

const links = new Later<{ link: string; isHere: boolean }>();

const seen = new WeakSet<Element>();

function scrollToNewCode(place: HTMLElement): void {
  const code = place.querySelector(".qr");
  if (!code || seen.has(code)) return;
  seen.add(code);
  requestAnimationFrame(() => place.scrollIntoView({ block: "end" }));
}

/** Gives the way to the organiser's desk: a button when the desk is in this browser, and a code once all have signed. */
export function wayToDesk(rules: Rules, game: Game, isSigned: boolean): Child {
  const { value } = links.get(fingerprint({ ...game, signed: null }), async () => ({
    link: `${location.origin}${pageURL("event")}${linkMark}${await codeOf(rules.forDesk(game))}`,
    isHere: tournaments.list().some(({ event }) => event.id === valueAt(game, "event.id")),
  }));
  if (!value) return undefined;
  const { link, isHere } = value;
  const record = isHere && linkButton(t("Enregistrer dans le tournoi", "Record in the tournament"), link, { class: "button primary" });
  const waiting = t(
    "Le code pour l’organisateur apparaît quand les joueurs ont signé.",
    "The code for the desk appears once the players have signed.",
  );
  if (!isSigned) return record ? actionRow(record) : aside(waiting);
  return el(
    "div",
    { drawn: scrollToNewCode },
    el("p", {}, t("Montrez ce code à l’organisateur.", "Show this code at the desk.")),
    qrCode(link),
    linkField(link, t("Lien pour l’organisateur", "Link for the desk")),
    actionRow(
      record,
      copyButton(t("Copier le lien", "Copy the link"), () => link),
    ),
  );
}
