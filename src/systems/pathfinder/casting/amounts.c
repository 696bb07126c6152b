/* Works out the amounts in a description, and what metamagic does to their dice. */
#include "casting/marks.h"
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/formulas/rule.h"
#include "systems/pathfinder/generator/casters.h"
#include "text/word.h"

/* Placing each one searches the text, so a description that is all amounts would be slow. */
enum { MOST_AMOUNTS = 100 };

enum { INTENSIFIED_LEVELS = 5, LONGEST_NOUN = 6, CHECK_SIDES = 20 };

/* A scaling, with what the feats need to know about it. */
typedef struct {
    Scaling scaling;
    size_t start; /* in the flat text */
    bool is_damage;
    bool is_time;
    int ceiling;
} Amount;

typedef VEC(Amount) Amounts;

static bool mentions(const PfWord *first, const PfWord *end, const char *choices)
{
    for (const PfWord *word = first; word < end && word->kind != WORD_END; word++) {
        if (pf_word_is(word, choices)) {
            return true;
        }
    }
    return false;
}

/* Says where in the flat text the words stand. */
static void place(Amount *amount, Str flat, Str words)
{
    amount->scaling.text = words;
    amount->start = (size_t)(words.data - flat.data);

    Str earlier = str_slice(flat, 0, amount->start);
    for (size_t at = str_find(earlier, words); at != STR_NOT_FOUND; at = str_find(earlier, words)) {
        amount->scaling.skip++;
        earlier = str_skip(earlier, at + words.len);
    }
}

/* "fire damage" for "points of fire damage to". */
static Str noun_between(const PfWord *first, const PfWord *limit)
{
    first += pf_word_is(first, "point|points") && pf_word_is(first + 1, "of") ? 2 : 0;
    const PfWord *end = first;
    while (
        end < limit && end - first < LONGEST_NOUN && end->kind == WORD_PLAIN &&
        !pf_word_is(end, "on|to|of|per|for|or|and|in|at|with|from|that|you|when|against|each|if")) {
        end++;
    }
    return pf_words_text(first, end - 1);
}

/* Things that are counted one by one are named with the value, as in "4 missiles". */
static void name_amount(Arena *arena, Amount *amount, const PfRule *rule)
{
    Scaling *scaling = &amount->scaling;
    Str noun = noun_between(rule->noun, rule->noun_end);
    bool is_speed = rule->noun + 1 < rule->noun_end && pf_word_is(rule->noun + 1, "per");

    if (rule->unit && !is_speed) {
        scaling->one = STR_CONCAT(arena, STR(" "), str_from(rule->unit->one));
        scaling->many = STR_CONCAT(arena, STR(" "), str_from(rule->unit->many));
    } else if (pf_word_is(rule->noun, "%")) {
        scaling->one = scaling->many = STR("%");
    } else if (word_among(noun, COUNTED_NOUNS)) {
        scaling->one = STR_CONCAT(arena, STR(" "), noun);
        scaling->many = STR_CONCAT(arena, STR(" "), noun, STR("s"));
    } else if (mentions(rule->first - 3, rule->first, "cure|cures|heal|heals|healed|repairs")) {
        scaling->noun = STR("healed");
    } else if (!is_speed && !word_among(noun, "point|points") &&
               (rule->formula.step > 1 || rule->formula.sides || rule->sign ||
                word_among(word_at_end(noun), "damage") || str_ends_with(noun, STR("s")))) {
        scaling->noun = noun;
    }
}

static Amount amount_of(Arena *arena, const PfRule *rule)
{
    Amount amount = {
        .scaling = {.formula = rule->formula, .before = str_from(rule->sign)},
        .is_damage =
            mentions(rule->first, rule->last, "damage") || pf_word_is(rule->first - 3, "damage"),
        .is_time = rule->unit && rule->unit->measure == MEASURE_TIME,

        .ceiling = rule->ceiling,
    };
    Scaling *scaling = &amount.scaling;

    /* "reduced by an additional 1" is no gain. */
    bool may_lessen = pf_word_is(rule->first - 1, "by") && !pf_word_is_numeric(rule->first);
    if (rule->is_increase && !rule->sign && !may_lessen) {
        scaling->before = STR("+");
    }

    name_amount(arena, &amount, rule);
    return amount;
}

