/* Turns a row into a spell: runs the steps in order. */
#include "base/limits.h"
#include "read/read.h"
#include "spells/missing_fields.h"
#include "systems/dnd5e/parts.h"
#include "systems/dnd5e/read/steps.h"
#include "text/summary.h"

enum { SENTENCE_SIZE = 140 };

static const ExpectedField expected_fields[] = {
    {"school", "school", "school", true},
    {"level", "level", "level|lvl|lv|circle", true},
    {"casting_time", "casting_time", "casting|cast|action", false},
    {"components", "components_text", "components|component|comp|vsm", false},
    {"range", "range", "range|rng", false},
    {"duration", "duration", "duration|dur", false},
    {0},
};

/* The fields that are cut into items, each of which costs far more than its bytes. */
static bool refuse_long_lists(SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (term_among(field->key, "classes|subclasses|type|level_and_school") &&
            field_text(loader->scratch, field).len > LIMIT_SPELL_LIST_SIZE) {
            diag_error(loader->diags, field->span, "'" STR_FMT "' is past the limit of %d bytes",
                       STR_ARG(field->key), LIMIT_SPELL_LIST_SIZE);
            return true;
        }
    }
    return false;
}

/* A Pathfinder file may have only columns that both games have, so its values must tell. */
static bool refuse_pathfinder(SpellLoader *loader)
{
    const Field *signs[] = {value_field(loader, "casting_time"), value_field(loader, "level")};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (scan_has(&loader->scanner, DND_FIND_PATHFINDER, value_text(loader, signs[i]))) {
            Diag *diag = diag_error(loader->diags, signs[i]->span,
                                    "this file seems to be for Pathfinder, not D&D 5th edition");
            diag->once = true;
            read_hint_setting(diag, "to read it as that game,", "game", STR("pathfinder"));
            return true;
        }
    }
    return false;
}

/* A site's second game has a folder of its own. Lists mix the games, so its spells name theirs. */
static Str subtitle_of(Arena *arena, const Record *record)
{
    Str type = dnd_type_line(arena, record);
    if (str_is(record->folder, spell_kind.folder)) {
        return type;
    }
    return str_format(arena, STR_FMT " · 5e %s", STR_ARG(type),
                      dnd_rules_of(record)->revised ? "2024" : "2014");
}

static void read_spell(SpellLoader *loader)
{
    Record *record = loader->record;
    dnd_level_and_school_read(loader);
    dnd_classes_read(loader);
    dnd_lines_read(loader);
    dnd_components_read(loader);
    dnd_prose_read(loader);
    dnd_keywords_read(loader);
    missing_fields_warn(loader, expected_fields);

    Str school = dnd_loading(loader)->school;
    record->category = school.len > 0 ? school : record->category;
    record->subtitle = subtitle_of(loader->arena, record);
    record->summary = value_line(loader, "summary");
    if (record->summary.len == 0) {
        Str opening = summary_opening(loader->scratch, record->text);
        record->summary =
            str_copy(loader->arena, summary_sentence(loader->scratch, opening, SENTENCE_SIZE));
    }
}

void dnd_derive(Arena *arena, Record *record, Diags *diags)
{
    SpellLoader loader = {
        .arena = arena,
        .scratch = arena_new(),
        .diags = diags,
        .record = record,
        .scanner = dnd_scanner(record, diags),
        .notes = ((const DndRules *)record->rules)->notes,
    };
    record->data = NEW(arena, DndSpell);
    record->text = node_new(arena, NODE_DOCUMENT);

    if (!refuse_long_lists(&loader) && !refuse_pathfinder(&loader)) {
        read_spell(&loader);
    }
    arena_free(loader.scratch);
}
