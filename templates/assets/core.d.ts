// What core.js, its parts and page.js add to the Spellpress global.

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

  /** The site's words, by section and name. */
  labels: Record<string, Record<string, string>>;
  /**
   * The words for a key such as "search.matches", with each {name} filled in from `values`. A
   * `count` picks among the key's plural forms. A key that has no words gives `fallback`.
   */
  label(key: string, values?: Record<string, string | number>, fallback?: string): string;

  /**
   * Runs a script of data, such as "entries/7.js", with its version in its address. It tries again
   * if that fails, or if `arrived` then says no, and at last rejects with a message for the reader.
   */
  load(path: string, arrived?: () => boolean): Promise<void>;
  /** Whether the site has a script of data; null if that cannot be found out. */
  isPublished(path: string): Promise<boolean | null>;
  /** Has the next load ask for the versions again, as after the site is republished. */
  refreshVersions(): void;
  /** By path. Only assets/versions.js sets it. */
  versions?: Record<string, string>;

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
