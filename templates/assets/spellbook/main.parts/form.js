// The form in which the reader chooses a character, and gives its class, level and score.
"use strict";
/* global Spellpress */

(() => {
  const { casting, characters, make, update } = Spellpress;
  const { MOST } = characters;

  /** @type {SpellpressGlobal["label"]} */
  const label = (key, values, fallback) => Spellpress.label(`spellbook.${key}`, values, fallback);

  /**
   * @param {string} key
   * @param {HTMLElement} control
   */
  function field(key, control) {
    control.id = `character-${key}`;
    const caption = make("label", { htmlFor: control.id }, label(key));
    return make("div", { className: `field field-${key}` }, caption, control);
  }

  /** @param {number} most */
  const numberBox = (most) =>
    make("input", { type: "number", inputMode: "numeric", min: "1", max: `${most}` });

  const chooser = make("select");
  const classes = make("select");
  const boxes = {
    name: make("input", { maxLength: 80, autocomplete: "off" }),
    level: numberBox(MOST.level),
    stat: numberBox(MOST.stat),
    casterLevel: numberBox(MOST.casterLevel),
    dcBonus: make("input", { placeholder: label("dc_bonus_example"), autocomplete: "off" }),
  };
  const lists = make("fieldset", { className: "extra-lists" });
  const problem = make("p", { id: "character-problem", role: "status" });

  const add = make("button", { id: "new-character", className: "button" }, label("new_character"));
  const remove = make("button", { id: "delete-character", className: "button" });
  remove.append(label("delete_character"));
  const choice = field("character", chooser);

  const more = make(
    "details",
    {},
    make("summary", {}, label("more")),
    make(
      "div",
      { className: "fields" },
      field("caster_level", boxes.casterLevel),
      field("dc_bonus", boxes.dcBonus),
      lists,
    ),
  );
  const casterFields = [
    field("class", classes),
    field("level", boxes.level),
    field("stat", boxes.stat),
  ];
  const element = make(
    "section",
    { className: "character", ariaLabel: label("character") },
    make(
      "div",
      { className: "fields" },
      choice,
      field("name", boxes.name),
      ...casterFields,
      make("div", { className: "actions" }, add, remove),
    ),
    more,
    problem,
  );

  /**
   * To replace children needlessly would close an open menu, and lose the keyboard's place.
   * @param {HTMLElement} parent
   * @param {HTMLElement[]} children
   */
  function fill(parent, children) {
    if (parent.innerHTML !== children.map((child) => child.outerHTML).join("")) {
      parent.replaceChildren(...children);
    }
  }

  /**
   * @param {BookEntry[]} entries
   * @param {Character} character
   */
  function showClasses(entries, character) {
    const games = Object.entries(Spellpress.bookRules?.games ?? {});
    const groups = games.map(([game, rules]) => {
      const keys = new Set([
        ...Object.keys(rules.classes),
        ...entries.flatMap((e) => (e.game === game ? Object.keys(e.casting?.levels ?? {}) : [])),
        ...(character.game === game && character.class ? [character.class] : []),
      ]);
      const options = [...keys]
        .map((key) => new Option(casting.className(key), `${game}:${key}`))
        .sort((a, b) => a.text.localeCompare(b.text));
      const title = label(`game_${game.replaceAll("-", "_")}`, {}, game);
      return games.length > 1 ? make("optgroup", { label: title }, ...options) : options;
    });

    fill(classes, [new Option(label("no_class"), ""), ...groups.flat()]);
    update(classes, { value: character.class && `${character.game}:${character.class}` });
    casterFields.forEach((part) => (part.hidden = games.length === 0));
  }

  /**
   * @param {BookEntry[]} entries
   * @param {Character} character
   */
  function showLists(entries, character) {
    const keys = new Set([
      ...character.extraLists,
      ...entries
        .filter(({ game }) => game === character.game)
        .flatMap((entry) => Object.keys(entry.casting?.extra_lists ?? {})),
    ]);
    const choices = [...keys]
      .sort()
      .map((value) => {
        const name = casting.capitalize(casting.translate("extra_list", value));
        return make("label", {}, make("input", { type: "checkbox", value }), name);
      });

    fill(lists, [make("legend", {}, label("extra_lists")), ...choices]);
    lists.hidden = keys.size === 0;
    for (const box of lists.querySelectorAll("input")) {
      box.checked = character.extraLists.includes(box.value);
    }
  }

  /** @param {Character} character */
  function problemOf(character) {
    const wrong = Object.values(boxes).find((box) => !box.validity.valid);
    if (wrong) {
      return label("number_wrong", { name: wrong.labels?.[0].textContent ?? "", most: wrong.max });
    }
    if (!casting.readDcBonuses(character.dcBonus)) {
      return label("dc_bonus_wrong");
    }
    const isComplete = Spellpress.bookRules && character.class && character.level;
    const canCast = [0, 1].some((level) => casting.slots(character, level));
    return isComplete && !canCast ? label("cannot_cast") : "";
  }

  /** @param {BookEntry[]} entries */
  function show(entries) {
    const all = characters.all();
    const character = characters.current();
    fill(chooser, all.map(({ name }, i) => new Option(name || label("unnamed"), `${i}`)));
    update(chooser, { selectedIndex: characters.currentIndex() });
    choice.hidden = remove.hidden = all.length === 1;
    more.hidden = !character.class;

    for (const [key, box] of Object.entries(boxes)) {
      if (box !== document.activeElement || !document.hasFocus()) {
        update(box, { value: `${Reflect.get(character, key) || ""}` });
      }
    }
    showClasses(entries, character);
    showLists(entries, character);
    update(problem, { textContent: problemOf(character) });
  }

  for (const [key, box] of Object.entries(boxes)) {
    box.addEventListener("input", () => characters.change({ [key]: box.value }));
  }

  classes.addEventListener("change", () => {
    const [game, ...key] = classes.value.split(":");
    const extraLists = game === characters.current().game ? characters.current().extraLists : [];
    characters.change({ game, class: key.join(":"), extraLists });
  });

  lists.addEventListener("change", () => {
    const chosen = [...lists.querySelectorAll("input")].filter((box) => box.checked);
    characters.change({ extraLists: chosen.map((box) => box.value) });
  });

  chooser.addEventListener("change", () => characters.choose(chooser.selectedIndex));

  add.addEventListener("click", () => {
    characters.add();
    boxes.name.value = "";
    boxes.name.focus();
  });

  remove.addEventListener("click", () => {
    if (confirm(label("confirm_delete", { name: characters.current().name || label("unnamed") }))) {
      characters.removeCurrent();
    }
  });

  Spellpress.characterForm = { element, show };
})();
