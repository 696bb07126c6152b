/* Works out the lines of a stat block, and what metamagic does to them. */
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/formulas/rule.h"
#include "systems/pathfinder/spell.h"

static const PfLine spell_lines[CAST_LINE_COUNT] = {
    [CAST_TIME] = LINE_CASTING_TIME, [CAST_RANGE] = LINE_RANGE,     [CAST_AREA] = LINE_AREA,
    [CAST_EFFECT] = LINE_EFFECT,     [CAST_TARGETS] = LINE_TARGETS, [CAST_DURATION] = LINE_DURATION,
};

static const char *const house_rule_keys[CAST_LINE_COUNT] = {
    [CAST_RANGE] = "cast_range",       [CAST_AREA] = "cast_area",
    [CAST_EFFECT] = "cast_effect",     [CAST_TARGETS] = "cast_targets",
    [CAST_DURATION] = "cast_duration",
};

static const Formula standard_ranges[] = {
    [RANGE_CLOSE] = {.base = 25, .step = 5, .per = 2},
    [RANGE_MEDIUM] = {.base = 100, .step = 10, .per = 1},
    [RANGE_LONG] = {.base = 400, .step = 40, .per = 1},
};

static Scalings standard_range(Arena *arena, const Record *record, int range)
{
    Str unit = STR_CONCAT(arena, STR(" "), labels_text(record->labels, "casting.feet"));
    Scalings scalings = {0};
    VEC_PUSH(arena, &scalings, (Scaling){.formula = standard_ranges[range], .many = unit});
    return scalings;
}

/* The one of touch, close, medium and long that the range names; or else RANGE_PERSONAL. */
static int range_named(const Record *record)
{
    uint64_t named = pf_spell_of(record)->keywords[KEYWORDS_RANGE] & ~BIT(RANGE_PERSONAL);
    for (int range = RANGE_TOUCH; range <= RANGE_LONG; range++) {
        if (named == BIT(range)) {
            return range;
        }
    }
    return RANGE_PERSONAL;
}

/* "close" with another formula than the usual one is a slip, and either part may be the wrong one.
 */
static Scalings range_scalings(Arena *arena, const Record *record, Scalings written)
{
    int range = range_named(record);
    if (range < RANGE_CLOSE) {
        return written;
    }

    const Formula *usual = &standard_ranges[range];
    bool agrees = written.len == 0 || (written.len == 1 && memcmp(&written.items[0].formula, usual,
                                                                  sizeof *usual) == 0);
    return agrees ? standard_range(arena, record, range) : (Scalings){0};
}

PfScaledLine pf_scaled_line(const Record *record, CastLine line, EvalContext *eval)
{
    Str house_rule =
        house_rule_keys[line] ? pf_house_rule(record, house_rule_keys[line], eval) : STR("");
    if (str_eq_nocase(house_rule, STR("none"))) {
        return (PfScaledLine){.is_set = true};
    }
    if (house_rule.len) {
        Scalings scalings = pf_line_scalings(eval->arena, house_rule, false);
        return (PfScaledLine){scalings, scalings.len ? STR("") : house_rule, true};
    }

    Str text = pf_spell_of(record)->lines[spell_lines[line]];
    Scalings written = pf_line_scalings(eval->arena, text, line != CAST_DURATION);
    return (PfScaledLine){
        .scalings = line == CAST_RANGE ? range_scalings(eval->arena, record, written) : written};
}

/* The text as far as its last time or length, with each of them doubled. Empty if it has none, or
 * one that cannot be doubled. */
