import { linkMark, readLink } from "../game/link.ts";
import { parameter } from "../lib/addresses.ts";
import { closeDialogs } from "../lib/dialog.ts";
import { one } from "../lib/dom.ts";
import { retryButton } from "../lib/fields.ts";
import { Notices } from "../lib/notices.ts";
import { dress } from "../lib/patch.ts";
import { valueAt } from "../lib/record.ts";
import { mount, redraw } from "../lib/screen.ts";
import { onStorage } from "../lib/storage.ts";
import { type Child, el } from "../lib/view.ts";
import { messageOf, t } from "../lib/words.ts";
import { startSite } from "../site/start.ts";
import type { TournamentDesk } from "../tournament/desk.ts";
import { MyTable } from "../tournament/my-table.ts";
import { noticeMark, readNotice } from "../tournament/notice.ts";
import { type SavedTournament, tournaments, tournamentURL } from "../tournament/tournaments.ts";
import { Welcome } from "../tournament/welcome.ts";

const notices = new Notices();
const welcome = new Welcome(begin);
const isAwaited = (): boolean => parameter("tournament") !== null || location.hash.includes("=");
let screen: { view(): Child } | undefined = isAwaited() ? undefined : welcome;
let desk: { id: string; opening: Promise<TournamentDesk> } | undefined;

async function openDesk(saved: SavedTournament): Promise<TournamentDesk> {
  const load = async (): Promise<TournamentDesk> => (await import("../tournament/desk.ts")).TournamentDesk.open(saved);
  if (desk?.id !== saved.id) desk = { id: saved.id, opening: load() };
  try {
    const opened = await desk.opening;
    screen = opened;
    return opened;
  } catch {
    desk = undefined;
    throw new Error(
      t("Les règles du tournoi n’ont pas pu se charger. Il est gardé.", "The tournament’s rules could not be loaded. It is kept."),
    );
  }
}

/** With storage full, the tournament runs in this tab alone, and the desk says so. */
async function begin(saved: SavedTournament): Promise<void> {
  closeDialogs();
  if (tournaments.put(saved)) location.assign(tournamentURL(saved.id));
  else await openDesk(saved);
}

/** Opens the tournament that the address names, or that its code is for. */
async function openAsked(): Promise<void> {
  const link = location.hash.startsWith(linkMark) ? location.hash : "";
  const code = link ? await readLink(link) : null;
  const id = valueAt(code, "event.id");
  // A sheet from the kit names no tournament, so its result goes to the latest.
  const saved =
    tournaments.find(parameter("tournament")) ?? tournaments.list().find(({ event }) => code && (id === null || event.id === id));
  if (!saved)
    throw new RangeError(
      t(
        "Ce tournoi n’est pas dans ce navigateur. Un code de résultat se montre à l’organisateur.",
        "That tournament is not in this browser. A result’s code is shown to the organiser.",
      ),
    );
  const opened = await openDesk(saved);
  if (code) await opened.receive(link, Number(valueAt(code, "event.round")));
}

async function enter(): Promise<void> {
  notices.clear("last");
  try {
    if (location.hash.startsWith(noticeMark)) screen = new MyTable(await readNotice(location.hash));
    else if (parameter("tournament") !== null || location.hash.startsWith(linkMark)) await openAsked();
  } catch (error) {
    notices.warn("last", messageOf(error), !(error instanceof RangeError) && retryButton(enter));
  }
  screen ??= welcome;
  redraw();
}

function view(): Child {
  dress(one("[data-welcome]"), { hidden: screen !== welcome });
  return [el("div", { role: "alert" }, notices.view()), screen?.view()];
}

onStorage(() => redraw());
addEventListener("hashchange", enter);
mount(one("[data-screen]"), view);
startSite(enter());
