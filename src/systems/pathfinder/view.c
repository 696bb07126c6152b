/* A spell as JSON: for the command line, and for its page. */
#include "casting/cast.h"
#include "spells/amended.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/spell.h"
#include "text/plain.h"

void pf_describe(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const PfSpell *spell = pf_spell_of(record);

    json_set_nonempty(arena, object, "school", spell->school);
    json_set(object, "subschools", json_strings(arena, spell->subschools));
    json_set(object, "descriptors", json_strings(arena, spell->descriptors));

    Json *levels = json_set(object, "levels", json_object(arena));
    for (size_t i = 0; i < spell->given_levels; i++) {
        const FactEntry *level = &spell->levels.items[i];
        json_set_int(arena, levels, level->key.len > 0 ? str_terminated(arena, level->key) : "any",
                     level->number);
    }

    for (PfLine line = 0; line < LINE_COUNT; line++) {
        json_set_nonempty(arena, object, pf_line_keys[line], spell->lines[line]);
    }
    for (PfGrant grant = 0; grant < GRANT_COUNT; grant++) {
        json_set(object, pf_grant_keys[grant], json_strings(arena, spell->grants[grant]));
    }

    json_set_int(arena, object, "gold_cost", spell->gold_cost);
    json_set_bool(arena, object, "dismissible", spell->flags[FLAG_DISMISSIBLE]);
    json_set_bool(arena, object, "shapeable", spell->flags[FLAG_SHAPEABLE]);
    json_set_bool(arena, object, "mythic", spell->flags[FLAG_MYTHIC]);

    for (PfSection section = 0; section < SECTION_COUNT; section++) {
        json_set_nonempty(arena, object, pf_section_keys[section],
                          plain_of(arena, spell->sections[section]));
    }
    cast_describe(object, record, eval);
}

static Json *add_entry(Arena *arena, Json *array, const Record *record, const char *key,
                       const char *label_key)
{
    Json *entry = json_push(array, json_object(arena));
    json_set_str(arena, entry, label_key, labels_in(record->labels, "stats", str_from(key)));
    json_set_bool(arena, entry, "amended", spell_is_amended(record, key));
    return entry;
}

static Json *present_stats(Arena *arena, const Record *record)
{
    const PfSpell *spell = pf_spell_of(record);
    Json *stats = json_array(arena);

    for (PfLine line = 0; line <= LINE_RESISTANCE; line++) {
        if (spell->shown[line].len > 0) {
            Json *stat = add_entry(arena, stats, record, pf_line_keys[line], "label");
            json_set_str(arena, stat, "value", spell->shown[line]);
        }
    }
    return stats;
}

static Json *present_classes(Arena *arena, const PfSpell *spell)
{
    Json *list = json_array(arena);

    for (size_t i = 0; i < spell->given_levels; i++) {
        Json *entry = json_push(list, json_object(arena));
        json_set_str(arena, entry, "class", spell->levels.items[i].key);
        json_set_int(arena, entry, "level", spell->levels.items[i].number);
    }
    return list;
}

static Json *present_sections(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *sections = json_array(arena);

    for (PfSection section = 0; section < SECTION_COUNT; section++) {
        const Node *prose = pf_spell_of(record)->sections[section];
        if (prose) {
            Json *entry = add_entry(arena, sections, record, pf_section_keys[section], "title");
            json_set_str(arena, entry, "html", record_html(record, prose, eval));
        }
    }
    return sections;
}

void pf_present(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const PfSpell *spell = pf_spell_of(record);

    json_set_str(arena, object, "school_line", record->subtitle);
    json_set_bool(arena, object, "school_amended",
                  spell_is_amended(record, "school") || spell_is_amended(record, "subschool") ||
                      spell_is_amended(record, "descriptors"));
    json_set_str(arena, object, "level_text", pf_spell_level_text(arena, record));
    json_set_bool(arena, object, "level_amended", spell_is_amended(record, "level"));

    json_set(object, "classes", present_classes(arena, spell));
    json_set(object, "stats", present_stats(arena, record));
    json_set(object, "sections", present_sections(record, eval));
}
