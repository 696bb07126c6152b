/* Words to glyphs, with a cache. One thread uses a shaper at a time. Each word is shaped on its
 * own, so the cache cannot change a result. */
#pragma once

#include "pdf/font/font.h"
#include "pdf/font/hyphenation.h"

enum { SHAPER_LONGEST_WORD = 240 }; /* bytes */

typedef struct {
    uint16_t id;
    int16_t advance; /* this and the offsets are in FONT_UNITS */
    int16_t x_offset;
    int16_t y_offset;  /* upwards */
    uint8_t text_from; /* the bytes of the word that it stands for; perhaps none */
    uint8_t text_size;
} Glyph;

/* A word, or as much of it as one face can show. */
typedef struct Word Word;
struct Word {
    Face *face;
    Str text;
    Word *next; /* the rest, in another face */
    int width;
    int32_t missing;          /* a character that no font has, or 0 */
    _Atomic uint64_t hyphens; /* for shaper_hyphens, which fills it in */
    uint16_t count;
    Glyph glyphs[];
};

typedef struct Shaper Shaper;

/* No fonts may be added once it has shaped a word. */
Shaper *shaper_new(Arena *arena, const Fonts *fonts, Hyphenation *hyphenation, Str language);

/* A shaper for another thread. Each finds the other's words, so they must be freed together. */
Shaper *shaper_share(Arena *arena, const Shaper *other);

/* `text` is not empty. The result lasts until shaper_tidy. */
Word *shaper_word(Shaper *shaper, Face *face, bool small_caps, Str text);

/* hyphenation_points of the word's text. */
uint64_t shaper_hyphens(Shaper *shaper, Word *word);

/* Forgets some words if there are very many. Call it between documents. */
void shaper_tidy(Shaper *shaper);

static inline Str glyph_text(const Word *word, const Glyph *glyph)
{
    return (Str){word->text.data + glyph->text_from, glyph->text_size};
}