static Amounts read_amounts(Arena *arena, Str flat, PfWords words)
{
    PfRuleList rules = pf_rules_find(arena, words);
    Amounts amounts = {0};
    for (size_t i = 0; i < rules.len && i < MOST_AMOUNTS; i++) {
        Amount amount = amount_of(arena, &rules.items[i]);
        place(&amount, flat, pf_words_text(rules.items[i].first, rules.items[i].last));
        VEC_PUSH(arena, &amounts, amount);
    }
    return amounts;
}

/* Reads "2d6", "2d6+3" or "4", and returns the last of its words. */
static const PfWord *read_fixed(const PfWord *word, Formula *formula)
{
    if (word->kind != WORD_DICE) {
        *formula = (Formula){.base = word->number};
        return word;
    }

    *formula = (Formula){.dice = word->number, .sides = word->sides};
    if (pf_word_is(word + 1, "+") && word[2].kind == WORD_NUMBER) {
        formula->base = word[2].number;
        return word + 2;
    }
    return word;
}

/* "cast_amounts: words of the text = 1d8 per level; other words = 4". The left side is optional. */
static Amounts read_house_rule(Arena *arena, Str house_rule)
{
    StrList items = str_split(arena, house_rule, ';');
    Amounts amounts = {0};

    for (size_t i = 0; i < items.len; i++) {
        Str quoted;
        Str value;
        value = str_cut(items.items[i], '=', &quoted, &value) ? str_trim(value) : quoted;
        PfWords words = pf_words_of(arena, value);
        PfRuleList rules = pf_rules_find(arena, words);

        Amount amount = {0};
        const PfWord *number = words.first + pf_word_is(words.first, "+");
        if (rules.len == 1) {
            amount = amount_of(arena, &rules.items[0]);
        } else if (pf_word_is_numeric(number) && number->kind != WORD_ODD &&
                   number->kind != WORD_FRACTION && !mentions(number, words.end, "level|levels")) {
            Str last = read_fixed(number, &amount.scaling.formula)->text;
            amount.scaling.before = str_slice(value, 0, number > words.first);
            amount.scaling.many = str_skip(value, (size_t)(last.data - value.data) + last.len);
            amount.scaling.one = amount.scaling.many;
        } else {
            continue;
        }
        amount.scaling.text = str_trim(quoted);
        VEC_PUSH(arena, &amounts, amount);
    }
    return amounts;
}

static bool is_within(Amounts amounts, size_t offset)
{
    for (size_t i = 0; i < amounts.len; i++) {
        const Amount *amount = &amounts.items[i];
        if (offset >= amount->start && offset < amount->start + amount->scaling.text.len) {
            return true;
        }
    }
    return false;
}

