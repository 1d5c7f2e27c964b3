import type { Player, Secret } from "../game/shapes_gen.ts";
import { actionRow, aside, button, choice, textArea } from "../lib/fields.ts";
import { asText } from "../lib/record.ts";
import { redraw } from "../lib/screen.ts";
import { el, type View } from "../lib/view.ts";
import { say, t } from "../lib/words.ts";
import { type Entries, isStillTyping, lookOf, nameOf } from "./entries.ts";
import { isPeeking, peek } from "./peek.ts";
import { optionsFor } from "./widgets.ts";

/** A note is in the page only while its owner has it open, or once it is revealed. */
function secretOf(entries: Entries, secret: Secret, player: Player): View {
  const path = `secrets.${secret.id}.${player.id}`;
  const note = asText(entries.get(`${path}.note`));
  const isRevealed = entries.get(`${path}.revealed`) === true;
  const isOpen = isPeeking(path) && !isRevealed;
  const fact = entries.sheet.facts?.find(({ id }) => id === secret.fact);
  const options = fact ? optionsFor(fact) : [];
  const attributes = { "aria-label": `${say(secret.label)}, ${player.name}` };
  const write = (typed: string): void => entries.act({ do: "note", path, value: typed || null }, isStillTyping());
  const control = (): View =>
    options.length
      ? choice([["", "–"], ...options], note, write, attributes)
      : textArea(note, write, { ...attributes, rows: 2, maxlength: 2000, spellcheck: "false" });
  const look = (): void => {
    peek(isOpen ? "" : path);
    redraw(() => document.querySelector<HTMLElement>(`[data-secret="${path}"] :is(textarea, select)`)?.focus());
  };
  const sealed = entries.get(`${path}.sealed`) === true && t("Noté sur un autre appareil.", "Noted on another device.");
  const hidden = note && !isOpen && t("Noté et caché.", "Noted and hidden.");
  const lookLabel = isOpen ? t("Cacher", "Hide") : note ? t("Relire en secret", "Look in private") : t("Noter", "Note it");
  return el(
    "div",
    {
      class: `secret ${lookOf(player)}`,
      "data-path": path,
      "data-secret": path,
      "data-awaited": fact && !isRevealed && Boolean(note || sealed),
    },
    el("p", { class: "owner" }, nameOf(player)),
    isOpen && control(),
    el("p", { "data-note": true }, isRevealed ? (options.find(([id]) => id === note)?.[1] ?? note) : hidden || sealed),
    !isRevealed &&
      actionRow(
        button(lookLabel, look, { "data-do": "peek" }),
        note && button(t("Révéler", "Reveal"), () => entries.act({ do: "reveal", path }), { "data-do": "reveal" }),
      ),
  );
}

export function secrets(entries: Entries): View[] {
  return (entries.sheet.secrets ?? []).map((secret) => {
    const owners = entries.players.filter(({ id }) => !secret.side || secret.side === id);
    const help = say(secret.help ?? {});
    return el(
      "details",
      { class: "aid", key: `secret ${secret.id}` },
      el("summary", {}, `${say(secret.label)} `, el("span", { class: "aside" }, "secret")),
      help && aside(help),
      owners.map((player) => secretOf(entries, secret, player)),
    );
  });
}
