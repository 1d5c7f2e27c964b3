import type { Player, Sheet } from "../game/shapes_gen.ts";
import { say, t } from "../lib/words.ts";
import { itemName } from "./facts.ts";

const names: Record<string, string> = {
  round: t("Tour", "Round"),
  first: t("Qui commence", "Who begins"),
  absent: t("Camps en jeu", "Sides in play"),
  teams: t("Équipes", "Teams"),
  names: t("Nom", "Name"),
  armies: t("Armée", "Army"),
  overrides: t("Décision de l’arbitre", "Referee’s decision"),
  referee_note: t("Motif", "Reason"),
  signed: "Signature",
  cards: "Mission",
};

/** Names the control that an undo step is about. It never names a card or a value, which could be a secret. */
export function labelOf(path: string, sheet: Sheet, players: Player[]): string {
  const [first = "", second, ...rest] = path.split(".");
  const fact = sheet.facts?.find(({ id }) => id === first);
  const item = [second, ...rest][Number(Boolean(fact?.per_round)) + Number(Boolean(fact?.per_turn))];
  const named = { secrets: sheet.secrets, cards: sheet.decks }[first]?.find(({ id }) => id === second)?.label;
  const aid = first === "aids" ? sheet.aids?.find(({ id }) => id === second)?.title : undefined;
  const label = fact?.count && item ? itemName(fact, Number(item)) : say(fact?.label ?? named ?? aid ?? {}) || names[first];
  const owner = players.find(({ id }) => [second, ...rest].includes(id));
  return label ? [label, owner?.name].filter(Boolean).join(", ") : t("dernière action", "last action");
}
