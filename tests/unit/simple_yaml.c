/* The short cut for front matter must give what libyaml gives, or give up. */
#include "read/formats/simple_yaml.h"

#include "base/buf.h"
#include "read/formats/yaml.h"
#include "support/unit.h"

static void assert_same_event(const yaml_event_t *ours, const yaml_event_t *theirs)
{
    assert_int_equal(ours->type, theirs->type);
    if (ours->type == YAML_SCALAR_EVENT || ours->type == YAML_SEQUENCE_START_EVENT) {
        assert_int_equal(ours->start_mark.line, theirs->start_mark.line);
        assert_int_equal(ours->start_mark.column, theirs->start_mark.column);
    }
    if (ours->type == YAML_SCALAR_EVENT) {
        assert_string_equal((char *)ours->data.scalar.value, (char *)theirs->data.scalar.value);
        assert_int_equal(ours->data.scalar.style, theirs->data.scalar.style);
    }
}

/* Returns whether the short cut took the text. */
static bool check_against_libyaml(Arena *arena, Str text)
{
    YamlEvents events = simple_yaml_events(arena, text);
    Str mended = front_matter_mend(arena, text);

    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)mended.data, mended.len);
    for (size_t i = 0; i < events.len; i++) {
        yaml_event_t event;
        assert_true(yaml_parser_parse(&parser, &event));
        assert_same_event(&events.items[i], &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return events.len > 0;
}

TEST(the_usual_front_matter_takes_the_short_cut)
{
    assert_true(check_against_libyaml(
        arena, STR("name: \"Žár: the #1\"\ncasting time: 1 round, or 2 [rare]\narea:\n"
                   "tags: [fire, \"café, old\", new ]\n")));
}

TEST(whatever_takes_the_short_cut_reads_as_in_libyaml)
{
    static const char *const pieces[] = {
        "a", "a", "a",  "b c", "1",  " ",  " ",     "\"d\"",  "\"",       "'", "[",
        "[", "]", "]",  ",",   ",",  ":",  ": ",    "#",      "-",        "?", "{",
        "}", "&", "*",  "!",   "|",  ">",  "%",     "@",      "`",        "é", "—",
        "~", ".", "\\", "\t",  "\r", "\n", "\nk: ", "\u2028", "\xC2\x85",
    };

    uint64_t seed = 1;
    size_t taken = 0;
    for (int round = 0; round < 30000; round++) {
        Arena *scratch = arena_new();
        bool is_list = round % 3 == 0;
        Buf text = buf_new(scratch);
        buf_add(&text, is_list ? STR("k: [") : round % 3 == 1 ? STR("k: ") : STR("k"));
        for (size_t left = random_below(&seed, 6); left > 0; left--) {
            buf_add(&text, str_from(pieces[random_below(&seed, COUNT_OF(pieces))]));
        }
        buf_add(&text, is_list ? STR("]\n") : STR("\n"));
        taken += check_against_libyaml(scratch, buf_str(&text));
        arena_free(scratch);
    }
    assert_true(taken > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_usual_front_matter_takes_the_short_cut),
        UNIT(whatever_takes_the_short_cut_reads_as_in_libyaml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
