/* PDF streams and text strings, made with libharu's object layer. */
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

/* A new stream object that holds `bytes` as they are. */
HPDF_Dict stream_new(HPDF_Doc pdf, Str bytes);

/* Fills an empty stream object with `bytes`, compressed. */
void stream_pack(HPDF_Dict stream, Compressor *compressor, Str bytes);

/* Says that what a stream object holds came from compressor_pack. */
void stream_mark_packed(HPDF_Dict stream);

/* Sizes a new page, and returns it. It is NULL after an error in libharu. */
HPDF_Page stream_size_page(HPDF_Page page, double width, double height);

/* The stream object for a page's operators. */
HPDF_Dict stream_of_page(HPDF_Page page);

/* Appends the finished file. */
void stream_save(HPDF_Doc pdf, Buf *out);

/* Sets an entry to a new, empty array. */
HPDF_Array stream_add_array(HPDF_Dict dictionary, const char *key);

/* The dictionary at a key, which is added if there is none. */
HPDF_Dict stream_dictionary(HPDF_Dict owner, const char *key);

/* Sets an entry to a rectangle that lies `margin` inside a page of this size. */
void stream_set_box(HPDF_Dict dictionary, const char *key, double width, double height,
                    double margin);

/* Sets an entry to text of any script. */
void stream_set_text(HPDF_Dict dictionary, const char *key, Arena *arena, Str text);

/* Appends a character as UTF-16, high byte first. */
void utf16_add(Buf *out, int32_t character);
