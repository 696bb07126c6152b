/* Shapes words with HarfBuzz, choosing a face for each character. */
#include "pdf/font/shaper.h"

#include "base/unicode.h"
#include "pdf/font/word_cache.h"

#include <utf8proc.h>

typedef struct {
    WordCache *cache; /* or NULL until it is needed */
    Arena *arena;     /* for the words that this shaper adds */
} Store;

struct Shaper {
    const Fonts *fonts;
    Hyphenation *hyphenation;
    hb_language_t language;
    hb_buffer_t *buffer;

    /* The first words go to the cache that threads share, which can never be emptied. Once that is
     * full, they go to one of the shaper's own. */
    Store shared;
    Store own;
};

static void destroy_buffer(void *buffer)
{
    hb_buffer_destroy(buffer);
}

Shaper *shaper_new(Arena *arena, const Fonts *fonts, Hyphenation *hyphenation, Str language)
{
    Shaper model = {
        .fonts = fonts,
        .hyphenation = hyphenation,
        .language = hb_language_from_string(language.data, (int)language.len),
        .shared.cache = word_cache_new(arena),
    };
    return shaper_share(arena, &model);
}

Shaper *shaper_share(Arena *arena, const Shaper *other)
{
    Shaper *shaper = NEW(arena, Shaper);
    *shaper = *other;
    shaper->buffer = hb_buffer_create();
    arena_defer(arena, destroy_buffer, shaper->buffer);
    shaper->shared.arena = arena_child(arena);
    shaper->own = (Store){.arena = arena_child(arena)};
    return shaper;
}

void shaper_tidy(Shaper *shaper)
{
    if (shaper->own.cache && word_cache_is_full(shaper->own.cache)) {
        arena_reset(shaper->own.arena);
        shaper->own.cache = NULL;
    }
}

/* Gives each cluster's text to one glyph, so that a ligature is copied as its letters. */
static void assign_text(Word *word, const hb_glyph_info_t *infos, bool backward)
{
    size_t end = word->text.len;
    for (size_t step = 0; step < word->count; step++) {
        size_t i = backward ? step : word->count - 1 - step;
        size_t before = backward ? i + 1 : i - 1;
        bool starts_cluster = step + 1 == word->count || infos[before].cluster != infos[i].cluster;
        if (starts_cluster) {
            word->glyphs[i].text_from = (uint8_t)infos[i].cluster;
            word->glyphs[i].text_size = (uint8_t)(end - infos[i].cluster);
            end = infos[i].cluster;
        }
    }
}

static Word *shape_in_face(Shaper *shaper, Arena *arena, Face *face, bool small_caps, Str text)
{
    static const hb_feature_t smcp = {HB_TAG('s', 'm', 'c', 'p'), 1, 0, HB_FEATURE_GLOBAL_END};

    hb_buffer_t *buffer = shaper->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_set_language(buffer, shaper->language);
    hb_buffer_add_utf8(buffer, text.data, (int)text.len, 0, (int)text.len);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(face_font(face), buffer, &smcp, small_caps ? 1 : 0);

    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);

    Word *word = arena_alloc(arena, 1, sizeof(Word) + count * sizeof(Glyph));
    word->face = face;
    word->text = text;
    word->count = (uint16_t)count;
    for (size_t i = 0; i < word->count; i++) {
        word->glyphs[i] = (Glyph){
            .id = (uint16_t)infos[i].codepoint,
            .advance = (int16_t)positions[i].x_advance,
            .x_offset = (int16_t)positions[i].x_offset,
            .y_offset = (int16_t)positions[i].y_offset,
        };
        word->width += word->glyphs[i].advance;
    }
    assign_text(word, infos, HB_DIRECTION_IS_BACKWARD(hb_buffer_get_direction(buffer)));
    return word;
}

/* Takes off the longest start of `rest` that belongs in one face, and shapes it. */
static Word *shape_start(Shaper *shaper, Arena *arena, Face *wanted, bool small_caps, Str *rest)
{
    Str text = *rest;
    Face *face = NULL;
    int32_t missing = 0;
    while (rest->len) {
        Str after = *rest;
        int32_t character = unicode_next(&after);
        const utf8proc_property_t *property = utf8proc_get_property(character);
        if (!property->ignorable) {
            bool is_accent = face && property->category == UTF8PROC_CATEGORY_MN;
            Face *found = fonts_fallback(shaper->fonts, is_accent ? face : wanted, character);
            Face *chosen = found ? found : wanted;
            if (face && chosen != face) {
                break;
            }
            face = chosen;
            missing = found || missing ? missing : character;
        }
        *rest = after;
    }

    text.len -= rest->len;
    Word *word = shape_in_face(shaper, arena, face ? face : wanted, small_caps, text);
    word->missing = missing;
    return word;
}

static const Store *store_with_room(Shaper *shaper)
{
    if (!word_cache_is_full(shaper->shared.cache)) {
        return &shaper->shared;
    }
    if (!shaper->own.cache) {
        shaper->own.cache = word_cache_new(shaper->own.arena);
    }
    return &shaper->own;
}

Word *shaper_word(Shaper *shaper, Face *face, bool small_caps, Str text)
{
    WordKey key = word_key(text, 2 * (uint32_t)face->number + small_caps);
    Word *first = word_cache_find(shaper->shared.cache, &key);
    if (!first && shaper->own.cache) {
        first = word_cache_find(shaper->own.cache, &key);
    }
    if (first) {
        return first;
    }

    const Store *store = store_with_room(shaper);
    key.text = str_copy(store->arena, text);
    Word **link = &first;
    for (Str rest = key.text; rest.len; link = &(*link)->next) {
        *link = shape_start(shaper, store->arena, face, small_caps, &rest);
    }
    word_cache_add(store->cache, store->arena, &key, first);
    return first;
}

uint64_t shaper_hyphens(Shaper *shaper, Word *word)
{
    /* No hyphen goes before the first byte, so its bit is free to say that the rest are known. */
    const uint64_t known = 1;

    uint64_t hyphens = word->hyphens;
    if (!hyphens) {
        hyphens = hyphenation_points(shaper->hyphenation, word->text) | known;
        word->hyphens = hyphens;
    }
    return hyphens & ~known;
}
