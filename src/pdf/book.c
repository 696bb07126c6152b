/* Sets a book's body, and puts its pages together. */
#include "pdf/book.h"

typedef struct {
    Setter setter;
    const Book *book;
    PagePlan plan;
    Galley body;
    EntryList entries;
} Binding;

/* Marks the first slice that was added since the body had `entry.slice` of them. */
static void add_entry(Binding *binding, Entry entry)
{
    Arena *arena = binding->setter.arena;
    if (entry.slice == binding->body.slices.len) {
        galley_add(&binding->body, (Frame){0});
    }

    Frame *frame = &binding->body.slices.items[entry.slice].frame;
    frame_add(arena, frame, ITEM_ANCHOR, (Box){0})->anchor = entry.bookmark.anchor;
    VEC_PUSH(arena, &binding->entries, entry);
}

static void set_article(Binding *binding, const Chapter *chapter, const Article *article)
{
    Setter setter = binding->setter;
    setter.article = article;
    Galley *body = &binding->body;
    Entry entry = {.chapter = chapter, .slice = body->slices.len};
    entry.bookmark = (Bookmark){article->name, article->address, .nested = chapter->title.len > 0};

    Parts parts = parts_of(setter.arena, article->document);

    Look root = setter_root(&setter);
    double width = binding->plan.column_width;
    banner_add(&setter, body, banner_frame(&setter, &parts, width));
    blocks_set(&setter, body, parts.body, &root, (Measure){0, width});

    if (parts.footer) {
        VEC_LAST(&body->slices).keep = true;
        block_set_text(&setter, body, parts.footer, "source", &root, (Measure){0, width});
    }
    VEC_LAST(&body->slices).keep = false;
    add_entry(binding, entry);
}

static void set_chapter(Binding *binding, const Chapter *chapter)
{
    const Setter *setter = &binding->setter;
    if (chapter->title.len) {
        Entry entry = {.chapter = chapter, .is_chapter = true, .slice = binding->body.slices.len};
        entry.bookmark.title = chapter->title;
        entry.bookmark.anchor = str_format(setter->arena, "chapter %zu", binding->entries.len);

        Look root = setter_root(setter);
        block_set_text(setter, &binding->body, plain_paragraph(setter->arena, chapter->title),
                       "chapter", &root, (Measure){0, binding->plan.column_width});
        galley_keep(&binding->body, entry.slice);
        add_entry(binding, entry);
    }

    for (size_t i = 0; i < chapter->articles.len; i++) {
        set_article(binding, chapter, &chapter->articles.items[i]);
    }
}

static void find_pages(EntryList entries, PageList pages)
{
    size_t page = 0;
    for (size_t i = 0; i < entries.len; i++) {
        while (entries.items[i].slice >= pages.items[page].to) {
            page++;
        }
        entries.items[i].page = page;
    }
}

/* "First – Last" of the articles on a page, as a dictionary has it. */
static Str guide_words(Arena *arena, const Entry *first, const Entry *last)
{
    first += first->is_chapter && first < last;
    if (first == last) {
        return first->bookmark.title;
    }
    return str_format(arena, STR_FMT " – " STR_FMT, STR_ARG(first->bookmark.title),
                      STR_ARG(last->bookmark.title));
}

static void add_heads(const Binding *binding, PageList pages)
{
    const Setter *setter = &binding->setter;
    const Entry *last = binding->entries.items;
    const Entry *end = last + binding->entries.len;
    for (size_t i = 0; i < pages.len; i++) {
        const Entry *first = last + (i > 0 && last + 1 < end && last[1].page == i);
        while (last + 1 < end && last[1].page == i) {
            last++;
        }

        Str section = first->chapter->title.len ? first->chapter->title : binding->book->cover.name;
        Frame head = margin_line(setter, "running-head", plain_paragraph(setter->arena, section),
                                 guide_words(setter->arena, first, last), binding->plan.text.width);
        page_add_head(setter->arena, &pages.items[i].frame, &binding->plan, head);
    }
}

static void add_numbered(const Binding *binding, FrameList *frames, PageList pages)
{
    const Setter *setter = &binding->setter;
    const Node *title = plain_paragraph(setter->arena, binding->book->cover.name);
    for (size_t i = 0; i < pages.len; i++) {
        Str number = str_format(setter->arena, "%zu", frames->len + 1);
        Frame foot = margin_line(setter, "footer", title, number, binding->plan.text.width);
        page_add_foot(setter->arena, &pages.items[i].frame, &binding->plan, foot);
        VEC_PUSH(setter->arena, frames, pages.items[i].frame);
    }
}

BoundBook book_set(Typesetting *job, const Book *book, Size paper)
{
    BoundBook bound = {0};
    Binding binding = {
        .setter = setter_new(job, &book->cover, paper.height),
        .book = book,
        .body = galley_new(job->arena),
    };
    binding.plan = page_plan(&binding.setter, paper);
    binding.setter.height = binding.plan.text.height;
    VEC_PUSH(job->arena, &bound.pages, book_title_page(&binding.setter, book, &binding.plan));

    for (size_t i = 0; i < book->chapters.len; i++) {
        set_chapter(&binding, &book->chapters.items[i]);
    }
    if (!binding.entries.len) {
        return bound;
    }

    PageList body = pages_flow(&binding.body, &binding.plan);
    find_pages(binding.entries, body);
    add_heads(&binding, body);

    size_t front_pages = 1 + book_contents(&binding.setter, binding.entries, &binding.plan, 0).len;
    add_numbered(&binding, &bound.pages,
                 book_contents(&binding.setter, binding.entries, &binding.plan, front_pages + 1));
    add_numbered(&binding, &bound.pages, body);

    for (size_t i = 0; i < binding.entries.len; i++) {
        VEC_PUSH(job->arena, &bound.bookmarks, binding.entries.items[i].bookmark);
    }
    return bound;
}
