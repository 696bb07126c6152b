/** A record as its kind's copy formatter prints it. The build writes these into entries/. */
interface BookEntry {
  id: string;
  name: string;
  kind: string;
  category: string;
  subtitle: string;
  summary: string;
  html: string;
  /** Stands in for the description on a card. */
  cardText?: string;
}

interface SpellpressGlobal {
  entries: {
    add(entries: BookEntry[]): void;
    /** Those of the records that the site has, sorted by name. */
    load(ids: string[]): Promise<BookEntry[]>;
    /** The entry's formatted text, as a new element. */
    render(entry: BookEntry): HTMLElement;
  };

  /** Appends an entry's cards to `tray`, which must be displayed so that they can be measured. */
  dealCards(entry: BookEntry, tray: HTMLElement): void;

  exports: {
    link(entries: BookEntry[]): string;
    /** The ids in the fragment of such a link. */
    readLink(fragment: string): string[];
    richText(entries: BookEntry[]): Record<string, string>;
    savedQuery(entries: BookEntry[]): string;
  };
}
