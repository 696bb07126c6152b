/* Threads that share fonts, words and hyphenation. Most telling under the thread sanitizer. */
#include "support/unit.h"

#include "base/os/pool.h"
#include "pdf/font/shaper.h"
#include "pdf/font/truetype.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 8 };

typedef struct {
    Fonts *fonts;
    Face *face;
    Shaper *shapers[THREADS];
    pthread_barrier_t together;
    uint64_t hyphens[THREADS];
    Hash subsets[THREADS];
} Round;

static Shaper *english_shaper(Arena *arena, const Fonts *fonts)
{
    return shaper_new(arena, fonts, hyphenation_open(arena, STR("en")), STR("en"));
}

/* The threads take each step at the same moment, on things that none has used before. */
static void print_a_word(void *context, size_t index, Worker *worker)
{
    Round *round = context;
    Shaper *shaper = round->shapers[index];

    pthread_barrier_wait(&round->together);
    Word *word = shaper_word(shaper, round->face, false, STR("lighthouse"));

    pthread_barrier_wait(&round->together);
    round->hyphens[index] = shaper_hyphens(shaper, word);

    GlyphList glyphs = {0};
    for (size_t i = 0; i < word->count; i++) {
        VEC_PUSH(worker->scratch, &glyphs, word->glyphs[i].id);
    }

    pthread_barrier_wait(&round->together);
    Buf file = buf_new(worker->scratch);
    truetype_file(hb_font_get_face(face_font(round->face)), glyphs, &file);
    round->subsets[index] = hash_of(buf_str(&file));
}

TEST(threads_can_shape_hyphenate_and_subset_at_once)
{
    for (int i = 0; i < ROUNDS; i++) {
        Arena *scratch = arena_new();
        Round round = {.fonts = fonts_open(scratch, installed_fonts_new(scratch))};
        const Family *family = fonts_family(round.fonts, STR("Gentium Book Plus"));
        assert_non_null(family);
        round.face = family->faces[0][0];
        round.shapers[0] = english_shaper(scratch, round.fonts);
        for (size_t j = 1; j < THREADS; j++) {
            round.shapers[j] = shaper_share(scratch, round.shapers[0]);
        }

        pthread_barrier_init(&round.together, NULL, THREADS);
        pool_run(scratch, THREADS, (Tasks){print_a_word, &round, THREADS}, diags);
        pthread_barrier_destroy(&round.together);
        arena_free(scratch);

        for (size_t j = 0; j < THREADS; j++) {
            assert_int_equal(round.hyphens[j], 1 << strlen("light"));
            assert_false(hash_eq(round.subsets[j], hash_of(STR(""))));
            assert_true(hash_eq(round.subsets[j], round.subsets[0]));
        }
    }
}

TEST(shared_words_outlast_any_number_of_others)
{
    Fonts *fonts = fonts_open(arena, installed_fonts_new(arena));
    Face *face = fonts_family(fonts, STR("Gentium Book Plus"))->faces[0][0];
    Shaper *one = english_shaper(arena, fonts);
    Shaper *other = shaper_share(arena, one);
    const Word *first = shaper_word(one, face, false, STR("lantern"));
    assert_ptr_not_equal(shaper_word(other, face, true, STR("lantern")), first);

    /* Enough to fill the shared cache, and then the shaper's own. */
    for (int i = 0; i < 110000; i++) {
        Str text = str_format(arena, "%d", i);
        shaper_tidy(one);
        const Word *word = shaper_word(one, face, false, text);
        assert_true(str_eq(word->text, text));
        assert_ptr_equal(shaper_word(one, face, false, text), word);
    }
    assert_ptr_equal(shaper_word(other, face, false, STR("lantern")), first);
    assert_true(str_is(first->text, "lantern"));
}

TEST(a_file_that_is_no_font_has_no_subset)
{
    Buf file = buf_new(arena);
    assert_false(truetype_file(hb_face_get_empty(), (GlyphList){0}, &file));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(threads_can_shape_hyphenate_and_subset_at_once),
        UNIT(shared_words_outlast_any_number_of_others),
        UNIT(a_file_that_is_no_font_has_no_subset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
