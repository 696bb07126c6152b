/* Small questions about a caster that need no game's rules. */
#include "casting/caster.h"

#include "base/unicode.h"

int caster_dc_bonus(const Caster *caster, StrList subjects)
{
    int total = 0;
    for (size_t i = 0; i < caster->dc_bonuses.len; i++) {
        const DcBonus *bonus = &caster->dc_bonuses.items[i];
        if (bonus->subject.len == 0 || str_list_has(subjects, bonus->subject)) {
            total += bonus->bonus;
        }
    }
    return total;
}

Str caster_title(Arena *arena, const Labels *labels, const Caster *caster)
{
    Str name = unicode_capitalize(arena, labels_value(labels, "class", caster_class(caster)));
    if (name.len == 0 || caster->class_level == 0) {
        return name;
    }
    return str_format(arena, STR_FMT " %d", STR_ARG(name), caster->class_level);
}

static bool entries_alike(const ListEntry *a, const ListEntry *b)
{
    bool alike = a->record == b->record && a->slot_level == b->slot_level && a->level == b->level &&
                 a->heightened == b->heightened && a->is_anothers == b->is_anothers &&
                 a->feats.len == b->feats.len;
    for (size_t i = 0; alike && i < a->feats.len; i++) {
        alike = str_list_has(b->feats, a->feats.items[i]);
    }
    return alike;
}

void entries_add(Arena *arena, ListEntries *entries, ListEntry entry)
{
    for (size_t i = 0; i < entries->len; i++) {
        if (entries_alike(&entries->items[i], &entry)) {
            entries->items[i].count += entry.count;
            return;
        }
    }
    VEC_PUSH(arena, entries, entry);
}
