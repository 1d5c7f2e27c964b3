import { parameter } from "../lib/addresses.ts";
import { one } from "../lib/dom.ts";
import { messageOf, t } from "../lib/words.ts";
import { DayForm } from "../print/day-form.ts";
import { startSite } from "../site/start.ts";
import { Doorway } from "../tournament/start.ts";

const doorway = new Doorway();
const day = new DayForm(one(".event"));

function startTournament(): Promise<void> {
  if (!day.scenarios().length) day.draw();
  const unfit = day.notForTwo();
  if (unfit) throw new Error(t(`« ${unfit} » ne se joue pas à deux.`, `“${unfit}” is not played by two.`));
  const { plans, tables } = day.read();
  return doorway.start(one<HTMLInputElement>("[name=tournament]").value.trim().normalize(), plans, tables);
}

one("[data-tournaments] form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await startTournament();
  } catch (error) {
    doorway.warn(messageOf(error));
  }
});
const atDesk = parameter("tournament") !== null || location.hash.includes("=");
startSite(atDesk ? doorway.enter() : day.show());
