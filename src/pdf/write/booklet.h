/* Pages two to a side, in the order in which a stack of sheets is folded into a booklet. */
#pragma once

#include "pdf/write/canvas.h"

/* A zeroed booklet is empty. Its pages are all of one size. */
typedef struct {
    VEC(HPDF_Dict) pages;
    Size size;
} Booklet;

/* Adds a page before the one that has this number so far, from 1. Returns the object for its
 * operators. */
HPDF_Dict booklet_insert_page(Booklet *booklet, PdfFile *pdf, Size size, size_t number);

/* Gives the PDF each side of each sheet. Blank pages at the end fill the last sheet. */
void booklet_finish(const Booklet *booklet, PdfFile *pdf);
