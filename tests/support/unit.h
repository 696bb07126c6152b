/* What every unit test shares: cmocka, an arena and a list of messages for each test. */
#pragma once

#include "base/diag.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    Arena *arena;
    Diags *diags;
} Fixture;

/* Defines a test whose body sees `arena` and `diags`. List it in main with UNIT(name). */
#define TEST(name)                                                                                 \
    static void name##_body(Arena *arena, Diags *diags);                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        Fixture *fixture = *state;                                                                 \
        name##_body(fixture->arena, fixture->diags);                                               \
    }                                                                                              \
    static void name##_body(Arena *arena __attribute__((unused)),                                  \
                            Diags *diags __attribute__((unused)))

#define UNIT(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

#define assert_str(actual, expected) assert_string_equal(str_terminated(arena, (actual)), expected)

/* The messages so far, as the command line prints them, hold `part`; or there are none. */
#define assert_reported(part) assert_string_equal(reported_part(diags, part), part)
#define assert_quiet() assert_string_equal(reported(diags), "")

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

const char *reported(Diags *diags);

/* `part` if the messages hold it, or else all of them, so that a failure shows them. */
const char *reported_part(Diags *diags, const char *part);

const Source *source_of(Arena *arena, const char *path, const char *text);

/* A number below `bound` from a seeded sequence, for property tests. */
size_t random_below(uint64_t *seed, size_t bound);
