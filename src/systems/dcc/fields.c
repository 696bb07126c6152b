/* The names that a custom spell's fields go by. */
#include "systems/dcc/table.h"

const FieldName dcc_fields[] = {
    {"results", "casting_table|spell_check|spell_results|check_results|rows", ROLE_IDENTIFIES_KIND},
    {"level", "spell_level", ROLE_IDENTIFIES_KIND},
    {.key = "name", .aliases = "title|spell_name"},
    {.key = "text", .aliases = "general"},
    {.key = "range"},
    {.key = "duration"},
    {.key = "casting_time", .aliases = "cast_time"},
    {.key = "save", .aliases = "saves|saving_throw"},
    {.key = "manifestation", .aliases = "manifestations"},
    {.key = "corruption", .aliases = "corruptions"},
    {.key = "misfire", .aliases = "misfires"},
    {.key = "notes", .aliases = "note"},
    {.key = "summary"},
    {.key = "source"},
    {0},
};

const char *const dcc_side_keys[SIDE_COUNT] = {"manifestation", "corruption", "misfire"};
