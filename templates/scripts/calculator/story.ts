import { nextAct, startNextAct } from "../game/acts.ts";
import { games, gameURL } from "../game/games.ts";
import { linkTo } from "../game/link.ts";
import type { Listing } from "../game/shapes_gen.ts";
import { pageURL } from "../lib/addresses.ts";
import { bringIntoView } from "../lib/dom.ts";
import { button, linkButton } from "../lib/fields.ts";
import { remark, toast, warning } from "../lib/notices.ts";
import { isObject } from "../lib/record.ts";
import type { Child } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { withResult } from "./card.ts";
import type { OpenGame } from "./open-game.ts";

// What ties a game to others: the campaign that waits for it, and the acts before and after it.

export function campaignLink({ saved: { campaign } }: OpenGame): Child {
  const href = campaign && `${pageURL(campaign.page)}?campaign=${encodeURIComponent(campaign.id)}`;
  const label = t("Reporter le résultat dans la campagne", "Take the result back to the campaign");
  return href && linkButton(label, href, { class: "button primary", "data-campaign": true });
}

async function playOn(open: OpenGame, scenario: string): Promise<void> {
  const { handed, result } = open.rules?.explain(open.game) ?? {};
  if (!isObject(handed)) {
    toast(result?.ask?.message ?? labelled(result?.verdict ?? "", result?.why ?? ""));
    if (result?.ask) bringIntoView(document.querySelector(`[data-path="${CSS.escape(result.ask.fact)}"]`));
    return;
  }
  await open.carried;
  const next = nextAct(open.saved) ?? startNextAct(open.saved, scenario, handed);
  location.assign(games.find(next.id) || games.put(next) ? gameURL(next) : await linkTo(next.game));
}

export function playOnButton(title: string, open: OpenGame, next: Listing): Child {
  const press = (): void => withResult(title, open, () => void playOn(open, next.path));
  return button(labelled(t("Jouer la suite", "Play on"), next.title), press, { "data-do": "next" });
}

function actNews(open: OpenGame): Child {
  const { follows } = open.saved;
  const earlier = follows?.news && games.find(follows.id);
  if (!follows || !earlier) return undefined;
  const see = linkButton(t("Voir l’acte précédent", "See the previous act"), gameURL(earlier));
  const unsettled = t(
    "L’acte précédent a été modifié et n’a plus de résultat. Celui-ci part encore de l’ancien.",
    "The previous act was changed and no longer has a result. This one still starts from the old result.",
  );
  const corrected = t(
    "L’acte précédent a été corrigé : la situation de départ a suivi. Ce que vous avez joué ici est gardé.",
    "The previous act was corrected, and the starting position has followed. What you played here is kept.",
  );
  const seen = button(t("Compris", "Understood"), () => open.note({ follows: { id: follows.id, handed: follows.handed } }));
  return follows.news === "unsettled" ? warning(unsettled, see) : remark(corrected, see, seen);
}

export function storyNews(open: OpenGame): Child {
  const { campaign, updated } = open.saved;
  const changed = t(
    "Cette bataille a changé depuis qu’elle est inscrite dans la campagne. Retournez-y pour corriger les comptes.",
    "This battle has changed since it was recorded in the campaign. Go back there to correct the books.",
  );
  return [actNews(open), campaign?.recorded !== undefined && updated > campaign.recorded && warning(changed, campaignLink(open))];
}
