/* Lays out a book, and writes each page once it is full, so that only a few records' frames are
 * held at a time. The contents are put in last, when the page numbers are known. */
#include "pdf/document/book.h"

enum { FIRST_CONTENTS_PAGE = 2 };

typedef struct {
    Setter setter;
    const Book *book;
    PagePlan plan;
    PdfWriter *writer;
    EntryList entries;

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
            Bookmark bookmark = {chapter->title, str_format(arena, "chapter %zu", c), false};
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

static void set_article(const Setter *setter, Galley *galley, Measure measure)
{
    Look root = setter_root(setter);
    Parts parts = parts_of(setter->arena, setter->article->document);
    banner_add(setter, galley, banner_frame(setter, &parts, measure.width));
    blocks_set(setter, galley, parts.body, &root, measure);

    if (parts.footer) {
        VEC_LAST(&galley->slices).keep = true;
        block_set_text(setter, galley, parts.footer, "source", &root, measure);
    }
    VEC_LAST(&galley->slices).keep = false;
}

static void set_chapter_title(const Setter *setter, Galley *galley, Str title, Measure measure)
{
    Look root = setter_root(setter);
    block_set_text(setter, galley, plain_paragraph(setter->arena, title), "chapter", &root,
                   measure);
    if (!galley->slices.len) {
        galley_add(galley, (Frame){0});
    }
    galley_keep(galley, 0);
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
        set_article(&setter, &galley, measure);
    } else {
        set_chapter_title(&setter, &galley, entry->chapter->title, measure);
    }

    Frame *top = &galley.slices.items[0].frame;
    frame_add(entry->frames, top, ITEM_ANCHOR, (Box){0})->anchor = entry->bookmark.anchor;
    galley_join(&binding->body, &galley);
}

/* "First – Last" of the articles on a page, as a dictionary has it. */
static Str guide_words(Arena *arena, const Entry *first, const Entry *last)
{
    if (!first->article && first < last) {
        first++;
    }
    if (first == last) {
        return first->bookmark.title;
    }
    return str_format(arena, STR_FMT " – " STR_FMT, STR_ARG(first->bookmark.title),
                      STR_ARG(last->bookmark.title));
}

static void add_head(const BookLayout *binding, Arena *arena, Frame *page, const Entry *first,
                     const Entry *last)
{
    Setter setter = binding->setter;
    setter.arena = arena;
    Str section = first->chapter->title.len ? first->chapter->title : binding->book->cover.name;
    Frame head = margin_line(&setter, "running-head", plain_paragraph(arena, section),
                             guide_words(arena, first, last), binding->plan.text.width);
    page_add_head(arena, page, &binding->plan, head);
}

static void add_foot(const BookLayout *binding, Arena *arena, Frame *page, size_t number)
{
    Setter setter = binding->setter;
    setter.arena = arena;
    Frame foot = margin_line(&setter, "footer", plain_paragraph(arena, binding->book->cover.name),
                             str_format(arena, "%zu", number), binding->plan.text.width);
    page_add_foot(arena, page, &binding->plan, foot);
}

static void write_next_page(BookLayout *binding)
{
    Arena *scratch = arena_new();
    Page page = page_fill(scratch, &binding->body, binding->slices_written, &binding->plan);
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

static void write_body(BookLayout *binding)
{
    while (binding->entries_set < binding->entries.len) {
        set_next_entry(binding);
        while (page_overflows(&binding->body, binding->slices_written, &binding->plan)) {
            write_next_page(binding);
        }
    }
    write_next_page(binding);
    arena_free(VEC_LAST(&binding->entries).frames);
}

static size_t count_contents_pages(const BookLayout *binding)
{
    Setter setter = binding->setter;
    setter.arena = arena_new();
    size_t count = book_contents(&setter, binding->entries, &binding->plan).len;
    arena_free(setter.arena);
    return count;
}

static void write_contents(const BookLayout *binding)
{
    FrameList pages = book_contents(&binding->setter, binding->entries, &binding->plan);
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
    binding.plan = page_plan(&binding.setter, paper);
    binding.setter.height = binding.plan.text.height;

    Frame title_page = book_title_page(&binding.setter, book, &binding.plan);
    writer_add_page(writer, &title_page);
    if (!binding.entries.len) {
        return;
    }

    binding.page_number = FIRST_CONTENTS_PAGE + count_contents_pages(&binding);
    write_body(&binding);
    write_contents(&binding);
    for (size_t i = 0; i < binding.entries.len; i++) {
        writer_add_bookmark(writer, binding.entries.items[i].bookmark);
    }
}
