/* Works out base damage, Fatigue and Fate from the values that were read. */
#include "systems/inq/fields/adjust.h"

enum { TALENT_DAMAGE = 2 };

void inq_check_total_tb(InqReader *reader, int total_tb, Span span, const InqNpc *npc)
{
    int bonus = inq_npc_bonus(npc, STAT_T);
    if (total_tb == NPC_ABSENT || bonus == NPC_ABSENT || total_tb == bonus) {
        return;
    }

    /* The books count a daemon's extra Toughness in the total, though it is not unnatural. */
    int daemonic = inq_item_rating(inq_npc_ability(npc, "Daemonic"));
    if (daemonic == NPC_ABSENT || (total_tb != bonus + daemonic && total_tb != daemonic)) {
        Diag *diag = diag_warning(reader->diags, span,
                                  "Total TB is %d, but the Toughness bonus is %d", total_tb, bonus);
        diag_hint(diag, "check Toughness, and the bonus printed above it");
    }
}

static bool has_quality(const InqWeapon *weapon, Str quality)
{
    for (size_t i = 0; i < weapon->qualities.len; i++) {
        if (str_eq_nocase(weapon->qualities.items[i], quality)) {
            return true;
        }
    }
    return false;
}

static Str less_damage(InqReader *reader, Str formula, int amount)
{
    int modifier = -amount;
    Match match = {0};
    while (scan_next(&reader->scanner, P_MODIFIER, formula, &match)) {
        modifier += inq_number_of(match.group[0]);
    }
    return inq_damage_formula(reader->arena, inq_reader_replace(reader, P_MODIFIER, formula, ""),
                              modifier);
}

void inq_adjust_damage(InqReader *reader, InqNpc *npc)
{
    int strength = inq_npc_bonus(npc, STAT_S);
    int crushing_blow = inq_npc_ability(npc, "Crushing Blow") ? TALENT_DAMAGE : 0;
    int mighty_shot = inq_npc_ability(npc, "Mighty Shot") ? TALENT_DAMAGE : 0;

    for (size_t i = 0; i < npc->weapons.len; i++) {
        InqWeapon *weapon = &npc->weapons.items[i];
        if (weapon->base_damage.len || weapon->listed_damage.len == 0) {
            continue;
        }

        if (weapon->class != CLASS_MELEE) {
            weapon->base_damage = less_damage(reader, weapon->listed_damage, mighty_shot);
        } else if (strength != NPC_ABSENT) {
            int times = has_quality(weapon, STR("Fist")) ? 2 : 1;
            weapon->base_damage =
                less_damage(reader, weapon->listed_damage, strength * times + crushing_blow);
        }
    }
}

void inq_adjust_fatigue_and_fate(InqReader *reader, InqNpc *npc)
{
    if (npc->fatigue == NPC_ABSENT) {
        npc->fatigue = inq_npc_bonus(npc, STAT_T);
    }

    const InqItem *touched = inq_npc_ability(npc, "Touched by the Fates");
    if (touched && npc->fate == NPC_ABSENT) {
        npc->fate = inq_item_rating(touched);
        if (npc->fate == NPC_ABSENT) {
            diag_warning(reader->diags, touched->span,
                         "Touched by the Fates gives no number of Fate Points");
        }
    }
}
