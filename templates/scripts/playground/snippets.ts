import type { Sheet } from "../game/shapes_gen.ts";
import { openDialog } from "../lib/dialog.ts";
import { el, show } from "../lib/dom.ts";
import { actionRow, fieldRow, formOf, type Refused, selectField, submitButton, textField } from "../lib/fields.ts";
import { messageOf, say, type Text, t } from "../lib/words.ts";
import type { Question, Snippet } from "./editor.ts";

type Options = [value: string, label: string][];

function holders({ facts = [] }: Partial<Sheet>): Options {
  return facts
    .filter(({ kind }) => kind === "control" || kind === "side")
    .flatMap(({ id, label, count, items }): Options => {
      if (!count) return [[id, say(label)]];
      return Array.from({ length: count }, (_, i) => [`${id}.${i}`, items?.[i] ? say(items[i]) : `${say(label)} ${i + 1}`]);
    });
}

/** A sheet with no score line has no calculator to ask, and so the usual sides and tracks. */
function optionsOf(kind: Question["kind"], sheet: Partial<Sheet>): Options {
  const usual = (...ids: string[]): { id: string; label: Text }[] => ids.map((id) => ({ id, label: { en: id } }));
  if (kind === "holder") return [["", t("Aucun", "None")], ...holders(sheet)];
  const named = kind === "side" ? (sheet.sides ?? usual("a", "b")) : (sheet.tracks ?? usual("pv", "bonus"));
  return named.map(({ id, label }) => [id, say(label)]);
}

function ask({ kind, label, default: offered }: Question, sheet: Partial<Sheet>): { label: HTMLElement; value(): Text } {
  if (kind === "text") {
    const fr = textField(`${say(label)} (${t("français", "French")})`, offered.fr, 300);
    const en = textField(`${say(label)} (${t("anglais", "English")})`, offered.en, 300);
    return { label: el("div", { class: "both" }, fr.label, en.label), value: () => ({ fr: fr.value(), en: en.value() }) };
  }
  const field = kind === "number" ? textField(say(label), say(offered), 20) : selectField(say(label), optionsOf(kind, sheet), say(offered));
  field.control.inputMode = "decimal";
  return { label: field.label, value: () => ({ en: field.value() }) };
}

/** Offers the ready-made clauses and map objects. insert throws what is refused. */
export function openSnippets(
  snippets: Snippet[],
  sheet: Partial<Sheet>,
  insert: (snippet: Snippet, answers: Record<string, Text>) => void,
): void {
  const choice = selectField(t("Quoi ?", "What?"), []);
  for (const [group, label] of Object.entries({ clause: t("Conditions de victoire", "Victory clauses"), map: t("Plan", "Map") })) {
    const options = snippets.filter((snippet) => snippet.group === group).map(({ id, label }) => el("option", { value: id }, say(label)));
    choice.control.append(el("optgroup", { label }, ...options));
  }
  const questions = el("div", { class: "questions" });
  const draw = (): void => {
    const snippet = snippets.find(({ id }) => id === choice.value());
    if (!snippet) return;
    const fields = (snippet.questions ?? []).map((question) => ({ id: question.id, ...ask(question, sheet) }));
    const send = (): Refused | undefined => {
      try {
        insert(snippet, Object.fromEntries(fields.map(({ id, value }) => [id, value()])));
      } catch (error) {
        return { message: messageOf(error) };
      }
      dialog.close();
      return undefined;
    };
    show(questions, formOf(send, fieldRow(...fields), actionRow(submitButton(t("Insérer", "Insert")))));
  };
  choice.control.addEventListener("change", draw);
  draw();
  const dialog = openDialog(t("Insérer", "Insert"), choice.label, questions);
}
