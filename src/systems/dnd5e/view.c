/* A spell as JSON: for the command line, and for its page. */
#include "spells/amended.h"
#include "systems/dnd5e/casting/casting.h"
#include "systems/dnd5e/parts.h"
#include "text/plain.h"

static const char *const stat_keys[] = {
    [DND_CASTING_TIME] = "casting_time",
    [DND_RANGE] = "range",
    [DND_COMPONENTS] = "components",
    [DND_DURATION] = "duration",
};

static const struct {
    const char *key;
    DndKeywords list;
} keyword_lists[] = {
    {"saves", DND_KEYS_SAVE},
    {"attacks", DND_KEYS_ATTACK},
    {"damage_types", DND_KEYS_DAMAGE},
    {"conditions", DND_KEYS_CONDITION},
};

static Json *keywords_json(Arena *arena, const DndSpell *spell, DndKeywords list)
{
    FactValue value = fact_of_bits(arena, dnd_keyword_terms[list], spell->keywords[list]);
    Json *array = json_array(arena);
    for (size_t i = 0; i < value.len; i++) {
        json_push(array, json_str(arena, value.items[i].key));
    }
    return array;
}

void dnd_describe(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DndSpell *spell = dnd_spell_of(record);

    if (spell->level != DND_NO_LEVEL) {
        json_set_int(arena, object, "level", spell->level);
    }
    json_set_nonempty(arena, object, "school", spell->school);
    json_set(object, "classes", json_strings(arena, spell->classes));
    json_set(object, "subclasses", json_strings(arena, spell->subclasses));
    json_set_bool(arena, object, "ritual", spell->flags[DND_RITUAL]);
    json_set_bool(arena, object, "concentration", spell->flags[DND_CONCENTRATION]);

    for (size_t line = 0; line < COUNT_OF(stat_keys); line++) {
        json_set_nonempty(arena, object, stat_keys[line], spell->lines[line]);
    }
    json_set_int(arena, object, "gold_cost", spell->gold_cost);
    for (size_t i = 0; i < COUNT_OF(keyword_lists); i++) {
        json_set(object, keyword_lists[i].key, keywords_json(arena, spell, keyword_lists[i].list));
    }
    json_set_nonempty(arena, object, "higher_levels", plain_of(arena, spell->higher_levels));
    json_set_nonempty(arena, object, "source", spell->lines[DND_SOURCE]);

    cast_describe(object, record, eval);
    if (cast_applies(record, eval)) {
        dnd_describe_higher_slots(json_get(object, STR("cast")), record, eval);
    }
}

static void add_stat(Arena *arena, Json *stats, const Record *record, const char *key, Str value)
{
    if (value.len > 0) {
        Json *stat = json_push(stats, json_object(arena));
        json_set_str(arena, stat, "label", labels_in(record->labels, "stats", str_from(key)));
        json_set_str(arena, stat, "value", value);
        json_set_bool(arena, stat, "amended", spell_is_amended(record, key));
    }
}

/* In the shape that partials/spell.html takes. */
void dnd_present(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DndSpell *spell = dnd_spell_of(record);

    Json *stats = json_set(object, "stats", json_array(arena));
    for (size_t line = 0; line < COUNT_OF(stat_keys); line++) {
        add_stat(arena, stats, record, stat_keys[line], spell->lines[line]);
    }
    add_stat(arena, stats, record, "classes", dnd_classes_text(arena, record));

    Json *sections = json_set(object, "sections", json_array(arena));
    if (spell->higher_levels) {
        Json *section = json_push(sections, json_object(arena));
        json_set_str(arena, section, "title", dnd_higher_label(record));
        json_set_str(arena, section, "html", record_html(record, spell->higher_levels, eval));
        json_set_bool(arena, section, "amended", spell_is_amended(record, "higher_levels"));
    }
}
