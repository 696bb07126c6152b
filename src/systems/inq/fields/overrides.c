/* Applies front matter and house rules to an NPC. Their fields are written as the stat block would
 * have them, and go through the same parsers. */
#include "systems/inq/fields/overrides.h"

enum { LARGEST_NUMBER = 999 };

/* A map becomes "Knife (1d5 R), ..." for a list, and "head 4, ..." for the rest. */
static Str text_of(Arena *arena, const Field *field, InqSectionKind kind)
{
    if (field->shape == FIELD_TEXT) {
        return field->text;
    }

    StrList parts = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        Str text = item->shape == FIELD_MAP ? text_of(arena, item, kind) : field_text(arena, item);
        if (item->name.len && section_is_list(kind)) {
            text = str_format(arena, STR_FMT " (" STR_FMT ")", STR_ARG(item->name), STR_ARG(text));
        } else if (item->name.len) {
            text = str_format(arena, STR_FMT " " STR_FMT, STR_ARG(item->name), STR_ARG(text));
        }
        VEC_PUSH(arena, &parts, text);
    }
    return str_join(arena, parts, STR(", "));
}

/* From a map of names to text, or from "Name: text". */
static void add_rules(InqReader *reader, const Field *field, Str name, InqSectionList *sections)
{
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        add_rules(reader, item, item->name.len ? item->name : name, sections);
    }
    if (field->shape != FIELD_TEXT || inq_reader_has(reader, P_NONE, field->text)) {
        return;
    }

    InqSection rule = {
        .kind = SECTION_RULE, .label = name, .text = field->text, .span = field->span};
    if (name.len == 0 && !str_cut(field->text, ':', &rule.label, &rule.text)) {
        Diag *diag = diag_error(reader->diags, field->span, "this special rule has no name");
        diag_hint(diag, "write it as 'Name: what it does'");
        return;
    }
    VEC_PUSH(reader->arena, sections, rule);
}

InqSectionList inq_override_sections(InqReader *reader, const Row *row, InqSectionList sections)
{
    const Field *fields[SECTION_KINDS];
    for (InqSectionKind kind = 0; kind < SECTION_KINDS; kind++) {
        const char *key = inq_section_names[kind].key;
        fields[kind] = key ? field_find(&row->fields, key) : NULL;
    }

    InqSectionList kept = {0};
    for (size_t i = 0; i < sections.len; i++) {
        if (!fields[sections.items[i].kind]) {
            VEC_PUSH(reader->arena, &kept, sections.items[i]);
        }
    }

    for (InqSectionKind kind = 0; section_is_field(kind); kind++) {
        if (fields[kind] && kind != SECTION_PANEL_WEAPON) {
            InqSection section = {.kind = kind,
                                  .text = text_of(reader->arena, fields[kind], kind),
                                  .span = fields[kind]->span};
            VEC_PUSH(reader->arena, &kept, section);
        }
    }
    if (fields[SECTION_RULE]) {
        add_rules(reader, fields[SECTION_RULE], STR(""), &kept);
    }
    return kept;
}

static void read_number(InqReader *reader, const Field *field, int *number)
{
    int value = 0;
    bool is_valid = inq_reader_has(reader, P_NONE, field->text) ||
                    (str_to_int(field->text, &value) && value >= 0 && value <= LARGEST_NUMBER);
    if (is_valid) {
        *number = value;
    } else {
        diag_error(reader->diags, field->span, "'" STR_FMT "' must be a number from 0 to %d",
                   STR_ARG(field->name), LARGEST_NUMBER);
    }
}

static void read_map(InqReader *reader, const Field *map, int numbers[STAT_COUNT])
{
    if (map->shape != FIELD_MAP && !inq_reader_has(reader, P_NONE, map->text)) {
        Diag *diag =
            diag_error(reader->diags, map->span,
                       "'" STR_FMT "' must map characteristics to numbers", STR_ARG(map->name));
        diag_hint(diag, "write it as {S: 4, T: 3}");
        return;
    }

    for (size_t i = 0; i < map->items.len; i++) {
        const Field *item = &map->items.items[i];
        Match match;
        if (inq_reader_find(reader, P_GRID_TOKEN, item->name, &match) && match.start == 0 &&
            match.end == item->name.len && inq_match_choice(&match, STAT_COUNT) < STAT_COUNT) {
            read_number(reader, item, &numbers[inq_match_choice(&match, STAT_COUNT)]);
        } else {
            Diag *diag = diag_error(reader->diags, item->span,
                                    "unknown characteristic '" STR_FMT "'", STR_ARG(item->name));
            diag_hint(diag, "they are WS, BS, S, T, Ag, Int, Per, WP, Fel and Inf");
        }
    }
}

void inq_override_stats(InqReader *reader, const Row *row, InqNpc *npc)
{
    const Field *map = field_find(&row->fields, "characteristics");
    if (map) {
        read_map(reader, map, npc->stats);
    }
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        const Field *field = field_find(&row->fields, inq_npc_stats[stat].key);
        if (field) {
            read_number(reader, field, &npc->stats[stat]);
        }
    }
}

bool inq_override_unnatural(InqReader *reader, const Row *row, InqNpc *npc)
{
    const Field *map = field_find(&row->fields, "unnatural");
    if (map) {
        read_map(reader, map, npc->unnatural);
    }
    return map != NULL;
}
