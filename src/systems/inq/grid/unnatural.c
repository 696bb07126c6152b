/* Finds the characteristic that each printed bonus belongs to. */
#include "systems/inq/fields/adjust.h"

/* How much each sign counts towards placing a bonus. Each outweighs those below it. */
enum {
    SCORE_IMPOSSIBLE = -100000,
    SCORE_TOO_SMALL = -1000,
    SCORE_HAS_TRAIT = 200,
    SCORE_AS_EXPECTED = 80,
    SCORE_IS_MULTIPLE = 30,
    SCORE_IS_NAMED = 10, /* by an Unnatural trait, which says more than Daemonic does */
};

/* Breaks ties: how often each is unnatural in the books. */
static const int likelihood[STAT_COUNT] = {
    [STAT_T] = 6, [STAT_S] = 5, [STAT_AG] = 4, [STAT_WP] = 3, [STAT_PER] = 2, [STAT_INT] = 1,
};

/* What the rest of the block says about one characteristic. */
typedef struct {
    const InqItem *trait;
    int unnatural;  /* by the trait; NPC_ABSENT if it has no rating */
    bool is_raised; /* by a trait or by Total TB */
    int expected;   /* the bonus, or NPC_ABSENT */
} Hint;

static int tens_of(const InqNpc *npc, InqStat stat)
{
    return npc->stats[stat] / 10;
}

/* "Unnatural Strength (x2)", "Unnatural Toughness (4)", "Unnatural Strength and Agility (+2)". */
static void read_trait(InqReader *reader, const InqItem *trait, const InqNpc *npc, Hint *hints)
{
    enum { GROUP_TIMES = STAT_INF + 1, GROUP_PLUS };
    Str text = inq_tidy_signs(reader, trait->text);
    Match match = {0};

    while (scan_next(&reader->scanner, P_UNNATURAL, text, &match)) {
        InqStat stat = (InqStat)inq_match_choice(&match, STAT_INF);
        int times = inq_number_of(match.group[GROUP_TIMES]);
        int plus =
            match.group[GROUP_PLUS].data ? inq_number_of(match.group[GROUP_PLUS]) : NPC_ABSENT;
        if (!times && plus == NPC_ABSENT) {
            times = trait->quantity;
            plus = inq_item_rating(trait);
        }

        int unnatural = times ? tens_of(npc, stat) * (times - 1) : plus;
        hints[stat] = (Hint){.trait = trait,
                             .unnatural = unnatural,
                             .is_raised = true,
                             .expected = unnatural == NPC_ABSENT ? NPC_ABSENT
                                                                 : tens_of(npc, stat) + unnatural};
    }
}

/* "Unatural Toughness (x2)", or the second half of "Unnatural Strength (2), Toughness (3)". */
static void check_unread(InqReader *reader, const InqItem *item, bool is_unnatural)
{
    bool has_number = item->quantity || inq_item_rating(item) != NPC_ABSENT;
    bool seems_lost = is_unnatural ? !inq_reader_has(reader, P_UNNATURAL, item->text) &&
                                         !inq_reader_has(reader, P_OTHER_UNNATURAL, item->name)
                                   : inq_reader_has(reader, P_STAT_WORD, item->name);
    if (has_number && seems_lost) {
        Diag *diag =
            diag_warning(reader->diags, item->span, "took '" STR_FMT "' to raise no characteristic",
                         STR_ARG(inq_reader_excerpt(reader, item->text)));
        diag_hint(diag, "if it should, write it as 'Unnatural Toughness (x2)'");
    }
}

static void gather_hints(InqReader *reader, const InqNpc *npc, int total_tb, Hint *hints)
{
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        hints[stat] = (Hint){.expected = NPC_ABSENT};
    }
    for (InqListKind list = LIST_TALENTS; list <= LIST_TRAITS; list++) {
        for (size_t i = 0; i < npc->lists[list].len; i++) {
            const InqItem *item = &npc->lists[list].items[i];
            bool is_unnatural = str_starts_with_nocase(item->name, STR("unnatural"));
            if (is_unnatural) {
                read_trait(reader, item, npc, hints);
            }
            check_unread(reader, item, is_unnatural);
        }
    }

    Hint *toughness = &hints[STAT_T];
    toughness->is_raised |= inq_npc_ability(npc, "Daemonic") || total_tb > tens_of(npc, STAT_T);
    if (toughness->expected == NPC_ABSENT) {
        toughness->expected = total_tb;
    }
}

