/* Works out a spell's dice from its words. Where they leave any doubt, nothing is worked out. */
#include "casting/formula.h"
#include "casting/marks.h"
#include "systems/dnd5e/casting/casting.h"

enum { MOST_DICE = 50 };

/* "2d8 + 4 fire damage" */
typedef struct {
    Str text;
    int count;
    int sides;
    int bonus;
    Str type;           /* of damage; or empty */
    bool adds_modifier; /* the caster's */
    bool adds_dice;     /* "and 2d8 cold damage" follows */
    bool is_increase;   /* "by" stands before it */
} Roll;

typedef VEC(Roll) Rolls;

static Rolls rolls_in(Arena *arena, Scanner *scanner, Str text)
{
    Rolls list = {0};
    Match match;
    for (size_t at = 0;
         list.len < MOST_DICE && scan_find(scanner, DND_FIND_DICE, text, at, &match);) {
        at = match.end - match.group[6].len;
        VEC_PUSH(
            arena, &list,
            (Roll){.text = str_slice(text, match.start, at),
                   .count = dnd_number(match.group[1]),
                   .sides = dnd_number(match.group[2]),
                   .bonus = dnd_number(match.group[3]),
                   .type = match.group[4],
                   .adds_modifier = match.group[5].data != NULL,
                   .adds_dice = match.group[6].data != NULL,
                   .is_increase = str_ends_with(str_slice(text, 0, match.start), STR(" by "))});
    }
    return list;
}

static Str roll_text(Arena *arena, Roll dice, const int *modifier)
{
    int plus = dice.bonus + (dice.adds_modifier && modifier ? *modifier : 0);
    Str text = dice_text(arena, (Dice){dice.count, dice.sides, plus});
    return dice.adds_modifier && !modifier ? str_format(arena, STR_FMT "+mod", STR_ARG(text))
                                           : text;
}

static CastAmount amount_of(Arena *arena, const Roll *roll, Str value)
{
    Str noun =
        roll->type.len > 0 ? str_format(arena, STR_FMT " damage", STR_ARG(roll->type)) : STR("");
    return (CastAmount){.text = roll->text, .value = value, .noun = noun};
}

/* What the text gives for the casters of this level and up: "2d6" or "two beams"; or empty. */
static Str cantrip_step(Scanner *scanner, Str text, int from_level)
{
    for (Match match = {0}; scan_next(scanner, DND_FIND_CANTRIP_STEP, text, &match);) {
        bool is_bracketed = match.group[1].data != NULL;
        if (dnd_number(match.group[is_bracketed ? 1 : 4]) == from_level) {
            return match.group[is_bracketed ? 2 : 3];
        }
    }
    return (Str){0};
}

/* The one die that a cantrip starts with, if `step` is only more of them. NULL if there is none, or
 * if the text rolls that die twice, since only one of the two may grow. */
static const Roll *growing_die(Arena *arena, Scanner *scanner, Rolls dice, Str step)
{
    Rolls grown = rolls_in(arena, scanner, step);
    if (grown.len != 1 || grown.items[0].text.len != step.len || grown.items[0].count < 2) {
        return NULL;
    }

    const Roll *found = NULL;
    for (size_t i = 0; i < dice.len; i++) {
        const Roll *each = &dice.items[i];
        if (each->count != 1 || each->sides != grown.items[0].sides || each->is_increase) {
            continue;
        }
        if (found) {
            return NULL;
        }
        found = each;
    }
    return found;
}

static void add_cantrip(CastAmounts *amounts, const Record *record, Rolls dice, EvalContext *eval)
{
    static const Choice counts[] = {{"2", "two"}, {"3", "three"}, {"4", "four"}, {0}};
    Arena *arena = eval->arena;
    Scanner scanner = dnd_scanner(record, eval->diags);
    const Node *upgrade = dnd_spell_of(record)->higher_levels;
    Str rules = cast_flat_text(arena, upgrade ? upgrade : record->text);

    /* Steps at other levels, and words that qualify the last step, are not read. */
    Match doubt;
    if (scan_find(&scanner, DND_FIND_CANTRIP_DOUBT, rules, 0, &doubt)) {
        return;
    }

    int level = dnd_character_level(eval->caster);
    Str step = level < 5 ? STR("")
                         : cantrip_step(&scanner, rules,
                                        level < 11   ? 5
                                        : level < 17 ? 11
                                                     : 17);
    const Roll *first = growing_die(arena, &scanner, dice, cantrip_step(&scanner, rules, 5));

    if (first && !first->adds_modifier && !first->bonus && (level < 5 || step.len > 0)) {
        Str value = level < 5 ? roll_text(arena, *first, NULL) : step;
        VEC_PUSH(arena, amounts, amount_of(arena, first, value));
    } else if (step.len > 0) {
        Str count;
        Str noun;
        str_cut(step, ' ', &count, &noun);
        Str value =
            term_find(counts, count) == TERM_UNKNOWN ? step : term_key(arena, counts, count);
        VEC_PUSH(arena, amounts,
                 (CastAmount){.text = LABEL(arena, record->labels, "dnd5e.at_level",
                                            WITH_NUMBER("level", level)),
                              .value = value,
                              .shown = step});
    }
}

