import { games } from "../game/games.ts";
import { pageURL, parameter, setParameters } from "../lib/addresses.ts";
import { all, around, button, type Child, dataIn, el, one, show } from "../lib/dom.ts";
import { actionRow, type Refused } from "../lib/fields.ts";
import { onFile, readJSON, rescueButton } from "../lib/files.ts";
import { Notices, retryButton, warnUnsaved } from "../lib/notices.ts";
import { fingerprint } from "../lib/record.ts";
import { onStorage } from "../lib/storage.ts";
import { labelled, messageOf, t, writeDate } from "../lib/words.ts";
import { deleteStored } from "../store/deletion.ts";
import { openWaitingBattle } from "./battles.ts";
import { bulletin, bulletinTitle } from "./bulletin.ts";
import { campaigns, exportStoredCampaign, newSavedCampaign, readCampaignFile, type SavedCampaign } from "./campaigns.ts";
import { type Command, dayOf, fold } from "./day.ts";
import { OpenCampaign } from "./open-campaign.ts";
import { type Action, type Campaign, type CampaignPage, loadReplay, type Replay } from "./rules.ts";
import { startForm } from "./start.ts";
import { type Task, View } from "./view.ts";

/** A fault in a file is given with its place. */
function placed({ message, fact }: Refused): string {
  return fact ? labelled(fact, message) : message;
}

/** The referee's desk: sets a campaign up, or plays the one that is open. */
export class CampaignDesk extends HTMLElement {
  loaded: Promise<void> | undefined;

  private readonly page = dataIn<CampaignPage>("[data-campaign-page]", this);
  private readonly notices = new Notices(one(".notices", this));
  private readonly place = one("[data-view]", this);
  private replay: Replay | undefined;
  private current: OpenCampaign | undefined;
  private tasks = new Map<string, HTMLElement>();

  connectedCallback(): void {
    if (!this.wanted()) this.show();
    this.loaded = this.load();
    onStorage(() => {
      this.current?.catchUp();
      if (this.replay) this.show();
    });
    addEventListener("beforeprint", () => {
      const view = this.view();
      show(one(".paper", this), ...(view ? [el("h2", {}, bulletinTitle(view)), ...bulletin(view, false)] : []));
    });
    addEventListener("afterprint", () => show(one(".paper", this)));
    document.addEventListener("click", (event) => {
      const link = around<HTMLAnchorElement>(event.target, ".prose a[href$='#calculator']");
      const view = link?.pathname === pageURL(this.page.battle.page) && this.view();
      if (view && openWaitingBattle(view)) event.preventDefault();
    });
  }

  private isOurs({ chronicle }: SavedCampaign): boolean {
    return [this.page.page, ...(this.page.aliases ?? [])].includes(chronicle.campaign);
  }

  private listed(): SavedCampaign[] {
    return campaigns.list().filter((saved) => this.isOurs(saved));
  }

  private wanted(): SavedCampaign | undefined {
    const listed = this.listed();
    return listed.find(({ id }) => id === parameter("campaign")) ?? listed[0];
  }

  private view(): View | undefined {
    return this.current && new View(this.page, this.current, (action) => this.act(action));
  }

  private async load(): Promise<void> {
    try {
      this.replay = await loadReplay();
    } catch {
      const again = retryButton(() => this.load());
      this.notices.warn(
        "last",
        t("Les règles de la campagne n’ont pas pu se charger.", "The campaign’s rules could not be loaded."),
        again,
      );
      this.show();
      return;
    }
    const missing = parameter("campaign") && this.wanted()?.id !== parameter("campaign");
    this.notices.clear("last");
    this.reopen(missing ? undefined : this.wanted());
    if (missing) this.notices.warn("last", t("Cette campagne n’est pas dans ce navigateur.", "That campaign is not in this browser."));
  }

  private open(saved: SavedCampaign): Refused | undefined {
    if (!this.replay)
      return { message: t("Les règles de la campagne ne sont pas encore chargées.", "The campaign’s rules are not loaded yet.") };
    try {
      this.current = new OpenCampaign(saved, this.replay);
    } catch (error) {
      return { message: messageOf(error), fact: String((error instanceof Error && error.cause) || "") };
    }
    this.notices.clear("last");
    return undefined;
  }

  private reopen(saved: SavedCampaign | undefined): void {
    this.current = undefined;
    const refused = saved && this.open(saved);
    const kept = t("Cette campagne ne s’ouvre pas. Elle est gardée", "This campaign cannot be opened. It is kept");
    if (refused) this.notices.warn("last", labelled(kept, placed(refused)));
    this.show();
  }

