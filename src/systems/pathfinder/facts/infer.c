/* What a spell's wording implies: whom it is aimed at, and whether it deals damage. */
#include "systems/pathfinder/facts/infer.h"

#include "systems/pathfinder/patterns.h"
#include "text/plain.h"

enum {
    MOST_DESCRIPTIONS = 8, /* followed through "functions like" */
    LEAD_IN_SIZE = 70,     /* bytes before a mention of damage that say whose it is */
    PHRASE_REACH = 110,    /* bytes before the word "damage" that its amount may start */
    PHRASE_TAIL = 50,      /* and after it, for "damage equal to" */
    CAP_DISTANCE = 160,    /* bytes after one, within which its cap is stated */
};

static const Record *followed_base(const Record *record)
{
    return record->base_is_loose ? NULL : record->base;
}

static bool overridden(const Record *record, PfInferred guess, bool inferred)
{
    PfOverride override = pf_spell_of(record)->overrides[guess];
    return override == OVERRIDE_NONE ? inferred : override == OVERRIDE_YES;
}

StrList pf_infer_descriptions(Arena *arena, const Record *record)
{
    StrList descriptions = {0};
    for (; record && descriptions.len < MOST_DESCRIPTIONS; record = followed_base(record)) {
        VEC_PUSH(arena, &descriptions, plain_of(arena, record->text));
    }
    return descriptions;
}

/* Rulebooks leave out the lines that a spell shares with the one it functions like. */
static const Str *aiming_lines(const Record *record)
{
    const Str *lines = pf_spell_of(record)->lines;
    for (int depth = 1; followed_base(record) && depth < MOST_DESCRIPTIONS; depth++) {
        if (lines[LINE_AREA].len + lines[LINE_EFFECT].len + lines[LINE_TARGETS].len > 0) {
            break;
        }
        record = followed_base(record);
        lines = pf_spell_of(record)->lines;
    }
    return lines;
}

/* The targets, which some stat blocks give as the effect or the area. */
static Str targets_among(const Str *lines, Scanner *scanner)
{
    if (lines[LINE_TARGETS].len > 0) {
        return lines[LINE_TARGETS];
    }
    for (PfLine line = LINE_AREA; line <= LINE_EFFECT; line++) {
        if (scan_has(scanner, FIND_TARGET_IN_EFFECT, lines[line])) {
            return lines[line];
        }
    }
    return (Str){0};
}

/* For the patterns whose every match names a level. */
static bool has_per_level(Scanner *scanner, PfPattern which, Str text)
{
    return phrases_occur(text, "level") && scan_has(scanner, which, text);
}

static bool counts_by_level(const Record *record, Str targets, Scanner *scanner)
{
    return overridden(record, INFERRED_TARGETS_PER_LEVEL,
                      has_per_level(scanner, FIND_COUNT_PER_LEVEL, targets));
}

static bool is_single(const Record *record, Str targets, Scanner *scanner)
{
    bool single = targets.len > 0 && !counts_by_level(record, targets, scanner) &&
                  !scan_has(scanner, FIND_NOT_ONE_TARGET, targets);
    return overridden(record, INFERRED_SINGLE_TARGET, single);
}

PfAim pf_infer_aim(const Record *record, Scanner *scanner)
{
    const Str *lines = aiming_lines(record);
    Str targets = targets_among(lines, scanner);
    return (PfAim){
        .single_creature =
            is_single(record, targets, scanner) && scan_has(scanner, FIND_CREATURE, targets),
        .ray =
            scan_has(scanner, FIND_RAY, lines[LINE_EFFECT]) || scan_has(scanner, FIND_RAY, targets),
        .thirty_feet_apart =
            scan_has(scanner, FIND_THIRTY_FEET_APART, targets.len > 0 ? targets : lines[LINE_AREA]),
    };
}

