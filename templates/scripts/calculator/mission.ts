import { invitationTo } from "../game/invitation.ts";
import type { CardState } from "../game/shapes_gen.ts";
import { copyButton, linkField, openDialog } from "../lib/dialog.ts";
import { actionRow, aside, button } from "../lib/fields.ts";
import { qrCode } from "../lib/qr.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { cardButton, cardName, cardOf, cardText, chooser, type Pile, pilesOf, vetoes } from "./decks.ts";
import { type Entries, part } from "./entries.ts";
import { foldOf } from "./refusals.ts";

const missionPiles = (entries: Pick<Entries, "sheet" | "position">): Pile[] => pilesOf(entries).filter(({ rules }) => rules.mission);

export function missionName(entries: Pick<Entries, "sheet" | "position">): string {
  return missionPiles(entries)
    .flatMap((pile) => pile.cards.map(({ card }) => cardName(pile, card)))
    .join(" · ");
}

function pileForm(entries: Entries, pile: Pile): View {
  const chosen = (held: CardState): View => {
    const card = cardOf(pile, held.card);
    const putBack = cardButton(entries, pile, held, "put_back", t("Retirer", "Remove"));
    return el(
      "div",
      { class: "held", key: held.index, "data-held": `${pile.deck}.${held.card}` },
      el("p", { class: "words" }, el("b", {}, cardName(pile, held.card)), el("small", {}, card && cardText(card))),
      pile.redraws > 0 && cardButton(entries, pile, held, "redraw", t("Rejeter", "Redraw")),
      { ...putBack, children: ["×"] },
    );
  };
  const draw = button(t("Tirer", "Draw"), () => entries.act({ do: "draw", deck: pile.deck }), { "data-do": "draw" });
  return el(
    "fieldset",
    { class: "fact pile", "data-path": `cards.${pile.deck}` },
    el("legend", {}, say(pile.rules.label)),
    pile.cards.map(chosen),
    pile.room > 0 && el("div", { class: "dealer" }, chooser(entries, pile), draw),
    vetoes(entries, pile),
    entries.refusals.take(entries, `cards.${pile.deck}`),
  );
}

/** The cards that make the mission, each drawn or chosen. */
export function missionForm(entries: Entries): Child {
  const piles = missionPiles(entries);
  const drawAll = button(t("Tirer la mission", "Draw the mission"), () => entries.act({ do: "draw" }), {
    class: "primary",
    "data-do": "draw-mission",
  });
  return [piles.some(({ room }) => room > 0) && actionRow(drawAll), piles.map((pile) => pileForm(entries, pile))];
}

function announce(entries: Entries): void {
  const sizes = (entries.sheet.facts ?? []).filter(({ kind }) => kind === "army").map(({ id }) => [id, entries.get(id)]);
  const link = invitationTo(entries.sheet, { cards: entries.get("cards"), facts: Object.fromEntries(sizes) });
  openDialog(t("Annoncer la mission", "Announce the mission"), () => [
    el("p", {}, el("b", {}, missionName(entries))),
    qrCode(link),
    linkField(link),
    actionRow(copyButton(t("Copier le lien", "Copy the link"), () => link)),
    aside(t("Ce lien ouvre une nouvelle partie de cette mission.", "This link opens a new game of this mission.")),
  ]);
}

export function missionFold(entries: Entries, canAnnounce: boolean): Child {
  const piles = missionPiles(entries);
  const draw = (): View => {
    const isWhole = piles.every(({ room }) => room <= 0);
    const title = ["Mission ", el("span", { class: "aside" }, missionName(entries))];
    const share = button(t("Annoncer cette mission", "Announce this mission"), () => announce(entries), { "data-do": "announce" });
    const content = (): Child => [missionForm(entries), isWhole && canAnnounce && actionRow(share)];
    return foldOf(entries, title, { class: "fold mission", open: !isWhole }, content);
  };
  return piles.length > 0 && part(entries, "mission", piles, draw);
}
