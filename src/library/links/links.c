/* Resolves the links and images in each record's text. link_targets.c says which record an address
 * means. */
#include "library/links/links.h"

#include "base/unicode.h"
#include "library/images.h"
#include "library/links/link_targets.h"
#include "library/pages.h"
#include "text/plain.h"

/* Italics longer than this are emphasis, not a name. */
enum { LONGEST_MENTION = 80 };

typedef struct {
    Arena *arena;
    Arena *scratch; /* emptied after each record */
    Diags *diags;
    const Names *names;
    ImageFinder finder;
    Map images;

    Record *from;
    Map linked; /* paths of the records that `from` links to so far */
} Linker;

static void point_at(Linker *linker, Target *target, Record *to)
{
    target->kind = TARGET_SITE;
    target->address = record_page(linker->arena, to);

    const Record *from = linker->from;
    bool is_first = map_put(linker->scratch, &linker->linked, to->path, NULL);
    if (is_first && from->published && from != to && !pages_is_home(from)) {
        VEC_PUSH(linker->arena, &to->referenced_by, from);
    }
}

static void check_label(Linker *linker, const Node *link, const Record *hidden)
{
    Str label = unicode_slug(linker->scratch, plain_of(linker->scratch, link));
    if (linker->from->published &&
        str_contains(label, unicode_slug(linker->scratch, hidden->name))) {
        Diag *diag =
            diag_warning(linker->diags, link->target->span,
                         "this link gives away the name of '" STR_FMT "', which is not published",
                         STR_ARG(hidden->name));
        diag_hint(diag, "give it another label: [[" STR_FMT "|a rumour]]", STR_ARG(hidden->name));
    }
}

static void resolve_link(Linker *linker, Node *link)
{
    Target *target = link->target;
    Record *to = address_find(linker->scratch, linker->names, target, linker->from, linker->diags);

    if (to && to->published) {
        point_at(linker, target, to);
        return;
    }
    if (to) {
        check_label(linker, link, to);
    }
    *target = (Target){.kind = TARGET_NONE, .span = target->span};
}

static void resolve_image(Linker *linker, Node *image)
{
    Target *target = image->target;

    /* The site makes no outside requests, so the reader must choose to follow it. */
    if (target->kind == TARGET_EXTERNAL) {
        image->kind = NODE_LINK;
        if (!image->first) {
            node_add_text(linker->arena, image, target->address);
        }
        return;
    }

    const Source *shown_in = target->span.source;
    images_resolve(&linker->finder, target, shown_in ? shown_in : linker->from->row.span.source);
    if (target->image && linker->from->published) {
        map_put(linker->arena, &linker->images, target->address, target->image);
    }
}

static void resolve_targets(Linker *linker, Node *node)
{
    bool unresolved = (node->kind == NODE_LINK || node->kind == NODE_IMAGE) &&
                      node->target->kind != TARGET_SITE && node->target->kind != TARGET_NONE;
    if (unresolved && node->kind == NODE_IMAGE) {
        resolve_image(linker, node);
    } else if (unresolved && node->target->kind != TARGET_EXTERNAL) {
        resolve_link(linker, node);
    }

    for (Node *child = node->first; child; child = child->next) {
        resolve_targets(linker, child);
    }
}

static bool wants_link(const Linker *linker, const Record *to)
{
    return to && to != linker->from && to->published && !map_has(&linker->linked, to->path);
}

/* Turns a node into a link that holds what it was. */
static void wrap_in_link(Linker *linker, Node *node, Record *to)
{
    Node *label = NEW(linker->arena, Node);
    *label = *node;

    Node *link = node_new(linker->arena, NODE_LINK);
    link->next = node->next;
    node_append(link, label);
    point_at(linker, link->target, to);
    *node = *link;
}

/* "Fear:" in italics heads a paragraph, and means no spell. */
static bool is_run_in_heading(const Node *italic)
{
    const Node *next = italic->next;
    return str_ends_with(str_trim(italic->first->text), STR(":")) ||
           (next && next->kind == NODE_TEXT && str_starts_with(next->text, STR(":")));
}

static void link_italic(Linker *linker, Node *italic)
{
    const Node *words = italic->first;
    if (!words || words->next || words->kind != NODE_TEXT || words->text.len > LONGEST_MENTION ||
        is_run_in_heading(italic)) {
        return;
    }

    const System *system = linker->from->system == &pages_system ? NULL : linker->from->system;
    Record *to = names_mentioned(linker->scratch, linker->names, words->text, system);
    if (wants_link(linker, to)) {
        wrap_in_link(linker, italic, to);
    }
}

static void link_base(Linker *linker, Node *parent, Node *text)
{
    Str name = linker->from->base_name;
    size_t at = str_find(text->text, name);
    if (at == STR_NOT_FOUND || (at > 0 && ascii_is_alnum(text->text.data[at - 1])) ||
        (at + name.len < text->text.len && ascii_is_alnum(text->text.data[at + name.len]))) {
        return;
    }

    Node *label = at > 0 ? node_split_text(linker->arena, parent, text, at) : text;
    if (label->text.len > name.len) {
        node_split_text(linker->arena, parent, label, name.len);
    }
    wrap_in_link(linker, label, (Record *)linker->from->base);
}

static void link_mentions(Linker *linker, Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_ITALIC) {
            link_italic(linker, node);
        } else if (node->kind == NODE_TEXT && wants_link(linker, linker->from->base)) {
            link_base(linker, parent, node);
        } else if (node->kind != NODE_LINK && node->kind != NODE_IMAGE) {
            link_mentions(linker, node);
        }
    }
}

Map links_resolve(Arena *arena, MutableRecords records, const Names *names, const Inputs *inputs,
                  Diags *diags)
{
    Linker linker = {.arena = arena, .scratch = arena_new(), .diags = diags, .names = names};
    linker.finder = images_finder(arena, inputs, diags);

    for (size_t i = 0; i < records.len; i++) {
        linker.from = records.items[i];
        linker.linked = (Map){0};

        NodeList passages = linker.from->passages;
        for (size_t j = 0; j < passages.len; j++) {
            resolve_targets(&linker, passages.items[j]);
        }
        for (size_t j = 0; j < passages.len; j++) {
            if (passages.items[j] != linker.from->card_text) {
                link_mentions(&linker, passages.items[j]);
            }
        }
        arena_reset(linker.scratch);
    }

    arena_free(linker.scratch);
    return linker.images;
}
