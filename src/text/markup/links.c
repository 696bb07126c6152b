/* Finding [[links]] in a draft, and where each link was written. */
#include "text/markup/draft.h"

#include "text/url.h"

enum {
    MOST_MISSES = 32,     /* searches of the whole text, after which places are approximate */
    MOST_LABEL_NODES = 8, /* that a label with styles in it may run across */
};

static const char *const FOLDERS[] = {"",       ".",    "..",    "content", "spells",
                                      "tables", "npcs", "pages", "volumes"};
static const char *const IMAGE_ENDINGS[] = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"};

/* Neither library says where an inline stood, so links are looked for in the text, in order. */
typedef struct {
    size_t offset;
    Span span; /* of the offset */
    int misses;
} Cursor;

typedef struct {
    Draft *draft;
    Cursor names;
    Cursor addresses;
} Finder;

/* Moves just past the next `needle` and returns its offset, or STR_NOT_FOUND. */
static size_t seek(const Draft *draft, Cursor *cursor, Str needle, Span *span)
{
    *span = cursor->span;
    if (cursor->misses > MOST_MISSES) {
        return STR_NOT_FOUND;
    }

    Cursor from = *cursor;
    size_t found = str_find(str_skip(draft->text, from.offset), needle);
    if (found == STR_NOT_FOUND) {
        cursor->misses++;
        from = (Cursor){.span = draft->start};
        found = str_find(draft->text, needle);
    }
    if (found == STR_NOT_FOUND) {
        return STR_NOT_FOUND;
    }

    Str rest = str_skip(draft->text, from.offset);
    size_t end = found + needle.len;
    *span = span_within(from.span, rest, str_slice(rest, found, end));
    cursor->span = span_within(*span, str_skip(rest, found), str_slice(rest, end, end));
    cursor->offset = from.offset + end;
    return from.offset + found;
}

static void settle_address(Finder *finder, Target *target)
{
    Draft *draft = finder->draft;
    Str written = str_trim(target->address);
    target->kind = url_kind(written);
    if (target->kind == TARGET_NONE) {
        target->address = STR("");
        return;
    }

    Str decoded = url_decode(draft->scratch, written);
    target->address = target->kind == TARGET_RELATIVE ? decoded : written;
    if (seek(draft, &finder->addresses, written, &target->span) == STR_NOT_FOUND) {
        seek(draft, &finder->addresses, decoded, &target->span);
    }
}

/* ---- Default labels ---- */

static bool starts_in_lower_case(Str text)
{
    return text.len && text.data[0] >= 'a' && text.data[0] <= 'z';
}

static bool has_ending(Str text, const char *ending)
{
    size_t length = strlen(ending);
    return text.len > length && str_eq_nocase(str_skip(text, text.len - length), str_from(ending));
}

/* "table:Fly" has a kind; "Power Word: Kill" has none. */
static Str without_kind(Str name)
{
    size_t end = 0;
    while (end < name.len && ascii_is_alpha(name.data[end])) {
        end++;
    }
    bool has_kind = end + 1 < name.len && name.data[end] == ':' &&
                    (name.data[end + 1] != ' ' || starts_in_lower_case(name));
    return has_kind ? str_skip(name, end + 1) : name;
}

/* "spells/fly" and "feats/Dodge" have folders; "Blindness/Deafness" has none. */
static Str without_folder(Str name)
{
    Str first;
    Str last;
    if (!str_cut(name, '/', &first, &last)) {
        return name;
    }
    for (Str rest = last; str_next(&rest, '/', &last);) {
    }

    bool is_folder = starts_in_lower_case(first) && !starts_in_lower_case(last);
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        is_folder = is_folder || str_eq_nocase(first, str_from(FOLDERS[i]));
    }
    return is_folder ? last : name;
}

static Str default_label(Str address)
{
    Str name;
    Str part;
    str_cut(address, '#', &name, &part);
    name = str_trim(without_folder(without_kind(name)));
    if (has_ending(name, ".md")) {
        name.len -= strlen(".md");
    }
    if (name.len) {
        return name;
    }
    return part.len ? part : address;
}

