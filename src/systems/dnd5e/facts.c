/* Every fact about a spell, with its query phrases and its formatter tags. A fact that means what
 * one of Pathfinder's does has the same name, so that a site with both games treats them as one. */
#include "base/unicode.h"
#include "casting/tags.h"
#include "model/fact_table.h"
#include "systems/dnd5e/casting/casting.h"
#include "systems/dnd5e/parts.h"
#include "systems/dnd5e/spell.h"

static FactValue get_line(const Record *record, int which, EvalContext *eval)
{
    return fact_of_text(eval->arena, dnd_spell_of(record)->lines[which]);
}

static FactValue get_flag(const Record *record, int which, EvalContext *eval)
{
    return fact_of_flag(eval->arena, dnd_spell_of(record)->flags[which]);
}

static FactValue get_keywords(const Record *record, int which, EvalContext *eval)
{
    return fact_of_bits(eval->arena, dnd_keyword_terms[which],
                        dnd_spell_of(record)->keywords[which]);
}

enum { KEYS_SCHOOL, KEYS_SUBCLASSES, KEYS_SOURCE };

static FactValue get_keys(const Record *record, int which, EvalContext *eval)
{
    const DndSpell *spell = dnd_spell_of(record);
    if (which == KEYS_SUBCLASSES) {
        return fact_of_keys(eval->arena, spell->subclasses);
    }

    Str key =
        which == KEYS_SCHOOL ? spell->school : unicode_fold(eval->arena, spell->lines[DND_SOURCE]);
    return fact_of_keys(eval->arena, (StrList){.items = &key, .len = key.len > 0});
}

/* Each class has the spell at the same level. A spell with no class has it under an empty key. */
static FactValue get_levels(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const DndSpell *spell = dnd_spell_of(record);
    FactValue value = {0};

    for (size_t i = 0; spell->level != DND_NO_LEVEL && (i == 0 || i < spell->classes.len); i++) {
        Str key = spell->classes.len > 0 ? spell->classes.items[i] : STR("");
        VEC_PUSH(eval->arena, &value, (FactEntry){.key = key, .number = spell->level});
    }
    return value;
}

/* "Dexterity", as the one-page sheet prints it after the DC. */
static FactValue get_saves(const Record *record, int which, EvalContext *eval)
{
    FactValue keys = get_keywords(record, which, eval);
    StrList names = {0};
    for (size_t i = 0; i < keys.len; i++) {
        VEC_PUSH(eval->arena, &names, keys.items[i].key);
    }
    return fact_of_text(eval->arena, dnd_names_text(eval->arena, names));
}

static FactValue get_is_cantrip(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_flag(eval->arena, dnd_spell_of(record)->level == 0);
}

static FactValue get_has_higher_levels(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_flag(eval->arena, dnd_spell_of(record)->higher_levels != NULL);
}

enum { NUMBER_GOLD, NUMBER_FEET };

static FactValue get_number(const Record *record, int which, EvalContext *eval)
{
    const DndSpell *spell = dnd_spell_of(record);
    int number = which == NUMBER_GOLD ? spell->gold_cost : spell->range_feet;
    return number == DND_NO_DISTANCE ? (FactValue){0} : fact_of_number(eval->arena, number);
}

static Str heading_text(Arena *arena, const Record *record, Str which)
{
    const DndSpell *spell = dnd_spell_of(record);
    if (str_is(which, "classes")) {
        return dnd_classes_text(arena, record);
    }
    if (str_is(which, "saves")) {
        FactValue saves = get_saves(record, DND_KEYS_SAVE, &(EvalContext){.arena = arena});
        return saves.len ? labels_words(arena, record->labels, "ability", saves.items[0].text)
                         : STR("");
    }
    if (str_is(which, "type")) {
        return dnd_type_line(arena, record);
    }
    if (str_is(which, "school")) {
        return term_code(dnd_schools, spell->school);
    }
    if (str_is(which, "higher")) {
        return spell->higher_levels ? dnd_higher_label(record) : STR("");
    }

    int number = str_is(which, "gold") ? spell->gold_cost : spell->level;
    bool is_given = str_is(which, "gold") ? number > 0 : number != DND_NO_LEVEL;
    return is_given ? str_format(arena, "%d", number) : STR("");
}

static void print_heading(Node *document, const Record *record, Str which, EvalContext *eval)
{
    Str text = heading_text(eval->arena, record, which);
    if (text.len > 0) {
        node_add_with_text(eval->arena, document, NODE_PARAGRAPH, text);
    }
}

