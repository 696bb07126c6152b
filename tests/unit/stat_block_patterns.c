/* The patterns of stat blocks. tests/data/stat-blocks/ tests what is read with them. */
#include "support/unit.h"
#include "systems/inq/patterns.h"

TEST(each_pattern_matches_its_example)
{
    const char *failing = patterns_failing_example(inq_patterns_compile(arena));
    assert_string_equal(failing ? failing : "", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {UNIT(each_pattern_matches_its_example)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
