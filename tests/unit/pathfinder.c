/* Pathfinder's tables, and what the spell generator asks of classes and feats. */
#include "systems/pathfinder/pathfinder.h"
#include "support/unit.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/metamagic.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/spell.h"

static const Record *spell_with(Arena *arena, Diags *diags, const char *front_matter)
{
    const System *system = &pathfinder_system;
    OpenSystem open = system_open(arena, system, (SystemOptions){.caster_level = 1});
    const Schema *schema = system_schema(arena, system, (FieldMappings){0}, STR(""), (StrList){0});
    Str file = str_format(arena, "---\n%s\n---\nSalt rises.\n", front_matter);

    RowList rows =
        system_read(arena, &open, schema, source_of(arena, "brine.md", file.data), diags);
    assert_int_equal(rows.len, 1);
    return record_new(arena, &open, rows.items[0], diags);
}

static const PfFeat *feat(const char *name)
{
    const PfFeat *found = pf_feat_find(str_from(name));
    assert_non_null(found);
    return found;
}

TEST(every_pattern_matches_its_example)
{
    assert_null(patterns_failing_example(patterns_compile(arena, pf_patterns, FIND_COUNT)));
}

static bool has_column(Str key)
{
    for (const FieldName *field = pf_fields; field->key; field++) {
        if (term_equals(key, str_from(field->key))) {
            return true;
        }
    }
    return false;
}

TEST(every_class_descriptor_and_component_has_a_column)
{
    const Choice *lists[] = {pf_classes, pf_descriptors, pf_components};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Choice *term = lists[i]; term->key; term++) {
            assert_string_equal(has_column(str_from(term->key)) ? term->key : "", term->key);
        }
    }
}

TEST(every_spelling_leads_to_its_own_term)
{
    const Choice *lists[] = {pf_schools, pf_subschools, pf_descriptors,
                             pf_classes, pf_saves,      pf_feat_choices};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Choice *term = lists[i]; term->key; term++) {
            Str rest = str_from(term->spellings);
            for (Str spelling; str_next(&rest, '|', &spelling);) {
                assert_str(term_key(arena, lists[i], spelling), term->key);
            }
        }
    }
}

TEST(a_level_is_the_class_s_own_or_borrowed)
{
    const Record *spell =
        spell_with(arena, diags, "school: evo\nlevel: ranger 2, druid 3, cleric 7");

    assert_int_equal(pf_spell_level_for(spell, pf_class_key(arena, STR("Drd"))), 3);
    assert_int_equal(pf_spell_level_for(spell, STR("hunter")), 2);
    assert_int_equal(pf_spell_level_for(spell, STR("warpriest")), NO_LEVEL);
    assert_int_equal(pf_spell_level(spell, STR("ranger")), 2);
    assert_int_equal(pf_spell_level(spell, STR("bard")), 7);
    assert_quiet();
    assert_int_equal(pf_spell_level(spell_with(arena, diags, "school: evo"), STR("")), NO_LEVEL);
}

TEST(feats_are_found_by_any_spelling)
{
    assert_string_equal(feat("Empower Spell")->key, "empower");
    assert_string_equal(feat("authorative")->key, "authoritative");
    assert_string_equal(feat("latent curse")->key, "latent_curse");
    assert_string_equal(feat("reach")->key, "reach_1");
    assert_int_equal(feat("reach_3")->cost, 3);
    assert_null(pf_feat_find(STR("enormous")));
}

TEST(tenebrous_is_free_for_shadow_magic)
{
    const PfFeat *tenebrous = feat("tenebrous");
    assert_int_equal(pf_feat_cost(tenebrous, spell_with(arena, diags, "school: illusion")), 1);
    assert_int_equal(pf_feat_cost(tenebrous, spell_with(arena, diags, "school: illusion (shadow)")),
                     0);
    assert_int_equal(pf_feat_cost(tenebrous, spell_with(arena, diags, "descriptors: darkness")), 0);
    assert_int_equal(pf_feat_cost(feat("widen"), spell_with(arena, diags, "descriptors: darkness")),
                     3);
}

TEST(some_feats_exclude_others_or_classes)
{
    assert_true(pf_feats_exclude(feat("reach_1"), feat("reach_3")));
    assert_true(pf_feats_exclude(feat("consecrate"), feat("maximize")));
    assert_true(pf_feats_exclude(feat("still"), feat("still")));
    assert_false(pf_feats_exclude(feat("empower"), feat("maximize")));

    assert_false(pf_feat_suits_class(feat("silent"), STR("skald")));
    assert_true(pf_feat_suits_class(feat("silent"), STR("wizard")));
    assert_true(pf_feat_suits_class(feat("silent"), STR("")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(every_pattern_matches_its_example),
        UNIT(every_class_descriptor_and_component_has_a_column),
        UNIT(every_spelling_leads_to_its_own_term),
        UNIT(a_level_is_the_class_s_own_or_borrowed),
        UNIT(feats_are_found_by_any_spelling),
        UNIT(tenebrous_is_free_for_shadow_magic),
        UNIT(some_feats_exclude_others_or_classes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
