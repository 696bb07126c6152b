/* Any text may be a prepared list, or a spell's rules. No value that is shown is ever empty. */
#include "casting/cast.h"
#include "library/casters/casters.h"
#include "support/sheet_library.h"
#include "systems/pathfinder/formulas/rule.h"

static const Library *small_library(Arena *arena, Diags *diags)
{
    Str sheet = STR("name,school,level,components,range,area,duration,description\n"
                    "Spark,evocation,wizard 1,V,close,10-ft. burst,1 round/level,"
                    "It deals 1d4 fire damage per level (maximum 5d4).\n"
                    "Ward,abjuration,wizard 0,S,touch,,1 minute,It heals 1d4+1 points.\n");

    return library_of_sheet(arena, sheet, diags);
}

static void read_rules(Arena *arena, Str text)
{
    PfWords words = pf_words_of(arena, text);
    PfRuleList rules = pf_rules_find(arena, words);
    for (size_t i = 0; i < rules.len; i++) {
        const PfRule *rule = &rules.items[i];
        Dice low = formula_at(&rule->formula, 1);
        Dice high = formula_at(&rule->formula, HIGHEST_CLASS_LEVEL);
        if (rule->first < words.first || rule->last >= words.end || high.count < low.count ||
            high.plus < low.plus) {
            abort();
        }
    }
}

static void read_prepared(Arena *arena, const Library *library, Str text)
{
    Diags *diags = diags_new(arena);
    const Source *source = source_new(arena, STR("site.conf"), text);
    Caster caster = {.class_key = STR("wizard"), .class_level = 17, .stat = 20};
    caster.system = library->records.items[0]->system;
    caster.fields.of[CASTER_PREPARED].value = source->text;
    casters_read_prepared(&(CasterReader){arena, diags, library, NULL}, &caster);

    for (size_t i = 0; i < caster.prepared.len; i++) {
        const ListEntry *entry = &caster.prepared.items[i];
        EvalContext eval = {.arena = arena, .diags = diags, .caster = &caster, .entry = entry};
        CastAmounts amounts = cast_amounts(entry->record, entry->record->text, &eval);
        if (cast_work_out(entry->record, &eval).level > entry->slot_level ||
            entry->slot_level >= SPELL_LEVELS || (amounts.len && !amounts.items[0].shown.len)) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Loading takes far longer than reading, so one library serves every run. */
    static const Library *library;
    if (!library) {
        Arena *lasting = arena_new();
        library = small_library(lasting, diags_new(lasting));
    }

    Arena *arena = arena_new();
    Str text = {(const char *)data, size};
    read_rules(arena, text);
    read_prepared(arena, library, text);
    arena_free(arena);
    return 0;
}