static int by_start(const void *left, const void *right)
{
    const Amount *a = left;
    const Amount *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

/* Dice that do not grow need no working out, until a feat changes them. */
static void add_fixed_dice(Arena *arena, Amounts *amounts, Str flat, PfWords words)
{
    Amounts growing = *amounts;
    for (const PfWord *word = words.first; word < words.end && amounts->len < MOST_AMOUNTS;
         word++) {
        if (word->kind != WORD_DICE || is_within(growing, (size_t)(word->text.data - flat.data))) {
            continue;
        }

        Amount amount = {0};
        const PfWord *last = read_fixed(word, &amount.scaling.formula);
        bool is_effect = mentions(last + 1, last + 4,
                                  "point|points|damage|rounds|minutes|hours|levels|creatures|hd");
        bool is_part = mentions(last + 1, last + LONGEST_NOUN + 2, "level|+|plus|" TIMES_SIGNS) ||
                       mentions(word - 3, word, "maximum|max");
        if (is_effect && !is_part) {
            amount.scaling.noun = noun_between(last + 1, words.end);
            place(&amount, flat, pf_words_text(word, last));
            VEC_PUSH(arena, amounts, amount);
        }
    }
    VEC_SORT(amounts, by_start);
}

static bool changes_dice(const ListEntry *entry)
{
    return pf_has_feat(entry, "empower") || pf_has_feat(entry, "maximize");
}

static Amounts amounts_of(const Record *record, const Node *document, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Str house_rule = pf_house_rule(record, "cast_amounts", eval);
    if (house_rule.len) {
        return read_house_rule(arena, house_rule);
    }

    Str flat = cast_flat_text(arena, document);
    if (!str_contains(flat, STR("evel")) && !changes_dice(eval->entry)) {
        return (Amounts){0};
    }

    PfWords words = pf_words_of(arena, flat);
    Amounts amounts = read_amounts(arena, flat, words);
    if (changes_dice(eval->entry)) {
        add_fixed_dice(arena, &amounts, flat, words);
    }
    return amounts;
}

Scalings pf_scaled_amounts(const Record *record, const Node *document, EvalContext *eval)
{
    Amounts amounts = amounts_of(record, document, eval);
    Scalings scalings = {0};
    for (size_t i = 0; i < amounts.len; i++) {
        VEC_PUSH(eval->arena, &scalings, amounts.items[i].scaling);
    }
    return scalings;
}

/* Only a prepared spell has feats, so there is an entry. */
static Str half_of(Str dice, EvalContext *eval)
{
    return LABEL(eval->arena, eval->entry->record->labels, "casting.half_of",
                 WITH_TEXT("dice", dice));
}

static CastAmount work_out(const Amount *amount, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Scaling scaling = amount->scaling;
    Formula *formula = &scaling.formula;

    if (pf_has_feat(eval->entry, "intensified") && amount->is_damage &&
        formula_grows_dice(formula) && formula->cap) {
        formula->cap += formula->step * (INTENSIFIED_LEVELS / formula->per);
    }

    /* A check or a percentage is rolled, but is no effect of the spell. */
    Dice dice = formula_at(formula, pf_caster_level(eval->caster));
    bool varies = dice.count > 0 && dice.sides < CHECK_SIDES;
    Str rolled = dice_text(arena, dice);
    Str half_again = STR(" × 1.5");

    if (varies && pf_has_feat(eval->entry, "maximize")) {
        int most = dice.count * dice.sides + dice.plus;
        dice = (Dice){.plus = amount->ceiling && most > amount->ceiling ? amount->ceiling : most};
        half_again = str_format(arena, " + " STR_FMT, STR_ARG(half_of(rolled, eval)));
    } else if (varies && dice.plus && pf_has_feat(eval->entry, "empower")) {
        scaling.before = str_format(arena, STR_FMT "(", STR_ARG(scaling.before));
        half_again = STR(") × 1.5");
    }
    if (varies && pf_has_feat(eval->entry, "empower")) {
        scaling.many =
            str_format(arena, STR_FMT STR_FMT, STR_ARG(half_again), STR_ARG(scaling.many));
    }

    return (CastAmount){scaling.text, scaling.skip, dice_text(arena, dice),
                        scaling_shown(arena, &scaling, dice), scaling.noun};
}

CastAmounts pf_work_out_amounts(const Record *record, const Node *document, EvalContext *eval)
{
    Amounts amounts = amounts_of(record, document, eval);
    CastAmounts worked = {0};

    for (size_t i = 0; i < amounts.len; i++) {
        /* A time in the text may or may not be the duration that Extend doubles. */
        bool is_unsure = amounts.items[i].is_time && pf_has_feat(eval->entry, "extend");
        CastAmount amount = work_out(&amounts.items[i], eval);
        if (amount.shown.len && !is_unsure) {
            VEC_PUSH(eval->arena, &worked, amount);
        }
    }
    return worked;
}
