/* Strings, maps, paths, messages and the worker pool. */
#include "support/unit.h"

#include "base/json.h"
#include "base/map.h"
#include "base/os/path.h"
#include "base/os/pool.h"
#include "base/pattern.h"
#include "base/report.h"
#include "base/unicode.h"

TEST(buffers_keep_their_bytes_as_they_grow_side_by_side)
{
    Buf first = buf_new(arena);
    Buf second = buf_new(arena);
    for (int i = 0; i < 50000; i++) {
        buf_format(&first, "%05d", i);
        buf_add_int(&second, -i);
    }
    assert_str(str_skip(buf_str(&first), 5 * 49998), "4999849999");
    assert_str(str_slice(buf_str(&second), 0, 7), "0-1-2-3");
}

TEST(a_map_finds_every_key_and_keeps_their_order)
{
    Map map = {0};
    for (int i = 0; i < 1000; i++) {
        Str key = str_format(arena, "key %d", i);
        assert_true(map_put(arena, &map, key, key.data));
    }
    assert_false(map_put(arena, &map, STR("key 7"), "again"));
    assert_string_equal(map_get(&map, STR("key 7")), "again");
    assert_string_equal(map_get(&map, STR("key 999")), "key 999");
    assert_null(map_get(&map, STR("key 1000")));
    assert_str(map.entries.items[500].key, "key 500");
}

/* The hash of a thousand words, of which one is changed and one is `long_size` bytes long. */
static Hash hash_words(Arena *arena, int changed, size_t long_size)
{
    Hasher *hasher = hasher_new(arena);
    for (int i = 0; i < 1000; i++) {
        hasher_add(hasher, i == changed ? STR("ward") : STR("word"));
    }
    hasher_add(hasher, (Str){NEW_ARRAY(arena, char, long_size), long_size});
    return hasher_result(hasher);
}

TEST(a_hash_depends_on_every_value)
{
    Hash plain = hash_words(arena, -1, 9000);
    assert_true(hash_eq(plain, hash_words(arena, -1, 9000)));
    assert_false(hash_eq(plain, hash_words(arena, -1, 9001)));
    for (int changed = 0; changed < 1000; changed++) {
        assert_false(hash_eq(plain, hash_words(arena, changed, 9000)));
    }
}

TEST(numbers_must_be_whole_texts)
{
    int number = 0;
    double real = 0;
    assert_true(str_to_int(STR("-12"), &number) && number == -12);
    assert_false(str_to_int(STR("12 ft"), &number));
    assert_false(str_to_int(STR("99999999999"), &number));
    assert_false(str_to_int(STR("-"), &number));
    assert_true(str_to_double(STR("2.5"), &real) && real == 2.5);
    assert_false(str_to_double(STR("2.5.1"), &real));
}

TEST(slugs_keep_letters_of_any_script)
{
    assert_str(unicode_slug(arena, STR("Ox’s Vigour")), "oxs-vigour");
    assert_str(unicode_slug(arena, STR(" Ebb/Flow, Mass! ")), "ebb-flow-mass");
    assert_str(unicode_slug(arena, STR("Žhavý Меч")), "žhavý-меч");
    assert_str(unicode_slug(arena, STR("../..")), "");
}

TEST(folding_ignores_case_spacing_and_curly_quotes)
{
    assert_str(unicode_fold(arena, STR("  “ÉLAN”\u00a0\n’s ")), "\"élan\" 's");
    assert_str(unicode_sort_key(arena, STR("Élan")), "elan");
    assert_str(unicode_compose(arena, STR("e\u0301")), "é");
    assert_int_equal(unicode_find_invalid(STR("ten bytes é\xff")), 12);
}

TEST(a_normal_path_cannot_climb_out)
{
    Str normal;
    assert_true(path_normalize(arena, STR("a/./b//../c.png"), &normal));
    assert_str(normal, "a/c.png");
    assert_false(path_normalize(arena, STR("a/../../c"), &normal));
    assert_false(path_normalize(arena, STR("/etc"), &normal));
    assert_false(path_is_within(STR("outside"), STR("out")));
    assert_str(path_extension(STR("v1.2/notes")), "");
}

TEST(a_message_points_at_its_place)
{
    const Source *source = source_of(arena, "a.conf", "first\né = evocaton\n");
    Span span = span_within(span_of_start(source), source->text, str_slice(source->text, 11, 19));
    Diag *diag = diag_error(diags, span, "unknown school");
    diag_suggest(diag, STR("evocaton"), str_split(arena, STR("illusion|evocation"), '|'));

    assert_string_equal(reported(diags), "a.conf:2:5: error: unknown school\n"
                                         "    é = evocaton\n"
                                         "        ^~~~~~~~\n"
                                         "    hint: did you mean 'evocation'?\n");
}