/* ---- Wiki links ---- */

/* One "[[address|label]]" and the text around it. */
typedef struct {
    Str before;
    Str address; /* untrimmed */
    Str label;
    Str after;
    bool closed; /* if not, the label runs to the end of the text */
} Brackets;

static size_t skip_until(Str text, size_t at, const char *stops)
{
    while (at < text.len && !strchr(stops, text.data[at])) {
        at++;
    }
    return at;
}

static bool find_brackets(Str text, size_t from, Brackets *found)
{
    size_t distance;
    while ((distance = str_find(str_skip(text, from), STR("[["))) != STR_NOT_FOUND) {
        size_t open = from + distance;
        size_t bar = skip_until(text, open + 2, "[]|");
        size_t close = skip_until(text, bar, "[]");
        *found = (Brackets){
            .before = str_slice(text, 0, open),
            .address = str_slice(text, open + 2, bar),
            .label = bar < close ? str_slice(text, bar + 1, close) : STR(""),
            .after = str_skip(text, close + 2),
            .closed = str_starts_with(str_skip(text, close), STR("]]")),
        };
        if (str_trim(found->address).len && (found->closed || (close == text.len && bar < close))) {
            return true;
        }
        from = open + 1;
    }
    return false;
}

/* Finds the link's place in the text. False if a backslash there says that it is no link. */
static bool locate(Finder *finder, const Brackets *brackets, Span *span)
{
    Draft *draft = finder->draft;
    Str needle = {brackets->address.data - 1, brackets->address.len + 1};
    size_t offset = seek(draft, &finder->names, needle, span);
    if (offset == STR_NOT_FOUND) {
        /* The name may be wrapped, or spelt with an entity, so its first word will have to do. */
        needle = str_slice(needle, 0, skip_until(needle, 2, " &'"));
        offset = seek(draft, &finder->names, needle, span);
    }
    if (offset == STR_NOT_FOUND) {
        return true;
    }

    if (span->column) {
        span->column++;
    }
    span->width--;
    Str before = str_slice(draft->text, 0, offset);
    return !str_ends_with(before, STR("\\")) && !str_ends_with(before, STR("\\["));
}

static bool names_image(Str address)
{
    for (size_t i = 0; i < COUNT_OF(IMAGE_ENDINGS); i++) {
        if (has_ending(address, IMAGE_ENDINGS[i])) {
            return true;
        }
    }
    return false;
}

int draft_image_width(Str size)
{
    enum { WIDEST = 10000 };
    Str across;
    Str down;
    int width = 0;
    int height = 0;
    bool has_height = str_cut(str_trim(size), 'x', &across, &down);
    bool is_size = str_to_int(across, &width) && (!has_height || str_to_int(down, &height));
    return is_size && width > 0 && width <= WIDEST ? width : 0;
}

/* Takes the size off a description such as "The quay|300". */
static void take_size(Target *image, Str *description, bool needs_bar)
{
    size_t start = description->len;
    while (start > 0 && description->data[start - 1] != '|') {
        start--;
    }

    int width = start > 0 || !needs_bar ? draft_image_width(str_skip(*description, start)) : 0;
    if (width) {
        image->width = width;
        *description = str_trim(str_slice(*description, 0, start ? start - 1 : 0));
    }
}

static void add_raw_text(const Finder *finder, Node *parent, Str text)
{
    node_add(finder->draft->scratch, parent, NODE_TEXT)->text = text;
}

