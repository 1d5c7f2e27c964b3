import { listingOf } from "../game/directory.ts";
import { openDialog } from "../lib/dialog.ts";
import { actionRow, button, choice, field, type Options } from "../lib/fields.ts";
import { saveFile } from "../lib/files.ts";
import { t } from "../lib/words.ts";
import { csvOf } from "./csv.ts";
import { fileNameOf } from "./list.ts";
import type { OpenTournament } from "./open-tournament.ts";
import type { SignIn } from "./shapes_gen.ts";
import { columnNames } from "./sign-in.ts";

type Rows = (string | number)[][];

/** The columns that some player has, besides the name. */
function givenIn({ desk }: OpenTournament, keys: (keyof SignIn)[]): (keyof SignIn)[] {
  return keys.filter((key) => desk.players.some((player) => player[key]));
}

function standingRows(tournament: OpenTournament): Rows {
  const { standings, columns } = tournament.desk;
  const keys = [...givenIn(tournament, ["first_name", "last_name", "partner"]), "club", "army"] as const;
  const hasDrops = standings.some(({ dropped }) => dropped);
  const last = (text: string): string[] => (hasDrops ? [text] : []);
  return [
    [
      t("Rang", "Rank"),
      t("Joueur", "Player"),
      ...keys.map((key) => columnNames[key]),
      ...columns.map(({ label }) => label),
      ...last(t("Abandon", "Dropped")),
    ],
    ...standings.map(({ rank, player, figures, dropped }) => [
      rank,
      tournament.name(player),
      ...keys.map((key) => tournament.player(player)?.[key] ?? ""),
      ...figures,
      ...last(dropped ? t("oui", "yes") : ""),
    ]),
  ];
}

function gameRows(tournament: OpenTournament): Rows {
  const keys = givenIn(tournament, ["first_name", "last_name"]);
  const headings = (n: number): string[] =>
    [t("Joueur", "Player"), ...keys.map((key) => columnNames[key]), "Total"].map((label) => `${label} ${n}`);
  const rows = tournament.desk.games.map(({ round, table, players, headline, status, winner, verdict }) => {
    const { scenario = "", name = "" } = tournament.round(round) ?? {};
    const isScored = status === "scored" || status === "typed";
    const sides = players.flatMap((id, i) => [
      tournament.name(id),
      ...keys.map((key) => tournament.player(id)?.[key] ?? ""),
      isScored ? (headline[i] ?? 0) : "",
    ]);
    return [round, table, name || (listingOf(scenario)?.title ?? ""), ...sides, winner && tournament.name(winner), verdict];
  });
  return [
    [
      t("Ronde", "Round"),
      "Table",
      t("Scénario", "Scenario"),
      ...headings(1),
      ...headings(2),
      t("Vainqueur", "Winner"),
      t("Résultat", "Result"),
    ],
    ...rows,
  ];
}

/** A spreadsheet reads a file by the language of its computer, which need not be that of the desk. */
export function openExports(tournament: OpenTournament): void {
  let isFrench = (1.5).toLocaleString(navigator.language).includes(",");
  const options: Options = [
    ["fr", t("français : point-virgule et virgule décimale", "French: semicolons and a decimal comma")],
    ["en", t("anglais : virgule et point décimal", "English: commas and a decimal point")],
  ];
  const save = (suffix: string, rows: Rows): void =>
    saveFile(`${fileNameOf(tournament.event)}${suffix}.csv`, csvOf(rows, isFrench), "text/csv");
  const choose = (dialect: string): void => {
    isFrench = dialect === "fr";
  };
  openDialog(t("Exporter en CSV", "Export as CSV"), () => [
    field(t("Votre tableur est en", "Your spreadsheet is in"), choice(options, isFrench ? "fr" : "en", choose)),
    actionRow(
      button(t("Classement", "Standings"), () => save("", standingRows(tournament))),
      button(t("Parties", "Games"), () => save(t("-parties", "-games"), gameRows(tournament))),
    ),
  ]);
}
