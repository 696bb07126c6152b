// Works out a character's numbers from formulas and the game's tables, as src/casting/ does.
"use strict";
/* global Spellpress */

(() => {
  const LARGEST_DC_BONUS = 20;
  const MODIFIER = /([+-]\d+)?\+mod$/;

  /** @param {string} text */
  const capitalize = (text) => text.replace(/^./u, (first) => first.toUpperCase());

  /** @type {SpellpressGlobal["casting"]["translate"]} */
  const translate = (group, word) =>
    Spellpress.label(`values.${group}_${word.replaceAll(/[ .-]/g, "_")}`, {}, word);

  /** @param {string} key */
  const className = (key) => capitalize(translate("class", key));

  /** @param {number} number */
  const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

  /** @param {Character} character */
  const modifierOf = ({ stat }) => Math.floor(stat / 2) - 5;

  /**
   * A key that a user wrote may be "constructor", which every object inherits.
   * @template Value
   * @param {Record<string, Value> | undefined} object
   * @param {string} key
   */
  const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

  /**
   * @param {Character} character
   * @param {string} game
   */
  function rulesOf(character, game) {
    const rules = own(Spellpress.bookRules?.games, game);
    if (!rules || !character.class || !character.level) {
      return null;
    }

    const table = own(rules.classes, character.class) ?? rules.otherClass;
    const casterLevel =
      character.casterLevel || (table.casterLevels?.[character.level - 1] ?? character.level);
    const row = Math.min(casterLevel, rules.dcs.length) - 1;
    return { ...rules, table, casterLevel, baseDcs: rules.dcs[row], attack: rules.attacks?.[row] };
  }

  /** @type {SpellpressGlobal["casting"]["slots"]} */
  function slots(character, level, game = character.game) {
    const rules = rulesOf(character, game);
    const cell = rules?.table.slots[character.level - 1][level];
    if (!rules || !cell || (character.stat && character.stat < cell[1])) {
      return null;
    }

    const { table } = rules;
    const bonus = table === rules.otherClass ? 0 : rules.bonusSlots[character.stat >> 1][level];
    return {
      count: cell[0] + bonus,
      atWill: level === 0 && table.atWill,
      extra:
        level > 0 && (character.extraLists.length ? table.extraSlotWithLists : table.extraSlot),
      dc: character.stat ? rules.baseDcs[level] + modifierOf(character) : 0,
    };
  }

  /** @type {SpellpressGlobal["casting"]["readDcBonuses"]} */
  function readDcBonuses(text) {
    const items = text.toLowerCase().split(/[,;]/);
    const bonuses = items
      .filter((item) => item.trim())
      .map((item) => {
        const [, before = "", number, after = ""] =
          /^(\D*?)([+-]?\d+)( \D*)?$/.exec(item.trim()) ?? [];
        const bonus = before && after ? NaN : Number(number);
        return { subject: (before + after).trim(), bonus };
      });
    return bonuses.every(({ bonus }) => Math.abs(bonus) <= LARGEST_DC_BONUS) ? bonuses : null;
  }

  /**
   * The class's level comes first, unless only an extra list's is within the character's reach.
   * @param {BookEntry} entry
   * @param {Character} character
   */
  function levelOf(entry, character) {
    const level = own(entry.casting?.levels, character.class);
    const whose = entry.whose ? className(character.class) : "";
    const [extra] = Object.entries(entry.casting?.extra_lists ?? {})
      .filter(([key]) => character.extraLists.includes(key))
      .sort((a, b) => a[1] - b[1]);
    if (!extra) {
      return level === undefined ? {} : { level, whose, onList: true };
    }

    const name = capitalize(translate("extra_list", extra[0]));
    const mark = Spellpress.label(`spellbook.extra_list_of_${entry.game}`, { name }, name);
    const tooHigh = level !== undefined && character.level && !slots(character, level, entry.game);
    if (level === undefined || (extra[1] < level && tooHigh)) {
      return { level: extra[1], whose: whose && mark, mark, onList: true };
    }
    return { level, whose, mark: extra[1] === level ? mark : `${mark} ${extra[1]}`, onList: true };
  }

  /**
   * "+3", "7d6" or "7 rounds". Empty if it comes to less than 1.
   * @param {Scaling} scaling
   * @param {number} level
   */
  function scaled({ formula = {}, before = "", one = "", many = "" }, level) {
    const { base = 0, step = 0, per = 1, from = 0, least = 0, cap = Infinity, sides } = formula;
    const steps = Math.max(least, Math.floor(Math.max(0, level - from) / per));
    const number = Math.min(base + step * steps, cap);

    const growsDice = sides && !formula.dice;
    const count = growsDice ? number : formula.dice;
    const plus = growsDice ? (formula.plus ?? 0) : number;
    if (count) {
      return `${before}${count}d${sides}${plus ? signed(plus) : ""}${many}`;
    }
    return plus < 1 ? "" : `${before}${plus}${plus === 1 ? one : many}`;
  }

  /**
   * @param {string} dice
   * @param {Character} character
   */
  function withModifier(dice, character) {
    return dice.replace(MODIFIER, (ending, bonus = 0) => {
      const sum = Number(bonus) + modifierOf(character);
      if (!character.stat) {
        return ending;
      }
      return sum ? signed(sum) : "";
    });
  }

  /**
   * @param {Scaling[]} scalings
   * @param {Character} character
   * @param {number} level
   * @returns {Amount[]}
   */
  function amountsOf(scalings, character, level) {
    return scalings
      .filter((each) => level >= (each.from_level ?? 0) && level < (each.below_level ?? Infinity))
      .map((scaling) => {
        const { fixed, text = "", skip = 0 } = scaling;
        const noun = scaling.noun ? translate("amount", scaling.noun) : "";
        const shown = fixed ? withModifier(fixed, character) : scaled(scaling, level);
        return { text: fixed ? text.replace("{level}", `${level}`) : text, skip, noun, shown };
      })
      .filter(({ shown }) => shown && !MODIFIER.test(shown));
  }

  /**
   * @param {SpellFormulas} formulas
   * @param {number} level
   */
  function linesOf({ lines = {} }, level) {
    const worked = Object.entries(lines).map(([key, line]) => {
      const parts = typeof line === "string" ? [line] : line.map((part) => scaled(part, level));
      return [key, parts.includes("") ? "" : parts.join("")];
    });
    return Object.fromEntries(worked.filter(([, value]) => value));
  }

  /**
   * @param {SpellFormulas} formulas
   * @param {Character} character
   * @param {number} base
   */
  function dcOf({ save }, character, base) {
    if (!save || save.fixed || !character.stat) {
      return save?.fixed ?? 0;
    }
    return (readDcBonuses(character.dcBonus) ?? [])
      .filter(({ subject }) => !subject || save.subjects.includes(subject))
      .reduce((dc, { bonus }) => dc + bonus, base + modifierOf(character) + (save.bonus ?? 0));
  }

  /**
   * @param {BookEntry} entry
   * @param {Character} character
   * @param {number} level
   * @returns {Partial<Cast>}
   */
  function numbersOf({ casting, cardAmounts, game }, character, level) {
    const rules = rulesOf(character, game);
    if (!casting || !rules) {
      return {};
    }

    const { casterLevel, attack = 0 } = rules;
    return {
      caster: `${className(character.class)} ${character.level}`,
      casterLevel,
      dc: dcOf(casting, character, rules.baseDcs[level]),
      attack: casting.attack && character.stat ? signed(attack + modifierOf(character)) : "",
      lines: linesOf(casting, casterLevel),
      amounts: amountsOf(casting.amounts, character, casterLevel),
      cardAmounts: amountsOf(cardAmounts ?? casting.amounts, character, casterLevel),
      higherSlots: (casting.higher_slots ?? [])
        .filter((slot) => slots(character, slot.level, game)?.count)
        .map((slot) => ({ ...slot, value: withModifier(slot.value, character) })),
    };
  }

  /** @type {SpellpressGlobal["casting"]["cast"]} */
  function cast(entry, character) {
    /** @type {Cast} */
    const plain = {
      level: entry.level,
      whose: entry.whose ?? "",
      mark: "",
      onList: false,
      class: "",
      caster: "",
      prepared: 0,
      casterLevel: 0,
      dc: 0,
      attack: "",
      lines: {},
      amounts: [],
      cardAmounts: [],
      higherSlots: [],
    };

    const listed = character?.class ? levelOf(entry, character) : {};
    if (!character || listed.level === undefined) {
      return plain;
    }
    return {
      ...plain,
      ...listed,
      ...numbersOf(entry, character, listed.level),
      class: character.class,
      prepared: own(character.prepared, entry.id) ?? 0,
    };
  }

  Spellpress.casting = { cast, slots, readDcBonuses, capitalize, translate, className };
})();
