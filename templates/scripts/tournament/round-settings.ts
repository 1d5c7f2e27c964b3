import { listingOf } from "../game/directory.ts";
import { ask } from "../lib/dialog.ts";
import { actionRow, button, field, row, submitButton } from "../lib/fields.ts";
import type { Form, Refused } from "../lib/form.ts";
import type { Json } from "../lib/record.ts";
import type { Child } from "../lib/view.ts";
import { labelled, t } from "../lib/words.ts";
import { roundName } from "../print/kit.ts";
import { noScenario, offered } from "../print/plan.ts";
import { missionChoice, scenarioChoice } from "../print/round-fields.ts";
import { type OpenTournament, saveLabel } from "./open-tournament.ts";
import type { Desk } from "./shapes_gen.ts";

/** A new round goes on with the pack of the last, at a scenario that is not yet played. */
function nextScenario({ rounds }: Desk): string {
  const last = listingOf(rounds.at(-1)?.scenario ?? "");
  const fresh = offered.filter(
    ({ path, pack, for_two: isForTwo }) => isForTwo && pack === last?.pack && !rounds.some(({ scenario }) => scenario === path),
  );
  return (fresh[0] ?? last)?.path ?? noScenario;
}

/** Changes a round's scenario, army size and mission, or with the number after the last adds a round. */
export function openRoundSettings(tournament: OpenTournament, number: number, saved?: () => void): void {
  const { desk } = tournament;
  const round = tournament.round(number);
  const first = round ? round.scenario || noScenario : nextScenario(desk);
  const scenarioIn = (form: Form): string => form.words("scenario") || first;
  const cardsIn = (form: Form): Json => (form.has("cards") ? form.value("cards") : (round?.cards ?? null));

  const send = async (form: Form): Promise<Refused | undefined> => {
    const listing = listingOf(scenarioIn(form));
    try {
      await tournament.rules.learn(listing ? [listing.path] : []);
    } catch {
      return { message: t("Ce scénario n’a pas pu se charger.", "This scenario could not be loaded.") };
    }
    if (gone.aborted) return undefined;
    const [name, army] = [listing ? "" : form.words("name"), listing?.usual ? form.figure("army") : null];
    const value = { scenario: listing?.path ?? "", name, army, cards: cardsIn(form) };
    const refused = tournament.act(roundName(number), { do: "round", round: number, value });
    if (!refused) saved?.();
    return refused;
  };
  const remove = (close: () => void): void => {
    close();
    tournament.press(labelled(t("Retrait", "Removal"), roundName(number)), { do: "remove_round", round: number });
  };
  const content = (form: Form, close: () => void): Child => {
    const listing = listingOf(scenarioIn(form));
    const choose = (scenario: string): void => {
      form.set("scenario", scenario);
      form.set("cards", null);
    };
    const army = (round ?? desk.rounds.at(-1))?.army || null;
    return [
      row(
        field(t("Scénario", "Scenario"), scenarioChoice(scenarioIn(form), choose, {}, true)),
        !listing && form.text("name", t("Nom de la ronde", "Name of the round"), round?.name),
        Boolean(listing?.usual) && form.number("army", t("Format (vide : celui du scénario)", "Army size (blank for the usual one)"), army),
      ),
      missionChoice(scenarioIn(form), cardsIn(form), (cards) => form.set("cards", cards)),
      actionRow(
        submitButton(saveLabel),
        round && !round.is_paired && desk.rounds.length > 1 && button(t("Retirer cette ronde", "Remove this round"), () => remove(close)),
      ),
    ];
  };
  const gone = ask(roundName(number), send, content);
}
