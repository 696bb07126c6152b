/* Lays out a book, and writes each page once it is full, so that only a few records' frames are
 * held at a time. The contents are put in last, when the page numbers are known. */
#include "pdf/document/book.h"

#define LEAST_TYPE_SCALE 0.9

typedef struct {
    Setter setter;
    const Book *book;
    PagePlan plan;
    PdfWriter *writer;
    EntryList entries;
    Map names; /* of the articles */

    Galley body;
    size_t slices_written;
    size_t entries_set;
    size_t entries_begun; /* on the pages that are written */
    size_t page_number;   /* of the next */
} BookLayout;

static EntryList entries_of(Arena *arena, const Book *book)
{
    EntryList entries = {0};
    for (size_t c = 0; c < book->chapters.len; c++) {
        const Chapter *chapter = &book->chapters.items[c];
        bool titled = chapter->title.len > 0;
        if (titled) {
            Str anchor = chapter->text.address.len ? chapter->text.address
                                                   : str_format(arena, "chapter %zu", c);
            Bookmark bookmark = {chapter->title, anchor, false};
            VEC_PUSH(arena, &entries, (Entry){.bookmark = bookmark, .chapter = chapter});
        }

        for (size_t i = 0; i < chapter->articles.len; i++) {
            const Article *article = &chapter->articles.items[i];
            Bookmark bookmark = {article->name, article->address, .nested = titled};
            VEC_PUSH(arena, &entries,
                     (Entry){.bookmark = bookmark, .chapter = chapter, .article = article});
        }
    }
    return entries;
}

static void set_next_entry(BookLayout *binding)
{
    Entry *entry = &binding->entries.items[binding->entries_set++];
    entry->slice = binding->body.slices.len;
    entry->frames = arena_new();

    Setter setter = binding->setter;
    setter.arena = entry->frames;
    Galley galley = galley_sequel(&binding->body, entry->frames);
    Measure measure = {0, binding->plan.column_width};
    if (entry->article) {
        setter.article = entry->article;
        book_set_article(&setter, &galley, &binding->names, measure);
    } else {
        setter.article = entry->chapter->text.document ? &entry->chapter->text : setter.article;
        book_set_chapter(&setter, &galley, entry->chapter, measure);
    }

    galley_join(&binding->body, &galley);
    Frame *top = &binding->body.slices.items[entry->slice].frame;
    frame_add(entry->frames, top, ITEM_ANCHOR, (Box){0})->anchor = entry->bookmark.anchor;
}

/* "First – Last" of the articles on a page, as a dictionary has it. Empty if there are none. */
static Str guide_words(Arena *arena, const Entry *first, const Entry *last)
{
    while (first < last && !first->article) {
        first++;
    }
    while (first < last && !last->article) {
        last--;
    }
    if (first == last) {
        return first->article ? first->bookmark.title : STR("");
    }
    return str_format(arena, STR_FMT " – " STR_FMT, STR_ARG(first->bookmark.title),
                      STR_ARG(last->bookmark.title));
}

/* `outer` goes at the edge of the page, and `inner` by the spine. */
static Frame mirrored_line(const BookLayout *binding, Arena *arena, const char *style, Str inner,
                           Str outer, size_t number)
{
    Setter setter = binding->setter;
    setter.arena = arena;
    bool is_right = number % 2;
    return margin_line(&setter, style, plain_paragraph(arena, is_right ? inner : outer),
                       is_right ? outer : inner, binding->plan.text.width);
}

static void add_head(const BookLayout *binding, Arena *arena, Frame *page, const Entry *first,
                     const Entry *last)
{
    size_t number = binding->page_number;
    PagePlan plan = page_plan_for(&binding->plan, number);
    Str section = first->chapter->title.len ? first->chapter->title : binding->book->cover.name;
    Str words = guide_words(arena, first, last);
    page_add_head(arena, page, &plan,
                  mirrored_line(binding, arena, "running-head", section, words, number));
}

