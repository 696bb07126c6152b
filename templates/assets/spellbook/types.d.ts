/** A record as its kind's formatters print it. The build writes these into entries/. */
interface BookEntry {
  id: string;
  name: string;
  kind: string;
  game: string;
  category: string;
  subtitle: string;
  summary: string;
  /** From the copy formatter. */
  html: string;
  /** From the card formatter, with blanks for all that depends on the caster. */
  card: string;
  /** Stands in for the description on a card. */
  cardText?: string;
  /** In a saved query, its name might stand for another record. */
  needsPath?: boolean;

  // Only a spell has the rest.
  /** Where in `html` the description starts and ends. If it is not there, it is `description`. */
  descriptionAt?: [number, number];
  description?: string;
  /** Its level when no class is given, and whose that is. */
  level?: number;
  whose?: string;
  casting?: SpellFormulas;
  cardAmounts?: Scaling[];
}

/** As in src/casting/formula.h. */
type Formula = Partial<
  Record<"base" | "step" | "per" | "from" | "least" | "cap" | "dice" | "sides" | "plus", number>
>;

/** As in src/casting/scaling.h. */
interface Scaling {
  formula?: Formula;
  /** In the place of a formula. It may end in "+mod", for the caster's modifier. */
  fixed?: string;
  /** The caster levels that it is for. */
  from_level?: number;
  below_level?: number;
  text?: string;
  skip?: number;
  before?: string;
  one?: string;
  many?: string;
  noun?: string;
}

/** What a game's `spell_json` gives. */
interface SpellFormulas {
  levels: Record<string, number>;
  extra_lists?: Record<string, number>;
  save?: { subjects: string[]; fixed?: number; bonus?: number };
  attack?: boolean;
  lines?: Record<string, Scaling[] | string>;
  amounts: Scaling[];
  higher_slots?: { level: number; value: string }[];
}

interface ClassRules {
  /** By class level and spell level: the slots before any bonus, and the least score. */
  slots: ([number, number] | null)[][];
  casterLevels?: number[];
  atWill: boolean;
  extraSlot: boolean;
  extraSlotWithLists: boolean;
}

interface GameRules {
  classes: Record<string, ClassRules>;
  /** For a class that has no table. */
  otherClass: ClassRules;
  /** By caster level and spell level, before the modifier. */
  dcs: number[][];
  /** By caster level, before the modifier. */
  attacks?: number[];
  /** By half the score, and spell level. */
  bonusSlots: number[][];
}

/** A number that is not given is 0. */
interface Character {
  name: string;
  game: string;
  class: string;
  level: number;
  stat: number;
  casterLevel: number;
  extraLists: string[];
  /** As in a saved query: "1", or "fire 1, cold 2". */
  dcBonus: string;
  /** Both by the record's id. */
  prepared: Record<string, number>;
  used: Record<string, number>;
}

/** An amount in a description. Its value is shown after occurrence number `skip` of `text`. */
interface Amount {
  text: string;
  skip: number;
  shown: string;
  noun: string;
}

/** A spell as one character casts it. What is not worked out is empty or 0. */
interface Cast {
  level?: number;
  whose: string;
  mark: string;
  onList: boolean;
  /** The character's class, if the spell is on its list; and the same with the class level. */
  class: string;
  caster: string;
  prepared: number;
  casterLevel: number;
  dc: number;
  attack: string;
  lines: Record<string, string>;
  amounts: Amount[];
  cardAmounts: Amount[];
  higherSlots: { level: number; value: string }[];
}

/** What a character has at one spell level. */
interface Slots {
  count: number;
  atWill: boolean;
  extra: boolean;
  dc: number;
}

/** An entry in the spellbook, with the character's numbers. */
interface BookItem {
  entry: BookEntry;
  cast: Cast;
}

interface LookUp {
  /** Sorted by name. */
  found: BookEntry[];
  /** From an old id to the one that took its place. */
  renamed: Map<string, string>;
  /** The ids that the site is sure not to have. */
  gone: string[];
  /** The ids of which nothing is known, because a file did not load or is out of date. */
  failed: string[];
}

