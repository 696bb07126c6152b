/* The DCC action parser. Its cases are the lines of tests/data/dcc/actions.txt. */
#include "support/unit.h"

#include "base/os/file.h"
#include "systems/dcc/actions/parser.h"

static Str listed(Arena *arena, DccActionList actions)
{
    StrList texts = {0};
    for (size_t i = 0; i < actions.len; i++) {
        VEC_PUSH(arena, &texts, dcc_action_text(arena, &actions.items[i]));
    }
    return str_join(arena, texts, STR("; "));
}

typedef Str Reader(Arena *arena, const DccGrammar *grammar, Str text, Str expected, Diags *diags);

static void check_cases(Arena *arena, Reader *read, Diags *diags)
{
    const DccGrammar *grammar = dcc_grammar_new(arena);
    const Source *cases = file_load(arena, STR("tests/data/dcc/actions.txt"), diags);
    assert_non_null(cases);

    Buf wrong = buf_new(arena);
    Str rest = cases->text;
    for (Str line; str_next_line(&rest, &line);) {
        if (line.len == 0 || line.data[0] == '#') {
            continue;
        }
        size_t arrow = str_find(line, STR("=>"));
        assert_true(arrow != STR_NOT_FOUND);

        Str expected = str_trim(str_skip(line, arrow + 2));
        Str found = read(arena, grammar, str_slice(line, 0, arrow), expected, diags);
        if (!str_eq(found, expected)) {
            buf_format(&wrong, "\n" STR_FMT " but got: " STR_FMT, STR_ARG(line), STR_ARG(found));
        }
    }
    assert_str(buf_str(&wrong), "");
    assert_quiet();
}

static Str read_text(Arena *arena, const DccGrammar *grammar, Str text, Str expected, Diags *diags)
{
    (void)expected;
    return listed(
        arena, dcc_actions_merged(arena, dcc_actions_find(arena, grammar, text, (Span){0}, diags)));
}

static Str read_back(Arena *arena, const DccGrammar *grammar, Str text, Str expected, Diags *diags)
{
    (void)text;
    return listed(arena, dcc_actions_declared(arena, grammar, expected, (Span){0}, diags));
}

TEST(every_phrase_matches_its_example)
{
    assert_null(dcc_grammar_failing_example(dcc_grammar_new(arena)));
}

TEST(each_text_gives_its_actions)
{
    check_cases(arena, read_text, diags);
}

TEST(an_author_can_declare_any_action_as_it_is_printed)
{
    check_cases(arena, read_back, diags);
}

TEST(an_action_keeps_its_place_in_the_text_as_written)
{
    Str text = STR("Caf\u00e9  \u201cnoise\u201d. It takes \u20132  to AC, and 1d6 dam- age.");
    DccActionList actions = dcc_actions_find(arena, dcc_grammar_new(arena), text, (Span){0}, diags);

    assert_int_equal(actions.len, 2);
    assert_str(str_slice(text, actions.items[0].start, actions.items[0].end), "\u20132  to AC");
    assert_str(str_slice(text, actions.items[1].start, actions.items[1].end), "1d6 dam- age");
}

TEST(a_sentence_of_any_length_is_read_to_its_end)
{
    Buf text = buf_new(arena);
    for (int i = 0; i < 2000; i++) {
        buf_add(&text, STR("and the tide "));
    }
    buf_add(&text, STR("deals 1d6 damage"));

    assert_str(read_text(arena, dcc_grammar_new(arena), buf_str(&text), (Str){0}, diags),
               "1d6 damage");
    assert_quiet();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(every_phrase_matches_its_example),
        UNIT(each_text_gives_its_actions),
        UNIT(an_author_can_declare_any_action_as_it_is_printed),
        UNIT(an_action_keeps_its_place_in_the_text_as_written),
        UNIT(a_sentence_of_any_length_is_read_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
