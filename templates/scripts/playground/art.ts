import { openDialog } from "../lib/dialog.ts";
import { actionRow, button, type Options } from "../lib/fields.ts";
import { type Attributes, type Child, el, svg, type View } from "../lib/view.ts";
import { t } from "../lib/words.ts";
import type { Art } from "./editor.ts";

/** Of the pictograms and textures. Their English name is their id. */
const frenchNames: Record<string, string> = {
  amulet: "amulette",
  anchor: "ancre",
  antenna: "antenne",
  ash: "cendre",
  banner: "bannière",
  barrow: "tumulus",
  bed: "lit",
  bird: "oiseau",
  bomb: "bombe",
  bridge: "pont",
  cave: "grotte",
  chest: "coffre",
  cliff: "falaise",
  coffin: "cercueil",
  crate: "caisse",
  crown: "couronne",
  door: "porte",
  elder: "ancien",
  exit: "sortie",
  field: "champ",
  fish: "poisson",
  flag: "drapeau",
  ford: "gué",
  fountain: "fontaine",
  gem: "gemme",
  grass: "herbe",
  guardian: "gardien",
  helipad: "héliport",
  hill: "colline",
  house: "maison",
  idol: "idole",
  jungle: "jungle",
  key: "clé",
  lava: "lave",
  lever: "levier",
  marsh: "marais",
  materials: "matériaux",
  monster: "monstre",
  moon: "lune",
  mountain: "montagne",
  palm: "palmier",
  pass: "col",
  paving: "pavés",
  pillar: "pilier",
  pit: "fosse",
  planks: "planches",
  pond: "mare",
  portal: "portail",
  prisoner: "prisonnier",
  road: "route",
  rock: "roche",
  rubble: "gravats",
  ruin: "ruine",
  sand: "sable",
  scroll: "parchemin",
  sea: "mer",
  sheep: "mouton",
  skull: "crâne",
  stake: "pieu",
  stone: "pierre",
  swords: "épées",
  target: "cible",
  teleporter: "téléporteur",
  tent: "tente",
  tomb: "tombe",
  torch: "torche",
  tower: "tour",
  vehicle: "véhicule",
  villager: "villageois",
  volcano: "volcan",
  wall: "mur",
  warrior: "guerrier",
  water: "eau",
  wood: "bois",
};

const nameOf = (id: string): string => t(frenchNames[id] ?? id, id);

export const texturesOf = ({ textures }: Art): Options => [
  ["", t("Sans texture", "No texture")],
  ...textures.map((id): [string, string] => [id, nameOf(id)]),
];

export function pickPictogram({ pictograms }: Art, take: (name: string) => void): void {
  const picker = (close: () => void, name: string, label: Child, attributes: Attributes = {}): View => {
    const pick = (): void => {
      close();
      take(name);
    };
    return button(label, pick, attributes);
  };
  const pictured = (close: () => void, name: string, html: string): View => {
    const picture = svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true", html });
    return picker(close, name, picture, { "aria-label": nameOf(name), title: nameOf(name) });
  };
  openDialog(t("Pictogramme", "Pictogram"), (close) => [
    el(
      "p",
      { class: "pictograms" },
      Object.entries(pictograms).map(([name, html]) => pictured(close, name, html)),
    ),
    actionRow(picker(close, "", t("Aucun", "None"))),
  ]);
}
