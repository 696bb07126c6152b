/* The getters and tag printers that the table in facts.c names. */
#include "systems/pathfinder/facts/getters.h"

#include "base/map.h"
#include "base/unicode.h"
#include "casting/cast.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/infer.h"
#include "systems/pathfinder/facts/metamagic.h"

static const Choice *const marked_terms[KEYWORDS_COUNT] = {
    [KEYWORDS_COMPONENTS] = pf_components,  [KEYWORDS_CASTING_TIME] = pf_casting_times,
    [KEYWORDS_RANGE] = pf_ranges,           [KEYWORDS_SHAPE] = pf_shapes,
    [KEYWORDS_DURATION] = pf_durations,     [KEYWORDS_SAVE] = pf_saves,
    [KEYWORDS_RESISTANCE] = pf_resistances, [KEYWORDS_SOURCE] = pf_source_groups,
};

FactValue pf_get_line(const Record *record, int which, EvalContext *eval)
{
    return fact_of_text(eval->arena, pf_spell_of(record)->lines[which]);
}

FactValue pf_get_keywords(const Record *record, int which, EvalContext *eval)
{
    return fact_of_bits(eval->arena, marked_terms[which], pf_spell_of(record)->keywords[which]);
}

FactValue pf_get_flag(const Record *record, int which, EvalContext *eval)
{
    return fact_of_flag(eval->arena, pf_spell_of(record)->flags[which]);
}

FactValue pf_get_inferred(const Record *record, int which, EvalContext *eval)
{
    return fact_of_flag(eval->arena, pf_infer_flag(record, (PfInferred)which, eval));
}

/* "Fire (3)" or "Fire 3" as a name and a level, which is 0 if there is none. */
static FactEntry split_grant(Arena *arena, Str grant)
{
    FactEntry entry = {.text = grant};
    while (entry.text.len > 0 && strchr("0123456789() ", grant.data[entry.text.len - 1])) {
        entry.text.len--;
    }

    for (size_t i = entry.text.len; i < grant.len; i++) {
        entry.number = ascii_is_digit(grant.data[i]) ? grant.data[i] - '0' : entry.number;
    }
    entry.key = unicode_fold(arena, entry.text);
    return entry;
}

FactValue pf_get_grants(const Record *record, int which, EvalContext *eval)
{
    StrList grants = pf_spell_of(record)->grants[which];
    FactValue value = {0};

    for (size_t i = 0; i < grants.len; i++) {
        Str key = split_grant(eval->arena, grants.items[i]).key;
        VEC_PUSH(eval->arena, &value, (FactEntry){.key = key, .text = grants.items[i]});
    }
    return value;
}

FactValue pf_get_domains(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    StrList grants = pf_spell_of(record)->grants[GRANT_DOMAINS];
    FactValue value = {0};
    Map seen = {0};

    for (size_t i = 0; i < grants.len; i++) {
        FactEntry entry = split_grant(eval->arena, grants.items[i]);
        if (entry.key.len > 0 && map_put(eval->arena, &seen, entry.key, NULL)) {
            VEC_PUSH(eval->arena, &value, entry);
        }
    }
    return value;
}

FactValue pf_get_domain_levels(const Record *record, int which, EvalContext *eval)
{
    FactValue domains = pf_get_domains(record, which, eval);
    FactValue value = {0};

    for (size_t i = 0; i < domains.len; i++) {
        if (domains.items[i].number > 0) {
            VEC_PUSH(eval->arena, &value, domains.items[i]);
        }
    }
    return value;
}

FactValue pf_get_school(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    Str school = pf_spell_of(record)->school;
    return fact_of_keys(eval->arena, (StrList){.items = &school, .len = school.len > 0});
}

FactValue pf_get_subschools(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_keys(eval->arena, pf_spell_of(record)->subschools);
}

FactValue pf_get_descriptors(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_keys(eval->arena, pf_spell_of(record)->descriptors);
}

FactValue pf_get_levels(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    FactValue levels = pf_spell_of(record)->levels;

    /* The caller may sort or add to its value, and other threads share the record's. */
    FactValue copy = {.len = levels.len, .cap = levels.len};
    if (levels.len) {
        size_t size = levels.len * sizeof(FactEntry);
        copy.items = memcpy(arena_take(eval->arena, size), levels.items, size);
    }
    return copy;
}

FactValue pf_get_gold_cost(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_number(eval->arena, pf_spell_of(record)->gold_cost);
}

FactValue pf_get_range_feet(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    int feet = pf_spell_of(record)->range_feet;
    return feet == NO_DISTANCE ? (FactValue){0} : fact_of_number(eval->arena, feet);
}

FactValue pf_get_metamagic(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_bits(eval->arena, pf_feat_choices, pf_feats_for(record, eval));
}

static void print_text(Node *document, Str text, Arena *arena)
{
    if (text.len > 0) {
        node_add_with_text(arena, document, NODE_PARAGRAPH, text);
    }
}

/* "wiz 3/mag 3", of the levels that are not borrowed: all of them, or only one class's. */
static void print_levels(Node *document, const Record *record, Str only, bool coded, Arena *arena)
{
    const PfSpell *spell = pf_spell_of(record);
    Buf out = buf_new(arena);

    for (size_t i = 0; i < spell->given_levels; i++) {
        const FactEntry *level = &spell->levels.items[i];
        if (only.len > 0 && !str_eq(only, level->key)) {
            continue;
        }

        Str name = coded ? term_code(pf_classes, level->key)
                         : labels_value(record->labels, "class", level->key);
        buf_format(&out, "%s" STR_FMT "%s%d", out.len > 0 ? "/" : "", STR_ARG(name),
                   name.len > 0 ? " " : "", level->number);
    }
    print_text(document, buf_str(&out), arena);
}

void pf_print_coded_levels(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    print_levels(document, record, argument, true, eval->arena);
}

void pf_print_named_levels(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    print_levels(document, record, argument, false, eval->arena);
}

void pf_print_level_text(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    print_text(document, pf_spell_level_text(eval->arena, record), eval->arena);
}

void pf_print_level(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    int level = cast_level(record, eval).level;
    if (level != NO_LEVEL) {
        print_text(document, str_format(eval->arena, "%d", level), eval->arena);
    }
}

void pf_print_school_code(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    print_text(document, term_code(pf_schools, pf_spell_of(record)->school), eval->arena);
}

void pf_print_component_letters(Node *document, const Record *record, Str argument,
                                EvalContext *eval)
{
    (void)argument;
    StrList letters = {0};

    for (unsigned i = 0; pf_components[i].key; i++) {
        if (pf_spell_of(record)->keywords[KEYWORDS_COMPONENTS] & BIT(i)) {
            VEC_PUSH(eval->arena, &letters, str_from(pf_component_letters[i]));
        }
    }
    print_text(document, str_join(eval->arena, letters, STR(", ")), eval->arena);
}

void pf_print_gold_if_any(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    int gold = pf_spell_of(record)->gold_cost;
    if (gold > 0) {
        print_text(document, str_format(eval->arena, "%d", gold), eval->arena);
    }
}

void pf_print_shown_line(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    for (PfLine line = 0; line < LINE_COUNT; line++) {
        if (str_is(argument, pf_line_keys[line])) {
            print_text(document, pf_spell_of(record)->shown[line], eval->arena);
            return;
        }
    }
}

void pf_print_section(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    for (PfSection section = 0; section < SECTION_COUNT; section++) {
        if (str_is(argument, pf_section_keys[section])) {
            node_add_copies(eval->arena, document, pf_spell_of(record)->sections[section]);
        }
    }
}
