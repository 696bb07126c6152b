/* Metamagic feats on a prepared spell: reading them, and naming them. */
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/metamagic.h"

bool pf_has_feat(const ListEntry *entry, const char *key)
{
    return entry && str_list_has(entry->feats, str_from(key));
}

/* Heighten is written with the level that the spell reaches: "heighten 5", "heighten to 5". */
static const PfFeat *find_feat(Arena *arena, Str written, int *level)
{
    Str name = str_lower(arena, written);
    const PfFeat *feat = pf_feat_find(name);
    if (feat || !ascii_is_digit(name.data[name.len - 1])) {
        return feat;
    }

    *level = name.data[name.len - 1] - '0';
    name = str_trim(str_slice(name, 0, name.len - 1));
    const Str fillers[] = {STR(" level"), STR(" to")};
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        name.len -= str_ends_with(name, fillers[i]) ? fillers[i].len : 0;
    }

    feat = pf_feat_find(name);
    return feat && feat->any_cost ? feat : NULL;
}

static bool may_add(const ListEntry *entry, const PfFeat *feat, Span span, EvalContext *eval)
{
    if (!pf_feat_suits_class(feat, eval->caster->class_key)) {
        diag_error(eval->diags, span, "a " STR_FMT " cannot use %s",
                   STR_ARG(eval->caster->class_key), feat->name);
        return false;
    }

    for (size_t i = 0; i < entry->feats.len; i++) {
        const PfFeat *other = pf_feat_find(entry->feats.items[i]);
        if (pf_feats_exclude(feat, other)) {
            diag_error(eval->diags, span, "%s cannot go on a spell that already has %s", feat->name,
                       other->name);
            return false;
        }
    }
    return true;
}

static void heighten(ListEntry *entry, int level, Span span, Diags *diags)
{
    if (level <= entry->level) {
        Diag *diag = diag_error(diags, span, "Heighten Spell needs a level above %d", entry->level);
        diag_hint(diag, "write the level that the spell reaches, as in '+heighten 5'");
        return;
    }
    entry->heightened = level - entry->level;
    entry->slot_level += entry->heightened;
}

void pf_add_feats(ListEntry *entry, StrList names, Span span, EvalContext *eval)
{
    PfFeatSet useful = pf_feats_for(entry->record, eval);

    for (size_t i = 0; i < names.len; i++) {
        int level = entry->level + 1;
        const PfFeat *feat = find_feat(eval->arena, names.items[i], &level);
        if (!feat) {
            Diag *diag = diag_error(eval->diags, span, "unknown metamagic feat '" STR_FMT "'",
                                    STR_ARG(names.items[i]));
            diag_suggest(diag, names.items[i], pf_feat_keys(eval->arena));
            continue;
        }
        if (!may_add(entry, feat, span, eval)) {
            continue;
        }

        if (!(useful & pf_feat_bit(feat))) {
            Diag *diag = diag_warning(eval->diags, span, "%s seems to do nothing for '" STR_FMT "'",
                                      feat->name, STR_ARG(entry->record->name));
            diag_hint(diag, "if it does, give the spell the field 'metamagic: %s'", feat->key);
        }
        VEC_PUSH(eval->arena, &entry->feats, str_from(feat->key));
        if (feat->any_cost) {
            heighten(entry, level, span, eval->diags);
        } else {
            entry->slot_level += pf_feat_cost(feat, entry->record);
        }
    }
}

StrList pf_feat_names(Arena *arena, const Labels *labels, const ListEntry *entry)
{
    StrList names = {0};
    int raised = entry->level + entry->heightened;

    for (size_t i = 0; i < entry->feats.len; i++) {
        const PfFeat *feat = pf_feat_find(entry->feats.items[i]);
        Str name = labels_value(labels, "feat", str_from(feat->name));
        if (feat->any_cost) {
            name = LABEL(arena, labels, "casting.heightened", WITH_TEXT("feat", name),
                         WITH_NUMBER("level", raised));
        }
        VEC_PUSH(arena, &names, name);
    }
    return names;
}
