// The formatted records, for any page that shows them. The files in entries/ call `add`.
"use strict";
/* global Spellpress */

Spellpress.entries = {
  add: Spellpress.entryStore.add,

  load: async (ids) => (await Spellpress.entryStore.lookUp(ids)).found,

  // The build has escaped whatever the record's author wrote.
  render: (entry) => Spellpress.make("div", { innerHTML: entry.html }),
};
