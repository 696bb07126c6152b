/* The 5th edition's patterns compile, and match their examples. */
#include "support/unit.h"
#include "systems/dnd5e/patterns.h"

TEST(every_pattern_matches_its_example)
{
    const Patterns *patterns = patterns_compile(arena, dnd_patterns, DND_PATTERN_COUNT);
    assert_str(str_from(patterns_failing_example(patterns)), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {UNIT(every_pattern_matches_its_example)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
