/* Rolls random volumes from random spells, and holds each slot to the rules, which are worked out
 * here again by brute force. */
#include "base/buf.h"
#include "support/sheet_library.h"
#include "support/unit.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/roll.h"

enum { SPELLS = 24, TOP_LEVEL = 5, LIBRARIES = 10, VOLUMES = 100, MOST_FEATS = 4 };

#define ONE_OF(seed, list) (list)[random_below(seed, COUNT_OF(list))]

static const char *const class_keys[] = {"wizard", "cleric", "bard"};
static const char *const schools[] = {"evocation", "illusion"};

/* A slot as it was written, which owes nothing to the code that reads it. */
typedef struct {
    int level;
    PfSlotMethod method;
    const char *class_key; /* or "" */
    const char *school;
    const Record *spell;
    const PfFeat *feats[MOST_FEATS];
    size_t feat_count;
    int chance;
    bool unique;
} Rule;

typedef VEC(Rule) Rules;

static const Library *random_library(Arena *arena, uint64_t *seed, Diags *diags)
{
    static const char *const ranges[] = {"touch", "close", "long", "personal"};
    static const char *const durations[] = {"instantaneous", "1 round/level"};
    static const char *const texts[] = {"It deals 2d6 points of fire damage.", "It hums."};

    Buf csv = buf_new(arena);
    buf_add(&csv, STR("name,school,level,casting time,components,range,duration,description\n"));
    for (int i = 0; i < SPELLS; i++) {
        buf_format(&csv, "Spell %d,%s,\"", i, ONE_OF(seed, schools));
        size_t members = 1 + random_below(seed, 7);
        for (size_t c = 0; c < COUNT_OF(class_keys); c++) {
            if (members >> c & 1) {
                buf_format(&csv, "%s %zu, ", class_keys[c], random_below(seed, TOP_LEVEL));
            }
        }
        buf_format(&csv, "\",1 standard action,V,%s", ONE_OF(seed, ranges));
        buf_format(&csv, ",%s", ONE_OF(seed, durations));
        buf_format(&csv, ",%s\n", ONE_OF(seed, texts));
    }

    return library_of_sheet(arena, buf_str(&csv), diags);
}

static void add_random_feats(Buf *xml, Rule *rule, uint64_t *seed)
{
    static const char *const shortlists[MOST_FEATS][3] = {{"empower", "maximize", "reach_1"},
                                                          {"extend", "consecrate", "reach_2"},
                                                          {"silent", "merciful", "reach_3"},
                                                          {"heighten", "quicken", "still"}};
    rule->feat_count = 1 + random_below(seed, MOST_FEATS);
    rule->chance = random_below(seed, 2) ? CERTAIN : 50;

    buf_format(xml, " chance='%d' metamagic='", rule->chance);
    for (size_t i = 0; i < rule->feat_count; i++) {
        rule->feats[i] = pf_feat_find(str_from(ONE_OF(seed, shortlists[i])));
        buf_format(xml, "%s ", rule->feats[i]->key);
    }
    buf_add_char(xml, '\'');
}

static void add_random_method(Buf *xml, Rule *rule, const Library *library, uint64_t *seed)
{
    rule->method = (PfSlotMethod)random_below(seed, METHOD_SPELL + 1);
    if (rule->method == METHOD_CLASS) {
        rule->class_key = ONE_OF(seed, class_keys);
        buf_format(xml, " method='class' value='%s'", rule->class_key);
    } else if (rule->method == METHOD_QUERY) {
        rule->school = ONE_OF(seed, schools);
        buf_format(xml, " method='query' value='school is %s'", rule->school);
    } else if (rule->method == METHOD_SPELL) {
        rule->spell = library->records.items[random_below(seed, SPELLS)];
        buf_format(xml, " method='spell' value='" STR_FMT "'", STR_ARG(rule->spell->name));
    } else {
        buf_format(xml, " method='%s'", rule->method == METHOD_ANY ? "any" : "empty");
    }
}

