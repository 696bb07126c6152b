/* Turns one stat block into an NPC: runs the stages of the parser in order. */
#include "systems/inq/derive.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "systems/inq/check/warn_misread.h"
#include "systems/inq/check/warn_values.h"
#include "systems/inq/clean/page_headers.h"
#include "systems/inq/fields/adjust.h"
#include "systems/inq/fields/hit_locations.h"
#include "systems/inq/fields/overrides.h"
#include "systems/inq/fields/parse.h"
#include "systems/inq/fields/prose.h"
#include "systems/inq/sections/find.h"
#include "text/plain.h"
#include "text/summary.h"

typedef struct {
    InqReader *reader;
    Record *record;
    InqNpc *npc;
    InqTitle title;
    InqBonusList bonuses;
    InqHitLocations hit_locations;
    Span grid_span;
    size_t grid_offset;
    const InqSection *first[SECTION_KINDS];
    int total_tb;
} Block;

/* Plain text may repeat the name above the description, where it would join the first sentence. */
static void erase_repeated_name(Block *block)
{
    InqReader *reader = block->reader;
    for (size_t i = 0;
         reader->lines.items[i].start < block->grid_offset && i + 1 < reader->lines.len; i++) {
        Str line = inq_reader_line(reader, i);
        if (line.len) {
            if (!reader->lines.items[i].is_heading && str_eq_nocase(line, block->title.name)) {
                inq_reader_erase(reader, line);
            }
            return;
        }
    }
}

/* Reads the grid, the title and a panel's hit locations, and erases them. */
static void read_head(Block *block)
{
    InqReader *reader = block->reader;
    block->hit_locations = inq_hit_locations_take(reader);

    InqGrid grid;
    if (!inq_grid_find(reader, 0, &grid)) {
        return;
    }

    block->grid_offset = inq_reader_offset(reader, grid.text);
    block->grid_span = inq_reader_span(reader, grid.text);
    block->bonuses = inq_grid_read(reader, &grid, block->npc);
    block->title = inq_title_find(reader, &grid, 0);
    block->title.wounds = str_copy(reader->arena, block->title.wounds);
    inq_reader_erase(reader, grid.text);
    if (block->title.text.len) {
        inq_reader_erase(reader, block->title.text);
        erase_repeated_name(block);
    }

    if (inq_grid_find(reader, block->grid_offset, &grid)) {
        Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, grid.text),
                                  "this looks like a second set of characteristics");
        diag_hint(diag, "start each stat block on a new line, with its fields after it");
    }
}

static Str parse_section(Block *block, const InqSection *section)
{
    InqReader *reader = block->reader;
    InqNpc *npc = block->npc;

    switch (section->kind) {
    case SECTION_WEAPONS:
        return inq_parse_weapons(reader, section->text, npc);
    case SECTION_ARMOUR:
        return inq_parse_armour(reader, section, npc);
    case SECTION_MOVEMENT:
        return inq_parse_movement(reader, section, npc);
    case SECTION_WOUNDS:
        return inq_parse_number(reader, section, &npc->wounds, &npc->wounds_text);
    case SECTION_TOTAL_TB:
        return inq_parse_number(reader, section, &block->total_tb, NULL);
    case SECTION_FATIGUE:
        return inq_parse_number(reader, section, &npc->fatigue, NULL);
    case SECTION_FATE:
        return inq_parse_number(reader, section, &npc->fate, NULL);
    case SECTION_THREAT:
    case SECTION_INSANITY:
    case SECTION_CORRUPTION:
    case SECTION_DEMEANOURS:
        return inq_parse_detail(reader, section, npc);
    case SECTION_PANEL_WEAPON:
        return inq_parse_panel_weapon(reader, section, npc);
    case SECTION_RULES_HEADING:
        return inq_reader_has(reader, P_NONE, str_trim(section->text)) ? STR("") : section->text;
    case SECTION_RULE:
        inq_prose_add_rule(reader, section, npc);
        return STR("");
    case SECTION_FOOTNOTE:
        inq_prose_add_footnote(reader, section, npc);
        return STR("");
    case SECTION_PROSE:
        inq_prose_describe(reader, section, block->record->text);
        return STR("");
    default:
        return inq_parse_list(reader, section, npc);
    }
}

/* Warns of a field that is given again, and returns whether to read it all the same. */
static bool admit_repeat(Block *block, const InqSection *section)
{
    const InqSection *first = block->first[section->kind];
    bool is_single = section_is_single(section->kind);
    bool is_same_list = section_is_list(section->kind) && str_eq(section->label, first->label);

    if (is_single || is_same_list) {
        diag_warning(block->reader->diags, section->span, "%s is given again; %s",
                     inq_section_names[section->kind].label,
                     is_single ? "kept the first" : "joined the two lists");
    }
    return !is_single;
}

static void parse_sections(Block *block, InqSectionList sections)
{
    for (size_t i = 0; i < sections.len; i++) {
        const InqSection *section = &sections.items[i];
        if (!block->first[section->kind]) {
            block->first[section->kind] = section;
        } else if (!admit_repeat(block, section)) {
            continue;
        }

        block->reader->elsewhere = section->span;
        if (section->kind <= SECTION_WEAPONS) {
            inq_parse_label_remark(block->reader, section, block->npc);
        }
        Str rest = str_trim(parse_section(block, section));
        if (rest.len) {
            inq_prose_add_stray(block->reader, rest, block->npc);
        }
    }

    if (!block->first[SECTION_WOUNDS] && block->title.wounds.len) {
        block->npc->wounds = inq_number_of(block->title.wounds);
        block->npc->wounds_text = block->title.wounds;
    }
}