static void add_foot(const BookLayout *binding, Arena *arena, Frame *page, size_t number)
{
    PagePlan plan = page_plan_for(&binding->plan, number);
    Str digits = str_format(arena, "%zu", number);
    page_add_foot(
        arena, page, &plan,
        mirrored_line(binding, arena, "footer", binding->book->cover.name, digits, number));
}

static void write_next_page(BookLayout *binding)
{
    Arena *scratch = arena_new();
    PagePlan plan = page_plan_for(&binding->plan, binding->page_number);
    Page page = page_fill(scratch, &binding->body, binding->slices_written, &plan);
    binding->slices_written = page.to;

    Entry *entries = binding->entries.items;
    size_t first = binding->entries_begun;
    size_t end = first;
    for (; end < binding->entries_set && entries[end].slice < page.to; end++) {
        entries[end].page = binding->page_number;
    }
    binding->entries_begun = end;

    /* A page on which nothing begins is headed by the article that runs through it. */
    add_head(binding, scratch, &page.frame, &entries[first < end ? first : end - 1],
             &entries[end - 1]);
    add_foot(binding, scratch, &page.frame, binding->page_number++);
    writer_add_page(binding->writer, &page.frame);
    arena_free(scratch);

    /* Where an entry begins, the one before it is done with. */
    for (size_t i = first ? first : 1; i < end; i++) {
        arena_free(entries[i - 1].frames);
    }
}

static void write_all_that_is_set(BookLayout *binding)
{
    while (binding->slices_written < binding->body.slices.len) {
        write_next_page(binding);
    }
}

static void write_body(BookLayout *binding)
{
    int ahead = binding->plan.columns + COLUMNS_AHEAD + 1;
    while (binding->entries_set < binding->entries.len) {
        const Entry *next = &binding->entries.items[binding->entries_set];
        if (next->chapter->starts_page && binding->entries_set &&
            next[-1].chapter != next->chapter) {
            write_all_that_is_set(binding);
        }

        set_next_entry(binding);
        while (page_overflows(&binding->body, binding->slices_written, &binding->plan, ahead)) {
            write_next_page(binding);
        }
    }
    write_all_that_is_set(binding);
    arena_free(VEC_LAST(&binding->entries).frames);
}

static size_t count_contents_pages(const BookLayout *binding)
{
    Setter setter = binding->setter;
    setter.arena = arena_new();
    size_t count =
        book_contents(&setter, binding->book->contents_title, binding->entries, &binding->plan).len;
    arena_free(setter.arena);
    return count;
}

static void write_contents(const BookLayout *binding)
{
    FrameList pages = book_contents(&binding->setter, binding->book->contents_title,
                                    binding->entries, &binding->plan);
    for (size_t i = 0; i < pages.len; i++) {
        size_t number = FIRST_CONTENTS_PAGE + i;
        add_foot(binding, binding->setter.arena, &pages.items[i], number);
        writer_insert_page(binding->writer, &pages.items[i], number);
    }
}

void book_write(Typesetting *job, const Book *book, Size paper, PdfWriter *writer)
{
    BookLayout binding = {
        .setter = setter_new(job, &book->cover, paper.height),
        .book = book,
        .writer = writer,
        .entries = entries_of(job->arena, book),
        .body = galley_new(job->arena),
    };
    binding.setter.scale = page_scale(paper, LEAST_TYPE_SCALE);
    binding.plan = page_plan(&binding.setter, paper);
    binding.setter.height = binding.plan.text.height;

    Frame title_page = book_title_page(&binding.setter, book, &binding.plan);
    writer_add_page(writer, &title_page);
    if (!binding.entries.len) {
        return;
    }

    for (size_t i = 0; i < binding.entries.len; i++) {
        if (binding.entries.items[i].article) {
            map_put(job->arena, &binding.names, binding.entries.items[i].article->name, NULL);
        }
    }

    binding.page_number = FIRST_CONTENTS_PAGE + count_contents_pages(&binding);
    write_body(&binding);
    write_contents(&binding);
    for (size_t i = 0; i < binding.entries.len; i++) {
        writer_add_bookmark(writer, binding.entries.items[i].bookmark);
    }
}
