import { games, gameURL, type SavedGame } from "../game/games.ts";
import { button, linkButton } from "../lib/fields.ts";
import { toast, warning } from "../lib/notices.ts";
import { asList, isObject, same, valueAt } from "../lib/record.ts";
import type { Child } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import { changeStored } from "../store/opened.ts";
import type { Books } from "./books.ts";
import { battlesOf } from "./campaigns.ts";
import type { Action } from "./rules.ts";
import { scoredIn } from "./scored.ts";

/** Notes that the books have taken a battle's game as it now stands. */
export function markRecorded({ id }: SavedGame): void {
  changeStored(games, id, (saved) => (saved.campaign ? { ...saved, campaign: { ...saved.campaign, recorded: Date.now() } } : saved));
}

function correction(books: Books, recorded: Action, rank: number, day: number, candidates: SavedGame[]): Child {
  const survivors = asList(recorded.survivors ?? null).filter(isObject);
  const factions = survivors.map(({ faction }) => Number(faction));
  const isOwn = (key: string[]): boolean =>
    same([key[0], key[1], key.slice(2).map((side) => Number.parseInt(side, 10))], [String(day), recorded.territory, factions]);
  const saved = candidates.find(({ campaign }) => isOwn(campaign?.battle.split(" ") ?? []));
  const scored = saved && saved.updated > (saved.campaign?.recorded ?? 0) ? scoredIn(books.page, factions, saved) : undefined;
  if (!saved || !scored?.first) return undefined;
  const now = { ...recorded, first: scored.first, survivors: survivors.map((side, i) => ({ ...side, pa: scored.survivors[i] ?? 0 })) };
  const figures = (action: Action): string[] => [
    String(action.first),
    ...factions.map((_, i) => String(valueAt(action, `survivors.${i}.pa`))),
  ];
  if (same(figures(now), figures(recorded))) return undefined;

  const correct = (): void => {
    const refused = books.open.correct(rank, now);
    if (refused) toast(refused.message);
    else markRecorded(saved);
  };
  const place = books.place(String(recorded.territory));
  const left = factions.map((faction, i) => `${books.name(faction)} ${scored.survivors[i]}`).join(", ");
  return warning(
    t(
      `Journée ${day}, ${place} : le calculateur ne dit plus ce qui est inscrit. Il donne « ${scored.text} », avec pour survivants ${left}.`,
      `Day ${day}, ${place}: the calculator no longer says what is in the books. It gives “${scored.text}”, and the survivors are ${left}.`,
    ),
    button(t("Corriger les comptes", "Correct the books"), correct, { class: "primary" }),
    button(t("Les garder", "Keep them"), () => markRecorded(saved)),
    linkButton(t("Voir la bataille", "See the battle"), gameURL(saved)),
  );
}

/** Tells of each battle that was changed in its calculator after it was recorded. */
export function corrections(books: Books): Child {
  const { played, saved } = books.open;
  const candidates = battlesOf(saved);
  const dayOf = (rank: number): number => 1 + played.slice(0, rank).filter((action) => action.do === "end_day").length;
  return played.map((action, rank) => action.do === "battle" && correction(books, action, rank, dayOf(rank), candidates));
}
