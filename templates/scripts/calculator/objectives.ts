import type { ArmyRules, Control } from "../game/shapes_gen.ts";
import { all, around, button, onActions, one, setAttribute, setChecked, setHidden } from "../lib/dom.ts";
import { toast } from "../lib/notices.ts";
import { asList, asText } from "../lib/record.ts";
import { labelled, t } from "../lib/words.ts";
import { type Entries, type Player, pathAround, placeOf, put } from "./entries.ts";
import { FighterList, type PlayerWithArmy } from "./fighters.ts";

export interface ObjectivesSetting {
  army: ArmyRules | undefined;
  /** Gives the entry that an objective of the map stands for in the round on screen. */
  pathOf(objective: string): string;
  undo(): void;
}

/** Who holds each objective: in the form, on the map, and worked out from the fighters there. */
export class Objectives {
  private readonly lists = new WeakMap<Element, FighterList>();
  /** The lists that the player opened or closed. Any other is open if it has fighters. */
  private readonly unfolded = new Map<string, boolean>();
  private readonly labels = new Map<string, string | undefined>();
  private players: PlayerWithArmy[] = [];
  private decided: Record<string, Control> = {};

  constructor(
    private readonly page: HTMLElement,
    private readonly entries: Entries,
    private readonly setting: ObjectivesSetting,
  ) {
    onActions(page, { weigh: (source) => this.unfold(pathAround(source), !this.isOpen(pathAround(source))) });
    page.addEventListener("input", ({ target }) => this.announceLoss(around(target, ".holder input")), true);
    for (const shape of all<SVGElement>("[data-holder]", page)) {
      const objective = shape.dataset.holder ?? "";
      shape.setAttribute("role", "button");
      shape.tabIndex = 0;
      this.labels.set(objective, page.querySelector<HTMLElement>(`.field[data-path="${setting.pathOf(objective)}"]`)?.dataset.label);
      shape.addEventListener("click", () => this.tap(setting.pathOf(objective)));
      shape.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        this.tap(setting.pathOf(objective));
      });
    }
  }

  /** Goes before the form is shown, which fills the rows in. */
  showFighters(players: PlayerWithArmy[], decided: Record<string, Control>): void {
    this.players = players;
    this.decided = decided;
    for (const place of all("[data-fighters]", this.page)) {
      const path = place.dataset.fighters ?? "";
      const open = this.isOpen(path);
      setHidden(place, !open);
      const fold = one(".weigh", place.parentElement ?? this.page);
      setAttribute(fold, "aria-expanded", String(open));
      setAttribute(fold, "data-count", String(this.fightersAt(path) || ""));
      if (open || this.fightersAt(path) || place.querySelector("li")) this.listIn(place).show(players, decided[path]);
    }
  }

  showHolders(): void {
    for (const radio of all<HTMLInputElement>(".holder input", this.page)) setChecked(radio, radio.value === this.holderOf(radio.name));
    for (const shape of all<SVGElement>("[data-holder]", this.page)) {
      const objective = shape.dataset.holder ?? "";
      const holder = this.players.find(({ id }) => id === this.holderOf(this.setting.pathOf(objective)));
      setAttribute(shape, "class", holder?.look ?? "");
      setAttribute(shape, "aria-label", labelled(this.labels.get(objective) ?? objective, holder?.name ?? t("personne", "nobody")));
    }
  }

  private listIn(place: HTMLElement): FighterList {
    const list = this.lists.get(place) ?? new FighterList(place, one("template[data-fighter]", this.page), this.entries, this.setting.army);
    this.lists.set(place, list);
    return list;
  }

  private fightersAt(path: string): number {
    return asList(this.entries.get(`${path}.fighters`)).length;
  }

  private isOpen(path: string): boolean {
    return this.unfolded.get(path) ?? this.fightersAt(path) > 0;
  }

  private unfold(path: string, open: boolean): void {
    this.unfolded.set(path, open);
    this.showFighters(this.players, this.decided);
  }

  private holderOf(path: string): string {
    return this.decided[path]?.controller ?? asText(this.entries.get(path)).trim().toLowerCase();
  }

  private announceLoss(radio: HTMLInputElement | null): void {
    if (!radio || !this.fightersAt(radio.name)) return;
    const undo = button(t("Annuler", "Undo"), () => this.fightersAt(radio.name) || this.setting.undo());
    toast(t("Votre choix remplace la liste des combattants.", "Your choice replaces the list of fighters."), undo);
  }

  /** Passes the objective to the next side. One with fighters shows its list, which a tap must not wipe. */
  private tap(path: string): void {
    if (this.fightersAt(path)) {
      this.unfold(path, true);
      this.page.querySelector<HTMLElement>(".enlarged [data-do=enlarge]")?.click();
      placeOf(this.page, path)?.scrollIntoView({ block: "center" });
      return;
    }
    const next: Player | undefined = this.players[this.players.findIndex(({ id }) => id === this.holderOf(path)) + 1];
    put(this.entries, path, next?.id ?? null);
  }
}
