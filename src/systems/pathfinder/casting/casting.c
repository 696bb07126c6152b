/* A spell's level for a caster, the caster's slots, and the numbers of the spell's stat block. */
#include "systems/pathfinder/casting/casting.h"

#include "base/unicode.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/getters.h"
#include "systems/pathfinder/generator/casters.h"
#include "systems/pathfinder/spell.h"

/* The one of the caster's domains that has the spell soonest. Its number is NO_LEVEL if none has.
 */
static FactEntry lowest_domain(Arena *arena, const Record *record, const Caster *caster)
{
    FactEntry lowest = {.number = NO_LEVEL};
    if (!caster || caster->extra_lists.len == 0) {
        return lowest;
    }

    FactValue domains = pf_get_domain_levels(record, 0, &(EvalContext){.arena = arena});
    for (size_t i = 0; i < domains.len; i++) {
        FactEntry domain = domains.items[i];
        bool is_lower = lowest.number == NO_LEVEL || domain.number < lowest.number;
        if (is_lower && str_list_has(caster->extra_lists, domain.key)) {
            lowest = domain;
        }
    }
    return lowest;
}

static Str extra_slot(const Caster *caster)
{
    Str key = caster->class_key;
    if (str_is(key, "cleric") || (str_is(key, "druid") && caster->extra_lists.len)) {
        return STR("domain");
    }
    if (str_is(key, "wizard") && caster->speciality.len) {
        return STR("school");
    }
    return str_is(key, "shaman") ? STR("spirit") : STR("");
}

static CastSlots slots_of(const Caster *caster, int spell_level)
{
    /* Casting a spell takes a score of 10 more than its level. */
    if (caster->stat && caster->stat < 10 + spell_level) {
        return (CastSlots){0};
    }

    /* A campaign's own class has no table, so no level is ruled out. */
    CastSlots slots = {.castable = true, .dc = pf_base_dc(caster, spell_level)};
    const PfCasterClass *table = pf_caster_find(caster->class_key);
    if (!table) {
        return slots;
    }

    int held = pf_caster_slots(table, caster->class_level, spell_level, caster->stat);
    if (held == NO_ACCESS || (held == 0 && caster->stat)) {
        return (CastSlots){0};
    }

    slots.at_will = spell_level == 0 && !str_is(caster->class_key, "adept");
    slots.known = table->per_day ? held : 0;
    slots.is_filled = !table->per_day;
    slots.count = pf_caster_per_day(table, caster->class_level, spell_level, caster->stat);
    slots.extra = spell_level > 0 ? extra_slot(caster) : STR("");
    return slots;
}

Str pf_class_name(Arena *arena, const Record *record, Str key)
{
    return unicode_capitalize(arena, labels_value(record->labels, "class", key));
}

/* The class's level comes first, unless only the domain's is within the caster's reach. */
static CastLevel level_of(Arena *arena, const Record *record, const Caster *caster)
{
    Str key = caster_class(caster);
    int own = pf_spell_level_for(record, key);
    CastLevel level = {own, pf_class_name(arena, record, key), .on_list = own != NO_LEVEL};

    FactEntry domain = lowest_domain(arena, record, caster);
    if (domain.number != NO_LEVEL) {
        Str name = unicode_capitalize(arena, labels_value(record->labels, "domain", domain.text));
        level.mark = LABEL(arena, record->labels, "casting.domain", WITH_TEXT("name", name));
        if (own == NO_LEVEL ||
            (domain.number < own && caster->class_level && !slots_of(caster, own).castable)) {
            return (CastLevel){domain.number, level.mark, level.mark, .on_list = true};
        }
        if (domain.number != own) {
            level.mark = str_format(arena, STR_FMT " %d", STR_ARG(level.mark), domain.number);
        }
    }

    FactValue levels = pf_spell_of(record)->levels;
    if (level.on_list || levels.len == 0) {
        return level;
    }

    /* Sorcerers and wizards share a list, which most people call the wizard's. */
    FactEntry first = levels.items[0];
    if (str_is(first.key, "sorcerer") &&
        pf_spell_level_for(record, STR("wizard")) == first.number) {
        first.key = STR("wizard");
    }
    return (CastLevel){.level = first.number, .whose = pf_class_name(arena, record, first.key)};
}

Str pf_house_rule(const Record *record, const char *key, EvalContext *eval)
{
    const Field *field = field_find(&record->row.fields, key);
    return field ? record_field_text(field, eval) : STR("");
}

static void work_out(Cast *cast, const Record *record, EvalContext *eval)
{
    cast->caster_level = pf_caster_level(eval->caster);
    cast->dc = pf_work_out_dc(record, cast->level, eval);
    pf_work_out_lines(cast, record, eval);
}

const CastingRules pf_casting = {
    .check = pf_check_caster,
    .level = level_of,
    .slots = slots_of,
    .work_out = work_out,
    .amounts = pf_work_out_amounts,
    .add_feats = pf_add_feats,
    .feat_names = pf_feat_names,
    .spell_json = pf_spell_json,
    .classes_json = pf_classes_json,
};
