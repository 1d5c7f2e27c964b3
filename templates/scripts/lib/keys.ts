/** Gives the Latin letter of a key, in lower case. On a Greek or Cyrillic layout, that is the letter of its place. */
export function letterOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}
