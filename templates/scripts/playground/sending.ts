import { pageURL } from "../lib/addresses.ts";
import { codeOf, readCode } from "../lib/codes.ts";
import { copyButton, linkField, openDialog } from "../lib/dialog.ts";
import { actionRow, aside, button, linkButton } from "../lib/fields.ts";
import { asText, isObject } from "../lib/record.ts";
import { type Child, el, type View } from "../lib/view.ts";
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
  openDialog(t("Envoyer le brouillon", "Send the draft"), () => [
    el("p", {}, t("Ce lien contient une copie du scénario, prête à jouer.", "This link holds a copy of the scenario, ready to play.")),
    link !== whole &&
      el("p", { class: "notice calm" }, t("Les images sont trop lourdes pour y figurer.", "The images are too heavy to go with it.")),
    linkField(link),
    actionRow(copyButton(t("Copier le lien", "Copy the link"), () => link)),
  ]);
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
  const anyway = (close: () => void): void => {
    close();
    download();
  };
  openDialog(t("Pas encore prêt à publier", "Not ready to publish yet"), (close) => [
    warningsOf(doubts),
    actionRow(button(t("Télécharger quand même", "Download anyway"), () => anyway(close))),
  ]);
}

export interface Publishing {
  /** GitHub's page for adding files to this site's content, when it has one. */
  upload: string | undefined;
  guide: string | undefined;
  path: string;
  doubts: string[];
  download(): void;
  downloadSite(): void;
}

const step = (text: string, control?: Child): View => el("li", {}, text, control && actionRow(control));

const onGitHub = (label: string, address: string): View => linkButton(label, address, { target: "_blank", rel: "noopener" });

function toThisSite({ upload, path, download }: Publishing): Child {
  const [pack] = path.split("/");
  const drag = t(
    `Faites glisser le dossier « ${pack} » sur cette page de GitHub, puis validez.`,
    `Drag the folder “${pack}” onto this page of GitHub, then commit.`,
  );
  const unpack = t("Téléchargez l’archive, puis décompressez-la.", "Download the archive, then unpack it.");
  return (
    upload && [
      el("h3", {}, t("Sur ce site", "On this site")),
      el(
        "ol",
        {},
        step(unpack, button(t("Télécharger", "Download"), download)),
        step(drag, onGitHub(t("Ajouter sur GitHub", "Add on GitHub"), upload)),
      ),
      aside(t(`Quelques minutes après, la page sera à ${pageURL(path)}`, `A few minutes later, the page will be at ${pageURL(path)}`)),
    ]
  );
}

function toNewSite({ guide, downloadSite }: Publishing): Child {
  const whole = button(t("Télécharger un site entier", "Download a whole site"), downloadSite, { "data-do": "download-site" });
  return [
    el("h3", {}, t("Sur un site à vous", "On a site of your own")),
    el(
      "ol",
      {},
      step(t("Téléchargez le site, puis décompressez-le.", "Download the site, then unpack it."), whole),
      step(
        t("Créez un dépôt public sur GitHub.", "Create a public repository on GitHub."),
        onGitHub(t("Nouveau dépôt", "New repository"), "https://github.com/new"),
      ),
      step(
        t(
          "Dans Settings, puis Pages, choisissez la source « GitHub Actions ».",
          "In Settings, then Pages, choose the source “GitHub Actions”.",
        ),
      ),
      step(
        t(
          "Faites glisser ses deux dossiers, « content » et « .github », dans le dépôt. Le second peut être caché par votre ordinateur.",
          "Drag its two folders, “content” and “.github”, into the repository. Your computer may hide the second.",
        ),
      ),
    ),
    guide && aside(el("a", { href: `${guide}publish/` }, t("Le guide détaille chaque étape.", "The guide explains each step."))),
  ];
}

export function openPublishDialog(publishing: Publishing): void {
  openDialog(t("Publier", "Publish"), () => [warningsOf(publishing.doubts), toThisSite(publishing), toNewSite(publishing)]);
}
