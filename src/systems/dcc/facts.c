/* The facts of a custom spell, with their query phrases and formatter tags. */
#include "systems/dcc/actions/names.h"
#include "systems/dcc/table.h"

typedef enum { STAT_RANGE, STAT_DURATION, STAT_CASTING_TIME, STAT_SAVE, STAT_SOURCE } Stat;

/* What to take from each of the spell's actions. */
typedef enum { PART_TYPE, PART_SAVE, PART_DAMAGE_TYPE, PART_CONDITION, PART_MODIFIED } Part;

static FactValue get_level(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const DccSpell *spell = record->data;
    return spell->has_level ? fact_of_number(eval->arena, spell->level) : (FactValue){0};
}

static FactValue get_stat(const Record *record, int which, EvalContext *eval)
{
    static const char *const keys[] = {"range", "duration", "casting_time", "save", "source"};
    return fact_of_text(eval->arena, dcc_stat(record, keys[which], eval));
}

static FactValue get_sides(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const DccSpell *spell = record->data;
    StrList keys = {0};

    for (size_t i = 0; i < SIDE_COUNT; i++) {
        if (spell->sides[i].rows.len) {
            VEC_PUSH(eval->arena, &keys, str_from(dcc_side_keys[i]));
        }
    }
    return fact_of_keys(eval->arena, keys);
}

static FactValue get_actions(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    DccActionList actions = ((const DccSpell *)record->data)->actions;
    FactValue value = {0};

    for (size_t i = 0; i < actions.len; i++) {
        VEC_PUSH(eval->arena, &value,
                 (FactEntry){.text = dcc_action_text(eval->arena, &actions.items[i])});
    }
    return value;
}

static void print_actions(Node *document, const Record *record, Str separator, EvalContext *eval)
{
    DccActionList actions = ((const DccSpell *)record->data)->actions;
    StrList texts = {0};
    for (size_t i = 0; i < actions.len; i++) {
        VEC_PUSH(eval->arena, &texts,
                 dcc_action_shown(eval->arena, record->labels, &actions.items[i]));
    }
    node_add_text(eval->arena, document, str_join(eval->arena, texts, separator));
}

static Str part_of(const DccAction *action, Part part)
{
    Str name = {0};
    Str value = {0};
    bool is_modifier = str_cut(action->label, ':', &name, &value);

    switch (part) {
    case PART_TYPE:
        return str_from(dcc_action_type_name(action->type));
    case PART_SAVE:
        return action->save;
    case PART_DAMAGE_TYPE:
        return action->damage_type;
    case PART_CONDITION:
        return is_modifier ? (Str){0} : name;
    case PART_MODIFIED:
        return is_modifier ? name : (Str){0};
    }
    return (Str){0};
}

static FactValue get_parts(const Record *record, int which, EvalContext *eval)
{
    DccActionList actions = ((const DccSpell *)record->data)->actions;
    StrList keys = {0};

    for (size_t i = 0; i < actions.len; i++) {
        Str key = str_lower(eval->arena, part_of(&actions.items[i], (Part)which));
        str_list_add_new(eval->arena, &keys, key);
    }
    return fact_of_keys(eval->arena, keys);
}

static void print_level(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    const DccSpell *spell = record->data;
    if (spell->has_level) {
        node_add_with_text(eval->arena, document, NODE_PARAGRAPH,
                           str_format(eval->arena, "%d", spell->level));
    }
}

#define CONDITION_CHOICE(name, adjectives, verbs, nouns)                                           \
    {name, sizeof(adjectives) > 1 ? adjectives : NULL},
#define DAMAGE_CHOICE(name, spellings) {name, sizeof(spellings) > 1 ? spellings : NULL},

static const Choice conditions[] = {CONDITIONS(CONDITION_CHOICE){0}};
static const Choice damage_types[] = {DAMAGE_TYPES(DAMAGE_CHOICE){0}};

