/* Reads the description, and parts from it what the spell does at higher levels. */
#include "systems/dnd5e/read/steps.h"
#include "text/plain.h"

static bool is_table_row(Str line)
{
    return str_contains(line, STR("|"));
}

/* Whether a line only goes on with the last one's table, list or sentence. */
static bool continues(Str last, Str line)
{
    bool are_items = str_starts_with(last, STR("- ")) && str_starts_with(line, STR("- "));
    bool is_wrapped = ascii_is_lower(line.data[0]) && !strchr(".:!?", last.data[last.len - 1]);
    return are_items || is_wrapped || (is_table_row(last) && is_table_row(line));
}

static void add_lines(Arena *arena, StrList *lines, Str text)
{
    for (Str line; str_next_line(&text, &line);) {
        line = str_trim(line);
        if (str_starts_with(line, STR("•"))) {
            line = str_format(arena, "- " STR_FMT, STR_ARG(str_skip(line, strlen("•"))));
        }
        if (line.len > 0) {
            VEC_PUSH(arena, lines, line);
        }
    }
}

/* Some of open5e's descriptions have lost their line ends, even those of a table. */
static Str with_table_lines(SpellLoader *loader, Str text)
{
    Buf out = buf_new(loader->scratch);
    size_t done = 0;
    for (Match table = {0}; scan_next(&loader->scanner, DND_FIND_FLAT_TABLE, text, &table);
         done = table.end) {
        buf_add(&out, str_slice(text, done, table.start));
        buf_format(&out, "\n" STR_FMT "\n",
                   STR_ARG(dnd_replace(out.arena, &loader->scanner, DND_FIND_ROW_GAP,
                                       table.group[0], STR("|\n|"))));
    }
    buf_add(&out, str_skip(text, done));
    return buf_str(&out);
}

/* Many files leave out the line of dashes that Markdown needs under a table's header. */
static void add_header_rule(Buf *out, Str header, Str next)
{
    if (is_table_row(header) && is_table_row(next) && !term_equals(next, STR(""))) {
        buf_add(out, STR("\n|"));
        for (size_t cells = str_split(out->arena, header, '|').len; cells > 0; cells--) {
            buf_add(out, STR("---|"));
        }
    }
}

static Str join_lines(Arena *arena, StrList lines)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < lines.len; i++) {
        bool opens_block = i == 0 || !continues(lines.items[i - 1], lines.items[i]);
        buf_add(&out, i == 0 ? STR("") : opens_block ? STR("\n\n") : STR("\n"));
        buf_add(&out, lines.items[i]);
        if (opens_block && i + 1 < lines.len) {
            add_header_rule(&out, lines.items[i], lines.items[i + 1]);
        }
    }
    return buf_str(&out);
}

/* In sheets and JSON, a line or an item of a list is a paragraph, and may hold Markdown. A note's
 * body and real HTML stay as they are. */
static Field as_markdown(SpellLoader *loader, const Field *field)
{
    bool is_list = field->shape == FIELD_LIST;
    const Field *parts = is_list ? field->items.items : field;
    Arena *arena = loader->scratch;
    StrList lines = {0};

    for (size_t i = 0; i < (is_list ? field->items.len : 1); i++) {
        Str text = parts[i].text;
        if (parts[i].shape != FIELD_TEXT || (!is_list && field->markup == MARKUP_MARKDOWN) ||
            scan_has(&loader->scanner, DND_FIND_BLOCK_TAG, text)) {
            return *field;
        }
        text = str_contains(text, STR("| |-")) ? with_table_lines(loader, text) : text;
        add_lines(arena, &lines,
                  dnd_replace(arena, &loader->scanner, DND_FIND_BREAK_TAG, text, STR("\n")));
    }

    Field markdown = *field;
    markdown.shape = FIELD_TEXT;
    markdown.items = (FieldList){0};
    markdown.markup = MARKUP_MARKDOWN;
    markdown.text = join_lines(arena, lines);
    return markdown;
}

static Node *read_passage(SpellLoader *loader, const char *key)
{
    const FieldList *fields = &loader->record->row.fields;
    Row row = {0};
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (str_is(field->key, key) && !term_among(field->text, "none|n/a|no|false|yes|true")) {
            VEC_PUSH(loader->scratch, &row.fields, as_markdown(loader, field));
        }
    }
    return row_prose(loader->arena, &row, key, loader->diags);
}

