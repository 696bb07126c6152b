// A DCC spell's page: rolls the spell check, and makes every die in the text a button.
"use strict";
/* global Spellpress */

(() => {
  const DIE = String.raw`(?:\d{1,3}|CL|\(CL\))?d(?:[1-9]\d{0,2}\b|%)`;
  const NAME = String.raw`(?:CL|caster level|STR|AGI|STA|PER|INT|LCK)\b`;
  const TERM = String.raw`(?:${DIE}|(?:\d+\*)?${NAME}|\d+\b)`;
  const DICE = new RegExp(String.raw`(?<!\w)${DIE}(?:(?: ?\+ ?|[-–−])${TERM})*`, "g");

  // The words around some dice that change how many are rolled. They are read as the labels beside
  // the rows are, so that a die and its label give the same answer.
  const JOINING = "and|or|for|to|per|plus|times|minus|x|each|every|in|at|on|within";
  const NOUN = String.raw`(?: (?!(?:${JOINING})\b)[a-z][a-z-]*| in(?= damage)){0,5}?`;
  const WHOSE = String.raw`(?:(?:the|his|her|its|their|your) )?(?:[a-z]+['’]s )?`;
  const LEVEL = String.raw`${WHOSE}(?:caster ?level|level|CL)\b`;
  const PLUS = String.raw`,? ?(?:\+ ?|plus )`;
  const EACH_LEVEL = String.raw`${NOUN} ?(?:per|/|for (?:each|every)) ?${LEVEL}`;
  const ABILITY = String.raw`${WHOSE}(?<ability>str|agi|sta|per|int|l)[a-z]* mod(?:ifier)?\b`;
  const SO_MANY_EACH = String.raw`(?:an additional )?(?<each>\d+|one)${EACH_LEVEL}`;
  const ADDED = `${NOUN}${PLUS}(?:${SO_MANY_EACH}|(?<level>${LEVEL})|${ABILITY})`;
  const SCALING = new RegExp(`^(?:${ADDED}|(?<times>${EACH_LEVEL}))`, "i");

  const ARITHMETIC = String.raw` ?[x×*/÷] ?(?:[\d(]|${LEVEL})| (?:times|minus|multiplied|divided) `;
  const BY_LEVEL = String.raw`(?: per| for every|${PLUS})[^.,;]{0,24}\b(?:levels?|CL)\b`;
  const OTHER_SCALING = new RegExp(`^${NOUN}(?:${ARITHMETIC}|${BY_LEVEL})`, "i");
  const MULTIPLIED = /(?:(?:\d|CL|level) ?[x×*] ?|(?:CL|level|\d) times )$/i;
  const SHOWN_FOR_MS = 8000;

  const form = /** @type {HTMLFormElement} */ (document.querySelector(".roller"));
  const status = /** @type {HTMLElement} */ (document.querySelector(".rolled"));
  let timer = 0;

  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

  /** @param {number} sides */
  const rollDie = (sides) => 1 + Math.floor(Math.random() * sides);

  /** @param {number[]} numbers */
  const totalOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

  /**
   * The signed terms of some dice, in notation.
   * @param {string} dice
   */
  function termsOf(dice) {
    const notation = dice.replace(/caster level|\(CL\)/g, "CL").replace(/[–−]/g, "-");
    return notation.replaceAll(" ", "").split(/(?=[-+])/);
  }

  /**
   * "Per level" multiplies the last term: 2d6 gives 2*CLd6, and 1d8+2 gives 1d8+2*CL.
   * @param {string} dice
   */
  function timesLevel(dice) {
    const terms = termsOf(dice);
    const [count, sides] = String(terms.pop()).split("d");
    const product = /^[-+]?1?$/.test(count) ? `${count.replace("1", "")}CL` : `${count}*CL`;
    return [...terms, sides ? `${product}d${sides}` : product].join("");
  }

  /**
   * The whole amount that some dice are a part of, or "" if it cannot be rolled for certain.
   * @param {string} dice
   * @param {{before: string, after: string}} words
   */
  function amountOf(dice, { before, after }) {
    const scaling = SCALING.exec(after);
    if (MULTIPLIED.test(before) || OTHER_SCALING.test(after.slice(scaling?.[0].length))) {
      return "";
    }

    const { each, level, ability, times } = scaling?.groups ?? {};
    if (each) {
      return timesLevel(`${dice}+${each.replace(/one/i, "1")}`);
    }
    if (ability) {
      return `${dice}+${ability.length === 1 ? "LCK" : ability.toUpperCase()}`;
    }
    if (level) {
      return `${dice}+CL`;
    }
    return times ? timesLevel(dice) : dice;
  }

  /**
   * A number, a name such as CL, or their product.
   * @param {string} text
   */
  function valueOf(text) {
    const factors = text.split("*").map((part) => Number(field(part)?.value ?? part));
    return factors.reduce((product, factor) => product * factor, 1);
  }

  /**
   * The number of each die, and of each other term.
   * @param {string} term
   * @returns {number[]}
   */
  function rollTerm(term) {
    const sign = term.startsWith("-") ? -1 : 1;
    const [count, sides] = term.replace(/^[-+]/, "").split("d");
    if (!sides) {
      return [sign * (/^\d+$/.test(count) ? Number(count) : valueOf(count))];
    }

    const length = Math.min(count.includes("CL") ? valueOf(count) : Number(count || 1), 999);
    return Array.from({ length }, () => sign * rollDie(sides === "%" ? 100 : Number(sides)));
  }

  /**
   * Shows "what: 3 + 4 = 7".
   * @param {string} what
   * @param {number[]} numbers
   * @param {string} [remark]
   */
  function announce(what, numbers, remark = "") {
    const sum = numbers.join(" + ").replaceAll("+ -", "− ");
    const working = numbers.length > 1 && numbers.length <= 12 ? `${sum} = ` : "";
    const bold = Object.assign(document.createElement("b"), { textContent: totalOf(numbers) });
    status.replaceChildren(`${what}: ${working}`, bold, remark);

    clearTimeout(timer);
    timer = setTimeout(() => status.replaceChildren(), SHOWN_FOR_MS);
  }

  /**
   * Lights the row for a roll, and puts out the others. Below a table that starts at 1, it is the
   * first row. Returns a remark if no row has the roll.
   * @param {Element} section
   * @param {number} roll
   */
  function light(section, roll) {
    const rows = /** @type {HTMLElement[]} */ ([...section.querySelectorAll("tr[data-from]")]);
    const lowest = Math.min(Number(rows[0]?.dataset.from), 1);
    const counted = Math.max(roll, lowest);
    const lit = rows.find(
      ({ dataset }) => counted >= Number(dataset.from) && counted <= Number(dataset.to || Infinity),
    );

    for (const row of rows) {
      row.removeAttribute("aria-current");
    }
    lit?.setAttribute("aria-current", "true");
    lit?.scrollIntoView({ block: "nearest" });

    if (lit) {
      return "";
    }
    const last = rows.at(-1)?.dataset.to;
    return last && roll > Number(last)
      ? ` (${Spellpress.label("dice.past_last_row", { last })})`
      : ` (${Spellpress.label("dice.no_row")})`;
  }

  /** @param {SubmitEvent} event */
  function rollCheck(event) {
    event.preventDefault();
    const [natural] = rollTerm(field("die").value);
    const modifier = valueOf("modifier");

    // A natural 1 fails whatever the modifier.
    const numbers = natural === 1 || modifier === 0 ? [natural] : [natural, modifier];
    const remark = light(/** @type {Element} */ (form.closest("section")), totalOf(numbers));
    const failure = ` (${Spellpress.label("dice.natural_1")})`;
    announce(Spellpress.label("dice.check"), numbers, natural === 1 ? failure : remark);
  }

  /**
   * Adds a field to the form for a name that the dice use, if it has none yet.
   * @param {string} name
   */
  function askFor(name) {
    if (field(name)) {
      return;
    }
    const isLevel = name === "CL";
    const input = Object.assign(document.createElement("input"), { type: "number", name });
    Object.assign(input, { value: isLevel ? 1 : 0, min: isLevel ? 0 : -9, max: 99 });

    const label = document.createElement("label");
    label.append(isLevel ? Spellpress.label("dice.caster_level") : name, input);
    form.append(label);
  }

  /**
   * @param {string} dice As they are written.
   * @param {string} amount What they roll.
   */
  function diceButton(dice, amount) {
    const terms = termsOf(amount);
    (terms.join("").match(/[A-Z]+/g) ?? []).forEach(askFor);

    const button = document.createElement("button");
    const title = Spellpress.label("dice.roll", { dice: amount });
    Object.assign(button, { className: "dice", textContent: dice, title });
    button.addEventListener("click", () => {
      const numbers = terms.flatMap(rollTerm);
      const side = button.closest(".side-die")?.closest("section");
      announce(amount, numbers, side ? light(side, totalOf(numbers)) : "");
    });
    return button;
  }

  /**
   * The text on either side of a node in its paragraph, across any bold or marked words.
   * @param {Text} text
   */
  function wordsAround(text) {
    const block = text.parentElement?.closest("p, li, dd, td, th, h2") ?? text;
    const range = new Range();
    range.selectNodeContents(block);
    range.setEndBefore(text);
    const before = range.toString();
    const after = String(block.textContent).slice(before.length + text.length);
    return { before, after: after.replace(/\s+/g, " ") };
  }

  /** @param {Text} text */
  function addButtons(text) {
    for (const found of [...text.data.matchAll(DICE)].reverse()) {
      const dice = text.splitText(found.index);
      dice.splitText(found[0].length);
      const amount = amountOf(found[0], wordsAround(dice));
      if (amount) {
        dice.replaceWith(diceButton(found[0], amount));
      }
    }
  }

  /** @param {Element} root */
  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement?.closest("a, form, header")) {
        texts.push(/** @type {Text} */ (walker.currentNode));
      }
    }
    return texts;
  }

  /** One caster rolls on many pages, so every page starts with the values that were last set. */
  function keepValues() {
    const { settings } = Spellpress;
    for (const input of [field("die"), ...form.querySelectorAll("input")]) {
      const key = `roller:${input.name}`;
      input.value = settings.get(key) || input.value;
      input.addEventListener("input", () => settings.set(key, input.value));
    }
  }

  /**
   * A link to a row names the page's file, but the viewer shows the page under another address.
   * Following it there would load the page again.
   * @param {HTMLAnchorElement} link
   */
  function keepOnPage(link) {
    if (!link.hash || link.pathname !== location.pathname) {
      return;
    }
    link.addEventListener("click", (event) => {
      if (location.search && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
        event.preventDefault();
        location.replace(link.hash);
      }
    });
  }

  const article = /** @type {Element} */ (form.closest("article"));
  form.addEventListener("submit", rollCheck);
  textsIn(article).forEach(addButtons);
  article.querySelectorAll("a").forEach(keepOnPage);
  keepValues();
})();