TEST(a_thousand_alike_are_summarised)
{
    const Source *source = source_of(arena, "a.csv", "");
    for (int i = 1; i <= 1000; i++) {
        diag_warning(diags, span_of_line(source, (size_t)i), "odd row %d", i);
    }
    assert_reported("and 980 more like: odd row 21");
    assert_null(strstr(reported(diags), "odd row 22"));
}

TEST(annotations_escape_users_text)
{
    diag_error(diags, span_of_line(source_of(arena, "a,b.md", ""), 3), "100%%\n::stop");
    Buf out = buf_new(arena);
    report_write(&out, diags, REPORT_GITHUB);
    assert_str(buf_str(&out), "::error file=a%2Cb.md,line=3,col=1::100%25%0A::stop\n");
}

TEST(a_shared_json_node_can_have_two_parents)
{
    Json *tags = json_strings(arena, str_split(arena, STR("a\"b,c"), ','));
    Json *object = json_object(arena);
    json_set(object, "one", tags);
    json_set(object, "two", json_share(arena, tags));

    Buf out = buf_new(arena);
    json_write(&out, object);
    assert_str(buf_str(&out), "{\"one\":[\"a\\\"b\",\"c\"],\"two\":[\"a\\\"b\",\"c\"]}");
}

TEST(a_runaway_match_is_an_error)
{
    static const Pattern table[] = {
        {"dice", "(?<count>\\d+)?d(?<sides>\\d+)", "2d6"},
        {"runaway", "^(?:a|aa)+$", "aaa"},
    };
    Scanner scanner = {.patterns = patterns_compile(arena, table, 2), .diags = diags};
    assert_null(patterns_failing_example(scanner.patterns));

    Match match = {0};
    assert_true(scan_next(&scanner, 0, STR("roll D20"), &match));
    assert_str(scan_group(&scanner, 0, &match, "sides"), "20");
    assert_null(scan_group(&scanner, 0, &match, "count").data);

    assert_false(scan_has(&scanner, 1, STR("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!")));
    assert_reported("too long or repetitive");
}

static void mark_task(void *context, size_t index, Worker *worker)
{
    ((int *)context)[index]++;
    if (index % 100 == 0) {
        diag_warning(worker->diags, (Span){0}, "task %zu", index);
    }
}

TEST(the_pool_runs_each_task_once)
{
    int runs[1000] = {0};
    pool_run(arena, 4, (Tasks){mark_task, runs, COUNT_OF(runs)}, diags);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(runs[i], 1);
    }
    assert_int_equal(diags->warnings, 10);
}

TEST(blocks_that_grow_by_turns_keep_their_bytes)
{
    enum { BLOCKS = 3, STEPS = 3000, MOST_ADDED = 70 };
    Buf blocks[BLOCKS] = {buf_new(arena), buf_new(arena), buf_new(arena)};
    uint64_t seed = 1;

    for (int step = 0; step < STEPS; step++) {
        size_t which = random_below(&seed, BLOCKS);
        for (size_t count = random_below(&seed, MOST_ADDED); count; count--) {
            buf_add_char(&blocks[which], (char)('a' + which));
        }

        for (size_t i = 0; i < BLOCKS; i++) {
            const char letter[] = {(char)('a' + i), '\0'};
            assert_int_equal(strspn(buf_str(&blocks[i]).data, letter), blocks[i].len);
        }
        if (random_below(&seed, STEPS / 100) == 0) {
            blocks[which] = buf_new(arena);
        }
    }
}

TEST(text_is_stripped_and_replaced)
{
    assert_true(str_is(str_strip(STR("**a*b_ "), "*_ "), "a*b"));
    assert_int_equal(str_strip((Str){"*\0*", 3}, "*").len, 1);
    assert_true(str_is(str_replace(arena, STR("a-b--"), STR("-"), STR("--")), "a--b----"));
    assert_true(str_is(str_replace(arena, (Str){0}, STR("-"), STR("+")), ""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(buffers_keep_their_bytes_as_they_grow_side_by_side),
        UNIT(a_map_finds_every_key_and_keeps_their_order),
        UNIT(a_hash_depends_on_every_value),
        UNIT(text_is_stripped_and_replaced),
        UNIT(numbers_must_be_whole_texts),
        UNIT(slugs_keep_letters_of_any_script),
        UNIT(folding_ignores_case_spacing_and_curly_quotes),
        UNIT(a_normal_path_cannot_climb_out),
        UNIT(a_message_points_at_its_place),
        UNIT(a_thousand_alike_are_summarised),
        UNIT(annotations_escape_users_text),
        UNIT(a_shared_json_node_can_have_two_parents),
        UNIT(a_runaway_match_is_an_error),
        UNIT(the_pool_runs_each_task_once),
        UNIT(blocks_that_grow_by_turns_keep_their_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
