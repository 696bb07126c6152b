/* The syntax of site.conf. */
#include "support/unit.h"

#include "read/conf.h"

static Conf parse(Arena *arena, const char *text, Diags *diags)
{
    return conf_parse(arena, source_of(arena, "site.conf", text), diags);
}

TEST(sections_and_keys_are_read_however_they_are_typed)
{
    Conf conf = parse(arena,
                      "\xEF\xBB\xBF# note\r\n[ Query  Fire and Ice ]\r\n; note\r\n"
                      "  Base-URL=a = b # c \r\n  print theme =\r\n",
                      diags);
    assert_quiet();
    assert_str(conf.items[0].type, "query");
    assert_str(conf.items[0].name, "Fire and Ice");

    const ConfEntry *entry = conf_find(&conf.items[0].entries, "base_url");
    assert_str(entry->value, "a = b # c");
    assert_int_equal(entry->span.line, 4);
    assert_int_equal(entry->span.column, 12);
    assert_str(conf_find(&conf.items[0].entries, "print_theme")->value, "");
}

TEST(indented_lines_continue_a_value)
{
    Conf conf = parse(
        arena, "[query a]\nwhere =\n  #fire# &\n  # why\n\t(level = 3)\n  title = A\n", diags);
    assert_quiet();

    const ConfEntry *where = conf_find(&conf.items[0].entries, "where");
    assert_str(where->value, "#fire# &\n(level = 3)");
    assert_int_equal(where->span.line, 3);
    assert_str(conf_find(&conf.items[0].entries, "title")->value, "A");
}

TEST(an_indented_heading_starts_a_section)
{
    Conf conf = parse(
        arena, "[query a]\nformat = x\n  [name]\n  [query b]\ntitle = B\n\n  [site]\n", diags);
    assert_quiet();
    assert_int_equal(conf.len, 3);
    assert_str(conf_find(&conf.items[0].entries, "format")->value, "x\n[name]");
}

TEST(quotes_around_a_whole_value_are_dropped)
{
    Conf conf = parse(arena, "[site]\na = \"Tides\"\nb = \"x\" | \"y\"\n", diags);
    assert_str(conf_find(&conf.items[0].entries, "a")->value, "Tides");
    assert_str(conf_find(&conf.items[0].entries, "b")->value, "\"x\" | \"y\"");
}

TEST(every_fault_is_reported_and_the_rest_is_kept)
{
    Conf conf = parse(arena, "a = 1\n[site]\nb = 1\nB = 2\nc: 3\n[oops\nd = 4\n[x]\ne = 5", diags);
    assert_reported("site.conf:1:1: error: 'a' comes before any section");
    assert_reported("site.conf:4:1: error: 'b' is already set on line 3");
    assert_reported("write '=' after 'c'");
    assert_reported("site.conf:6:1: error: malformed heading");
    assert_int_equal(diags->errors, 4);
    assert_int_equal(conf.items[0].entries.len, 1);
    assert_str(conf_find(&conf.items[1].entries, "e")->value, "5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(sections_and_keys_are_read_however_they_are_typed),
        UNIT(indented_lines_continue_a_value),
        UNIT(an_indented_heading_starts_a_section),
        UNIT(quotes_around_a_whole_value_are_dropped),
        UNIT(every_fault_is_reported_and_the_rest_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
