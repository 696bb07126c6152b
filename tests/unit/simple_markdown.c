/* The short cut for descriptions must give what libcmark and tidying give, or give up. */
#include "text/markup/simple_markdown.h"

#include "base/buf.h"
#include "support/unit.h"
#include "text/html.h"
#include "text/markup.h"

static Hash hash_of_tree(Arena *arena, const Node *document)
{
    Hasher *hasher = hasher_new(arena);
    node_hash(hasher, document);
    return hasher_result(hasher);
}

/* Returns whether the short cut took the text. A link's definition shows nothing, and sends the
 * same text the long way. */
static bool check_against_libcmark(Arena *arena, Str text)
{
    const Node *ours = simple_markdown_parse(arena, text);
    if (!ours) {
        return false;
    }

    Str longer = STR_CONCAT(arena, text, STR("\n\n[unused]: there"));
    assert_null(simple_markdown_parse(arena, longer));
    const Node *theirs = markup_parse(arena, MARKUP_MARKDOWN, longer, (Span){0}, diags_new(arena));
    assert_str(html_of(arena, ours, STR("")), html_of(arena, theirs, STR("")).data);
    assert_true(hash_eq(hash_of_tree(arena, ours), hash_of_tree(arena, theirs)));
    return true;
}

TEST(the_usual_description_takes_the_short_cut)
{
    assert_true(check_against_libcmark(
        arena, STR("Moths gather, as for *moth call*; they last 1d4+1 rounds.\n\n"
                   "**Greater**: \"Žár\" (see *lamp*’s text) — twice as many!\n")));
}

TEST(whatever_takes_the_short_cut_reads_as_in_libcmark)
{
    static const char *const pieces[] = {
        "a",    "a",  "b c",   "b c", "1",      "1.",     " ", " ", "*",          "*",
        "*a*",  "**", "**b**", "-",   "+",      "#",      ">", "!", "]",          "(",
        ")",    "\"", "'",     ":",   ".",      "%",      "é", "—", "\n",         "\n\n",
        "\n\n", "\t", "\r",    "_",   "\u00A0", "\u2003", "$", "@", "http://a.b",
    };

    uint64_t seed = 1;
    size_t taken = 0;
    for (int round = 0; round < 40000; round++) {
        Arena *scratch = arena_new();
        Buf text = buf_new(scratch);
        for (size_t left = 1 + random_below(&seed, 7); left > 0; left--) {
            buf_add(&text, str_from(pieces[random_below(&seed, COUNT_OF(pieces))]));
        }
        taken += check_against_libcmark(scratch, buf_str(&text));
        arena_free(scratch);
    }
    assert_true(taken > 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_usual_description_takes_the_short_cut),
        UNIT(whatever_takes_the_short_cut_reads_as_in_libcmark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
