import { games } from "../game/games.ts";
import { pageURL, parameter, setParameters } from "../lib/addresses.ts";
import { around, dataIn } from "../lib/dom.ts";
import { actionRow, button, fileButton, fold, retryButton } from "../lib/fields.ts";
import { jsonFiles, readJSON } from "../lib/files.ts";
import { Form, type Refused } from "../lib/form.ts";
import { alarm, Notices, warning, warnUnsaved } from "../lib/notices.ts";
import { fingerprint } from "../lib/record.ts";
import { mount, redraw } from "../lib/screen.ts";
import { onStorage } from "../lib/storage.ts";
import { type Child, el, type View } from "../lib/view.ts";
import { labelled, messageOf, t, writeDate } from "../lib/words.ts";
import { storedRow, unreadableRow } from "../store/rows.ts";
import { openWaitingBattle } from "./battles.ts";
import { Books } from "./books.ts";
import { bulletin, bulletinTitle } from "./bulletin.ts";
import { campaigns, exportStoredCampaign, newSavedCampaign, readCampaignFile, type SavedCampaign } from "./campaigns.ts";
import { corrections } from "./corrections.ts";
import { dayOf } from "./day.ts";
import { OpenCampaign } from "./open-campaign.ts";
import { type Action, type CampaignPage, loadReplay, type Replay } from "./rules.ts";
import { StartForm } from "./start.ts";

/** A fault in a file is given with its place. */
function placed({ message, fact }: Refused): string {
  return fact ? labelled(fact, message) : message;
}

/** The referee's desk: sets a campaign up, or plays the one that is open. */
export class CampaignDesk extends HTMLElement {
  loaded: Promise<void> | undefined;

  private readonly page = dataIn<CampaignPage>("[data-campaign-page]", this);
  private readonly notices = new Notices();
  private replay: Replay | undefined;
  private current: OpenCampaign | undefined;
  private start: StartForm | undefined;
  private forms = new Map<string, Form>();
  /** Until the rules arrive, a stored campaign leaves the desk empty. */
  private isAwaiting = this.wanted() !== undefined;
  private isPrinting = false;

  connectedCallback(): void {
    mount(this, () => this.view());
    this.loaded = this.load();
    onStorage(() => {
      this.current?.catchUp();
      redraw();
    });
    for (const type of ["beforeprint", "afterprint"]) {
      addEventListener(type, () => {
        this.isPrinting = type === "beforeprint";
        mount(this, () => this.view());
      });
    }
    document.addEventListener("click", (event) => {
      const link = around<HTMLAnchorElement>(event.target, ".prose a[href$='#calculator']");
      const books = link?.pathname === pageURL(this.page.battle.page) && this.books();
      if (books && openWaitingBattle(books)) event.preventDefault();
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

  /** The forms of tasks that are no longer drawn are forgotten. */
  private books(before: Map<string, Form> = this.forms): Books | undefined {
    const { current } = this;
    const formFor = (task: unknown, make: () => Form = () => new Form()): Form => {
      const key = fingerprint([current?.saved.id, current?.state.day, current?.state.step, task]);
      const form = this.forms.get(key) ?? before.get(key) ?? make();
      this.forms.set(key, form);
      return form;
    };
    return current && new Books(this.page, current, (action) => this.act(action), formFor);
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
      this.isAwaiting = false;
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
    this.isAwaiting = false;
    this.show();
  }

  /** Adds a campaign, and replaces none. */
  private begin(saved: SavedCampaign): Refused | undefined {
    const refused = this.open(saved);
    if (refused) return refused;
    this.current?.store();
    this.start = undefined;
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
    setParameters({ campaign: this.current?.saved.id ?? "" });
    redraw(() => focus && (this.querySelector<HTMLElement>(focus) ?? this.querySelector<HTMLElement>("h2"))?.focus());
  }

  /** The desk holds orders and strengths that the players must not see, so paper gets their bulletin in its place. */
  private view(): Child {
    const before = this.forms;
    this.forms = new Map();
    const books = this.books(before);
    this.start ??= new StartForm(this.page, (campaign) => this.begin(newSavedCampaign(campaign)));
    const desk = !this.isAwaiting && [books ? dayOf(books) : this.start.view(), this.shelf()];
    return [
      el("div", { class: "notices", role: "alert" }, this.notices.view(), this.breakNotice(), books && corrections(books)),
      el("div", { class: "screen", "data-view": true, key: this.current?.saved.id }, desk),
      el("section", { class: "bulletin paper" }, this.isPrinting && books && [el("h2", {}, bulletinTitle(books)), bulletin(books, false)]),
    ];
  }

  private breakNotice(): Child {
    const { broken, state } = this.current ?? {};
    const step = (state?.played ?? 0) + 1;
    const message = t(
      `L’action n° ${step} du journal est refusée (${broken?.message}) La campagne reprend juste avant. Exportez-la d’abord : la prochaine action remplacera la suite.`,
      `Action ${step} of the log is refused (${broken?.message}) The campaign resumes just before it. Export it first: the next action will replace the rest.`,
    );
    return broken && warning(message);
  }

  private shelf(): View {
    const rowOf = (saved: SavedCampaign): View => {
      const name = `${saved.chronicle.name || t("Sans nom", "Unnamed")} · ${writeDate(saved.updated)}`;
      const save = (): void => {
        exportStoredCampaign(saved);
        this.current?.catchUp();
      };
      const open = saved.id !== this.current?.saved.id && button(t("Ouvrir", "Open"), () => this.reopen(saved));
      const actions = [open, button(t("Exporter", "Export"), save)];
      return storedRow(campaigns.keyOf(saved.id), name, el("p", {}, name), actions, () => this.reopen(this.wanted()));
    };
    const damaged = campaigns.unreadable().map(unreadableRow);
    const rows = [...damaged, ...this.listed().map(rowOf)];
    const take = (file: File): Promise<void> => this.importFile(file).catch((error) => alarm(messageOf(error)));
    return fold(
      t("Mes campagnes", "My campaigns"),
      { open: !this.current || damaged.length > 0 },
      rows.length > 0 && el("ul", { class: "saves" }, rows),
      actionRow(
        this.current && button(t("Nouvelle campagne", "New campaign"), () => this.reopen(undefined)),
        fileButton(t("Importer un fichier", "Import a file"), jsonFiles, take),
      ),
    );
  }
}

customElements.define("campaign-desk", CampaignDesk);
