/* A book: a title page, contents, and articles in columns under running heads. */
#pragma once

#include "pdf/document/page.h"
#include "pdf/write/writer.h"

typedef struct {
    Str title; /* empty in a book that has no chapters to speak of */
    ArticleList articles;
} Chapter;

typedef struct {
    Article cover; /* gives the book's name and colour */
    Str description;
    Str imprint;
    VEC(Chapter) chapters;
} Book;

/* A chapter's title or an article: a line of the contents. */
typedef struct {
    Bookmark bookmark;
    const Chapter *chapter;
    const Article *article; /* NULL for a chapter's title */
    size_t page;            /* the number of the one that it starts on */
    size_t slice;           /* where it starts in the body */
    Arena *frames;          /* from when it is set until its last page is written */
} Entry;

typedef VEC(Entry) EntryList;

/* Gives the writer every page and bookmark. */
void book_write(Typesetting *job, const Book *book, Size paper, PdfWriter *writer);

Frame book_title_page(const Setter *setter, const Book *book, const PagePlan *plan);

/* How many pages they take does not depend on the entries' page numbers. */
FrameList book_contents(const Setter *setter, EntryList entries, const PagePlan *plan);
