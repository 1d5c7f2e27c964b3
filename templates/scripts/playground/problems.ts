import { button } from "../lib/fields.ts";
import { type Child, el } from "../lib/view.ts";
import { counted, t } from "../lib/words.ts";
import { withPlainExamples } from "./examples-form.ts";
import type { Problem } from "./shapes_gen.ts";

/** What check says in the words of the files, said in those of the forms. */
const plainly: Record<string, string> = {
  unused_fact: t(
    "Ceci ne rapporte encore rien. Ajoutez une façon de marquer qui s’en sert.",
    "This is not worth anything yet. Add a way to score that uses it.",
  ),
};

export function inFormWords(problems: Problem[]): Problem[] {
  return withPlainExamples(problems).map((problem) => ({ ...problem, message: plainly[problem.code] ?? problem.message }));
}

export function problemList(problems: Problem[], goTo: (problem: Problem) => void): Child {
  const mostShown = 50;
  const errors = problems.filter(({ warning }) => !warning).length;
  const count = errors
    ? counted(errors, t("erreur", "error"), t("erreurs", "errors"))
    : counted(problems.length, t("avertissement", "warning"), t("avertissements", "warnings"));
  const sorted = problems.toSorted((a, b) => Number(a.warning) - Number(b.warning)).slice(0, mostShown);
  const go = (problem: Problem) => (): void => {
    document.querySelector(".problems")?.removeAttribute("open");
    goTo(problem);
  };
  return el(
    "details",
    { class: `problems ${errors ? "failing" : ""}`, hidden: !problems.length },
    el("summary", { "aria-live": "polite" }, `${count} · ${sorted[0]?.message ?? ""}`),
    el(
      "ul",
      {},
      sorted.map((problem) => el("li", {}, button(problem.message, go(problem), { class: problem.warning && "warning" }))),
    ),
  );
}
