/* Frames to a PDF file. The same frames always give the same bytes. */
#pragma once

#include "pdf/frame.h"
#include "pdf/stream.h"

typedef struct {
    Str title;
    Str anchor;
    bool nested; /* under the last one that is not */
} Bookmark;

typedef VEC(Bookmark) BookmarkList;

typedef struct {
    Str title;
    Str language;
    FrameList pages; /* at least one */
    BookmarkList bookmarks;

    /* A link within the site leads to the anchor with its address, or else to the website if this
     * is known, or else nowhere. */
    Str base_url;

    bool for_cutting;   /* it has no links, and asks to be printed at its true size */
    const char *duplex; /* PDF's name for how the sheets should be turned; or NULL */
    Str memo;           /* kept in the file uncompressed and unseen, to be searched for later */
} Document;

/* Appends the file. Errors are reported at `span`. */
void pdf_write(Buf *out, const Document *document, Compressor *compressor, Span span, Diags *diags);

/* Covers the versions of the libraries that decide a PDF's bytes. */
void pdf_hash_libraries(Hasher *hasher);
