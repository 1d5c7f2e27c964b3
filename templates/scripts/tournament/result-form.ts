import { type Game, readGame } from "../game/game.ts";
import { invitationTo } from "../game/invitation.ts";
import { linkTo } from "../game/link.ts";
import { scenarioAt } from "../game/sheets.ts";
import { ask } from "../lib/dialog.ts";
import { actionRow, button, keypad, linkButton, type Options, row, submitButton } from "../lib/fields.ts";
import type { Form, Refused } from "../lib/form.ts";
import { Later } from "../lib/later.ts";
import { toast } from "../lib/notices.ts";
import { asText, type Json, valueAt, withValue } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { type Child, el, kept } from "../lib/view.ts";
import { labelled, say, t } from "../lib/words.ts";
import { openScanner } from "./codes.ts";
import { type OpenTournament, placeOf, saveLabel } from "./open-tournament.ts";
import { groundsOf } from "./results.ts";
import type { Action, Asked, Grounds, JudgedGame, RoundState } from "./shapes_gen.ts";

/** Opens the calculator on the facts that were recorded, or else as the table's QR code does. */
async function calculatorLink(game: Game, hasFacts: boolean): Promise<string> {
  return hasFacts ? linkTo(game) : invitationTo((await scenarioAt(game.scenario)).sheet, game);
}

/** Takes a table's result as typed totals or a forfeit, and shows the verdict as they are typed. */
class ResultForm {
  private readonly link = new Later<string>();
  private readonly names: string[];
  private readonly isCorrection: boolean;

  constructor(
    private readonly tournament: OpenTournament,
    private readonly game: JudgedGame,
    private readonly round: RoundState,
    private readonly grounds: Grounds,
  ) {
    this.names = game.players.map((id) => tournament.name(id));
    this.isCorrection = game.status !== "playing";
  }

  /** Enter saves, and goes on to the next table that waits. */
  send(form: Form): Refused | undefined {
    const { tournament, game } = this;
    // Untouched totals would replace the facts behind them.
    if (this.isCorrection && Object.keys(form.typed).every((key) => key === "reason")) return undefined;
    const refused = tournament.act(placeOf(game), this.action(form, this.needsReason(form) ? form.words("reason") : ""));
    if (refused) return refused;
    const games = tournament.gamesOf(game.round);
    const next =
      games.find(({ table, status }) => table > game.table && status === "playing") ?? games.find(({ status }) => status === "playing");
    toast(labelled(placeOf(game), games.find(({ table }) => table === game.table)?.verdict ?? ""));
    if (next && !this.isCorrection)
      setTimeout(() => redraw(() => document.querySelector<HTMLElement>(`[data-result="${next.table}"]`)?.focus()));
    return undefined;
  }

  view(form: Form, close: () => void): Child {
    const { tournament, game, round, grounds } = this;
    const outcome = form.select("outcome", t("Issue", "Outcome"), this.outcomes(), grounds.outcome);
    const fields = round.asked.map((asked) => row(this.fieldsOf(form, asked)));
    const why = this.isCorrection
      ? t("Motif de la correction", "Reason for the correction")
      : t("Motif du forfait", "Reason for the forfeit");
    const link = round.scenario && this.link.get("link", () => calculatorLink(readGame(grounds.game), grounds.account !== undefined)).value;
    const scan = (): void => {
      close();
      openScanner(tournament, game.round, game.table);
    };
    return [
      this.isCorrection && kept("grounds", 0, () => el("details", {}, el("summary", {}, game.verdict), groundsOf(tournament, game))),
      fields,
      row(outcome, this.needsReason(form) && form.text("reason", why, "", { maxlength: 300 })),
      kept("verdict", [this.report(form), tournament.saved.updated], () => el("output", { class: "foreseen" }, this.foreseen(form))),
      actionRow(
        submitButton(saveLabel),
        link && linkButton(t("Calculateur", "Calculator"), link),
        round.scenario && button(t("Lire le code", "Read the code"), scan),
      ),
    ];
  }