static Rules random_volume(Buf *xml, const Library *library, uint64_t *seed)
{
    const char *own_class = random_below(seed, 2) ? ONE_OF(seed, class_keys) : "";
    bool duplicates = random_below(seed, 3) == 0 && strcmp(own_class, "bard") != 0;
    buf_format(xml, "<volume version='1' class='%s' duplicates='%s'>", own_class,
               duplicates ? "yes" : "no");

    Rules rules = {0};
    for (int level = 0; level <= TOP_LEVEL; level++) {
        buf_format(xml, "<level n='%d'>", level);
        for (size_t left = random_below(seed, 4); left > 0; left--) {
            Rule rule = {.level = level, .class_key = own_class};
            size_t count = 1 + random_below(seed, 2);
            buf_format(xml, "<slot count='%zu'", count);
            add_random_method(xml, &rule, library, seed);
            if (random_below(seed, 2)) {
                add_random_feats(xml, &rule, seed);
            }
            buf_add(xml, STR("/>"));

            rule.unique = !duplicates || strcmp(rule.class_key, "bard") == 0;
            for (size_t i = 0; i < count; i++) {
                VEC_PUSH(xml->arena, &rules, rule);
            }
        }
        buf_add(xml, STR("</level>"));
    }
    buf_add(xml, STR("</volume>"));
    return rules;
}

/* The spell's level in the slot, or NO_LEVEL if the method does not allow it. */
static int level_under(const Rule *rule, const Record *spell)
{
    if (rule->method == METHOD_EMPTY || (rule->spell && rule->spell != spell) ||
        (rule->school && !str_is(spell->category, rule->school))) {
        return NO_LEVEL;
    }

    int own = pf_spell_level_for(spell, str_from(rule->class_key));
    if (own != NO_LEVEL || (rule->class_key[0] && !rule->spell)) {
        return own;
    }
    for (size_t c = 0; c < COUNT_OF(class_keys); c++) {
        int level = pf_spell_level_for(spell, str_from(class_keys[c]));
        if (level != NO_LEVEL && (!rule->spell || level <= rule->level)) {
            return level;
        }
    }
    return NO_LEVEL;
}

/* Whether these feats are the slot's own, suit the spell and each other, and cost `cost`. */
static bool feats_cost(const Rule *rule, PfFeatSet suited, PfFeatSet set, int cost)
{
    bool stretches = false;
    for (size_t i = 0; i < rule->feat_count; i++) {
        const PfFeat *feat = rule->feats[i];
        if (!(set & suited & pf_feat_bit(feat)) ||
            !pf_feat_suits_class(feat, str_from(rule->class_key))) {
            continue;
        }
        for (size_t j = i + 1; j < rule->feat_count; j++) {
            if ((set & pf_feat_bit(rule->feats[j])) && pf_feats_exclude(feat, rule->feats[j])) {
                return false;
            }
        }
        set &= ~pf_feat_bit(feat);
        cost -= feat->cost;
        stretches = stretches || feat->any_cost;
    }
    return set == 0 && (stretches ? cost >= 0 : cost == 0);
}

