/* The getters and tag printers that the table in facts.c names. */
#include "systems/pathfinder/answers.h"

#include "base/map.h"
#include "base/unicode.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/infer.h"
#include "systems/pathfinder/metamagic.h"

static const Choice *const marked_terms[MARKS_COUNT] = {
    [MARKS_COMPONENTS] = components,  [MARKS_CASTING_TIME] = casting_times, [MARKS_RANGE] = ranges,
    [MARKS_SHAPE] = shapes,           [MARKS_DURATION] = durations,         [MARKS_SAVE] = saves,
    [MARKS_RESISTANCE] = resistances, [MARKS_SOURCE] = source_groups,
};

FactValue answer_line(const Record *record, int which, Reading *reading)
{
    return fact_of_text(reading->arena, spell_of(record)->lines[which]);
}

FactValue answer_marks(const Record *record, int which, Reading *reading)
{
    return fact_of_bits(reading->arena, marked_terms[which], spell_of(record)->marks[which]);
}

FactValue answer_flag(const Record *record, int which, Reading *reading)
{
    return fact_of_flag(reading->arena, spell_of(record)->flags[which]);
}

FactValue answer_guess(const Record *record, int which, Reading *reading)
{
    return fact_of_flag(reading->arena, infer_guess(record, (Guess)which, reading));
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

FactValue answer_grants(const Record *record, int which, Reading *reading)
{
    StrList grants = spell_of(record)->grants[which];
    FactValue value = {0};

    for (size_t i = 0; i < grants.len; i++) {
        Str key = split_grant(reading->arena, grants.items[i]).key;
        VEC_PUSH(reading->arena, &value, (FactEntry){.key = key, .text = grants.items[i]});
    }
    return value;
}

FactValue answer_domains(const Record *record, int which, Reading *reading)
{
    (void)which;
    StrList grants = spell_of(record)->grants[GRANT_DOMAINS];
    FactValue value = {0};
    Map seen = {0};

    for (size_t i = 0; i < grants.len; i++) {
        FactEntry entry = split_grant(reading->arena, grants.items[i]);
        if (entry.key.len > 0 && map_put(reading->arena, &seen, entry.key, NULL)) {
            VEC_PUSH(reading->arena, &value, entry);
        }
    }
    return value;
}

FactValue answer_school(const Record *record, int which, Reading *reading)
{
    (void)which;
    Str school = spell_of(record)->school;
    return fact_of_keys(reading->arena, (StrList){.items = &school, .len = school.len > 0});
}

FactValue answer_subschools(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_keys(reading->arena, spell_of(record)->subschools);
}

FactValue answer_descriptors(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_keys(reading->arena, spell_of(record)->descriptors);
}

FactValue answer_levels(const Record *record, int which, Reading *reading)
{
    (void)which;
    FactValue levels = spell_of(record)->levels;
    FactValue copy = {0};

    /* The caller may sort or add to its value, and other threads share the record's. */
    for (size_t i = 0; i < levels.len; i++) {
        VEC_PUSH(reading->arena, &copy, levels.items[i]);
    }
    return copy;
}

FactValue answer_gold_cost(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_number(reading->arena, spell_of(record)->gold_cost);
}

FactValue answer_range_feet(const Record *record, int which, Reading *reading)
{
    (void)which;
    int feet = spell_of(record)->range_feet;
    return feet == NO_DISTANCE ? (FactValue){0} : fact_of_number(reading->arena, feet);
}

FactValue answer_metamagic(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_bits(reading->arena, feat_choices, feats_for(record, reading));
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
    const Spell *spell = spell_of(record);
    Buf out = buf_new(arena);

    for (size_t i = 0; i < spell->given_levels; i++) {
        const FactEntry *level = &spell->levels.items[i];
        if (only.len > 0 && !str_eq(only, level->key)) {
            continue;
        }

        Str name = coded ? term_code(classes, level->key) : level->key;
        buf_format(&out, "%s" STR_FMT "%s%d", out.len > 0 ? "/" : "", STR_ARG(name),
                   name.len > 0 ? " " : "", level->number);
    }
    print_text(document, buf_str(&out), arena);
}

void print_coded_levels(Node *document, const Record *record, Str argument, Reading *reading)
{
    print_levels(document, record, argument, true, reading->arena);
}

void print_named_levels(Node *document, const Record *record, Str argument, Reading *reading)
{
    print_levels(document, record, argument, false, reading->arena);
}

void print_level_text(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    print_text(document, spell_level_text(reading->arena, spell_of(record)), reading->arena);
}

void print_level(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    int level = spell_level(record, reading->focus);
    if (level != NO_LEVEL) {
        print_text(document, str_format(reading->arena, "%d", level), reading->arena);
    }
}

void print_school_code(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    print_text(document, term_code(schools, spell_of(record)->school), reading->arena);
}

void print_component_letters(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    StrList letters = {0};

    for (unsigned i = 0; components[i].key; i++) {
        if (spell_of(record)->marks[MARKS_COMPONENTS] & BIT(i)) {
            VEC_PUSH(reading->arena, &letters, str_from(component_letters[i]));
        }
    }
    print_text(document, str_join(reading->arena, letters, STR(", ")), reading->arena);
}

void print_gold_if_any(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    int gold = spell_of(record)->gold_cost;
    if (gold > 0) {
        print_text(document, str_format(reading->arena, "%d", gold), reading->arena);
    }
}

void print_shown_line(Node *document, const Record *record, Str argument, Reading *reading)
{
    for (Line line = 0; line < LINE_COUNT; line++) {
        if (str_is(argument, line_headings[line].key)) {
            print_text(document, spell_of(record)->shown[line], reading->arena);
        }
    }
}

void print_section(Node *document, const Record *record, Str argument, Reading *reading)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (str_is(argument, section_headings[section].key)) {
            node_add_copies(reading->arena, document, spell_of(record)->sections[section]);
        }
    }
}
