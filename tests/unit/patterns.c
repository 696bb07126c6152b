/* Patterns that are compiled on first use, and the quick test for phrases. */
#include "systems/dcc/split/patterns.h"
#include "base/os/pool.h"
#include "base/random.h"
#include "support/unit.h"
#include "systems/dnd5e/read/steps.h"
#include "systems/pathfinder/read/steps.h"

/* A pattern that does not compile aborts, so trying each is enough. */
static void try_each(const Patterns *patterns, size_t count, Diags *diags)
{
    Scanner scanner = {.patterns = patterns, .diags = diags};
    for (size_t i = 0; i < count; i++) {
        scan_has(&scanner, i, STR("Salt rises."));
    }
    assert_false(scanner.failed);
}

TEST(patterns_without_examples_compile)
{
    const NoteLayout *layouts[] = {&pf_note_layout, &dnd_note_layout};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        size_t count = NOTE_FIRST_LABEL;
        while (layouts[i]->labels[count - NOTE_FIRST_LABEL].key) {
            count++;
        }
        try_each(note_reader_new(arena, layouts[i])->patterns, count, diags);
    }
    try_each(patterns_compile(arena, dcc_split_patterns, SHAPE_COUNT), SHAPE_COUNT, diags);
}

static void find_dice(void *patterns, size_t index, Worker *worker)
{
    Scanner scanner = {.patterns = patterns, .diags = worker->diags};
    if (!scan_has(&scanner, 0, STR("roll 2d6"))) {
        diag_warning(worker->diags, (Span){0}, "task %zu found no dice", index);
    }
}

TEST(threads_may_race_to_use_a_pattern_first)
{
    static const Pattern dice = {"dice", "\\d+d\\d+", "2d6"};
    for (int round = 0; round < 50; round++) {
        pool_run(arena, 4, (Tasks){find_dice, (void *)patterns_compile(arena, &dice, 1), 8}, diags);
    }
    assert_int_equal(diags->warnings, 0);
}

TEST(phrases_are_found_in_any_case_at_any_place)
{
    static const char letters[] = "aAbB \0@`";
    uint64_t seed = 1;

    for (int round = 0; round < 5000; round++) {
        size_t length = random_below(&seed, 50);
        char *bytes = NEW_ARRAY(arena, char, length);
        for (size_t i = 0; i < length; i++) {
            bytes[i] = letters[random_below(&seed, sizeof letters - 1)];
        }

        Str text = {bytes, length};
        Str lower = str_lower(arena, text);
        assert_int_equal(phrases_occur(text, "aB |@a"),
                         str_contains(lower, STR("ab ")) || str_contains(lower, STR("@a")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(patterns_without_examples_compile),
        UNIT(threads_may_race_to_use_a_pattern_first),
        UNIT(phrases_are_found_in_any_case_at_any_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
