import type { Answer } from "../game/rules.ts";
import type { Action, Player, Position, Roster, Sheet } from "../game/shapes_gen.ts";
import { type Json, same } from "../lib/record.ts";
import { el, type Kept, kept, type View } from "../lib/view.ts";
import type { Refusals } from "./refusals.ts";

/** What a game's controls are drawn from, and how they change it. Paths are the names of the controls. */
export interface Entries {
  sheet: Sheet;
  players: Player[];
  position: Position;
  refusals: Refusals;
  /** What the reader has opened or closed, by path. */
  unfolded: Map<string, boolean>;
  /** Stays the same for as long as nothing changes that every control shows, such as a player's name. */
  setting: symbol;
  get(path: string): Json;
  roster(side: string): Answer<Roster>;
  /** With joins, undo takes it back with the last action on the same control. */
  act(action: Action, joins?: boolean): void;
}

/** Draws a part of the form again only when its own source or the setting has changed. */
export function part(entries: Entries, key: string, source: unknown, draw: () => View): Kept {
  if (!entries.refusals.isWaiting) return kept(key, [entries.setting, source], draw);
  const drawn = draw(); // now, as it may take the refusal
  return kept(key, Symbol(), () => drawn);
}

function under<T>(byPath: Record<string, T>, path: string): Record<string, T> {
  const own: Record<string, T> = {};
  for (const at in byPath) if (at.startsWith(path)) own[at] = byPath[at] as T;
  return own;
}

/** The source of a part that shows the entries at a path. */
export function sourceAt({ get, position }: Entries, path: string): unknown[] {
  return [get(path), under(position.holders, path), under(position.bounds, path)];
}

export function put(entries: Entries, path: string, value: Json): void {
  entries.act({ do: "set", path, value });
}

let typedIn: EventTarget | null = null;
addEventListener("focusout", () => {
  typedIn = null;
});

/** Reports whether the field that has the cursor was already typed in, as its keystrokes make one action. */
export function isStillTyping(): boolean {
  const goesOn = typedIn === document.activeElement;
  typedIn = document.activeElement;
  return goesOn;
}

export function type(entries: Entries, path: string, value: Json): void {
  if (!same(entries.get(path), value)) entries.act({ do: "set", path, value }, isStillTyping());
}

/** The class that gives a side its colour and pattern. */
export const lookOf = (player: Player | undefined): string => (player ? `side-${player.number}` : "");

export const nameOf = ({ id, name }: Player): View => el("span", { "data-name": id }, name);

export const playerOf = ({ players }: Pick<Entries, "players">, side: string | undefined): Player | undefined =>
  players.find(({ id }) => id === side);
