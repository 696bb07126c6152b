/* PDF streams and text strings, made with libharu's object layer. */
#pragma once

#include "base/buf.h"

#include <hpdf.h>

/* libharu would set up zlib afresh, at its slow default level, for each stream of each small
 * PDF. Each thread keeps one of these instead. */
typedef struct Compressor Compressor;

Compressor *compressor_new(Arena *arena);

/* A new stream object that holds `bytes` as they are. */
HPDF_Dict stream_new(HPDF_Doc pdf, Str bytes);

/* Fills an empty stream object with `bytes`, compressed. */
void stream_pack(HPDF_Dict stream, Compressor *compressor, Str bytes);

/* Gives a page, which must be empty, its drawing operators. */
void stream_set_page(HPDF_Page page, Compressor *compressor, Str operators);

/* Appends the finished file. */
void stream_save(HPDF_Doc pdf, Buf *out);

/* Sets an entry to a new, empty array. */
HPDF_Array stream_add_array(HPDF_Dict dictionary, const char *key);

/* Sets an entry to text of any script. */
void stream_set_text(HPDF_Dict dictionary, const char *key, Arena *arena, Str text);

/* Appends a character as UTF-16, high byte first. */
void utf16_add(Buf *out, int32_t character);
