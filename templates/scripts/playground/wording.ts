import type { Lang } from "../lib/words.ts";
import type { Both } from "./sheet.ts";

// Sets an author's name for something in a sentence. The author can always rewrite the result.

/** "PV" keeps its capitals. */
export const lowered = (name: string): string => (/^\p{Lu}\p{Ll}/u.test(name) ? name.charAt(0).toLowerCase() + name.slice(1) : name);

/** French words that end in s and are singular all the same. */
const invariable = /^(puits|relais|bois|marais|palais|tumulus|corps|colis|repas|engrais|talus|châssis|pas|tas|tapis)$/;

function inFrench(word: string, isPlural: boolean): string {
  if (invariable.test(word) || /^\p{Lu}/u.test(word)) return word;
  if (!isPlural)
    return word
      .replace(/(eau|eu)x$/, "$1")
      .replace(/aux$/, "al")
      .replace(/s$/, "");
  return /[sxz]$/.test(word) ? word : /(au|eu)$/.test(word) ? `${word}x` : /al$/.test(word) ? `${word.slice(0, -1)}ux` : `${word}s`;
}

function inEnglish(word: string, isPlural: boolean): string {
  const singular = word
    .replace(/ies$/, "y")
    .replace(/(ch|sh|x|ss)es$/, "$1")
    .replace(/([^su])s$/, "$1");
  if (!isPlural) return singular;
  return /(ch|sh|x|s)$/.test(singular) ? `${singular}es` : `${singular.replace(/([^aeiou])y$/, "$1ie")}s`;
}

/** In French the noun and its adjectives agree, up to a preposition. In English the noun is the last word before any "of". */
function inNumber(name: string, lang: Lang, isPlural: boolean): string {
  const [, head = "", rest = ""] = /^(.*?)((?: (?:de|du|des|à|au|aux|en|of) | d[’']| \().*)?$/.exec(lowered(name)) ?? [];
  const agreed =
    lang === "fr"
      ? head.replace(/\p{L}+/gu, (word) => inFrench(word, isPlural))
      : head.replace(/\p{L}+$/u, (word) => inEnglish(word, isPlural));
  return agreed + rest;
}

const afterDe = (words: string): string => (/^[aeiouyéèêâîô]/i.test(words) ? `d’${words}` : `de ${words}`);

/**
 * Fills a template. $fact is the name as it was typed, and $name the same within a sentence; $one and $many are its singular and
 * plural; $of and $ofname follow "le plus"; $blank is the blank, and $counted the blank with the name in its number.
 */
export function worded(template: Both, name: Both, blank: Both): Both {
  const fill = (lang: Lang): string => {
    const [one, many] = [inNumber(name[lang], lang, false), inNumber(name[lang], lang, true)];
    const slots: Record<string, string> = {
      fact: name[lang],
      name: lowered(name[lang]),
      one,
      many,
      of: afterDe(many),
      ofname: afterDe(lowered(name[lang])),
      blank: blank[lang],
      counted: `${blank[lang]} ${blank[lang] === "1" ? one : many}`,
    };
    return template[lang].replace(/\$([a-z]+)/g, (_, slot) => slots[slot] ?? "");
  };
  return { fr: fill("fr"), en: fill("en") };
}
