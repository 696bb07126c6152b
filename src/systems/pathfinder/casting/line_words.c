/* Chooses the words that a stat line's value is shown with: "up to 3 living creatures". */
#include "base/pattern.h"
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/formulas/rule.h"

enum { LONGEST_REPEAT = 20 };

/* Appends the words as they stand after a count. False if none could be put in the plural. */
static bool add_noun(Buf *out, const PfRule *rule, bool many)
{
    bool has_plural = false;
    for (const PfWord *word = rule->noun; word < rule->noun_end; word++) {
        if (pf_word_is(word, "/")) {
            continue;
        }

        bool is_spaced =
            !pf_word_touches_next(word - 1) || (word == rule->noun && word->kind != WORD_SIGN);
        buf_add(out, is_spaced ? STR(" ") : STR(""));

        if (word == rule->noun && rule->unit) {
            buf_add(out, str_from(many ? rule->unit->many : rule->unit->one));
            has_plural = true;
        } else if (pf_word_is(word, "ally")) {
            buf_add(out, many ? STR("allies") : word->text);
            has_plural = true;
        } else {
            bool is_counted = pf_word_is(word, COUNTED_NOUNS) && !rule->unit &&
                              !pf_word_is(word - 1, "a|of") && !pf_word_is(word + 1, COUNTED_NOUNS);
            buf_add(out, word->text);
            buf_add(out, many && is_counted ? STR("s") : STR(""));
            has_plural = has_plural || is_counted || pf_word_unit(word) ||
                         str_ends_with(word->text, STR("s"));
        }
    }
    return has_plural || rule->noun == rule->noun_end || rule->formula.step > 1;
}

/* " living creatures"; or " × 10-ft. cube", where a plain plural would be wrong or hard to read. */
static Str noun_of(Arena *arena, const PfRule *rule, bool many)
{
    Buf noun = buf_new(arena);
    if (add_noun(&noun, rule, many) && !pf_word_is_numeric(rule->noun)) {
        return buf_str(&noun);
    }

    noun.len = 0;
    buf_add(&noun, STR(" ×"));
    add_noun(&noun, rule, many);
    return buf_str(&noun);
}

/* The words after the last rule that say what it measures, and any bracket that is still open. */
static Str ending_of(Arena *arena, const PfRule *rule, int depth)
{
    const PfWord *last = rule->last;
    last += pf_word_is(last + 1, "long|wide|high|deep|tall|radius");

    return STR_CONCAT(arena, last > rule->last ? STR(" ") : STR(""),
                      pf_words_text(rule->last + 1, last), depth > 0 ? STR(")") : STR(""));
}

/* The value stands beside the whole rule, so it need not repeat many of the rule's words. */
Str pf_line_shortened(Str words, bool is_first)
{
    if (words.len <= LONGEST_REPEAT) {
        return words;
    }
    if (str_ends_with(words, STR("+ ")) || str_ends_with(words, STR("plus "))) {
        return is_first ? STR("plus ") : STR(" plus ");
    }
    if (str_ends_with(words, STR("up to "))) {
        return is_first ? STR("up to ") : STR("; up to ");
    }
    return is_first ? STR("") : STR("; ");
}

static int open_brackets(Str text)
{
    int depth = 0;
    for (size_t i = 0; i < text.len; i++) {
        depth += (text.data[i] == '(') - (text.data[i] == ')');
    }
    return depth;
}

/* The text as far as its last rule, with a scaling in the place of each. */
Scalings pf_line_scalings(Arena *arena, Str text, bool may_shorten)
{
    /* Every rule names a level, and most lines do not. */
    if (!phrases_occur(text, "level")) {
        return (Scalings){0};
    }

    PfWords words = pf_words_of(arena, text);
    PfRuleList rules = pf_rules_find(arena, words);
    Scalings scalings = {0};
    const char *from = text.data;
    int depth = 0;

    for (size_t i = 0; i < rules.len; i++) {
        const PfRule *rule = &rules.items[i];
        Str before = {from, (size_t)(rule->first->text.data - from)};
        before = may_shorten ? pf_line_shortened(before, i == 0) : before;
        depth += open_brackets(before);
        Str ending = i + 1 == rules.len ? ending_of(arena, rule, depth) : STR("");
        Str sign = pf_word_is(rule->first, "+") ? STR("+") : STR("");

        Scaling scaling = {
            .formula = rule->formula,
            .before = STR_CONCAT(arena, before, sign),
            .one = STR_CONCAT(arena, noun_of(arena, rule, false), ending),
            .many = STR_CONCAT(arena, noun_of(arena, rule, true), ending),
        };
        VEC_PUSH(arena, &scalings, scaling);
        from = rule->last->text.data + rule->last->text.len;
    }
    return scalings;
}
