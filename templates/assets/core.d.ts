// What core.js and page.js add to the Spellpress global.

/** Small strings that the browser keeps for this site. One that was never set is empty. */
interface Settings {
  get(key: string): string;
  set(key: string, value: string): void;
  /** Calls `listener` now, and whenever this page or another changes the setting. */
  watch(key: string, listener: (value: string) => void): void;
}

/** The ids, such as "spells/fireball", of the records that the reader has ticked. */
interface Ticks {
  all(): string[];
  set(ids: string[], ticked: boolean): void;
  watch(listener: (ids: Set<string>) => void): void;
  /** A checkbox that stays in step with the spellbook. */
  box(id: string, name: string): HTMLInputElement;
  /** Has such a checkbox stand for another record. */
  assign(box: HTMLInputElement, id: string, name: string): void;
}

interface SpellpressGlobal {
  /** The URL of the site's root, ending in a slash. */
  root: string;
  /** Whether this page is shown inside the home page's viewer. */
  embedded: boolean;
  settings: Settings;
  ticks: Ticks;

  make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties?: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  /** Writes only what differs, since any write to an element has it laid out again. */
  update<Target extends object>(target: Target, values: Partial<Target>): void;
  /** An element that the page's template must have. */
  find<Type extends Element>(selector: string, type: new () => Type): Type;

  /** The id of the page at a URL, or "" for one outside the site. */
  idOf(url: string): string;
  urlOf(id: string): string;

  /** Shows a short message at the foot of the window. */
  announce(message: string): void;
  /** Puts text, by media type, on the clipboard, and announces how that went. */
  copy(forms: Record<string, string>, done: string): Promise<void>;
}