static void adjust(Block *block)
{
    InqReader *reader = block->reader;
    InqNpc *npc = block->npc;

    if (!inq_override_unnatural(reader, &block->record->row, npc)) {
        inq_adjust_unnatural(reader, block->bonuses, block->total_tb, npc);
    }
    if (block->first[SECTION_TOTAL_TB]) {
        inq_check_total_tb(reader, block->total_tb, block->first[SECTION_TOTAL_TB]->span, npc);
    }
    if (block->hit_locations.text.len && !block->first[SECTION_ARMOUR]) {
        inq_hit_locations_read(reader, block->hit_locations, npc);
    }
    inq_adjust_damage(reader, npc);
    inq_adjust_fatigue_and_fate(reader, npc);
}

static void warn_of_missing(const Block *block, Str what)
{
    diag_warning(block->reader->diags, block->grid_span, "'" STR_FMT "' has no " STR_FMT,
                 STR_ARG(block->record->name), STR_ARG(what));
}

static void check_complete(const Block *block)
{
    InqReader *reader = block->reader;
    StrList missing = {0};
    for (InqStat stat = 0; stat < STAT_INF; stat++) {
        if (block->npc->stats[stat] == NPC_ABSENT) {
            VEC_PUSH(reader->arena, &missing, str_from(inq_npc_stats[stat].label));
        }
    }

    if (missing.len == STAT_INF) {
        Diag *diag =
            diag_error(reader->diags, block->grid_span,
                       "found no characteristics for '" STR_FMT "'", STR_ARG(block->record->name));
        diag_hint(diag, "paste the row of numbers for WS BS S T Ag Int Per WP Fel");
        return;
    }
    if (missing.len) {
        warn_of_missing(block, str_join(reader->arena, missing, STR(", ")));
    }
    if (!block->first[SECTION_WOUNDS] && block->npc->wounds == NPC_ABSENT) {
        warn_of_missing(block, STR("Wounds"));
    }
    if (!block->first[SECTION_MOVEMENT]) {
        warn_of_missing(block, STR("Movement"));
    }
}

/* "Elite, 14 Wounds" */
static Str subtitle_of(Arena *arena, const Labels *labels, const InqNpc *npc)
{
    Str kind = npc->tier.len ? npc->tier : labels_text(labels, "npc.no_tier");
    if (npc->wounds == NPC_ABSENT) {
        return kind;
    }
    return LABEL(arena, labels, "npc.subtitle", WITH_TEXT("tier", kind),
                 WITH_NUMBER("count", npc->wounds));
}

/* The description's first sentence; or else the traits, which say most about a creature. */
static Str summary_of(InqReader *reader, const Record *record)
{
    enum { LONGEST_SUMMARY = 300 };

    Str opening = summary_opening(reader->arena, record->text);
    return opening.len ? summary_sentence(reader->arena, opening, LONGEST_SUMMARY)
                       : inq_npc_list_text(reader->arena, record->data, LIST_TRAITS);
}

static void finish_record(InqReader *reader, Record *record, InqNpc *npc)
{
    Arena *arena = reader->arena;

    /* The page has the name as its title already. */
    Node *opening = record->text->first;
    if (opening && opening->kind == NODE_HEADING &&
        str_eq_nocase(plain_of(arena, opening), record->name)) {
        record->text->first = opening->next;
        record->text->last = opening->next ? record->text->last : NULL;
    }

    VEC_PUSH(arena, &record->passages, record->text);
    for (size_t i = 0; i < npc->rules.len; i++) {
        VEC_PUSH(arena, &record->passages, npc->rules.items[i].text);
    }
    VEC_PUSH(arena, &record->passages, npc->notes);

    record->subtitle = subtitle_of(arena, record->labels, npc);
    record->summary = summary_of(reader, record);
}

void inq_derive(Arena *arena, Record *record, Diags *diags)
{
    const Row *row = &record->row;
    const Field *text = field_find(&row->fields, "stat_block");
    bool is_too_long = text && text->text.len > LIMIT_BLOCK_SIZE;
    InqReader reader =
        inq_reader_open(arena, record->rules, is_too_long ? NULL : text, row->span, diags);
    reader.labels = record->labels;
    Block block = {.reader = &reader,
                   .record = record,
                   .npc = inq_npc_new(arena),
                   .grid_span = reader.start,
                   .grid_offset = reader.text.len,
                   .total_tb = NPC_ABSENT};
    record->data = block.npc;
    record->text = node_new(arena, NODE_DOCUMENT);
    if (is_too_long) {
        diag_error(diags, reader.start, "this stat block is past the limit of %d bytes",
                   LIMIT_BLOCK_SIZE);
        return;
    }

    node_add_copies(arena, record->text, row_prose(arena, row, "text", diags));
    read_head(&block);
    inq_erase_page_headers(&reader);
    InqSectionList sections = inq_sections_find(&reader, block.grid_offset);
    sections = inq_override_sections(&reader, row, sections);
    inq_warn_misread(&reader, sections);
    parse_sections(&block, sections);
    inq_override_stats(&reader, row, block.npc);
    adjust(&block);
    check_complete(&block);
    inq_warn_values(&reader, block.npc, block.grid_span);

    Str tier = inq_tidy_value(&reader, row_text(arena, row, "tier"));
    block.npc->tier = tier.len ? unicode_capitalize(arena, tier) : block.title.tier;
    finish_record(&reader, record, block.npc);
}