/* clang-format off */
const Fact dcc_facts[] = {
    {"level", FACT_RANKS, get_level, .most = 9,
     .phrases = PHRASES({.yes = "level {number}"}),
     .tags = TAGS({.name = "level", .print = print_level})},
    {"range", FACT_TEXT, get_stat, STAT_RANGE,
     .phrases = PHRASES({.yes = "range {text}"}),
     .tags = TAGS({.name = "rge"})},
    {"duration", FACT_TEXT, get_stat, STAT_DURATION,
     .phrases = PHRASES({.yes = "duration {text}"}),
     .tags = TAGS({.name = "dur"}, {.name = "duration"})},
    {"casting_time", FACT_TEXT, get_stat, STAT_CASTING_TIME,
     .phrases = PHRASES({.yes = "casting time {text}"}),
     .tags = TAGS({.name = "ct"})},
    {"saves", FACT_TEXT, get_stat, STAT_SAVE,
     .phrases = PHRASES({.yes = "saves {text}"}, {.yes = "save {text}"}),
     .tags = TAGS({.name = "save"})},
    {"source", FACT_TEXT, get_stat, STAT_SOURCE,
     .phrases = PHRASES({.yes = "source {text}"}),
     .tags = TAGS({.name = "source"})},

    /* Tables. */
    {"results",
     .tags = TAGS({.name = "results", .print = dcc_print_results},
                  {.name = "result-list", .print = dcc_print_result_list},
                  {.name = "notes", .print = dcc_print_notes})},
    {"side_tables", FACT_SET, get_sides,
     .choices = CHOICES({.key = "manifestation"}, {.key = "corruption"}, {.key = "misfire"}),
     .phrases = PHRASES({.yes = "has {choice} table", .no = "does not have {choice} table"}),
     .tags = TAGS({.name = "manifestation", .key = "manifestation", .print = dcc_print_side},
                  {.name = "corruption", .key = "corruption", .print = dcc_print_side},
                  {.name = "misfire", .key = "misfire", .print = dcc_print_side})},

    /* Actions. */
    {"actions", FACT_TEXT, get_actions,
     .phrases = PHRASES({.yes = "action {text}"}),
     .tags = TAGS({.name = "actions", .key = ", ", .print = print_actions},
                  {.name = "actions-{separator}", .print = print_actions})},
    {"action_types", FACT_SET, get_parts, PART_TYPE,
     .choices = CHOICES({.key = "check"}, {.key = "save"}, {.key = "damage"}, {"heal", "healing"},
                        {.key = "effect"}),
     .phrases = PHRASES({.yes = "has {choice} action", .no = "does not have {choice} action"})},
    {"action_saves", FACT_SET, get_parts, PART_SAVE,
     .choices = CHOICES({"fortitude", "fort"}, {"reflex", "ref"}, {"willpower", "will"}),
     .phrases = PHRASES({.yes = "allows {choice} save", .no = "does not allow {choice} save"})},
    {"damage_types", FACT_SET, get_parts, PART_DAMAGE_TYPE, .choices = damage_types,
     .phrases = PHRASES({.yes = "deals {choice} damage", .no = "does not deal {choice} damage"})},
    {"conditions", FACT_SET, get_parts, PART_CONDITION, .choices = conditions,
     .phrases = PHRASES({.yes = "inflicts {choice}", .no = "does not inflict {choice}"}),
     .tags = TAGS({.name = "conditions"})},
    {"modifiers", FACT_SET, get_parts, PART_MODIFIED,
     .choices = CHOICES({.key = "ac"}, {"all", "all rolls"}, {"atk", "attacks"},
                        {"check", "ability checks"}, {"dmg", "damage"}, {"dmgo", "ongoing damage"},
                        {"init", "initiative"}, {"save", "saves"}, {"skill", "skill checks"},
                        {"spell", "spell checks"}),
     .phrases = PHRASES({.yes = "modifies {choice}", .no = "does not modify {choice}"})},
    {0},
};
/* clang-format on */
