import { choice, field, keypad, type Options, readNumber, textArea, textInput, tick } from "./fields.ts";
import { asList, asText, type Json, type JsonObject } from "./record.ts";
import { redraw } from "./screen.ts";
import { type Attributes, type Child, el, type View } from "./view.ts";
import { labelled, writeNumber } from "./words.ts";

/** Why an action is refused. fact is the path of the entry at fault. */
export interface Refused {
  message: string;
  fact?: string;
}

export type Send = () => Refused | undefined | Promise<Refused | undefined>;

/** A form that is filled in, then sent. It keeps what was typed, and says why it was refused. A refusal names a field by its key. */
export class Form {
  private refused: Refused | undefined;
  private readonly labels = new Map<string, string>();
  private readonly usual = new Map<string, Json>();

  constructor(
    /** Only what the user has changed. */
    public typed: JsonObject = {},
    private readonly changed: (typed: JsonObject) => void = () => undefined,
  ) {}

  value(key: string): Json {
    const value = Object.hasOwn(this.typed, key) ? this.typed[key] : this.usual.get(key);
    return typeof value === "string" ? value.trim() : (value ?? null);
  }

  words(key: string): string {
    return asText(this.value(key));
  }

  figure(key: string): Json {
    return readNumber(this.words(key));
  }

  has(key: string): boolean {
    return Object.hasOwn(this.typed, key);
  }

  set(key: string, value: Json): void {
    this.typed = { ...this.typed, [key]: value };
    this.changed(this.typed);
  }

  clear(): void {
    this.typed = {};
    this.refused = undefined;
  }

  text(key: string, label: string, usual: string = "", attributes: Attributes = {}): View {
    const own = { maxlength: 60, ...this.enrol(key, label, usual, attributes) };
    return field(
      label,
      textInput(this.shown(key), (typed) => this.set(key, typed), own),
    );
  }

  area(key: string, label: string, attributes: Attributes = {}): View {
    const own = this.enrol(key, label, "", attributes);
    return field(
      label,
      textArea(this.shown(key), (typed) => this.set(key, typed), own),
    );
  }

  number(key: string, label: string, usual: Json = null, attributes: Attributes = {}): View {
    return this.text(key, label, typeof usual === "number" ? writeNumber(usual) : asText(usual), { ...keypad(), ...attributes });
  }

  select(key: string, label: string, options: Options, usual: string = options[0]?.[0] ?? "", attributes: Attributes = {}): View {
    const own = this.enrol(key, label, usual, attributes);
    return field(
      label,
      choice(options, this.words(key), (chosen) => this.set(key, chosen), own),
    );
  }

  flag(key: string, label: string, usual: boolean = false): View {
    this.enrol(key, label, usual, {});
    return tick(label, this.value(key) === true, (checked) => this.set(key, checked));
  }

  /** Boxes to tick. The value is the ids of those that are ticked. */
  flags<T extends string | number>(key: string, name: string, ids: T[], labelOf: (id: T) => string, usual: Json = []): View {
    this.enrol(key, name, usual, {});
    const isTicked = (id: T): boolean => asList(this.value(key)).includes(id);
    const turn = (id: T) => (): void =>
      this.set(
        key,
        ids.filter((other) => isTicked(other) !== (other === id)),
      );
    return el(
      "div",
      { key },
      ids.map((id) => tick(labelOf(id), isTicked(id), turn(id))),
    );
  }

  view(send: Send, attributes: Attributes, ...content: Child[]): View {
    const submit = async (event: Event): Promise<void> => {
      const form = event.currentTarget as HTMLElement;
      event.preventDefault();
      const sent = send();
      this.refused = sent instanceof Promise ? await sent : sent;
      redraw(() => form.querySelector(":scope > [role=alert] > *")?.scrollIntoView({ block: "nearest" }));
    };
    const { refused } = this;
    const label = this.labels.get([...this.labels.keys()].findLast((key) => this.isAtFault(key)) ?? "");
    const reason = refused && el("p", { class: "refusal" }, label ? labelled(label, refused.message) : refused.message);
    return el("form", { novalidate: true, onsubmit: submit, ...attributes }, content, el("div", { role: "alert", key: "reason" }, reason));
  }

  private shown(key: string): string {
    return asText((this.has(key) ? this.typed[key] : this.usual.get(key)) ?? null);
  }

  private isAtFault(key: string): boolean {
    return `.${this.refused?.fact}`.endsWith(`.${key}`);
  }

  /** The attribute "about" names the field in a refusal, where its label is not enough. */
  private enrol(key: string, label: string, usual: Json, { about, ...attributes }: Attributes): Attributes {
    this.labels.set(key, typeof about === "string" ? about : label);
    this.usual.set(key, usual);
    return { "aria-invalid": this.isAtFault(key) && "true", ...attributes };
  }
}
