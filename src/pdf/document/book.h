/* A book: a title page, contents, and articles in columns under running heads. */
#pragma once

#include "pdf/document/page.h"
#include "pdf/write/writer.h"

typedef struct {
    Str title; /* empty in a book that has no chapters to speak of */
    ArticleList articles;
    Article text; /* its own, such as a campaign page's; or with no document */
    bool starts_page;
    bool is_small_print;
} Chapter;

typedef struct {
    Article cover; /* gives the book's name and colour */
    Str description;
    Str imprint;
    Str contents_title;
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

enum { FIRST_CONTENTS_PAGE = 2 };

/* Gives the writer every page and bookmark. */
void book_write(Typesetting *job, const Book *book, Size paper, PdfWriter *writer);

/* `names` has those of all the book's articles as its keys. */
void book_set_article(const Setter *setter, Galley *galley, const Map *names, Measure measure);
void book_set_chapter(const Setter *setter, Galley *galley, const Chapter *chapter,
                      Measure measure);

Frame book_title_page(const Setter *setter, const Book *book, const PagePlan *plan);

/* How many pages they take does not depend on the entries' page numbers. */
FrameList book_contents(const Setter *setter, Str title, EntryList entries, const PagePlan *plan);