static int score(const InqBonus *bonus, InqStat stat, const InqNpc *npc, const Hint *hint)
{
    int tens = tens_of(npc, stat);
    if (!(bonus->candidates & 1U << stat) || npc->stats[stat] == NPC_ABSENT) {
        return SCORE_IMPOSSIBLE;
    }
    if (bonus->value < tens || npc->stats[stat] == 0) {
        return SCORE_TOO_SMALL;
    }

    bool is_raised = bonus->value > tens;
    return likelihood[stat] + (is_raised && hint->is_raised ? SCORE_HAS_TRAIT : 0) +
           (bonus->value == hint->expected ? SCORE_AS_EXPECTED : 0) +
           (tens && bonus->value % tens == 0 ? SCORE_IS_MULTIPLE : 0) +
           (hint->trait && bonus->value == hint->expected ? SCORE_IS_NAMED : 0);
}

/* Tries every way to put the bonuses, in their order, on as many characteristics. Returns the
 * best as a set of bits, or 0 if there is none. */
static unsigned best_places(InqBonusList bonuses, const InqNpc *npc, const Hint *hints)
{
    unsigned best = 0;
    int best_score = SCORE_IMPOSSIBLE / 2;

    for (unsigned places = 1; places < 1U << STAT_COUNT; places++) {
        size_t placed = 0;
        int total = 0;
        for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
            if (places & 1U << stat && placed++ < bonuses.len) {
                total += score(&bonuses.items[placed - 1], stat, npc, &hints[stat]);
            }
        }
        if (placed == bonuses.len && total > best_score) {
            best = places;
            best_score = total;
        }
    }
    return best;
}

static void place_bonus(InqReader *reader, const InqBonus *bonus, InqStat stat, const Hint *hint,
                        InqNpc *npc)
{
    const char *label = inq_npc_stats[stat].label;
    int unnatural = bonus->value - tens_of(npc, stat);
    if (unnatural < 0) {
        diag_warning(reader->diags, bonus->span,
                     "left out the bonus %d, which is too low for %s %d", bonus->value, label,
                     npc->stats[stat]);
        return;
    }

    /* Armour can add to what the trait gives, but nothing takes from it. */
    if (unnatural && hint->trait && unnatural < hint->unnatural) {
        diag_warning(reader->diags, bonus->span,
                     "kept the printed %s bonus of %d, though '" STR_FMT "' makes it %d", label,
                     bonus->value, STR_ARG(inq_reader_excerpt(reader, hint->trait->text)),
                     hint->expected);
    }

    npc->unnatural[stat] = unnatural;
    if (unnatural && bonus->candidates != 1U << stat && !hint->is_raised) {
        Diag *diag =
            diag_warning(reader->diags, bonus->span,
                         "guessed that the bonus %d belongs to %s, though no trait says so",
                         bonus->value, label);
        diag_hint(diag, "to settle it, write it against its value, as in (%d)%d", bonus->value,
                  npc->stats[stat]);
    }
}

/* Returns the characteristics that got a bonus. */
static unsigned place_bonuses(InqReader *reader, InqBonusList bonuses, const Hint *hints,
                              InqNpc *npc)
{
    unsigned places = bonuses.len ? best_places(bonuses, npc, hints) : 0;
    size_t placed = 0;
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        if (places & 1U << stat) {
            place_bonus(reader, &bonuses.items[placed++], stat, &hints[stat], npc);
        }
    }

    /* Some are out of order, or share a place: keep those whose place is certain. */
    for (; placed < bonuses.len; placed++) {
        const InqBonus *bonus = &bonuses.items[placed];
        InqStat stat = 0;
        while (stat < STAT_COUNT && bonus->candidates != 1U << stat) {
            stat++;
        }
        if (stat < STAT_COUNT && !(places & 1U << stat)) {
            places |= 1U << stat;
            place_bonus(reader, bonus, stat, &hints[stat], npc);
        } else {
            diag_warning(reader->diags, bonus->span,
                         "left out the bonus %d, which fits no characteristic", bonus->value);
        }
    }
    return places;
}

static void take_from_trait(InqReader *reader, InqStat stat, const Hint *hint, InqNpc *npc)
{
    npc->unnatural[stat] = hint->unnatural;
    if (hint->unnatural == NPC_ABSENT) {
        npc->unnatural[stat] = tens_of(npc, stat);
        diag_warning(reader->diags, hint->trait->span,
                     "'" STR_FMT "' has no rating, so guessed that it doubles the bonus",
                     STR_ARG(inq_reader_excerpt(reader, hint->trait->text)));
    }
}

void inq_adjust_unnatural(InqReader *reader, InqBonusList bonuses, int total_tb, InqNpc *npc)
{
    Hint hints[STAT_COUNT];
    gather_hints(reader, npc, total_tb, hints);

    unsigned printed = place_bonuses(reader, bonuses, hints, npc);
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        /* Some sheets print each tens digit, and leave the trait to be added. */
        bool is_settled = printed & 1U << stat && npc->unnatural[stat];
        if (hints[stat].trait && !is_settled && npc->stats[stat] != NPC_ABSENT) {
            take_from_trait(reader, stat, &hints[stat], npc);
        }
    }
}
