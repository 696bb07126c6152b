/* Quotes, dashes and ellipses, highlights, and words that stay on one line. */
#include "support/unit.h"

#include "pdf/text/highlights.h"
#include "pdf/text/words.h"
#include "text/typography.h"

TEST(typed_marks_become_printed_ones)
{
    static const char *const cases[][2] = {
        {"\"It's 'late',\" she said.", "“It’s ‘late’,” she said."},
        {"(\"ebb\") and the keepers' law", "(“ebb”) and the keepers’ law"},
        {"\"'Tis the '90s\"", "“’Tis the ’90s”"},
        {"a 30' cone, 5'10\" tall, 10'x20'", "a 30' cone, 5'10\" tall, 10'x20'"},
        {"say \"roll 20\" or 'level 3', a d20's face", "say “roll 20” or ‘level 3’, a d20’s face"},
        {"ebb--flow --- tide - turn", "ebb—flow — tide – turn"},
        {"\"Wait--\" he said—\"go\"", "“Wait—” he said—“go”"},
        {"a -2 penalty on 1-4 or 5--6", "a −2 penalty on 1–4 or 5–6"},
        {"1d4-1, 2d6 - 1, 2031-04-05, 20-ft., --force",
         "1d4-1, 2d6 - 1, 2031-04-05, 20-ft., --force"},
        {"and then... or . . . but ....", "and then… or … but ...."},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(typography_apply(arena, &(Typography){0}, str_from(cases[i][0])), cases[i][1]);
    }
}

TEST(only_the_prose_of_a_page_changes)
{
    static const char *const cases[][2] = {
        {"<p title=\"it's > 1\">&quot;<em>it</em>&#39;s&quot;</p>",
         "<p title=\"it's > 1\">“<em>it</em>’s”</p>"},
        {"<td>\"a</td><td>\"b\"</td>", "<td>“a</td><td>“b”</td>"},
        {"<code>a--\"b\"</code>'s", "<code>a--\"b\"</code>’s"},
        {"<script>i--; \"<p>\"</script><!-- it's -->",
         "<script>i--; \"<p>\"</script><!-- it's -->"},
        {"it's <a href='", "it’s <a href='"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buf out = buf_new(arena);
        typography_add_html(&out, str_from(cases[i][0]), QUOTES_ENGLISH);
        assert_str(buf_str(&out), cases[i][1]);
    }
}

TEST(german_quotes_open_low)
{
    Buf out = buf_new(arena);
    typography_add_html(&out, STR("<p>\"Ja\"</p><p>\"'Gut' geht's\"</p>"),
                        typography_quotes(STR("de-AT")));
    assert_str(buf_str(&out), "<p>„Ja“</p><p>„‚Gut‘ geht’s“</p>");
}

TEST(dice_and_saves_are_found)
{
    static const char *const cases[][2] = {
        {"deals 2d6 + 3 damage", "2d6 + 3"},
        {"heals 1d8 + 1 per level", "1d8"},
        {"roll d%.", "d%"},
        {"a DC 15 check", "DC 15"},
        {"against DC 10 + your level", ""},
        {"on a failed Dexterity saving throw", "Dexterity saving throw"},
        {"burns (Reflex half)", "Reflex half"},
        {"It ends. The save is harder, and2d6 is no die.", ""},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(highlight_find(str_from(cases[i][0])).text, cases[i][1]);
    }
}

TEST(measures_and_sums_belong_together)
{
    assert_true(words_belong_together(STR("30"), STR("ft.,")));
    assert_true(words_belong_together(STR("(DC"), STR("15)")));
    assert_true(words_belong_together(STR("+"), STR("the")));
    assert_false(words_belong_together(STR("30"), STR("footmen")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(typed_marks_become_printed_ones),
        UNIT(only_the_prose_of_a_page_changes),
        UNIT(german_quotes_open_low),
        UNIT(dice_and_saves_are_found),
        UNIT(measures_and_sums_belong_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