  /** Adds a campaign, and replaces none. */
  private begin(saved: SavedCampaign): Refused | undefined {
    const refused = this.open(saved);
    if (refused) return refused;
    this.current?.store();
    this.show("h2");
    return undefined;
  }

  private async importFile(file: File): Promise<void> {
    const { saved, battles } = readCampaignFile(await readJSON(file));
    if (!this.isOurs(saved)) throw new Error(t("Ce fichier est celui d’une autre campagne.", "This file is for another campaign."));
    const refused = this.begin(saved);
    if (refused) throw new Error(placed(refused));
    if (!battles.every((battle) => games.put(battle))) warnUnsaved(true);
    this.show("h2");
  }

  private act(action: Action): Refused | undefined {
    const before = this.current?.state.step;
    const refusal = this.current?.act(action);
    if (!refusal) this.show(this.current?.state.step === before ? "[data-tasks] :is(summary, button)" : "h2");
    return refusal;
  }

  private show(focus?: string): void {
    const { current } = this;
    const [before, open] = [this.tasks, all("[data-fold][open]", this).map(({ dataset }) => dataset.fold)];
    const focused = document.activeElement;
    this.tasks = new Map();
    const keep = ([source, make]: Task): HTMLElement => {
      const key = fingerprint([current?.saved.id, current?.state.day, current?.state.step, current?.island, source]);
      const element = before.get(key) ?? make();
      this.tasks.set(key, element);
      return element;
    };
    const run = (command: Command): void => {
      current?.[command]();
      this.show(`[data-command=${command}]:enabled`);
    };
    const view = this.view();
    const begin = (campaign: Campaign): Refused | undefined => this.begin(newSavedCampaign(campaign));
    const content = view ? dayOf(view, keep, run) : [keep(["start", () => startForm(this.page, begin)])];
    show(this.place, ...content, this.shelf());
    for (const details of all<HTMLDetailsElement>("[data-fold]", this))
      details.open ||= focus !== "h2" && open.includes(details.dataset.fold);
    const target = focus ? (this.place.querySelector(focus) ?? this.place.querySelector("h2")) : focused;
    if (target instanceof HTMLElement) target.focus({ preventScroll: !focus });
    if (this.replay) setParameters({ campaign: current?.saved.id ?? "" });
    this.showBreak();
  }

  private showBreak(): void {
    const { current } = this;
    this.notices.clear("broken");
    if (!current?.broken) return;
    const step = current.state.played + 1;
    const message = t(
      `L’action n° ${step} du journal est refusée (${current.broken.message}) La campagne reprend juste avant. Exportez-la d’abord : la prochaine action remplacera la suite.`,
      `Action ${step} of the log is refused (${current.broken.message}) The campaign resumes just before it. Export it first: the next action will replace the rest.`,
    );
    this.notices.warn("broken", message);
  }

  private shelf(): HTMLElement {
    const [items, unreadable] = [this.listed(), campaigns.unreadable()];
    const row = (key: string, name: string, ...rest: Child[]): HTMLElement => {
      const remove = (): void => deleteStored(key, name, this.notices, () => this.reopen(this.wanted()));
      return el("li", {}, el("p", {}, name), ...rest, button(t("Supprimer", "Delete"), remove));
    };
    const rows = items.map((saved) =>
      row(
        campaigns.keyOf(saved.id),
        `${saved.chronicle.name || t("Sans nom", "Unnamed")} · ${writeDate(saved.updated)}`,
        saved.id !== this.current?.saved.id && button(t("Ouvrir", "Open"), () => this.reopen(saved)),
        button(t("Exporter", "Export"), () => {
          exportStoredCampaign(saved);
          this.current?.catchUp();
          this.show();
        }),
      ),
    );
    const damaged = unreadable.map((key) =>
      row(key, t("Campagne illisible, gardée telle quelle", "A campaign that cannot be read, kept as it is"), rescueButton(key)),
    );
    const file = el("input", { type: "file", accept: ".json,application/json" });
    onFile(
      file,
      (chosen) => this.importFile(chosen),
      (error) => {
        this.notices.warn("last", messageOf(error));
        this.scrollIntoView();
      },
    );
    const shelf = fold(
      t("Mes campagnes", "My campaigns"),
      rows.length + damaged.length > 0 && el("ul", { class: "saves" }, ...damaged, ...rows),
      actionRow(
        this.current && button(t("Nouvelle campagne", "New campaign"), () => this.reopen(undefined)),
        el("label", { class: "button file" }, t("Importer un fichier", "Import a file"), file),
      ),
    );
    shelf.toggleAttribute("open", !this.current || damaged.length > 0);
    return shelf;
  }
}

customElements.define("campaign-desk", CampaignDesk);
