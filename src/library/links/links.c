/* Resolves the links and images in each record's text. link_targets.c says which record an address
 * means. */
#include "library/links/links.h"

#include "base/unicode.h"
#include "library/images.h"
#include "library/links/anchors.h"
#include "library/links/embeds.h"
#include "library/links/link_targets.h"
#include "library/links/page_addresses.h"
#include "library/links/volume_links.h"
#include "library/pages.h"
#include "library/secret_files.h"
#include "text/plain.h"

/* Italics longer than this are emphasis, not a name. */
enum { LONGEST_MENTION = 80 };

typedef struct {
    Arena *arena;
    Arena *scratch; /* emptied after each record */
    Diags *diags;
    const LinkSources *sources;
    Map pages_by_file;
    VolumeLinks volumes;
    Embeds embeds;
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

static void check_label(Linker *linker, const Node *link, Str hidden_name)
{
    Str label = unicode_slug(linker->scratch, plain_of(linker->scratch, link));
    if (linker->from->published &&
        str_contains(label, unicode_slug(linker->scratch, hidden_name))) {
        Diag *diag =
            diag_warning(linker->diags, link->target->span,
                         "this link gives away the name of '" STR_FMT "', which is not published",
                         STR_ARG(hidden_name));
        diag->about_secrets = true;
        diag_hint(diag, "give it another label: [[" STR_FMT "|a rumour]]", STR_ARG(hidden_name));
    }
}

/* `cards` has every record, but a public one's card must not show the text of a secret one. */
static bool shows_secrets(const Linker *linker)
{
    return linker->sources->secrets &&
           (linker->sources->passages != SECRETS_HIDDEN || linker->from->secret);
}

/* An embed of something hidden shows nothing, not even its name. */
static void drop_embed(Linker *linker, Node *link, const Record *hidden)
{
    if (str_contains(linker->from->summary, plain_of(linker->scratch, link))) {
        check_label(linker, link, hidden->name);
    }
    link->first = NULL;
    link->last = NULL;
    *link->target = (Target){.kind = TARGET_NONE, .span = link->target->span};
    embeds_add(&linker->embeds, linker->from, NULL);
}

/* Only a place that is there gets into the address, so that no secret heading does. A link that
 * has no label of its own reads "Town > Quay". */
static void point_into(Linker *linker, Node *link, Record *to, Str path, Str part)
{
    Target *target = link->target;
    const Node *anchor = anchors_find(linker->scratch, to, part);
    bool says_name = target->kind == TARGET_WIKI && path.len && link->first == link->last &&
                     str_ends_with(path, plain_of(linker->scratch, link));
    point_at(linker, target, to);

    if (anchor) {
        target->address =
            str_format(linker->arena, "%s#" STR_FMT, target->address.data, STR_ARG(anchor->name));
    }
    if (anchor && says_name && !str_starts_with(part, STR("^"))) {
        node_add_text(linker->arena, link, str_format(linker->arena, " › " STR_FMT, STR_ARG(part)));
    }

    target->embedded &= anchor || part.len == 0;
    if (target->embedded) {
        embeds_add(&linker->embeds, linker->from, to);
    }
}

/* A page's file settles which of several pages is meant, but takes no link from another record. */
static Record *find_record(Linker *linker, const Target *target, Str path, Str part)
{
    Arena *scratch = linker->scratch;
    if (path.len == 0 && anchors_find(scratch, linker->from, part)) {
        return linker->from;
    }

    Record *named =
        address_find(scratch, linker->sources->names, target, linker->from, linker->diags);
    if (named && named->system != &pages_system && !str_contains(path, STR("/"))) {
        return named;
    }
    Record *filed = page_addresses_find(scratch, &linker->pages_by_file, path, linker->from);
    bool is_namesake =
        filed && named && (str_contains(path, STR("/")) || str_eq(filed->slug, named->slug));
    return !named || (is_namesake && (filed->published || !named->published)) ? filed : named;
}

/* False if no volume has that name. */
static bool point_at_volume(Linker *linker, Node *link)
{
    const VolumeLink *volume = volume_links_find(&linker->volumes, link->target->address);
    if (!volume) {
        return false;
    }

    bool is_hidden = volume->secret && !linker->sources->secrets;
    if (is_hidden) {
        check_label(linker, link, volume->name);
    }
    *link->target = (Target){.kind = TARGET_NONE, .span = link->target->span};
    if (!is_hidden && volume->has_page) {
        link->target->kind = TARGET_SITE;
        link->target->address = volume->page;
    }
    return true;
}

static void resolve_link(Linker *linker, Node *link)
{
    Target *target = link->target;
    Str path;
    Str part;
    str_cut(target->address, '#', &path, &part);
    Record *to = find_record(linker, target, path, part);

    if (to && target->embedded && (!to->published || (to->secret && !shows_secrets(linker)))) {
        drop_embed(linker, link, to);
    } else if (to && to->published) {
        point_into(linker, link, to, path, part);
    } else if (to || !point_at_volume(linker, link)) {
        if (to) {
            check_label(linker, link, to->name);
        } else {
            address_report(linker->sources->names, target, linker->diags);
        }
        *target = (Target){.kind = TARGET_NONE, .span = target->span};
    }
}

static bool is_secret_file(const Linker *linker, const Source *file)
{
    return !shows_secrets(linker) && secret_files_has(linker->sources->settings, file->path);
}

static void hide_image(Linker *linker, Node *image)
{
    if (linker->from->published) {
        Diag *diag = diag_warning(linker->diags, image->target->span,
                                  "this image is left out, since its file is secret");
        diag_hint(diag, "move the file, or put the image in a secret passage");
    }
    *image->target = (Target){.kind = TARGET_NONE, .span = image->target->span};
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
    if (target->image && is_secret_file(linker, target->image)) {
        hide_image(linker, image);
    } else if (target->image && linker->from->published) {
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
    Record *to = names_mentioned(linker->scratch, linker->sources->names, words->text, system);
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

Map links_resolve(Arena *arena, MutableRecords records, const LinkSources *sources, Diags *diags)
{
    Linker linker = {.arena = arena, .scratch = arena_new(), .diags = diags, .sources = sources};
    linker.finder = images_finder(arena, sources->inputs, diags);
    linker.pages_by_file = page_addresses_index(arena, records);
    linker.volumes =
        (VolumeLinks){.arena = arena, .inputs = sources->inputs, .settings = sources->settings};
    linker.embeds = (Embeds){.arena = arena, .diags = diags};

    for (size_t i = 0; i < records.len; i++) {
        anchors_add(arena, records.items[i]);
    }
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

    embeds_fill(&linker.embeds);
    arena_free(linker.scratch);
    return linker.images;
}
