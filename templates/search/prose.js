// Finding words in running text.
/* global searchWords */
/* exported Concordance, isUnspaced */

/**
 * Whether text is in a script that runs its words together.
 * @param {string} text
 */
function isUnspaced(text) {
  return /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Khmr}]/u.test(text);
}

/** A text for each entry, and for each word the entries that have it. */
class Concordance {
  /** @type {string[]} */
  #texts = [];
  /** @type {Map<string, number[]>} */
  #holders = new Map();
  /** @type {Map<string, [word: string, holders: number[]][]>} */
  #byInitial = new Map();
  /** @type {string[]} For each entry, the last phrase that it turned out to lack. */
  #lacking = [];

  /** @param {string} word */
  #holdersOf(word) {
    let holders = this.#holders.get(word);
    if (!holders) {
      holders = [];
      this.#holders.set(word, holders);

      const alike = this.#byInitial.get(word[0]) ?? [];
      alike.push([word, holders]);
      this.#byInitial.set(word[0], alike);
    }
    return holders;
  }

  /**
   * @param {number} index the entry's
   * @param {string} text
   */
  add(index, text) {
    const words = searchWords(text);
    this.#texts[index] = words;
    this.#lacking[index] = "";
    for (const word of words.split(" ")) {
      const holders = this.#holdersOf(word);
      if (holders.at(-1) !== index) {
        holders.push(index);
      }
    }
  }

  /**
   * Has a 1 for each entry with a word that starts with the term.
   * @param {string} term
   */
  find(term) {
    const matches = isUnspaced(term)
      ? [...this.#holders].filter(([word]) => word.includes(term))
      : (this.#byInitial.get(term[0]) ?? []).filter(([word]) => word.startsWith(term));

    const found = new Uint8Array(this.#texts.length);
    for (const [, holders] of matches) {
      for (const index of holders) {
        found[index] = 1;
      }
    }
    return found;
  }

  /**
   * Whether an entry has these words side by side. Typing on cannot find what was lacking.
   * @param {number} index
   * @param {string} words
   */
  hasPhrase(index, words) {
    const lacking = this.#lacking[index];
    if (index >= this.#texts.length || (lacking && words.startsWith(lacking))) {
      return false;
    }

    const found = this.#texts[index].includes(words);
    this.#lacking[index] = found ? "" : words;
    return found;
  }
}
