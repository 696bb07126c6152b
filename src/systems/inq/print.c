/* The parts of a profile as rich text. */
#include "systems/inq/print.h"

#include "base/unicode.h"

const char *const inq_weapon_headings[WEAPON_COLUMNS] = {
    "weapon",      "class",       "range", "rate_of_fire", "damage",
    "base_damage", "penetration", "clip",  "reload",
};

static Str damage_text(Arena *arena, const InqWeapon *weapon)
{
    return str_trim(str_format(arena, STR_FMT " " STR_FMT, STR_ARG(weapon->listed_damage),
                               STR_ARG(weapon->damage_type)));
}

void inq_weapon_cells(Arena *arena, const Labels *labels, const InqWeapon *weapon,
                      Str cells[WEAPON_COLUMNS])
{
    bool has_profile = weapon->class != CLASS_UNKNOWN;
    const Str all[WEAPON_COLUMNS] = {
        unicode_capitalize(arena, weapon->name),
        has_profile ? inq_label(labels, inq_npc_classes[weapon->class].key) : STR(""),
        weapon->range,
        weapon->rate_of_fire,
        damage_text(arena, weapon),
        weapon->base_damage,
        has_profile ? str_format(arena, "%d", weapon->penetration) : STR(""),
        weapon->clip,
        weapon->reload,
    };
    memcpy(cells, all, sizeof all);
}

Str inq_weapon_text(Arena *arena, const Labels *labels, const InqWeapon *weapon)
{
    const struct {
        const char *label; /* or NULL */
        Str text;
    } parts[] = {
        {NULL, weapon->range},
        {NULL, weapon->rate_of_fire},
        {NULL, damage_text(arena, weapon)},
        {"penetration",
         weapon->penetration ? str_format(arena, "%d", weapon->penetration) : STR("")},
        {"clip", weapon->clip},
        {"reload_short", weapon->reload},
        {NULL, str_join(arena, weapon->qualities, STR(", "))},
    };

    Buf text = buf_new(arena);
    buf_add(&text, weapon->name);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].text.len) {
            buf_add(&text, text.len == weapon->name.len ? STR(" (") : STR("; "));
            if (parts[i].label) {
                buf_format(&text, STR_FMT " ", STR_ARG(inq_label(labels, parts[i].label)));
            }
            buf_add(&text, parts[i].text);
        }
    }
    if (text.len > weapon->name.len) {
        buf_add_char(&text, ')');
    }
    return buf_str(&text);
}

static InqStat stat_of_key(Str key)
{
    InqStat stat = STAT_WS;
    while (stat < STAT_INF && !str_is(key, inq_npc_stats[stat].key)) {
        stat++;
    }
    return stat;
}

static void print_number(Arena *arena, Node *document, int number)
{
    if (number != NPC_ABSENT) {
        node_add_with_text(arena, document, NODE_PARAGRAPH, str_format(arena, "%d", number));
    }
}

void inq_print_stat(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    const InqNpc *npc = record->data;
    print_number(eval->arena, document, npc->stats[stat_of_key(argument)]);
}

void inq_print_bonus(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    print_number(eval->arena, document, inq_npc_bonus(record->data, stat_of_key(argument)));
}

/* Returns the cell's paragraph. */
static Node *add_cell(Arena *arena, Node *row, Str text, bool header, Align align)
{
    Node *cell = node_add(arena, row, NODE_CELL);
    cell->cell.header = header;
    cell->cell.align = align;
    return node_add_with_text(arena, cell, NODE_PARAGRAPH, text);
}

static bool has_unnatural(const InqNpc *npc)
{
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        if (npc->unnatural[stat]) {
            return true;
        }
    }
    return false;
}

void inq_print_stats(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;
    Node *table = node_add(arena, document, NODE_TABLE);
    Node *names = node_add(arena, table, NODE_ROW);
    Node *bonuses = has_unnatural(npc) ? node_add(arena, table, NODE_ROW) : NULL;
    Node *values = node_add(arena, table, NODE_ROW);

    InqStat end = npc->stats[STAT_INF] == NPC_ABSENT ? STAT_INF : STAT_COUNT;
    for (InqStat stat = 0; stat < end; stat++) {
        add_cell(arena, names, inq_label(record->labels, inq_npc_stats[stat].key), true,
                 ALIGN_CENTER);
        if (bonuses) {
            Str bonus = str_format(arena, "(%d)", inq_npc_bonus(npc, stat));
            add_cell(arena, bonuses, npc->unnatural[stat] ? bonus : STR(""), false, ALIGN_CENTER);
        }
        node_add_with_text(arena, add_cell(arena, values, STR(""), false, ALIGN_CENTER), NODE_BOLD,
                           inq_npc_stat_text(arena, npc->stats[stat]));
    }
}

