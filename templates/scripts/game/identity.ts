import { asText, valueAt } from "../lib/record.ts";
import { say, t, writeDate } from "../lib/words.ts";
import type { SavedGame } from "./games.ts";

/** Says where a game comes from, and when it was last played. */
export function originOf({ game, received, campaign, follows, updated }: SavedGame): string[] {
  const [day, territory] = campaign?.battle.split(" ") ?? [];
  const [round, table] = ["round", "table"].map((key) => asText(valueAt(game, `event.${key}`)));
  return [
    received && t("Partie reçue", "Received game"),
    campaign && `${t(`Campagne, journée ${day}`, `Campaign, day ${day}`)}, ${campaign.territory ? say(campaign.territory) : territory}`,
    follows && t("Suite de l’acte précédent", "Follows the previous act"),
    round && t(`Ronde ${round}, table ${table}`, `Round ${round}, table ${table}`),
    writeDate(updated),
  ].filter((part) => typeof part === "string" && part !== "") as string[];
}
