// The parts of the home page's application. main.js joins them up.

/** What the URL holds: the query, and the id of the selected record. */
interface Place {
  q: string;
  show: string;
}

/** What a framed page asks of the viewer: to follow a link, or to go to the search box. */
interface ViewerRequest {
  open?: string;
  search?: boolean;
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
    /** Sets the filters to what a query says. */
    reflect(text: string): void;
    /** `listener` gets the query as the reader's choice rewrites it. */
    listen(listener: (text: string) => void): void;
  };

  results: {
    list: HTMLOListElement;
    show(result: Search.Result): void;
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