  private isPlayed(form: Form): boolean {
    return !/^(forfeit|none)/.test(form.words("outcome"));
  }

  private needsReason(form: Form): boolean {
    return this.isCorrection || !this.isPlayed(form);
  }

  private outcomes(): Options {
    const each = (option: (camp: string, name: string) => Options[0]): Options =>
      this.round.camps.map(({ id }, i) => option(id, this.names[i] ?? ""));
    const referee = t("Décision de l’arbitre", "Referee’s decision");
    return [
      ["", t("D’après les totaux", "By the totals")],
      ...each((camp, name) => [`forfeit ${camp}`, t(`Forfait de ${name}`, `${name} forfeits`)]),
      ["forfeit both", t("Double forfait", "Both forfeit")],
      ...each((camp, name) => [`winner ${camp}`, labelled(referee, t(`${name} gagne`, `${name} wins`))]),
      ["winner draw", labelled(referee, t("égalité", "a draw"))],
      ...(this.isCorrection ? ([["none", t("Pas de résultat", "No result")]] as Options) : []),
    ];
  }

  /** What the two camps share, such as a setting, is kept with the first. */
  private keysOf({ id, setting }: Asked): string[] {
    return this.round.camps.slice(0, setting ? 1 : 2).map((camp) => `totals.${camp.id}.${id}`);
  }

  private fieldsOf(form: Form, asked: Asked): Child {
    return this.keysOf(asked).map((key, i) => {
      const label = asked.setting ? say(asked.label) : `${say(asked.label)}, ${this.names[i]}`;
      const recorded = valueAt({ totals: this.grounds.totals }, key);
      const attributes = { disabled: !this.isPlayed(form) };
      if (asked.kind === "flag") return form.flag(key, label, recorded === null ? asked.usual === 1 : Boolean(recorded));
      const options: Options = asked.choices.map(({ id, label: name }) => [id, say(name)]);
      const usual = asked.choices.find(({ code }) => code === asked.usual)?.id;
      if (options.length) return form.select(key, label, options, asText(recorded) || usual, attributes);
      // A deciding figure can be below 0.
      return form.number(key, label, recorded ?? (asked.setting ? asked.usual : null), { ...keypad(-1), ...attributes });
    });
  }

  private report(form: Form): Json {
    const [kind, who = ""] = form.words("outcome").split(" ");
    if (kind === "none") return null;
    if (kind === "forfeit") return { forfeit: who };
    const typed = (asked: Asked, key: string): Json => (asked.kind === "flag" || asked.choices.length ? form.value(key) : form.figure(key));
    let report: Json = null;
    for (const asked of this.round.asked) for (const key of this.keysOf(asked)) report = withValue(report, key, typed(asked, key));
    return { totals: valueAt(report, "totals") ?? {}, ...(who && { winner: who }) };
  }

  private action(form: Form, reason: string): Action {
    return { do: "result", round: this.game.round, table: this.game.table, value: this.report(form), seen: this.grounds.seen, reason };
  }

  private foreseen(form: Form): Child {
    const { tournament, game } = this;
    if (!Object.keys(form.typed).length) return undefined;
    const applied = tournament.rules.act(tournament.event, this.action(form, "?"));
    if ("message" in applied) return undefined;
    const { verdict, why } = applied.desk.games.find(({ round, table }) => round === game.round && table === game.table) ?? game;
    return [el("b", {}, verdict), why && el("small", {}, why)];
  }
}

export function openResult(tournament: OpenTournament, game: JudgedGame): void {
  const [round, grounds] = [tournament.round(game.round), tournament.rules.grounds(tournament.event, game.round, game.table)];
  if (!round || !grounds) return;
  const result = new ResultForm(tournament, game, round, grounds);
  ask(
    placeOf(game),
    (form) => result.send(form),
    (form, close) => result.view(form, close),
  );
}
