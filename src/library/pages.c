/* The system for campaign pages, each of which is a title and some prose. */
#include "library/pages.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "text/plain.h"

static const FieldName fields[] = {
    {.key = "name", .aliases = "title"},
    {.key = "summary"},
    {0},
};

/* A page with no title in its front matter takes that of its opening "# Heading". */
static RowList split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    (void)rules;
    Row titled = *row;
    const Field *body = field_find(&row->fields, "text");

    if (body && str_starts_with(body->text, STR("# ")) && !field_find(&row->fields, "name")) {
        Str line;
        Str rest;
        str_cut(body->text, '\n', &line, &rest);
        const Node *heading = markup_parse(arena, MARKUP_MARKDOWN, line, body->span, diags);
        row_add(arena, &titled, "name", plain_of(arena, heading), body->span);
    }

    RowList rows = {0};
    VEC_PUSH(arena, &rows, titled);
    return rows;
}

/* The template prints the title, so a heading that repeats it would show twice. */
static void drop_repeated_title(Arena *arena, Node *document, Str title)
{
    Node *first = document->first;
    if (first && first->kind == NODE_HEADING && str_eq_nocase(plain_of(arena, first), title)) {
        document->first = first->next;
        document->last = first->next ? document->last : NULL;
    }
}

static void derive(Arena *arena, Record *record, Diags *diags)
{
    EvalContext eval = {.arena = arena, .diags = diags};
    record->summary = record_field_text(field_find(&record->row.fields, "summary"), &eval);
    record->text = record_prose(arena, record, "text", diags);

    if (pages_is_home(record)) {
        record->path = STR("index");
    }
    if (record->text) {
        drop_repeated_title(arena, record->text, record->name);
    }
}

bool pages_is_home(const Record *page)
{
    Str path = page->row.span.source->path;
    return page->system == &pages_system &&
           str_eq_nocase(path_folder(path), STR("content/pages")) &&
           str_eq_nocase(path_stem(path), STR("index"));
}

StrList pages_folders(Arena *arena, const Record *page)
{
    Str path = unicode_compose(arena, path_folder(page->row.span.source->path));
    return str_split(arena, str_skip(path, strlen("content/pages")), '/');
}

const System pages_system = {
    .id = "page",
    .kind = &page_kind,
    .extensions = "md|markdown",
    .fields = fields,
    .split = split,
    .derive = derive,
};
