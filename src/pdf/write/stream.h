/* PDF objects, streams and text strings, made with libharu's object layer. */
#pragma once

#include "base/buf.h"

#include <hpdf.h>

/* libharu would set up zlib afresh, at its slow default level, for each stream of each small
 * PDF. Each thread keeps one of these instead. */
typedef struct Compressor Compressor;

/* libdeflate's levels. */
typedef enum { EFFORT_QUICK = 1, EFFORT_THOROUGH = 4 } Effort;

Compressor *compressor_new(Arena *arena, Effort effort);

/* The result lasts until the next call. */
Str compressor_pack(Compressor *compressor, Str bytes);

/* A PDF that is being made. */
typedef struct {
    HPDF_Doc doc;
    Arena *arena; /* lasts until the file is saved */
    Compressor *compressor;
} PdfFile;

/* A new dictionary with a number of its own. */
HPDF_Dict object_new(PdfFile *pdf);

/* More entries of such an object, in PDF's syntax. These cost far less than libharu's, each of
 * which takes several allocations. */
Buf *object_entries(HPDF_Dict object);

/* A font, image or form is named after this, and other objects refer to it by this. */
unsigned object_number(HPDF_Dict object);

/* Makes an object a stream of `bytes` as they are. They must last until the file is saved. */
void stream_attach(HPDF_Dict object, Str bytes);

/* Makes an object a stream of `bytes`, compressed. */
void stream_pack(PdfFile *pdf, HPDF_Dict object, Str bytes);

/* stream_pack for a large part of a font, and stream_attach for a small one. */
void stream_add_font_part(PdfFile *pdf, HPDF_Dict object, Str bytes);

/* Sizes a new page, and returns it. It is NULL after an error in libharu. */
HPDF_Page stream_size_page(HPDF_Page page, double width, double height);

/* The object for a new page's operators. */
HPDF_Dict stream_of_page(PdfFile *pdf, HPDF_Page page);

/* Appends the finished file. */
void stream_save(PdfFile *pdf, Buf *out);

/* The dictionary at a key, which is added if there is none. */
HPDF_Dict stream_dictionary(HPDF_Dict owner, const char *key);

/* Sets an entry to a rectangle that lies `margin` inside a page of this size. */
void stream_set_box(HPDF_Dict dictionary, const char *key, double width, double height,
                    double margin);

/* Sets an entry to text of any script. */
void stream_set_text(HPDF_Dict dictionary, const char *key, Arena *arena, Str text);

/* Appends a character as UTF-16, high byte first. */
void utf16_add(Buf *out, int32_t character);
