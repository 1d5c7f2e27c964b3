export type Lang = "fr" | "en";

export interface Text {
  fr?: string;
  en?: string;
}

// Tests of logic run with no document.
export const lang: Lang = globalThis.document?.documentElement.lang === "fr" ? "fr" : "en";

/** Picks an interface string. French gets its no-break spaces here, so that sources stay plain to read. */
export function t(french: string, english: string): string {
  return lang === "fr" ? french.replace(/ (?=[:;?!»%])|(?<=«) /g, "\u00a0") : english;
}

export function say(text: Text): string {
  return text[lang] || text.fr || text.en || "";
}

export function labelled(label: string, value: string): string {
  return `${label}${t(" : ", ": ")}${value}`;
}

export function writeNumber(n: number): string {
  return lang === "fr" ? String(n).replace(".", ",") : String(n);
}

/** Writes a true minus sign, which is for reading and not for a field. */
export function writeFigure(n: number): string {
  return writeNumber(n).replace("-", "−");
}

export function writePoints(points: number, unit: Text): string {
  return `${points}\u00a0${say(unit)}`;
}

/** French keeps the singular for 0. */
export function counted(count: number, one: string, several: string): string {
  const singular = count === 1 || (count === 0 && lang === "fr");
  return `${count}\u00a0${singular ? one : several}`;
}

const months = t(
  "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
  "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec",
).split(" ");

/** The scoreboard shows a date, and Intl's first takes as long as five taps. */
export function writeDate(time: number): string {
  const date = new Date(time);
  const clock = [date.getHours(), date.getMinutes()].map((n) => String(n).padStart(2, "0")).join(":");
  return `${date.getDate()} ${months[date.getMonth()]} ${date.getFullYear()}, ${clock}`;
}

/** Takes a day as 2026-12-31. Anything else stays as it is. */
export function writeDay(day: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  return Number.isNaN(time)
    ? day
    : new Date(time).toLocaleDateString(lang === "fr" ? "fr" : "en-GB", { dateStyle: "long", timeZone: "UTC" });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