static Str doubled(Arena *arena, Str text, PfMeasure measure)
{
    PfWords words = pf_words_of(arena, text);
    Buf out = buf_new(arena);
    const char *from = text.data;

    for (const PfWord *word = words.first; word < words.end; word++) {
        bool is_hyphened = pf_word_is(word + 1, "-");
        const PfWord *last = word + 1 + is_hyphened;
        const PfUnit *unit = pf_word_unit(last);
        if (pf_word_is(word, "level|levels")) {
            return STR("");
        }
        if (!pf_word_is_numeric(word) || !unit || unit->measure != measure) {
            continue;
        }
        if (word->kind != WORD_NUMBER || pf_word_is_numeric(word - 2)) {
            return STR("");
        }

        Str before = {from, (size_t)(word->text.data - from)};
        buf_add(&out,
                out.len || measure == MEASURE_TIME ? before : pf_line_shortened(before, true));
        buf_format(&out, "%d%c%s", word->number * 2, is_hyphened ? '-' : ' ',
                   is_hyphened ? unit->one : unit->many);
        from = last->text.data + last->text.len;
    }

    /* A shape is named after its size, as in "20-ft.-radius spread". */
    if (out.len && measure == MEASURE_LENGTH) {
        buf_add(&out, str_skip(text, (size_t)(from - text.data)));
    }
    return buf_str(&out);
}

static Str range_with_feats(Str range, const Record *record, int level, EvalContext *eval)
{
    const ListEntry *entry = eval->entry;
    int steps = pf_has_feat(entry, "reach_1") + 2 * pf_has_feat(entry, "reach_2") +
                3 * pf_has_feat(entry, "reach_3");
    int named = range_named(record);

    bool enlarges = pf_has_feat(entry, "enlarge") && named + steps >= RANGE_CLOSE;
    if (steps && (named == RANGE_PERSONAL || named + steps > RANGE_LONG)) {
        return STR("");
    }

    /* The unit of a standard range is in the site's language, which `doubled` cannot read. */
    if (steps || enlarges) {
        Scalings standard = standard_range(eval->arena, record, named + steps);
        if (steps || str_eq(range, scalings_line(eval->arena, standard, level))) {
            standard.items[0].formula.base *= 1 + enlarges;
            standard.items[0].formula.step *= 1 + enlarges;
            return scalings_line(eval->arena, standard, level);
        }
    }
    return enlarges ? doubled(eval->arena, range, MEASURE_LENGTH) : range;
}

static Str line_with_feats(Str value, const Record *record, CastLine line, EvalContext *eval)
{
    const PfSpell *spell = pf_spell_of(record);
    Str rule = value.len ? value : spell->lines[spell_lines[line]];

    if (line == CAST_TIME && pf_has_feat(eval->entry, "quicken")) {
        return labels_value(record->labels, "casting_time", STR("swift"));
    }
    if (line == CAST_DURATION && pf_has_feat(eval->entry, "extend")) {
        bool concentrates = spell->keywords[KEYWORDS_DURATION] & BIT(DURATION_CONCENTRATION);
        return concentrates ? STR("") : doubled(eval->arena, rule, MEASURE_TIME);
    }

    /* Some spells give their area under Effect, and a cone's size is its range. */
    bool is_area = line == CAST_AREA || (line == CAST_EFFECT && !spell->lines[LINE_AREA].len);
    bool is_cone = line == CAST_RANGE && range_named(record) == RANGE_PERSONAL &&
                   str_starts_with_nocase(spell->lines[LINE_AREA], STR("cone"));
    if ((is_area || is_cone) && pf_has_feat(eval->entry, "widen")) {
        return doubled(eval->arena, rule, MEASURE_LENGTH);
    }
    return value;
}

void pf_work_out_lines(Cast *cast, const Record *record, EvalContext *eval)
{
    for (CastLine line = 0; line < CAST_LINE_COUNT; line++) {
        PfScaledLine scaled = pf_scaled_line(record, line, eval);
        Str value = scaled.scalings.len
                        ? scalings_line(eval->arena, scaled.scalings, cast->caster_level)
                        : scaled.fixed;
        if (scaled.is_set && !value.len) {
            continue;
        }

        if (line == CAST_RANGE) {
            value = range_with_feats(value, record, cast->caster_level, eval);
        }
        cast->lines[line] = line_with_feats(value, record, line, eval);
    }
}
