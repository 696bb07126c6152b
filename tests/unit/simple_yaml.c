/* The short cut for front matter must give what libyaml gives, or give up. */
#include "read/formats/simple_yaml.h"

#include "base/buf.h"
#include "read/formats/yaml.h"
#include "support/unit.h"

static void assert_same_fields(Arena *arena, const FieldList *ours, const FieldList *theirs)
{
    assert_int_equal(ours->len, theirs->len);
    for (size_t i = 0; i < ours->len; i++) {
        const Field *our = &ours->items[i];
        const Field *their = &theirs->items[i];
        assert_str(our->name, str_terminated(arena, their->name));
        assert_str(our->key, str_terminated(arena, their->key));
        assert_str(our->text, str_terminated(arena, their->text));
        assert_int_equal(our->shape, their->shape);
        assert_int_equal(our->markup, their->markup);
        assert_int_equal(our->span.line, their->span.line);
        assert_int_equal(our->span.column, their->span.column);
        assert_same_fields(arena, &our->items, &their->items);
    }
}

static Reader new_reader(Arena *arena)
{
    return (Reader){.arena = arena,
                    .scratch = arena,
                    .source = source_of(arena, "note.md", ""),
                    .schema = schema_new(arena, (SchemaSpec){0}),
                    .diags = diags_new(arena)};
}

/* Returns whether the short cut took the text. */
static bool check_against_libyaml(Arena *arena, Str text)
{
    Reader quick = new_reader(arena);
    FieldList ours = {0};
    if (!simple_yaml_read(&quick, text, 2, &ours)) {
        assert_string_equal(reported(quick.diags), "");
        return false;
    }

    Reader full = new_reader(arena);
    FieldList theirs = {0};
    assert_true(front_matter_read(&full, text, 2, &theirs));
    assert_same_fields(arena, &ours, &theirs);
    assert_string_equal(reported(quick.diags), reported(full.diags));
    return true;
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
        "a",  "a",  "a",  "b c",   "1",      " ",        " ",    "\"d\"", "\"",  "'", "[", "[",
        "]",  "]",  ",",  ",",     ":",      ": ",       "#",    "-",     "?",   "{", "}", "&",
        "*",  "!",  "|",  ">",     "%",      "@",        "`",    "é",     "—",   "~", ".", "\\",
        "\t", "\r", "\n", "\nk: ", "\u2028", "\xC2\x85", "\"\"", "null",  "2.0",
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
