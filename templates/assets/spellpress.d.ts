// The Spellpress global, and the search engine that assets/search.js adds to it.

declare var Spellpress: SpellpressGlobal;

interface SpellpressGlobal {
  search: Search.Engine;
}

declare namespace Search {
  /** One published record, or a campaign page or volume. */
  interface Entry {
    /** Its place among all entries, which are sorted by name. */
    index: number;
    /** "spells/fireball" */
    id: string;
    /** From the site's root, percent-encoded: "spells/fireball.html". */
    url: string;
    name: string;
    kind: string;
    game: string;
    slug: string;
    aliases: string[];
    subtitle: string;
    summary: string;
    /** What picks its colour: a school, or else the kind. */
    category: string;
    /** By class. A level that belongs to no class has the key "". */
    levels: Map<string, number>;
    /** It is no record: it has no facts, and only words find it. */
    page?: true;
  }

  /** One part of a fact's value. */
  interface FactEntry {
    key: string;
    text: string;
    number: number;
  }

  type FaultState = "syntax error" | "bracket mismatch" | "invalid character";

  interface Fault {
    state: FaultState;
    /** "unknown phrase 'school is evokation'" */
    message: string;
    /** "did you mean 'school is evocation'?"; or "". */
    hint: string;
    /** Offsets into the text. They are equal where something is missing. */
    from: number;
    to: number;
    /** What comes before it is a whole phrase, with no "&" or "|" after it. */
    unjoined?: boolean;
  }

  interface Result {
    state: "ok" | FaultState;
    fault: Fault | null;
    /** How the text was read. Words and phrases mix with "&": `fire ball & is wizard`. */
    mode: "all" | "words" | "query" | "mixed";
    /** The words among it; or "". */
    words: string;
    /** Best first for words, and else by name. Empty after a fault. */
    entries: Entry[];
    /** The one class that the query is about; or "". */
    focus: string;
    /** Data that may add to the entries is on its way: see `onData`. */
    pending: boolean;
    /** Why data that might add to the entries did not come; or "". See `retry`. */
    problem: string;
  }

  interface Completion {
    /** "wizard level = …" */
    label: string;
    /** The whole text with this completion made, and where the caret then goes. */
    text: string;
    caret: number;
  }

  interface Choice {
    /** "evocation", "3" */
    value: string;
    /** "school is evocation", "wizard level = 3" */
    phrase: string;
    /** The phrase and its other spellings: "school is evo". */
    spellings: string[];
    /** How many entries it selects: never 0. */
    count: number;
  }

  /** A filter, as a game's table of facts defines it. */
  interface Filter {
    name: string;
    label: string;
    /** The fact whose values it offers. */
    fact: string;
    /** Whether it offers the fact's numbers rather than its keys. */
    numbers: boolean;
    /** Whether its values are classes. */
    classes: boolean;
    /** Whether its fact is a flag, and so has one value, which is "". */
    flag: boolean;
    /** Values that it does not offer. */
    unlisted: string[];
    /** Whether its values are categories of the theme's [colours]. */
    categories: boolean;
    /** Values that are shown in capitals. */
    initialisms: string[];
    /** Whether results can be coloured by it. */
    colours: boolean;
  }

  /** By the name of each filter. */
  type Facets = Record<string, Choice[]>;

  /** The optional members are missing where a site has its own engine.js from release 1.0. */
  interface Engine {
    /** Fetches the first data. All else needs it to have resolved. It may be called again. */
    load(): Promise<void>;
    /** Has the next search send again for the data that failed to come. */
    retry?(): void;
    /** Gets ready for typing, in the background. It sends for the descriptions too. */
    warmUp(): Promise<void>;
    /** Calls `listener` when more data has come, or has failed to: search again then. */
    onData(listener: () => void): void;
    /** The records. It is a new array if the site is found to have been republished. */
    entries(): Entry[];
    /** The campaign pages and volumes. */
    pages?(): Entry[];
    /** An entry's value of a fact such as "school"; empty if it has none. */
    fact(entry: Entry, name: string): FactEntry[];

    /** Takes words, a query, or both. Blank text gives every record. */
    find(text: string, options?: { pages?: boolean }): Result;
    /** Takes the query language alone, exactly as the program does. */
    query(text: string): Result;
    /** Phrases and #saved# names for what is being typed at the caret, best first. */
    complete(text: string, caret: number): Completion[];
    filters(): Filter[];
    /** What filters can offer. With a class, the levels are that class's. */
    facets(focus?: string): Facets;

    /** For the data files, which call it. */
    receive(part: string, data: unknown): void;
  }
}
