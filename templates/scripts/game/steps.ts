import { isObject, type Json } from "../lib/record.ts";

export type Change = [path: Json, value: Json];

/** What undoes or redoes one action, as the rules gave it. about names the action, and never holds a value. */
export interface Step {
  about: string;
  changes: Change[];
}

export interface Steps {
  undo: Step[];
  redo: Step[];
}

export type Direction = keyof Steps;

const mostSteps = 500;

export function readSteps(steps: Json | undefined): Step[] {
  const isChange = (change: Json): boolean => Array.isArray(change) && typeof change[0] === "string" && change.length === 2;
  const isStep = (step: Json): boolean =>
    isObject(step) && typeof step.about === "string" && Array.isArray(step.changes) && step.changes.every(isChange);
  return Array.isArray(steps) && steps.every(isStep) ? (steps as unknown as Step[]) : [];
}

/** Gives the steps after an action. With joins, it is part of the last one if that was about the same thing. */
export function afterAction({ undo }: Steps, step: Step, joins: boolean = false): Steps {
  const last = undo.at(-1);
  if (!joins || last?.about !== step.about) return { undo: [...undo.slice(1 - mostSteps), step], redo: [] };
  const later = step.changes.filter(([path]) => !last.changes.some(([earlier]) => earlier === path));
  return { undo: [...undo.slice(0, -1), { about: step.about, changes: [...later, ...last.changes] }], redo: [] };
}

/** Gives the steps once the last of a direction is taken. back is what takes it back. */
export function afterTravel({ undo, redo }: Steps, direction: Direction, back: Step): Steps {
  return direction === "undo" ? { undo: undo.slice(0, -1), redo: [...redo, back] } : { undo: [...undo, back], redo: redo.slice(0, -1) };
}