void inq_print_armour(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;
    if (npc->armour[LOCATION_HEAD] == NPC_ABSENT) {
        return;
    }

    Node *table = node_add(arena, document, NODE_TABLE);
    Node *names = node_add(arena, table, NODE_ROW);
    Node *points = node_add(arena, table, NODE_ROW);
    for (InqLocation at = 0; at < LOCATION_COUNT; at++) {
        add_cell(arena, names, inq_label(record->labels, inq_npc_locations[at].key), true,
                 ALIGN_CENTER);
        add_cell(arena, points, str_format(arena, "%d", npc->armour[at]), false, ALIGN_CENTER);
    }
}

static Align column_align(size_t column)
{
    return column == 0 ? ALIGN_LEFT : ALIGN_CENTER;
}

static void add_weapon_row(Arena *arena, const Labels *labels, Node *table, const InqWeapon *weapon)
{
    Str cells[WEAPON_COLUMNS];
    inq_weapon_cells(arena, labels, weapon, cells);

    Node *row = node_add(arena, table, NODE_ROW);
    Node *name = add_cell(arena, row, STR(""), false, ALIGN_LEFT);
    node_add_with_text(arena, name, NODE_BOLD, cells[0]);
    if (weapon->qualities.len) {
        node_add(arena, name, NODE_BREAK);
        node_add_with_text(arena, name, NODE_ITALIC, str_join(arena, weapon->qualities, STR(", ")));
    }
    for (size_t i = 1; i < WEAPON_COLUMNS; i++) {
        add_cell(arena, row, cells[i].len ? cells[i] : STR("–"), false, column_align(i));
    }
}

void inq_print_weapons(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;
    if (npc->weapons.len == 0) {
        return;
    }

    Node *table = node_add(arena, document, NODE_TABLE);
    Node *header = node_add(arena, table, NODE_ROW);
    for (size_t i = 0; i < WEAPON_COLUMNS; i++) {
        add_cell(arena, header, inq_label(record->labels, inq_weapon_headings[i]), true,
                 column_align(i));
    }
    for (size_t i = 0; i < npc->weapons.len; i++) {
        add_weapon_row(arena, record->labels, table, &npc->weapons.items[i]);
    }
}

void inq_print_rules(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;

    for (size_t i = 0; i < npc->rules.len; i++) {
        const InqSpecialRule *rule = &npc->rules.items[i];
        Node *opening = node_add(arena, document, NODE_PARAGRAPH);
        node_add_with_text(arena, opening, NODE_BOLD,
                           str_format(arena, STR_FMT ":", STR_ARG(rule->name)));

        /* The first paragraph runs on from the name. */
        const Node *block = rule->text->first;
        if (block && block->kind == NODE_PARAGRAPH) {
            node_add_text(arena, opening, STR(" "));
            node_add_copies(arena, opening, block);
            block = block->next;
        }
        for (; block; block = block->next) {
            node_append(document, node_copy(arena, block));
        }
    }
}

void inq_print_details(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;

    for (size_t i = 0; i < npc->details.len; i++) {
        Node *pair = node_add(arena, document, NODE_PAIR);
        node_add_with_text(arena, pair, NODE_LABEL,
                           inq_label(record->labels, npc->details.items[i].key));
        node_add_with_text(arena, pair, NODE_VALUE, npc->details.items[i].text);
    }
}

void inq_print_notes(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    const InqNpc *npc = record->data;
    node_add_copies(eval->arena, document, npc->notes);
}

bool inq_is_assumed(const InqWeapon *weapon, size_t column)
{
    if (column == WEAPON_COLUMN_PEN) {
        return weapon->class != CLASS_UNKNOWN && !weapon->has_penetration;
    }
    return column == WEAPON_COLUMN_CLASS && weapon->is_class_assumed;
}

void inq_print_assumed(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;
    const Labels *labels = record->labels;

    StrList items = {0};
    if (npc->is_armour_assumed) {
        VEC_PUSH(arena, &items, inq_label(labels, "armour_by_location"));
    }
    for (size_t i = 0; i < npc->weapons.len; i++) {
        const InqWeapon *weapon = &npc->weapons.items[i];
        StrList headings = {0};
        for (size_t column = 0; column < WEAPON_COLUMNS; column++) {
            if (inq_is_assumed(weapon, column)) {
                VEC_PUSH(arena, &headings, inq_label(labels, inq_weapon_headings[column]));
            }
        }
        if (headings.len) {
            Str names = str_join(arena, headings, STR(", "));
            VEC_PUSH(
                arena, &items,
                str_format(arena, STR_FMT " (" STR_FMT ")", STR_ARG(weapon->name), STR_ARG(names)));
        }
    }

    if (items.len) {
        node_add_with_text(arena, document, NODE_PARAGRAPH, str_join(arena, items, STR("; ")));
    }
}
