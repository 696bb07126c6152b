/* The searches that take sixteen bytes at a step must agree with plain loops, at every length. */
#include "base/bytes.h"

#include "support/unit.h"

/* Exactly as long as asked, so that the address sanitizer sees a read past its end. */
static Str random_text(Arena *arena, uint64_t *seed, size_t length)
{
    char *bytes = arena_take(arena, length);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = "aaaaaaaaaaaaaaaabbbb\xC3\xA9<&\n"[random_below(seed, 26)];
    }
    return (Str){bytes, length};
}

static bool is_plain(char c)
{
    return c != '<' && c != '&' && (unsigned char)c >= ' ';
}

TEST(finding_and_copying_stop_at_the_first_wanted_byte)
{
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        Str text = random_text(arena, &seed, 1 + random_below(&seed, 50));
        size_t from = random_below(&seed, text.len);
        size_t expected = str_run_end(text, from, is_plain);
        assert_int_equal(bytes_find(text, from, STR("<&"), ' '), expected);

        Buf copy = buf_new(arena);
        assert_int_equal(bytes_copy_until(&copy, text, from, STR("<&"), ' '), expected);
        assert_true(str_eq(buf_str(&copy), str_slice(text, from, expected)));
    }
}

TEST(a_needle_is_found_where_it_first_stands)
{
    uint64_t seed = 2;
    for (int round = 0; round < 5000; round++) {
        Str text = random_text(arena, &seed, 1 + random_below(&seed, 70));
        Str needle = random_text(arena, &seed, 1 + random_below(&seed, 4));
        size_t at = 0;
        while (at < text.len && !str_eq(str_slice(text, at, at + needle.len), needle)) {
            at++;
        }
        assert_int_equal(str_find(text, needle), at < text.len ? at : STR_NOT_FOUND);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(finding_and_copying_stop_at_the_first_wanted_byte),
        UNIT(a_needle_is_found_where_it_first_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