/* Moves the children after `kept`, or all if that is NULL, to the end of `into`. */
static void move_children(Node *from, Node *kept, Node *into)
{
    Node *child = kept ? kept->next : from->first;
    *(kept ? &kept->next : &from->first) = NULL;
    from->last = kept;

    while (child) {
        Node *next = child->next;
        child->next = NULL;
        node_append(into, child);
        child = next;
    }
}

/* Drops the stop or colon that stood outside the label's emphasis. */
static void trim_start(Node *paragraph)
{
    Node *first = paragraph->first;
    if (first && first->kind == NODE_BREAK && first->next) {
        first = paragraph->first = first->next;
    }
    while (first && first->kind == NODE_TEXT && first->text.len > 0 &&
           strchr(".: ", first->text.data[0])) {
        first->text = str_skip(first->text, 1);
    }
}

/* If a label such as "At Higher Levels." is in the block, cuts the block there and returns what
 * follows the label as a paragraph. */
static Node *cut_at_label(SpellLoader *loader, Node *block)
{
    Node *before = NULL;
    for (Node *child = block->first; child; before = child, child = child->next) {
        bool is_text = child->kind == NODE_TEXT;
        Str words = is_text ? child->text : plain_of(loader->scratch, child);
        Match label;
        if (!scan_find(&loader->scanner, DND_FIND_HIGHER_LABEL, words, 0, &label) ||
            (label.start > 0 && !is_text) || ascii_is_lower(str_trim(label.group[0]).data[0])) {
            continue;
        }

        Node *rest = node_new(loader->arena, NODE_PARAGRAPH);
        node_add_text(loader->arena, rest, str_copy(loader->arena, str_skip(words, label.end)));
        move_children(block, child, rest);
        trim_start(rest);

        if (label.start > 0) {
            child->text = str_trim(str_slice(words, 0, label.start));
        } else {
            move_children(block, before, node_new(loader->scratch, NODE_PARAGRAPH));
        }
        return rest;
    }
    return NULL;
}

/* Takes the labelled paragraph out of the document. Of the blocks after it, only one that a bare
 * label or a colon leads to goes with it, since books put tables and stat blocks there. */
static Node *take_higher_levels(SpellLoader *loader, Node *document)
{
    Node blocks = {.kind = NODE_DOCUMENT};
    move_children(document, NULL, &blocks);
    Node *higher = node_new(loader->arena, NODE_DOCUMENT);
    bool takes_next = false;

    for (Node *block = blocks.first, *next = NULL; block; block = next) {
        next = block->next;
        block->next = NULL;
        bool has_words = block->kind == NODE_PARAGRAPH || block->kind == NODE_HEADING;
        Node *rest = has_words ? cut_at_label(loader, block) : NULL;

        if (!rest || !node_is_blank(block)) {
            node_append(takes_next ? higher : document, block);
        }
        if (rest && !node_is_blank(rest)) {
            node_append(higher, rest);
        }
        takes_next = rest && (node_is_blank(rest) ||
                              str_ends_with(plain_of(loader->scratch, rest), STR(":")));
    }
    return higher->first ? higher : NULL;
}

static bool is_amended_later(const SpellLoader *loader, const char *key, const char *other_key)
{
    const Field *field = value_field(loader, key);
    const Field *other = value_field(loader, other_key);
    return field && other && field > other && field->span.source != other->span.source;
}

void dnd_prose_read(SpellLoader *loader)
{
    Record *record = loader->record;
    Node *text = read_passage(loader, "text");
    Node *in_text = text ? take_higher_levels(loader, text) : NULL;

    Node *higher = read_passage(loader, "higher_levels");
    Node *labelled = higher ? take_higher_levels(loader, higher) : NULL;
    if (labelled) {
        move_children(higher, NULL, labelled);
        higher = labelled;
    }
    if (node_is_blank(higher) || (in_text && is_amended_later(loader, "text", "higher_levels"))) {
        higher = in_text;
    }

    if (text) {
        record->text = text;
        VEC_PUSH(loader->arena, &record->passages, text);
    }
    if (higher) {
        dnd_loading(loader)->higher_levels = higher;
        VEC_PUSH(loader->arena, &record->passages, higher);
    }
}
