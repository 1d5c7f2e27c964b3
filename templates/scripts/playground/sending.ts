import { pageURL } from "../lib/addresses.ts";
import { codeOf, readCode } from "../lib/codes.ts";
import { copyButton, openDialog } from "../lib/dialog.ts";
import { button, type Child, el } from "../lib/dom.ts";
import { actionRow } from "../lib/fields.ts";
import { asText, isObject } from "../lib/record.ts";
import { t } from "../lib/words.ts";
import { textsIn } from "./drafts.ts";
import { withoutImages } from "./images.ts";
import type { Draft } from "./shapes_gen.ts";

export const draftMark = "#draft=";

const longestLink = 60_000;

export async function readDraftLink(link: string): Promise<Draft> {
  const data = await readCode(link, draftMark, longestLink);
  const { pack = null, page = null, texts, images = {} } = isObject(data) ? data : {};
  return { pack: asText(pack), page: asText(page), texts: textsIn(texts), images: textsIn(images) };
}

export async function openLinkDialog(draft: Draft): Promise<void> {
  const linkTo = async (sent: object): Promise<string> => `${location.origin}${pageURL("playground")}${draftMark}${await codeOf(sent)}`;
  const whole = await linkTo(draft);
  const bare = { ...draft, texts: { ...draft.texts, ...withoutImages(draft, Object.keys(draft.images)).texts }, images: {} };
  const link = whole.length <= longestLink ? whole : await linkTo(bare);
  if (link.length > longestLink)
    throw new Error(
      t("Ce brouillon est trop long pour un lien. Envoyez son archive.", "This draft is too long for a link. Send its archive."),
    );
  openDialog(
    t("Envoyer le brouillon", "Send the draft"),
    el("p", {}, t("Ce lien contient une copie du scénario, prête à jouer.", "This link holds a copy of the scenario, ready to play.")),
    link !== whole &&
      el("p", { class: "notice calm" }, t("Les images sont trop lourdes pour y figurer.", "The images are too heavy to go with it.")),
    el("input", { readonly: true, value: link, "aria-label": t("Lien", "Link") }),
    actionRow(copyButton(t("Copier le lien", "Copy the link"), () => link)),
  );
}

function warningsOf(doubts: string[]): Child[] {
  const mostShown = 5;
  return doubts.slice(0, mostShown).map((doubt) => el("p", { class: "refusal" }, doubt));
}

export function downloadUnlessDoubtful(doubts: string[], download: () => void): void {
  if (!doubts.length) {
    download();
    return;
  }
  const anyway = button(t("Télécharger quand même", "Download anyway"), () => {
    dialog.close();
    download();
  });
  const dialog = openDialog(t("Pas encore prêt à publier", "Not ready to publish yet"), ...warningsOf(doubts), actionRow(anyway));
}

export function openPublishDialog(repository: string, path: string, doubts: string[], download: () => void): void {
  const [pack] = path.split("/");
  const upload = el(
    "a",
    { class: "button", href: `${repository}/upload/main/content`, target: "_blank", rel: "noopener" },
    t("Ajouter sur GitHub", "Add on GitHub"),
  );
  const step = (text: string, control: Child): HTMLElement => el("li", {}, text, actionRow(control));
  openDialog(
    t("Publier", "Publish"),
    ...warningsOf(doubts),
    el(
      "ol",
      {},
      step(
        t("Téléchargez l’archive, puis décompressez-la.", "Download the archive, then unpack it."),
        button(t("Télécharger", "Download"), download),
      ),
      step(
        t(
          `Faites glisser le dossier « ${pack} » sur cette page de GitHub, puis validez.`,
          `Drag the folder “${pack}” onto this page of GitHub, then commit.`,
        ),
        upload,
      ),
    ),
    el(
      "p",
      { class: "aside" },
      t(`Quelques minutes après, la page sera à ${pageURL(path)}`, `A few minutes later, the page will be at ${pageURL(path)}`),
    ),
  );
}
