/* One face in one PDF: a Type0 font that holds only the glyphs in use. */
#pragma once

#include "pdf/font/font.h"
#include "pdf/write/stream.h"

/* A glyph together with the text that it stands for. Pages show text as these codes' numbers, so
 * a glyph that serves for two characters is still copied as the right one. */
typedef struct {
    char written[4]; /* its number, as a string in a page must have it */
    uint8_t written_size;
    uint16_t glyph;
    uint16_t same_glyph; /* the number of another code for it, or 0 */
    int width;
    Str text;
} Code;

typedef struct {
    Arena *arena;
    Face *face;
    hb_font_t *font;
    bool is_truetype; /* or else it is embedded as CFF */
    HPDF_Dict dictionary;
    HPDF_Dict last_page; /* that lists it among its resources */
    VEC(Code) codes;     /* by number; 0 is not used */
    uint16_t *by_glyph;  /* the number of a code for each, or 0 */
    size_t glyph_count;
    hb_codepoint_t space; /* its glyph, or 0 */
} Embedding;

Embedding *embedding_new(PdfFile *pdf, Face *face);

/* The slow path of embedding_code. */
const Code *embedding_find_code(Embedding *embedding, uint16_t glyph, Str text);

/* Valid until the next call. `text` must last until embedding_finish. */
static inline const Code *embedding_code(Embedding *embedding, uint16_t glyph, Str text)
{
    uint16_t latest = glyph < embedding->glyph_count ? embedding->by_glyph[glyph] : 0;
    const Code *code = &embedding->codes.items[latest];
    bool is_same_letter =
        text.len == 1 && code->text.len == 1 && text.data[0] == code->text.data[0];
    return is_same_letter ? code : embedding_find_code(embedding, glyph, text);
}

/* Whether embedding_finish would succeed. */
bool embedding_check(const Embedding *embedding);

/* Fills in the font, once every page is drawn. False if its file cannot be subset. */
bool embedding_finish(Embedding *embedding, PdfFile *pdf);
