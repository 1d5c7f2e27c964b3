import { isObject, type Json, type JsonObject, same, valueAt, withValue } from "../lib/record.ts";

export type Change = [path: string, value: Json];

/** What undoes or redoes one action. about is the control that it concerns, so a step's label never holds a value. */
export interface Step {
  about: string;
  changes: Change[];
}

const mostSteps = 500;

export function readSteps(steps: Json | undefined): Step[] {
  const isChange = (change: Json): boolean => Array.isArray(change) && typeof change[0] === "string" && change.length === 2;
  const isStep = (step: Json): boolean =>
    isObject(step) && typeof step.about === "string" && Array.isArray(step.changes) && step.changes.every(isChange);
  return Array.isArray(steps) && steps.every(isStep) ? (steps as unknown as Step[]) : [];
}

/** Gives the record after a step, and the step that takes it back. */
export function takeStep<T extends JsonObject>(record: T, { about, changes }: Step): { record: T; back: Step } {
  const back: Step = { about, changes: [] };
  let changed: Json = record;
  for (const [path, value] of changes) {
    const before = valueAt(changed, path);
    if (same(before, value)) continue;
    back.changes.unshift([path, before]);
    changed = withValue(changed, path, value);
  }
  return { record: (changed ?? {}) as T, back };
}

/** With typing set, the step joins the last one if that was about the same control. */
export function withStep(steps: Step[], step: Step, typing: boolean): Step[] {
  const last = steps.at(-1);
  if (!typing || last?.about !== step.about) return [...steps.slice(1 - mostSteps), step];
  const later = step.changes.filter(([path]) => !last.changes.some(([earlier]) => earlier === path));
  return [...steps.slice(0, -1), { about: step.about, changes: [...later, ...last.changes] }];
}
