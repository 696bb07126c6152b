// The search engine's own types. Its interface is in ../assets/spellpress.d.ts.

declare namespace Search {
  // What the data files hold. src/site/web/search/index*.c writes them.

  interface PhraseData {
    /** "wizard level {number}" */
    words: string;
    test: "has" | "number" | "contains" | "equals" | "begins" | "ends";
    negated?: true;
    /** Its first string is the key. */
    keyed?: true;
    /** Another way to write an earlier phrase. */
    variant?: true;
    least?: number;
    most?: number;
    /** Its key is a class, which then says whose level is meant. */
    namesClass?: true;
    /** For each game that can answer, the fact that it answers by, and the key or "". */
    senses: [kind: string, fact: string, key: string, game: string][];
  }

  /** With neither a phrase nor gaps, it is every entry. */
  interface SavedData {
    name: string;
    phrase?: string;
    /** The distance of each member from the one before. */
    gaps?: number[];
    focus?: string;
  }

  interface ColumnData {
    plain: boolean;
    entries: (string | [key: string, text: string, number: number])[];
    rows: number[][];
  }

  interface PageData {
    id: string;
    name: string;
    kind: "campaign_page" | "volume";
    aliases: string[];
  }

  interface PartData {
    /** How many records each script of a costly fact holds. Only the first part says. */
    shardSize?: number;
    stamp: string;
    columns: Record<string, ColumnData>;
    /** Of the first part: the campaign pages and volumes. */
    pages?: PageData[];
    /** Of the part "pages": the text of each, by its id. */
    texts?: Record<string, string>;
    language?: {
      /** By game. */
      folders: Record<string, string>;
      filters: Filter[];
      phrases: PhraseData[];
      saved: SavedData[];
    };
  }

  // The same, ready for use.

  interface Phrase extends PhraseData {
    /** Its letters and signs alone: `wizardlevel=`. */
    signature: string;
  }

  interface Column {
    /** Whether only its entries' text is compared, and not their keys. */
    plain: boolean;
    entries: FactEntry[];
    /** For each record, the places of its entries. */
    rows: number[][];
    /** For each entry, the folded texts that it answers to. Made when first needed. */
    folded: string[][];
    /** Each key that its entries have. */
    keys: string[];
  }

  interface Library {
    shardSize: number;
    stamp: string;
    entries: Entry[];
    byGame: Map<string, Entry[]>;
    columns: Map<string, Column>;
    filters: Filter[];
    phrases: Phrase[];
    /** Those about a game that the site has. */
    useful: Phrase[];
    bySignature: Map<string, Phrase>;
    /** By loose name. */
    saved: Map<string, SavedData>;
    /** The facets that are the same for every class. Made when first needed. */
    choices?: Facets;
  }

  /** How it stands with data that the first load lacks. */
  interface Request {
    pending: boolean;
    /** Why it did not come; or "". */
    problem: string;
  }

  /** All that the engine has of one build of the site. */
  interface Loaded {
    library: Library;
    pages: Entry[];
    /** For word search alone. */
    withPages: Library;
    index: WordIndex;
    /** By fact. */
    requests: Map<string, Request>;
  }

  // Queries.

  interface Token {
    kind: "word" | "string" | "comparison" | "saved" | "and" | "or" | "(" | ")" | "end";
    text: string;
    /** What stands between the quotes or the hashes; a comparison's number. */
    value: string;
    /** Of a comparison: those of "<", "=" and ">" that satisfy it. */
    comparator: string;
    from: number;
    to: number;
  }

  interface Question {
    phrase: Phrase;
    key: string;
    text: string;
    comparator: string;
    number: number;
  }

  type Query =
    | { kind: "all" | "any" | "not"; parts: Query[] }
    | { kind: "phrase"; question: Question }
    | { kind: "set"; saved: SavedData };

  // Words.

  /** A name or an alias. */
  interface Title {
    entry: Entry;
    alias: boolean;
    folded: string;
    /** Places in the dictionary. */
    words: number[];
    joined: string;
    /** See letterBits. */
    letters: number;
  }

  interface WordIndex {
    /** Of the entries. */
    count: number;
    titles: Title[];
    /** Every title, folded. */
    names: Set<string>;
    /** Every word of every title. */
    dictionary: { word: string; letters: number }[];
    /** For each entry: its name, subtitle, tags and summary; and its other text, once loaded. */
    outlines: Concordance;
    descriptions: Concordance;
    /** What each word of the dictionary costs, for the terms of the last search. */
    costs: Map<string, number[]>;
  }
}