interface SpellpressGlobal {
  /** Only entries/rules.js sets it. */
  bookRules?: {
    /** What a saved query calls a character's `extraLists`. */
    listsKey: string;
    emblems: Record<string, string>;
    /** The site's own game is first. */
    games: Record<string, GameRules>;
  };

  entryStore: {
    add(entries: BookEntry[], chunk?: number, renamed?: Record<string, string>): void;
    lookUp(ids: string[]): Promise<LookUp>;
    /** Has the next look-up ask the site again about all that it did not find. */
    doubt(): void;
  };

  entries: {
    add: SpellpressGlobal["entryStore"]["add"];
    /** Those of the records that could be loaded, sorted by name. */
    load(ids: string[]): Promise<BookEntry[]>;
    /** The entry's formatted text, as a new element. */
    render(entry: BookEntry): HTMLElement;
  };

  casting: {
    cast(entry: BookEntry, character?: Character): Cast;
    /** Null if the character cannot cast spells of that level. */
    slots(character: Character, level: number, game?: string): Slots | null;
    /** Null if the text is not understood. */
    readDcBonuses(text: string): { subject: string; bonus: number }[] | null;
    capitalize(text: string): string;
    /** A word of the game, such as a class, in the site's language. */
    translate(group: string, word: string): string;
    className(key: string): string;
  };

  marks: {
    value(text: string): HTMLElement;
    /** The HTML, with each amount's value after its rule. */
    withAmounts(html: string, amounts: Amount[]): string;
    description(entry: BookEntry): string;
    /** Puts dice, DCs and saves in bold. */
    highlight(element: Element): void;
  };

  /** The entry's card as one element, with its blanks filled in. */
  fillCard(entry: BookEntry, cast: Cast): HTMLElement;

  /** Cuts text in two, such that `fits` accepts the first part. Null if it cannot be cut. */
  cutText(content: Element, fits: (part: Element) => boolean): [HTMLElement, HTMLElement] | null;

  /** Appends an entry's cards to `tray`, which must be displayed so that they can be measured. */
  dealCards(entry: BookEntry, tray: HTMLElement, cast?: Cast): void;

  characters: {
    /** The largest value of each of a character's numbers. */
    MOST: Record<"level" | "stat" | "casterLevel" | "count", number>;
    all(): Character[];
    currentIndex(): number;
    current(): Character;
    change(values: Partial<Character>): void;
    choose(index: number): void;
    /** Adds a character, and makes it the current one. */
    add(character?: Character, ids?: string[]): void;
    removeCurrent(): void;
    /** Moves the ticks and counts of the current character from old ids to new ones. */
    rename(renamed: Map<string, string>): void;
    /** What follows the ids in a link. */
    toLink(character: Character, ids: string[]): string;
    fromLink(fragment: string): Character;
    /** The name that a record had when it was last seen. */
    nameOf(id: string): string;
    rememberNames(entries: BookEntry[]): void;
  };

  characterForm: {
    element: HTMLElement;
    /** The entries give the classes and extra lists that the rules do not. */
    show(entries: BookEntry[]): void;
  };

  bookViews: {
    /** By level if the character has a class, and else by name. */
    arrange(entries: BookEntry[], character: Character): BookItem[];
    list(items: BookItem[], character: Character, editable: boolean): HTMLElement[];
    /** Rows for records that are known only by their ids. */
    unloaded(ids: string[]): HTMLElement[];
    /** The entry, with the character's numbers in its `html`. */
    withNumbers(item: BookItem): BookEntry;
  };

  exports: {
    link(entries: BookEntry[]): string;
    /** The ids in the fragment of such a link. */
    readLink(fragment: string): string[];
    richText(entries: BookEntry[]): Record<string, string>;
    savedQuery(entries: BookEntry[], character?: Character): string;
  };
}