/* Where the stat block only says that there are several, the description may say how many. */
static bool targets_grow(Arena *arena, const Record *record, Scanner *scanner)
{
    const Str *lines = aiming_lines(record);
    Str targets = targets_among(lines, scanner);
    bool grows = has_per_level(scanner, FIND_COUNT_PER_LEVEL, targets);

    if (!grows &&
        scan_has(scanner, FIND_SEVERAL_TARGETS, targets.len > 0 ? targets : lines[LINE_EFFECT])) {
        StrList descriptions = pf_infer_descriptions(arena, record);
        for (size_t i = 0; i < descriptions.len && !grows; i++) {
            grows = has_per_level(scanner, FIND_MORE_TARGETS, descriptions.items[i]);
        }
    }
    return overridden(record, INFERRED_TARGETS_PER_LEVEL, grows);
}

/* No match holds a full stop, so earlier sentences matter only if they mention damage too. */
static size_t skip_sentences(Str text, size_t start, size_t mention)
{
    size_t sentence = mention;
    while (sentence > start && text.data[sentence - 1] != '.') {
        sentence--;
    }
    return phrases_occur(str_slice(text, start, sentence), "damage") ? start : sentence;
}

/* The pattern is slow, so it is run only on the words around each mention. */
static bool next_damage(Scanner *scanner, Str text, Match *match)
{
    size_t from = match->end;
    for (size_t at = from; true; at += strlen("damage")) {
        size_t ahead = str_find(str_skip(text, at), STR("damage"));
        if (ahead == STR_NOT_FOUND) {
            return false;
        }
        at += ahead;

        size_t start = at > from + PHRASE_REACH ? at - PHRASE_REACH : from;
        start = skip_sentences(text, start, at);
        if (scan_find(scanner, FIND_DAMAGE, str_slice(text, 0, at + PHRASE_TAIL), start, match)) {
            return true;
        }
    }
}

static PfDamage damage_in(Str text, Scanner *scanner)
{
    PfDamage damage = {0};
    Match match = {0};

    while (next_damage(scanner, text, &match)) {
        Str type = scan_group(scanner, FIND_DAMAGE, &match, "type");
        size_t lead_in = match.start > LEAD_IN_SIZE ? match.start - LEAD_IN_SIZE : 0;
        if (scan_has(scanner, FIND_NOT_HIT_POINTS, type) ||
            scan_has(scanner, FIND_NOT_DEALT, str_slice(text, lead_in, match.start))) {
            continue;
        }

        damage.dealt = true;
        damage.energies |= pf_scan_groups(scanner, FIND_ENERGIES, type);
        damage.capped_dice |=
            scan_has(scanner, FIND_DICE_CAP, str_slice(text, match.end, match.end + CAP_DISTANCE));
    }
    return damage;
}

static bool denies_damage(Str text, Scanner *scanner)
{
    return phrases_occur(text, " damage") && scan_has(scanner, FIND_NO_DAMAGE, text);
}

/* The first description that has anything to say settles it. */
PfDamage pf_infer_damage(const Record *record, StrList descriptions, Scanner *scanner)
{
    PfDamage damage = {0};
    const Record *described = record;

    for (size_t i = 0; i < descriptions.len; i++, described = followed_base(described)) {
        damage = damage_in(descriptions.items[i], scanner);
        damage.dealt = overridden(described, INFERRED_HP_DAMAGE, damage.dealt);

        if (damage.dealt || !followed_base(described) ||
            pf_spell_of(described)->overrides[INFERRED_HP_DAMAGE] == OVERRIDE_NO ||
            denies_damage(descriptions.items[i], scanner)) {
            break;
        }
    }
    return damage.dealt ? damage : (PfDamage){0};
}

bool pf_infer_flag(const Record *record, PfInferred guess, EvalContext *eval)
{
    Scanner scanner = pf_scanner(record, eval->diags);
    if (guess == INFERRED_HP_DAMAGE) {
        return pf_infer_damage(record, pf_infer_descriptions(eval->arena, record), &scanner).dealt;
    }
    if (guess == INFERRED_TARGETS_PER_LEVEL) {
        return targets_grow(eval->arena, record, &scanner);
    }
    return is_single(record, targets_among(aiming_lines(record), &scanner), &scanner);
}
