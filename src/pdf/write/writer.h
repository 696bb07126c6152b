/* Frames to a PDF file. The same frames always give the same bytes. */
#pragma once

#include "pdf/write/image_cache.h"
#include "pdf/write/stream.h"

typedef struct {
    Str title;
    Str anchor;
    bool nested; /* under the last one that is not */
} Bookmark;

typedef struct {
    Str title;
    Str language;
    Span span; /* for errors */

    /* A link within the site leads to the anchor with its address, or else to the website if this
     * is known, or else nowhere. */
    Str base_url;

    bool for_cutting;   /* it has no links, and asks to be printed at its true size */
    const char *duplex; /* PDF's name for how the sheets should be turned; or NULL */

    bool trimmed; /* each page is cut out, and says where */
    double bleed; /* how far the page then reaches beyond the cut */

    bool folded; /* a booklet, with two pages on each side, and no links or bookmarks */

    bool only_checks; /* its pages, pictures and fonts, and gives no bytes */
} Document;

typedef struct PdfWriter PdfWriter;

/* The writer has the arena to itself, and lasts until writer_finish resets it. */
PdfWriter *writer_new(Arena *arena, const Document *document, Compressor *compressor,
                      ImageCache *images);

/* The frame may be freed afterwards, but not the words, images and links that it shows. */
void writer_add_page(PdfWriter *writer, const Frame *frame);

/* The same, before the page that has this number so far. The first is 1. */
void writer_insert_page(PdfWriter *writer, const Frame *frame, size_t number);

/* Its anchor is on the pages so far. */
void writer_add_bookmark(PdfWriter *writer, Bookmark bookmark);

/* Keeps text in the file, uncompressed and unseen, where it can be searched for. */
void writer_add_memo(PdfWriter *writer, Str memo);

/* Appends the file, which needs at least one page, and frees the writer. */
void writer_finish(PdfWriter *writer, Buf *out, Diags *diags);

/* Covers the versions of the libraries that decide a PDF's bytes. */
void writer_hash_libraries(Hasher *hasher);
