// A DCC spell's page: rolls the spell check, and makes every die in the text a button.
"use strict";

(() => {
  const DIE = String.raw`(?:\d{1,3}|CL|\(CL\))?d(?:[1-9]\d{0,2}\b|%)`;
  const NAME = String.raw`(?:CL|caster level|STR|AGI|STA|PER|INT|LCK)\b`;
  const TERM = String.raw`(?:${DIE}|(?:\d+\*)?${NAME}|\d+\b(?! (?:\w+ )?(?:points? )?per\b))`;
  const DICE = new RegExp(String.raw`(?<!\w)${DIE}(?:(?: ?\+ ?|[-–−])${TERM})*`, "g");
  const SHOWN_FOR_MS = 8000;

  const form = /** @type {HTMLFormElement} */ (document.querySelector(".roller"));
  const status = /** @type {HTMLElement} */ (document.querySelector(".rolled"));
  let timer = 0;

  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

  /** @param {number} sides */
  const rollDie = (sides) => 1 + Math.floor(Math.random() * sides);

  /**
   * The signed terms of some dice, in notation.
   * @param {string} dice
   */
  function termsOf(dice) {
    const notation = dice.replace(/caster level|\(CL\)/g, "CL").replace(/[–−]/g, "-");
    return notation.replaceAll(" ", "").split(/(?=[-+])/);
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

    const length = Math.min(count === "CL" ? valueOf(count) : Number(count || 1), 999);
    return Array.from({ length }, () => sign * rollDie(sides === "%" ? 100 : Number(sides)));
  }

  /**
   * Shows "what: 3 + 4 = 7", and returns the total.
   * @param {string} what
   * @param {number[]} numbers
   * @param {string} [remark]
   */
  function announce(what, numbers, remark = "") {
    const total = numbers.reduce((sum, number) => sum + number, 0);
    const sum = numbers.join(" + ").replaceAll("+ -", "− ");
    const working = numbers.length > 1 && numbers.length <= 12 ? `${sum} = ` : "";
    const bold = Object.assign(document.createElement("b"), { textContent: total });
    status.replaceChildren(`${what}: ${working}`, bold, remark);

    clearTimeout(timer);
    timer = setTimeout(() => status.replaceChildren(), SHOWN_FOR_MS);
    return total;
  }

  /**
   * Lights the row for a roll, and puts out the others. Below a table that starts at 1, it is the
   * first row; in a gap, none.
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
  }

  /** @param {SubmitEvent} event */
  function rollCheck(event) {
    event.preventDefault();
    const [natural] = rollTerm(field("die").value);
    const modifier = valueOf("modifier");

    // A natural 1 fails whatever the modifier.
    const numbers = natural === 1 || modifier === 0 ? [natural] : [natural, modifier];
    const total = announce("Spell check", numbers, natural === 1 ? " (a natural 1)" : "");
    light(/** @type {Element} */ (form.closest("section")), total);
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
    label.append(isLevel ? "Caster level" : name, input);
    form.append(label);
  }

  /** @param {string} dice */
  function diceButton(dice) {
    const terms = termsOf(dice);
    (terms.join("").match(/[A-Z]+/g) ?? []).forEach(askFor);

    const button = document.createElement("button");
    Object.assign(button, { className: "dice", textContent: dice, title: `Roll ${dice}` });
    button.addEventListener("click", () => {
      const total = announce(dice, terms.flatMap(rollTerm));
      const side = button.closest(".side-die")?.closest("section");
      if (side) {
        light(side, total);
      }
    });
    return button;
  }

  /** @param {Text} text */
  function addButtons(text) {
    for (const found of [...text.data.matchAll(DICE)].reverse()) {
      const dice = text.splitText(found.index);
      dice.splitText(found[0].length);
      dice.replaceWith(diceButton(found[0]));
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

  form.addEventListener("submit", rollCheck);
  textsIn(/** @type {Element} */ (form.closest("article"))).forEach(addButtons);
})();
