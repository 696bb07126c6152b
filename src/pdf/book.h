/* A book: a title page, contents, and articles in columns under running heads. */
#pragma once

#include "pdf/page.h"
#include "pdf/writer.h"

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

/* A line of the contents. */
typedef struct {
    Bookmark bookmark;
    const Chapter *chapter;
    bool is_chapter;
    size_t slice; /* where it starts in the body */
    size_t page;  /* of the body, from 0 */
} Entry;

typedef VEC(Entry) EntryList;

typedef struct {
    FrameList pages;
    BookmarkList bookmarks;
} BoundBook;

BoundBook book_set(Typesetting *job, const Book *book, Size paper);

Frame book_title_page(const Setter *setter, const Book *book, const PagePlan *plan);

/* The contents, for a body whose first page has the number `first_page`. How many pages they take
 * does not depend on it. */
PageList book_contents(const Setter *setter, EntryList entries, const PagePlan *plan,
                       size_t first_page);