CastAmounts dnd_amounts(const Record *record, const Node *document, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Scanner scanner = dnd_scanner(record, eval->diags);
    Rolls dice = rolls_in(arena, &scanner, cast_flat_text(arena, document));
    CastAmounts amounts = {0};

    if (dnd_spell_of(record)->level == 0) {
        add_cantrip(&amounts, record, dice, eval);
        return amounts;
    }

    int modifier = caster_modifier(eval->caster);
    for (size_t i = 0; eval->caster->stat && amounts.len == 0 && i < dice.len; i++) {
        if (dice.items[i].adds_modifier) {
            VEC_PUSH(arena, &amounts,
                     amount_of(arena, &dice.items[i], roll_text(arena, dice.items[i], &modifier)));
        }
    }
    return amounts;
}

/* The spell's dice with these sides, if there is no doubt which the rule means; or NULL. */
static const Roll *base_dice(Rolls dice, int sides, Str rule)
{
    uint64_t named = dnd_terms_in(dnd_damage_types, rule);
    const Roll *base = NULL;

    for (size_t i = 0; i < dice.len; i++) {
        const Roll *each = &dice.items[i];
        bool is_part = each->adds_dice && i + 1 < dice.len && each[1].sides == sides;
        if (each->sides != sides || (named && each->type.len > 0 &&
                                     !(named & dnd_terms_in(dnd_damage_types, each->type)))) {
            continue;
        }
        if (is_part || (base && (base->count != each->count || base->bonus != each->bonus))) {
            return NULL;
        }
        base = base ? base : each;
    }
    return base;
}

/* "9d6", or "+1d6" where it is not sure which of the dice grow. Empty unless one rule says. */
static Str slot_dice(const Record *record, int slot_level, const int *modifier, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DndSpell *spell = dnd_spell_of(record);
    Scanner scanner = dnd_scanner(record, eval->diags);
    Str rule = spell->higher_levels ? cast_flat_text(arena, spell->higher_levels) : STR("");

    Match step;
    if (!scan_find(&scanner, DND_FIND_SLOT_STEP, rule, 0, &step) ||
        rolls_in(arena, &scanner, rule).len != 1 || dnd_number(step.group[4]) != spell->level) {
        return (Str){0};
    }

    /* A later sentence about dice or slots may limit the rule. */
    Match doubt;
    if (scan_find(&scanner, DND_FIND_SLOT_DOUBT, rule, step.end, &doubt)) {
        return (Str){0};
    }

    int steps = (slot_level - spell->level) / (step.group[3].data ? 2 : 1);
    Roll extra = {.count = steps * dnd_number(step.group[1]), .sides = dnd_number(step.group[2])};
    const Roll *base = base_dice(rolls_in(arena, &scanner, cast_flat_text(arena, record->text)),
                                 extra.sides, rule);
    if (!base) {
        return steps > 0 ? str_format(arena, "+%s", roll_text(arena, extra, NULL).data) : (Str){0};
    }

    Roll total = *base;
    total.count += extra.count;
    return roll_text(arena, total, modifier);
}

/* An entry for each higher slot that the caster has, or for every one if there is no caster: its
 * level, and the dice as its text. */
static FactValue higher_slots(const Record *record, EvalContext *eval)
{
    const Caster *caster = eval->caster;
    int own_level = dnd_spell_of(record)->level;
    int modifier = caster ? caster_modifier(caster) : 0;
    FactValue slots = {0};

    for (int level = own_level + 1; own_level > 0 && level <= DND_HIGHEST_LEVEL; level++) {
        if (caster && record->system->casting->slots(caster, level).count == 0) {
            continue;
        }

        Str dice = slot_dice(record, level, caster && caster->stat ? &modifier : NULL, eval);
        if (dice.len > 0) {
            VEC_PUSH(eval->arena, &slots, (FactEntry){.text = dice, .number = level});
        }
    }
    return slots;
}

void dnd_print_higher_slots(Node *document, const Record *record, Str unused, EvalContext *eval)
{
    (void)unused;
    Arena *arena = eval->arena;
    FactValue slots = cast_applies(record, eval) ? higher_slots(record, eval) : (FactValue){0};

    /* A no-break space keeps each level with its dice. */
    for (size_t i = 0; i < slots.len; i++) {
        Str level = dnd_ordinal(arena, record->labels, slots.items[i].number);
        node_add_text(arena, document,
                      str_format(arena, "%s" STR_FMT "\u00A0", i ? " " : "", STR_ARG(level)));
        cast_add_value(arena, document, slots.items[i].text);
    }
}

void dnd_describe_higher_slots(Json *object, const Record *record, EvalContext *eval)
{
    FactValue slots = higher_slots(record, eval);
    Json *array = slots.len > 0 ? json_set(object, "higher_slots", json_array(eval->arena)) : NULL;

    for (size_t i = 0; i < slots.len; i++) {
        Json *slot = json_push(array, json_object(eval->arena));
        json_set_int(eval->arena, slot, "level", slots.items[i].number);
        json_set_str(eval->arena, slot, "value", slots.items[i].text);
    }
}
