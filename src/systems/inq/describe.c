/* A character as JSON: its data, and the rows that its page shows. */
#include "systems/inq/print.h"
#include "text/plain.h"

static void set_number(Arena *arena, Json *object, const char *key, int number)
{
    if (number != NPC_ABSENT) {
        json_set_int(arena, object, key, number);
    }
}

/* Leaves the key out if every number is absent. */
static void set_numbers(Arena *arena, Json *object, const char *key, const InqTerm *terms,
                        const int *numbers, size_t count)
{
    Json *members = json_object(arena);
    for (size_t i = 0; i < count; i++) {
        set_number(arena, members, terms[i].key, numbers[i]);
    }
    if (members->child) {
        json_set(object, key, members);
    }
}

static void describe_stats(Arena *arena, Json *object, const InqNpc *npc)
{
    Json *values = json_set(object, "characteristics", json_object(arena));
    Json *unnatural = json_set(object, "unnatural", json_object(arena));
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        set_number(arena, values, inq_npc_stats[stat].label, npc->stats[stat]);
        if (npc->unnatural[stat]) {
            json_set_int(arena, unnatural, inq_npc_stats[stat].label, npc->unnatural[stat]);
        }
    }
}

static Json *items_json(Arena *arena, InqItemList items)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < items.len; i++) {
        const InqItem *item = &items.items[i];
        Json *object = json_push(array, json_object(arena));
        json_set_str(arena, object, "name", item->name);
        json_set(object, "groups", json_strings(arena, item->groups));
        if (item->quantity) {
            json_set_int(arena, object, "quantity", item->quantity);
        }
        if (item->bonus) {
            json_set_int(arena, object, "bonus", item->bonus);
        }
    }
    return array;
}

static Json *weapon_json(Arena *arena, const InqWeapon *weapon)
{
    bool has_profile = weapon->class != CLASS_UNKNOWN;
    Json *object = json_object(arena);

    json_set_str(arena, object, "name", weapon->name);
    if (has_profile) {
        json_set_str(arena, object, "class", str_from(inq_npc_classes[weapon->class].key));
    }
    json_set_nonempty(arena, object, "range", weapon->range);
    json_set_nonempty(arena, object, "rate_of_fire", weapon->rate_of_fire);
    json_set_nonempty(arena, object, "listed_damage", weapon->listed_damage);
    json_set_nonempty(arena, object, "base_damage", weapon->base_damage);
    json_set_nonempty(arena, object, "damage_type", weapon->damage_type);
    set_number(arena, object, "penetration", has_profile ? weapon->penetration : NPC_ABSENT);
    json_set_nonempty(arena, object, "clip", weapon->clip);
    json_set_nonempty(arena, object, "reload", weapon->reload);
    json_set_nonempty(arena, object, "weight", weapon->weight);
    json_set_nonempty(arena, object, "availability", weapon->availability);
    json_set(object, "qualities", json_strings(arena, weapon->qualities));
    return object;
}

void inq_describe(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;

    json_set_nonempty(arena, object, "tier", npc->tier);
    describe_stats(arena, object, npc);
    set_numbers(arena, object, "movement", inq_npc_paces, npc->movement, PACE_COUNT);
    set_number(arena, object, "wounds", npc->wounds);
    set_numbers(arena, object, "armour", inq_npc_locations, npc->armour, LOCATION_COUNT);
    json_set_nonempty(arena, object, "armour_name", npc->armour_name);
    set_number(arena, object, "fatigue", npc->fatigue);
    set_number(arena, object, "fate", npc->fate);

    for (InqListKind list = 0; list < LIST_COUNT; list++) {
        json_set(object, inq_npc_lists[list].key, items_json(arena, npc->lists[list]));
    }

    Json *weapons = json_set(object, "weapons", json_array(arena));
    for (size_t i = 0; i < npc->weapons.len; i++) {
        json_push(weapons, weapon_json(arena, &npc->weapons.items[i]));
    }

    Json *rules = json_set(object, "special_rules", json_array(arena));
    for (size_t i = 0; i < npc->rules.len; i++) {
        Json *rule = json_push(rules, json_object(arena));
        json_set_str(arena, rule, "name", npc->rules.items[i].name);
        json_set_str(arena, rule, "text", plain_of(arena, npc->rules.items[i].text));
    }

    for (size_t i = 0; i < npc->details.len; i++) {
        json_set_str(arena, object, npc->details.items[i].key, npc->details.items[i].text);
    }
    json_set_nonempty(arena, object, "footnotes", plain_of(arena, npc->notes));
}

/* Returns the new {label, value}. */
static Json *push_pair(Arena *arena, Json *array, Str label, Str value)
{
    Json *pair = json_push(array, json_object(arena));
    json_set_str(arena, pair, "label", label);
    json_set_str(arena, pair, "value", value);
    return pair;
}

static void push_text(Arena *arena, Json *array, Str label, Str value)
{
    if (value.len) {
        push_pair(arena, array, label, value);
    }
}

