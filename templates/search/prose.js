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

  /**
   * @param {number} index the entry's
   * @param {string} text
   */
  add(index, text) {
    const words = searchWords(text);
    this.#texts[index] = words;
    for (const word of words.split(" ")) {
      const holders = this.#holders.get(word);
      if (!holders) {
        this.#holders.set(word, [index]);
      } else if (holders[holders.length - 1] !== index) {
        holders.push(index);
      }
    }
  }

  /**
   * Has a 1 for each entry with a word that starts with the term.
   * @param {string} term
   */
  find(term) {
    const found = new Uint8Array(this.#texts.length);
    const anywhere = isUnspaced(term);
    this.#holders.forEach((holders, word) => {
      if (anywhere ? word.includes(term) : word[0] === term[0] && word.startsWith(term)) {
        for (const index of holders) {
          found[index] = 1;
        }
      }
    });
    return found;
  }

  /**
   * Whether an entry has these words side by side.
   * @param {number} index
   * @param {string} words
   */
  hasPhrase(index, words) {
    return this.#texts[index]?.includes(words) ?? false;
  }
}
