import { type Game, isFor, newGame } from "../game/game.ts";
import { currentID, games, gameURL, isOwn, makeCurrent, newSavedGame, type SavedGame } from "../game/games.ts";
import { invitedGame, parameterNames, queryOf } from "../game/invitation.ts";
import type { Sheet } from "../game/shapes_gen.ts";
import { pageURL, parameter, setParameters } from "../lib/addresses.ts";
import { replaceAddress } from "../lib/back.ts";
import { linkButton } from "../lib/fields.ts";
import { toasts } from "../lib/notices.ts";
import { t, writeDate } from "../lib/words.ts";

// Which game an address opens.

/** A round sheet's QR code brings a player back to today's game, and not to last month's. */
const sameDay = 12 * 3600 * 1000;

function warn(message: string, address: string = pageURL("games"), label: string = t("Mes parties", "My games")): void {
  toasts.warn("opening", message, linkButton(label, address), toasts.closer("opening"));
}

export function storedGame(sheet: Sheet, id: string | null | undefined): SavedGame | undefined {
  const saved = id ? games.load(id) : "missing";
  if (saved === "unreadable")
    warn(
      t(
        "Une partie enregistrée est illisible. Elle est gardée, et vous pouvez l’exporter.",
        "A saved game cannot be read. It is kept, and you can export it.",
      ),
    );
  return typeof saved === "object" && isFor(saved.game, sheet) ? saved : undefined;
}

export function currentGame(sheet: Sheet): SavedGame | undefined {
  const saved = storedGame(sheet, currentID(sheet));
  return saved && isOwn(saved) ? saved : undefined;
}

export function blankGame(sheet: Sheet): SavedGame {
  return newSavedGame(newGame(sheet.id));
}

/** Scanning a table's sheet again reopens its game. The players tell it from another better than the table, which can change. */
function invitedTo(sheet: Sheet, wanted: Game): SavedGame {
  const asked = queryOf(sheet, wanted);
  if (asked.has("players")) asked.delete("table");
  const invited = String(asked);
  const holdsAll = ({ game }: SavedGame): boolean => [...asked].every(([name, value]) => queryOf(sheet, game).get(name) === value);
  const isToday = ({ updated }: SavedGame): boolean => Date.now() - updated < sameDay || asked.has("event");
  const fits = (saved: SavedGame): boolean =>
    isToday(saved) && (wanted.event && saved.invited ? saved.invited === invited : holdsAll(saved));
  const candidates = wanted.event ? games.list().filter((saved) => isFor(saved.game, sheet) && isOwn(saved)) : [currentGame(sheet)];
  return candidates.find((saved) => saved && fits(saved)) ?? newSavedGame(wanted, wanted.event ? { invited } : {});
}

/** The game that this entry of the browser's history showed. */
export function pinnedID(): string | undefined {
  return history.state?.game;
}

export function openingGame(sheet: Sheet): SavedGame {
  const named = parameter("game");
  const chosen = storedGame(sheet, named ?? pinnedID());
  if (chosen && named) makeCurrent(chosen);
  if (chosen) return chosen;
  if (named) {
    if (games.load(named) !== "unreadable")
      warn(
        t(
          "Cette partie n’est pas dans ce navigateur : elle a été supprimée, ou jouée ailleurs. En voici une nouvelle.",
          "That game is not in this browser: it was deleted, or played elsewhere. This is a new one.",
        ),
      );
    return blankGame(sheet);
  }
  const wanted = invitedGame(sheet, new URLSearchParams(location.search));
  if (String(queryOf(sheet, wanted))) return invitedTo(sheet, wanted);
  const current = currentGame(sheet);
  // The first round sheets had nothing else in their address.
  const scanned = location.hash === "#calculator";
  if (!current || !scanned || Date.now() - current.updated < sameDay) return current ?? blankGame(sheet);
  const date = writeDate(current.updated);
  warn(
    t(`Nouvelle partie. Celle du ${date} est gardée.`, `New game. That of ${date} is kept.`),
    gameURL(current),
    t("L’ouvrir", "Open it"),
  );
  return blankGame(sheet);
}

/** Makes reloading, and Back, lead to this tab's game, whatever other tabs do. */
export function pinAddress(sheet: Sheet, saved: SavedGame, stored: boolean, hash?: string): void {
  if (pinnedID() !== saved.id) replaceAddress(location.href, { game: saved.id });
  const game = !stored || currentID(sheet) === saved.id ? "" : saved.id;
  const spent = location.search && (stored || hash) ? parameterNames(sheet).filter((name) => parameter(name) !== null) : [];
  if ((parameter("game") ?? "") !== game || spent.length || hash)
    setParameters({ ...Object.fromEntries(spent.map((name) => [name, ""])), game }, hash);
}
