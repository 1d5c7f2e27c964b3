// What pages ask of the service worker, and what it answers.

export type Request =
  /** Stores what is missing. With frugal, that is only what play needs and what the reader chose. */
  | { ask: "store"; frugal: boolean; page: string }
  | { ask: "keep" | "drop"; part: string; page: string }
  /** Asks the next release to take over, so its form can never change. */
  | "update"
  | "whereabouts";

/** Why something could not be stored. */
export type Failure = "full" | "network";

export interface PartState {
  id: string;
  title: { fr?: string; en?: string };
  /** Bytes to download. */
  weight: number;
  /** "always" is what the site stores by itself. */
  stored: "always" | "chosen" | "partly" | "no";
}

export interface Stock {
  /** Of what was just asked. */
  failure: Failure | undefined;
  /** Of the last try to store a newer release. */
  updateFailure: Failure | undefined;
  /** Every page is stored, the playground aside. */
  whole: boolean;
  hasPage: boolean;
  hasAttachments: boolean;
  parts: PartState[];
}

export interface Whereabouts {
  state: "here" | "moved" | "removed";
  address?: string;
}

export const playgroundPart = ":playground";
