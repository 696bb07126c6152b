/* Threads that share a face. Most telling under the thread sanitizer. */
#include "support/unit.h"

#include "base/pool.h"
#include "pdf/font.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 20, CALLS_TO_PREPARE = 10 };

typedef struct {
    Face *face;
    pthread_barrier_t together;
    Hash subsets[THREADS];
} Round;

static hb_subset_input_t *some_glyphs(void)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_set_add_range(hb_subset_input_glyph_set(input), 40, 60);
    return input;
}

static void make_subset(void *context, size_t index, Worker *worker)
{
    (void)worker;
    Round *round = context;
    hb_subset_input_t *input = some_glyphs();
    hb_face_t *source = face_for_subsets(round->face, input);

    pthread_barrier_wait(&round->together);
    hb_face_t *subset = hb_subset_or_fail(source, input);

    hb_blob_t *blob = hb_face_reference_blob(subset ? subset : hb_face_get_empty());
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    round->subsets[index] = hash_of((Str){bytes, size});

    hb_blob_destroy(blob);
    hb_face_destroy(subset);
    hb_subset_input_destroy(input);
}

static Face *newly_prepared_face(Arena *arena)
{
    const Family *family = fonts_family(fonts_open(arena), STR("Gentium Book Plus"));
    assert_non_null(family);

    hb_subset_input_t *input = some_glyphs();
    for (int i = 0; i < CALLS_TO_PREPARE; i++) {
        face_for_subsets(family->faces[0][0], input);
    }
    hb_subset_input_destroy(input);
    return family->faces[0][0];
}

TEST(threads_can_subset_a_newly_prepared_face_at_once)
{
    for (int i = 0; i < ROUNDS; i++) {
        Arena *scratch = arena_new();
        Round round = {.face = newly_prepared_face(scratch)};
        pthread_barrier_init(&round.together, NULL, THREADS);
        pool_run(scratch, THREADS, (Tasks){make_subset, &round, THREADS}, diags);
        pthread_barrier_destroy(&round.together);
        arena_free(scratch);

        for (size_t j = 0; j < THREADS; j++) {
            assert_false(hash_eq(round.subsets[j], hash_of(STR(""))));
            assert_true(hash_eq(round.subsets[j], round.subsets[0]));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(threads_can_subset_a_newly_prepared_face_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