static bool some_feats_cost(const Rule *rule, PfFeatSet suited, int cost)
{
    for (size_t subset = 1; subset < (size_t)1 << rule->feat_count; subset++) {
        PfFeatSet set = 0;
        for (size_t i = 0; i < rule->feat_count; i++) {
            set |= subset >> i & 1 ? pf_feat_bit(rule->feats[i]) : 0;
        }
        if (feats_cost(rule, suited, set, cost)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    RecordList spells;
    PfFeatSet suited[SPELLS];
    Rules rules;
    PfPicks picks;
} Trial;

static bool fits(const Trial *trial, const Rule *rule, const Record *spell)
{
    int level = level_under(rule, spell);
    if (level == NO_LEVEL || level > rule->level) {
        return false;
    }
    return rule->spell || (level == rule->level && rule->chance < CERTAIN) ||
           some_feats_cost(rule, trial->suited[spell->index], rule->level - level);
}

static void check_filled(const Trial *trial, const Rule *rule, const PfPick *pick)
{
    assert_true(fits(trial, rule, pick->spell));
    assert_int_equal(pick->spell_level, level_under(rule, pick->spell));

    /* Only a named spell may leave part of its slot unused. */
    PfFeatSet suited = trial->suited[pick->spell->index];
    int room = rule->level - pick->spell_level;
    bool obeys = false;
    bool could_enhance = false;
    for (int cost = rule->spell ? 0 : room; cost <= room; cost++) {
        obeys = obeys || feats_cost(rule, suited, pick->metamagic.feats, cost);
        could_enhance = could_enhance || some_feats_cost(rule, suited, cost);
    }
    assert_true(obeys);
    assert_true(pick->metamagic.feats || rule->chance < CERTAIN || !could_enhance);
}

/* Whether the slot could have a spell, if need be by moving others. */
static bool can_fill(const Trial *trial, const Rule *rule, const Rule **holders, bool *tried)
{
    for (size_t i = 0; i < SPELLS; i++) {
        if (tried[i] || !fits(trial, rule, trial->spells.items[i])) {
            continue;
        }
        tried[i] = true;
        if (!rule->unique || !holders[i] || can_fill(trial, holders[i], holders, tried)) {
            return true;
        }
    }
    return false;
}

/* Returns how many slots have metamagic. */
static size_t check_trial(const Trial *trial)
{
    const Rule *holders[SPELLS] = {0};
    size_t enhanced = 0;
    assert_int_equal(trial->picks.len, trial->rules.len);

    for (size_t i = 0; i < trial->rules.len; i++) {
        const Rule *rule = &trial->rules.items[i];
        const PfPick *pick = &trial->picks.items[i];
        assert_int_equal(pick->slot->level, rule->level);
        assert_true(!pick->spell == (pick->reason.label != NULL));
        if (pick->spell) {
            check_filled(trial, rule, pick);
            enhanced += pick->metamagic.feats != 0;
        }
        if (pick->spell && rule->unique) {
            assert_null(holders[pick->spell->index]);
            holders[pick->spell->index] = rule;
        }
    }

    for (size_t i = 0; i < trial->rules.len; i++) {
        const Rule *rule = &trial->rules.items[i];
        if (!trial->picks.items[i].spell) {
            assert_false(can_fill(trial, rule, holders, (bool[SPELLS]){0}));
            assert_true(!rule->spell || !fits(trial, rule, rule->spell) ||
                        holders[rule->spell->index]->spell);
        }
    }
    return enhanced;
}

TEST(every_slot_obeys_its_rules_and_is_empty_only_if_nothing_fits)
{
    uint64_t seed = 2024;
    size_t enhanced = 0;

    for (int l = 0; l < LIBRARIES; l++) {
        const Library *library = random_library(arena, &seed, diags);
        assert_int_equal(library->records.len, SPELLS);

        Trial trial = {.spells = library->records};
        for (size_t i = 0; i < SPELLS; i++) {
            EvalContext eval = {.arena = arena, .diags = diags};
            trial.suited[i] = pf_feats_for(trial.spells.items[i], &eval);
        }

        for (int v = 0; v < VOLUMES; v++) {
            Buf xml = buf_new(arena);
            trial.rules = random_volume(&xml, library, &seed);
            const Source *source = source_new(arena, STR("v.xml"), buf_str(&xml));
            const PfVolume *volume = pf_volume_read(arena, source, library, diags);
            assert_non_null(volume);

            trial.picks = pf_roll_volume(arena, library, volume, v, DRAW_FROM_ALL, diags).picks;
            enhanced += check_trial(&trial);
        }
    }
    assert_true(enhanced > (size_t)LIBRARIES * VOLUMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(every_slot_obeys_its_rules_and_is_empty_only_if_nothing_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
