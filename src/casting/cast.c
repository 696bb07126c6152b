/* Asks a record's game how a caster casts it, and writes the answer as JSON. */
#include "casting/cast.h"

const char *const cast_line_keys[CAST_LINE_COUNT] = {
    [CAST_TIME] = "casting_time", [CAST_RANGE] = "range",     [CAST_AREA] = "area",
    [CAST_EFFECT] = "effect",     [CAST_TARGETS] = "targets", [CAST_DURATION] = "duration",
};

static bool is_prepared(const EvalContext *eval)
{
    return eval->entry && eval->entry->count > 0;
}

CastLevel cast_level(const Record *record, EvalContext *eval)
{
    const CastingRules *rules = record->system->casting;
    if (!rules) {
        return (CastLevel){.level = NO_LEVEL};
    }

    CastLevel level = rules->level(eval->arena, record, eval->caster);
    if (is_prepared(eval)) {
        const ListEntry *entry = eval->entry;
        bool differs = entry->is_anothers || level.level != entry->level;
        level.whose = differs ? entry->whose : level.whose;
        level.level = entry->level + entry->heightened;
    }
    return level;
}

int cast_slot_level(const Record *record, EvalContext *eval)
{
    return is_prepared(eval) ? eval->entry->slot_level : cast_level(record, eval).level;
}

bool cast_is_possible(Arena *arena, const Record *record, const Caster *caster)
{
    const CastingRules *rules = record->system->casting;
    CastLevel level = rules ? rules->level(arena, record, caster) : (CastLevel){0};
    return level.on_list && rules->slots(caster, level.level).castable;
}

bool cast_applies(const Record *record, EvalContext *eval)
{
    bool has_caster = record->system->casting && eval->caster && eval->caster->class_level;
    return has_caster &&
           (is_prepared(eval) ? !eval->entry->is_anothers : cast_level(record, eval).on_list);
}

Cast cast_work_out(const Record *record, EvalContext *eval)
{
    Cast cast = {0};
    if (cast_applies(record, eval)) {
        cast.level = cast_level(record, eval).level;
        record->system->casting->work_out(&cast, record, eval);
    }
    return cast;
}

CastAmounts cast_amounts(const Record *record, const Node *document, EvalContext *eval)
{
    return cast_applies(record, eval) ? record->system->casting->amounts(record, document, eval)
                                      : (CastAmounts){0};
}

StrList cast_feat_names(const Record *record, EvalContext *eval)
{
    return is_prepared(eval) && eval->entry->feats.len
               ? record->system->casting->feat_names(eval->arena, record->labels, eval->entry)
               : (StrList){0};
}

static Json *amounts_json(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    CastAmounts amounts = cast_amounts(record, record->text, eval);

    Json *array = json_array(arena);
    for (size_t i = 0; i < amounts.len; i++) {
        Json *object = json_push(array, json_object(arena));
        json_set_str(arena, object, "text", amounts.items[i].text);
        json_set_str(arena, object, "value", amounts.items[i].value);
        json_set_str(arena, object, "shown", cast_amount_shown(&amounts.items[i]));
    }
    return array;
}

void cast_describe(Json *object, const Record *record, EvalContext *eval)
{
    if (!cast_applies(record, eval)) {
        return;
    }

    Arena *arena = eval->arena;
    Cast cast = cast_work_out(record, eval);
    Json *json = json_set(object, "cast", json_object(arena));
    json_set_int(arena, json, "level", cast.level);
    json_set_nonempty(arena, json, "mark", cast_level(record, eval).mark);
    if (is_prepared(eval)) {
        json_set_int(arena, json, "slot_level", eval->entry->slot_level);
        json_set_int(arena, json, "copies", eval->entry->count);
        json_set(json, "feats", json_strings(arena, eval->entry->feats));
    }

    if (cast.caster_level) {
        json_set_int(arena, json, "caster_level", cast.caster_level);
    }
    if (cast.dc) {
        json_set_int(arena, json, "dc", cast.dc);
    }
    json_set_nonempty(arena, json, "attack", cast.attack);
    for (CastLine line = 0; line < CAST_LINE_COUNT; line++) {
        json_set_nonempty(arena, json, cast_line_keys[line], cast.lines[line]);
    }
    json_set(json, "amounts", amounts_json(record, eval));
}