static Node *add_link(const Finder *finder, Node *parent, Brackets brackets, Span span)
{
    Str address = str_trim(brackets.address);
    if (str_ends_with(address, STR("\\"))) {
        address.len--;
    }

    bool embedded = str_ends_with(brackets.before, STR("!"));
    bool image = embedded && brackets.closed && names_image(address);
    bool hides_mark = image || (embedded && brackets.before.len == 1) ||
                      str_ends_with(brackets.before, STR(" !"));
    add_raw_text(finder, parent, str_slice(brackets.before, 0, brackets.before.len - hides_mark));

    Str label = brackets.closed ? str_trim(brackets.label) : brackets.label;
    Target target = {
        .kind = TARGET_WIKI, .address = address, .span = span, .embedded = hides_mark && !image};
    if (image) {
        take_size(&target, &label, false);
    } else if (brackets.closed && !label.len) {
        label = default_label(address);
    }

    Node *link = node_add(finder->draft->scratch, parent, image ? NODE_IMAGE : NODE_LINK);
    *link->target = target;
    add_raw_text(finder, link, label);
    return link;
}

/* The text that closes a label such as [[Fly|*flying* ships]], among the nodes from `node` on. */
static Node *find_label_end(Node *node)
{
    for (int i = 0; node && i < MOST_LABEL_NODES; i++, node = node->next) {
        if (node->kind == NODE_TEXT && skip_until(node->text, 0, "[]") < node->text.len) {
            Str rest = str_skip(node->text, skip_until(node->text, 0, "[]"));
            return str_starts_with(rest, STR("]]")) ? node : NULL;
        }
        if (!node_is_inline(node) || node->kind == NODE_LINK || node->kind == NODE_IMAGE) {
            break;
        }
    }
    return NULL;
}

/* Moves the nodes from `next` up to the closing brackets in `end` into the link. */
static void finish_label(const Finder *finder, Node *link, Node *next, Node *end)
{
    while (next != end) {
        Node *moved = next;
        next = next->next;
        node_append(link, moved);
    }
    size_t close = str_find(end->text, STR("]]"));
    add_raw_text(finder, link, str_slice(end->text, 0, close));
    end->text = str_skip(end->text, close + 2);
}

/* Appends a text node to `parent`, split at its links. Returns the sibling to go on from. */
static Node *add_split_text(Finder *finder, Node *parent, Node *node)
{
    Node *next = node->next;
    Brackets brackets;
    size_t from = 0;

    while (find_brackets(node->text, from, &brackets)) {
        Node *end = brackets.closed ? NULL : find_label_end(next);
        Span span;
        if (!locate(finder, &brackets, &span) || (!brackets.closed && !end)) {
            from = brackets.before.len + 2;
            continue;
        }

        Node *link = add_link(finder, parent, brackets, span);
        if (end) {
            finish_label(finder, link, next, end);
            return end;
        }
        node->text = brackets.after;
        from = 0;
    }

    node_append(parent, node);
    return next;
}

/* Brackets in code are no link, and must not be taken for the place of a later one. */
static void pass_over(Finder *finder, Str text)
{
    Brackets brackets;
    Span span;
    for (; find_brackets(text, 0, &brackets); text = brackets.after) {
        locate(finder, &brackets, &span);
    }
}

static void find_within(Finder *finder, Node *parent, bool literal)
{
    Node *node = node_take_children(parent);
    while (node) {
        if (node->kind == NODE_TEXT && !literal) {
            node = add_split_text(finder, parent, node);
            continue;
        }

        bool has_target = node->kind == NODE_LINK || node->kind == NODE_IMAGE;
        bool is_code = node->kind == NODE_CODE || node->kind == NODE_CODE_BLOCK;
        find_within(finder, node, literal || has_target || is_code);
        if (node->kind == NODE_IMAGE && node->last && node->last->kind == NODE_TEXT) {
            take_size(node->target, &node->last->text, true);
        }
        if (has_target) {
            settle_address(finder, node->target);
        } else if (node->kind == NODE_TEXT) {
            pass_over(finder, node->text);
        }

        Node *next = node->next;
        node_append(parent, node);
        node = next;
    }
}

void draft_find_links(Draft *draft, Node *root)
{
    Finder finder = {.draft = draft, .names.span = draft->start, .addresses.span = draft->start};
    find_within(&finder, root, false);
}
