// The parts of the home page's application. main.js joins them up.
//
// A site may have its own copy of any of these scripts from release 1.0, so no script counts on a
// member or an argument that is optional here. What is in a .parts folder is always there.

/** What the URL holds: what was typed, the filters as a query, and the selected record's id. */
interface Place {
  q: string;
  filters?: string;
  show: string;
}

/** What a framed page asks of the viewer: to follow a link, or to go to the box or the results. */
interface ViewerRequest {
  open?: string;
  search?: boolean;
  leave?: boolean;
}

/** What the filters are set to. Each map is from a filter's name to some of its values. */
interface Chosen {
  /** An entry must have one of each filter's. */
  wanted: Map<string, string[]>;
  /** An entry may have none of these. */
  unwanted: Map<string, string[]>;
  /** The terms of the query that are no filter's. */
  others: string[];
}

/** What the notice above the results says, and the link or button after it. */
interface Notice {
  text: string;
  action?: HTMLElement;
}

interface SpellpressGlobal {
  address: {
    read(): Place;
    /** Successive writes with the same `step` share one place in the history. */
    write(place: Place, step?: string): void;
    /** Finishes a write that was put off. */
    flush(): void;
  };

  editor: {
    box: HTMLInputElement;
    /** Colours the query, says why in words, and offers completions. */
    judge(result: Search.Result): void;
  };

  filters: {
    /** Sets the filters to what a query says. They count within what was typed. */
    reflect(text: string, typed?: Search.Result): void;
    /** What they are set to, in the reader's words. */
    describe?(): string;
    /** `listener` gets the query as the reader's choice rewrites it. */
    listen(listener: (text: string) => void): void;
  };

  chosen: {
    /** The filters that can narrow this site's records. */
    filters(): Search.Filter[];
    choicesOf(filter: Search.Filter): Search.Choice[];
    nameOf(filter: Search.Filter, value: string): string;
    read(text: string): Chosen;
    write(chosen: Chosen): string;
    /** A copy, with other values for one filter. */
    changed(chosen: Chosen, name: string, wanted: string[], unwanted: string[]): Chosen;
    /** Keeps the entries that pass. Levels are of the chosen classes, or else of its focus. */
    narrow(result: Search.Result, chosen: Chosen): Search.Result;
  };

  /** Makes the panel that has every filter. `change` gets each new choice of the reader's. */
  filterPanel(change: (chosen: Chosen) => void): {
    /** Opens it below an element, with the named filter unfolded. */
    open(below: HTMLElement, name: string): void;
    show(chosen: Chosen, within: () => Search.Result): void;
  };

  /** The entries whose names are most like some words, best first. */
  similarNames(words: string, entries: Search.Entry[]): Search.Entry[];

  /** Makes what stands above and below the results: their count, a notice, and offers. */
  resultStatus(): {
    /** Says what is going on while there is no result. */
    say(words: string): void;
    /** `shown` is how many results are in the list, which after a fault are the earlier ones. */
    count(result: Search.Result, shown: number): void;
    notify(notice: Notice | null): void;
    /** Suggests what to try when nothing matches. */
    offer(parts: (Node | string)[]): void;
  };

  results: {
    list: HTMLOListElement;
    show(result: Search.Result, keepingPlace?: boolean): void;
    /** Marks a record's row, or none, and returns its link if it is among the results. */
    select(id: string): HTMLAnchorElement | undefined;
  };

  viewer: {
    /** Whether the screen is wide enough for it. */
    room: MediaQueryList;
    /** Without an entry, it shows the welcome. */
    show(entry?: Search.Entry): void;
    focus(): void;
    listen(listener: (request: ViewerRequest) => void): void;
  };
}