static void print_higher_levels(Node *document, const Record *record, Str unused, EvalContext *eval)
{
    (void)unused;
    node_add_copies(eval->arena, document, dnd_spell_of(record)->higher_levels);
}

/* clang-format off */
#define HEADING(tag, which) {.name = (tag), .key = (which), .print = print_heading}

const Fact dnd_facts[] = {
    {"school", FACT_SET, get_keys, KEYS_SCHOOL, .choices = dnd_schools, .open = true,
     .phrases = PHRASES(IS_ONE_OF("school")),
     .tags = TAGS(VALUE("school"), HEADING("sch", "school")),
     .browsing = BROWSING("school", .order = 30, .coloured = true),
     .filter = FILTER("school", .order = 30, .pinned = true, .colours_results = true)},

    /* Who casts it. */
    {"level", FACT_RANKS, get_levels, .choices = dnd_classes, .open = true,
     .most = DND_HIGHEST_LEVEL,
     .phrases = PHRASES(IS("{choice}"), COMPARES("{choice} level"), COMPARES("level")),
     .tags = TAGS(HEADING("level", "level"), HEADING("class", "classes"),
                  HEADING("classes", "classes"), HEADING("level-text", "type")),
     .keys_are_classes = true,
     .browsing = BROWSING("class", .order = 20),
     .filter = FILTER("class", .order = 20, .pinned = true, .number_name = "level")},
    {"cantrip", FACT_FLAG, get_is_cantrip,
     .phrases = PHRASES(IS("cantrip")),
     .tags = TAGS(WORD("cantrip", NULL, "cantrip"))},
    {"subclasses", FACT_SET, get_keys, KEYS_SUBCLASSES, .open = true,
     .phrases = PHRASES(IS_ONE_OF("subclass")),
     .tags = TAGS(VALUE("subclasses")),
     .browsing = BROWSING("subclass", .order = 45)},

    /* Casting. */
    {"ritual", FACT_FLAG, get_flag, DND_RITUAL,
     .phrases = PHRASES(IS("ritual")),
     .tags = TAGS(WORD("ritual", NULL, "ritual")),
     .filter = FILTER("ritual", .order = 37)},
    {"concentration", FACT_FLAG, get_flag, DND_CONCENTRATION,
     .phrases = PHRASES(IS("concentration")),
     .tags = TAGS(WORD("concentration", NULL, "concentration")),
     .filter = FILTER("concentration", .order = 36)},
    {"casting_time", FACT_TEXT, get_line, DND_CASTING_TIME,
     .phrases = PHRASES(SAYS("casting time")),
     .tags = TAGS(VALUE("ct"))},
    {"casting_unit", FACT_SET, get_keywords, DND_KEYS_CASTING_TIME, .choices = dnd_casting_times,
     .phrases = PHRASES(IS_ONE_OF("casting time")),
     .filter = FILTER("casting_time", .order = 40)},
    {"short_time", FACT_TEXT, get_line, DND_SHORT_TIME, .costly = true,
     .tags = TAGS(VALUE("ct-short"))},
    {"trigger", FACT_TEXT, get_line, DND_TRIGGER, .costly = true,
     .tags = TAGS(VALUE("trigger"))},

    /* Components. */
    {"components_text", FACT_TEXT, get_line, DND_COMPONENTS,
     .phrases = PHRASES(SAYS("components")),
     .tags = TAGS(VALUE("components-text"))},
    {"components", FACT_SET, get_keywords, DND_KEYS_COMPONENTS, .choices = dnd_components,
     .phrases = PHRASES(IS("{choice}")),
     .tags = TAGS(VALUE("components"),
                  WORD("v", "verbal", "V"),   WORD("verbal", "verbal", "verbal"),
                  WORD("s", "somatic", "S"),  WORD("somatic", "somatic", "somatic"),
                  WORD("m", "material", "M"), WORD("material", "material", "material")),
     .filter = FILTER("components", .order = 45)},
    {"component_letters", FACT_TEXT, get_line, DND_LETTERS, .costly = true,
     .tags = TAGS(VALUE("comp"))},
    {"material_text", FACT_TEXT, get_line, DND_MATERIAL, .costly = true,
     .tags = TAGS(VALUE("material-text"))},
    {"material_kind", FACT_SET, get_keywords, DND_KEYS_MATERIAL, .choices = dnd_material_kinds,
     .phrases = PHRASES(IS_ONE_OF("material")),
     .tags = TAGS(WORD("costly", "costly", "costly"), WORD("consumed", "consumed", "consumed")),
     .filter = FILTER("material", .order = 46)},
    {"price", FACT_TEXT, get_line, DND_PRICE, .costly = true,
     .tags = TAGS(VALUE("price"))},
    {"gold_cost", FACT_NUMBER, get_number, NUMBER_GOLD,
     .phrases = PHRASES(COMPARES("gold cost")),
     .tags = TAGS(HEADING("gold", "gold"), VALUE("gold0"))},

    /* Reach and duration. */
    {"range", FACT_TEXT, get_line, DND_RANGE,
     .phrases = PHRASES(SAYS("range")),
     .tags = TAGS(VALUE("rge"))},
    {"range_type", FACT_SET, get_keywords, DND_KEYS_RANGE, .choices = dnd_ranges,
     .phrases = PHRASES(IS_ONE_OF("range")),
     .filter = FILTER("range", .order = 50)},
    {"range_in_feet", FACT_NUMBER, get_number, NUMBER_FEET,
     .phrases = PHRASES(COMPARES("range in feet")),
     .tags = TAGS(VALUE("feet"))},
    {"shape", FACT_SET, get_keywords, DND_KEYS_SHAPE, .choices = dnd_shapes,
     .phrases = PHRASES(IS_ONE_OF("effect")),
     .filter = FILTER("shape", .order = 52)},
    {"duration", FACT_TEXT, get_line, DND_DURATION,
     .phrases = PHRASES(SAYS("duration")),
     .tags = TAGS(VALUE("dur"), VALUE("duration"))},
    {"duration_unit", FACT_SET, get_keywords, DND_KEYS_DURATION, .choices = dnd_durations,
     .phrases = PHRASES(IS_ONE_OF("duration")),
     .filter = FILTER("duration", .order = 55)},
    {"short_duration", FACT_TEXT, get_line, DND_SHORT_DURATION, .costly = true,
     .tags = TAGS(VALUE("dur-short"))},

    /* What it does. */
    {"saves", FACT_TEXT, get_saves, DND_KEYS_SAVE,
     .phrases = PHRASES(SAYS("saves"), SAYS("save")),
     .tags = TAGS(HEADING("save", "saves"))},
    {"save_type", FACT_SET, get_keywords, DND_KEYS_SAVE, .choices = dnd_abilities,
     .phrases = PHRASES(IS_ONE_OF("save"), HAS("save")),
     .filter = FILTER("save", .order = 60)},
    {"attack", FACT_SET, get_keywords, DND_KEYS_ATTACK, .choices = dnd_attacks,
     .phrases = PHRASES(IS_ONE_OF("attack"), HAS("attack")),
     .tags = TAGS(VALUE("attack")),
     .filter = FILTER("attack", .order = 61)},
    {"damage_type", FACT_SET, get_keywords, DND_KEYS_DAMAGE, .choices = dnd_damage_types,
     .phrases = PHRASES(IS_ONE_OF("damage"), IS_ONE_OF("damage type"), HAS("damage")),
     .tags = TAGS(VALUE("damage-type")),
     .browsing = BROWSING("damage", .order = 50),
     .filter = FILTER("damage", .order = 62)},
    {"conditions", FACT_SET, get_keywords, DND_KEYS_CONDITION, .choices = dnd_conditions,
     .phrases = PHRASES(IS_ONE_OF("condition"), HAS("condition")),
     .tags = TAGS(VALUE("conditions")),
     .filter = FILTER("condition", .order = 63)},
    {"higher_levels", FACT_FLAG, get_has_higher_levels,
     .phrases = PHRASES(HAS("higher levels")),
     .tags = TAGS({.name = "higher-levels", .print = print_higher_levels},
                  {.name = "higher-slots", .print = dnd_print_higher_slots},
                  HEADING("higher-label", "higher"))},

    /* The book. */
    {"source", FACT_TEXT, get_line, DND_SOURCE,
     .phrases = PHRASES(SAYS("source")),
     .tags = TAGS(VALUE("source")),
     .browsing = BROWSING("source", .order = 90)},
    {"source_group", FACT_SET, get_keys, KEYS_SOURCE, .open = true,
     .phrases = PHRASES(IS_ONE_OF("source")),
     .filter = FILTER("source", .order = 90, .pinned = true, .colours_results = true,
                      .initialisms = "phb|xphb|xge|tce|scag|srd|srd-2014|srd-2024")},

    CAST_TAGS_FACT,
    {0},
};
/* clang-format on */