static void push_number(Arena *arena, Json *array, Str label, int number)
{
    if (number != NPC_ABSENT) {
        push_pair(arena, array, label, str_format(arena, "%d", number));
    }
}

static Json *present_stats(Arena *arena, const Labels *labels, const InqNpc *npc)
{
    Json *cells = json_array(arena);
    InqStat end = npc->stats[STAT_INF] == NPC_ABSENT ? STAT_INF : STAT_COUNT;
    for (InqStat stat = 0; stat < end; stat++) {
        Json *cell = push_pair(arena, cells, inq_label(labels, inq_npc_stats[stat].key),
                               inq_npc_stat_text(arena, npc->stats[stat]));
        if (npc->unnatural[stat]) {
            json_set_int(arena, cell, "bonus", inq_npc_bonus(npc, stat));
        }
    }
    return cells;
}

static bool has_assumed_value(const InqNpc *npc)
{
    bool has_any = npc->is_armour_assumed;
    for (size_t i = 0; i < npc->weapons.len; i++) {
        const InqWeapon *weapon = &npc->weapons.items[i];
        has_any |= inq_is_assumed(weapon, WEAPON_COLUMN_CLASS) ||
                   inq_is_assumed(weapon, WEAPON_COLUMN_PEN);
    }
    return has_any;
}

static Json *present_weapons(Arena *arena, const Labels *labels, const InqNpc *npc)
{
    Json *table = json_object(arena);
    Json *headings = json_set(table, "headings", json_array(arena));
    for (size_t i = 0; i < WEAPON_COLUMNS; i++) {
        json_push(headings, json_str(arena, inq_label(labels, inq_weapon_headings[i])));
    }

    Json *rows = json_set(table, "rows", json_array(arena));
    for (size_t i = 0; i < npc->weapons.len; i++) {
        const InqWeapon *weapon = &npc->weapons.items[i];
        Str texts[WEAPON_COLUMNS];
        inq_weapon_cells(arena, labels, weapon, texts);

        Json *row = json_push(rows, json_object(arena));
        json_set_str(arena, row, "name", texts[0]);
        json_set_nonempty(arena, row, "qualities", str_join(arena, weapon->qualities, STR(", ")));
        json_set_nonempty(arena, row, "weight", weapon->weight);
        json_set_nonempty(arena, row, "availability", weapon->availability);
        Json *cells = json_set(row, "cells", json_array(arena));
        for (size_t j = 1; j < WEAPON_COLUMNS; j++) {
            Json *cell =
                push_pair(arena, cells, inq_label(labels, inq_weapon_headings[j]), texts[j]);
            json_set_bool(arena, cell, "empty", texts[j].len == 0);
            json_set_bool(arena, cell, "assumed", inq_is_assumed(weapon, j));
        }
    }
    return table;
}

static void set_html(Json *object, const char *key, TagPrinter *print, const Record *record,
                     EvalContext *eval)
{
    Node *document = node_new(eval->arena, NODE_DOCUMENT);
    print(document, record, STR(""), eval);
    json_set_nonempty(eval->arena, object, key, record_html(record, document, eval));
}

void inq_present(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const InqNpc *npc = record->data;
    const Labels *labels = record->labels;
    Json *profile = json_set(object, "profile", json_object(arena));
    json_set(profile, "grid", present_stats(arena, labels, npc));

    Json *vitals = json_set(profile, "vitals", json_array(arena));
    push_text(arena, vitals, inq_label(labels, "movement"), npc->movement_text);
    push_text(arena, vitals, inq_label(labels, "wounds"), npc->wounds_text);
    push_number(arena, vitals, inq_label(labels, "fatigue"), npc->fatigue);
    push_number(arena, vitals, inq_label(labels, "fate"), npc->fate);

    Json *locations = json_array(arena);
    for (InqLocation at = 0; at < LOCATION_COUNT; at++) {
        push_number(arena, locations, inq_label(labels, inq_npc_locations[at].key),
                    npc->armour[at]);
    }
    if (locations->child) {
        Json *protection = json_set(profile, "protection", json_object(arena));
        json_set(protection, "locations", locations);
        json_set_bool(arena, protection, "assumed", npc->is_armour_assumed);
    }

    Json *lines = json_set(profile, "lines", json_array(arena));
    for (InqListKind list = 0; list < LIST_COUNT; list++) {
        if (list == LIST_GEAR) {
            push_text(arena, lines, inq_label(labels, "armour"), npc->armour_text);
        }
        push_text(arena, lines, inq_label(labels, inq_npc_lists[list].key),
                  inq_npc_list_text(arena, npc, list));
    }
    for (size_t i = 0; i < npc->details.len; i++) {
        push_text(arena, lines, inq_label(labels, npc->details.items[i].key),
                  npc->details.items[i].text);
    }

    if (npc->weapons.len) {
        json_set(profile, "arsenal", present_weapons(arena, labels, npc));
    }
    json_set_bool(arena, profile, "has_assumed", has_assumed_value(npc));
    set_html(profile, "rules_html", inq_print_rules, record, eval);
    set_html(profile, "notes_html", inq_print_notes, record, eval);
}
