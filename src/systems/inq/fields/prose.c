/* Adds descriptions, special rules and footnotes as paragraphs, without the line ends that a PDF's
 * columns gave them. */
#include "systems/inq/fields/prose.h"

#include "base/unicode.h"

static void add_markup(InqReader *reader, Markup markup, Str text, Span span, Node *document)
{
    node_add_copies(reader->arena, document,
                    markup_parse(reader->arena, markup, text, span, reader->diags));
}

static void add_paragraph(InqReader *reader, Str text, Node *document)
{
    Span span = inq_reader_span(reader, text);
    Str line = inq_tidy_prose(reader, text);

    /* Cleaning has left only links and footnote marks, and the marks must not become emphasis. */
    if (str_contains(line, STR("[["))) {
        add_markup(reader, MARKUP_MARKDOWN, inq_reader_replace(reader, P_ASTERISK, line, "\\*"),
                   span, document);
    } else if (line.len) {
        node_add_with_text(reader->arena, document, NODE_PARAGRAPH, line);
    }
}

/* A bullet starts a paragraph, and so does a blank line, unless it falls within a sentence. */
static void add_paragraphs(InqReader *reader, Str text, Node *document)
{
    Match match;
    while (inq_reader_find(reader, P_PARAGRAPH_END, text, &match)) {
        add_paragraph(reader, str_slice(text, 0, match.start), document);
        text = str_skip(text, match.end);
    }
    add_paragraph(reader, text, document);
}

/* The lines as they were written, with their Markdown. Those of the title and grid are not. */
static void add_written_lines(InqReader *reader, Str text, Node *description)
{
    size_t start = inq_reader_offset(reader, text);
    const InqLine *first = &reader->lines.items[inq_reader_line_at(reader, start)];
    const InqLine *last = &reader->lines.items[inq_reader_line_at(reader, start + text.len - 1)];
    first += first->is_erased;

    if (first <= last) {
        Str raw = {first->raw.data, (size_t)(last->raw.data - first->raw.data) + last->raw.len};
        add_markup(reader, MARKUP_MARKDOWN, raw,
                   span_of_line(reader->start.source, reader->start.line + first->number),
                   description);
    }
}

static bool fills_its_lines(InqReader *reader, Str text)
{
    size_t start = inq_reader_offset(reader, text);
    size_t first = inq_reader_line_at(reader, start);
    return str_ends_with(text, STR("\n")) &&
           !(reader->lines.items[first].is_erased && inq_reader_line(reader, first).len);
}

void inq_prose_describe(InqReader *reader, const InqSection *section, Node *description)
{
    Str words = str_trim(section->text);
    if (inq_reader_has(reader, P_GRID_LABEL, words)) {
        return;
    }

    bool is_description =
        section->label.len || inq_reads_as_prose(reader, words) ||
        (str_ends_with(words, STR(".")) && !inq_reader_has(reader, P_NUMBER, words));

    if (words.len && !is_description) {
        inq_reader_drop(reader, words);
    } else if (reader->markup == MARKUP_MARKDOWN && fills_its_lines(reader, section->text)) {
        add_written_lines(reader, section->text, description);
    } else {
        add_paragraphs(reader, words, description);
    }
}

void inq_prose_add_rule(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    InqSpecialRule rule = {.name = inq_tidy_value(reader, section->label),
                           .text = node_new(reader->arena, NODE_DOCUMENT)};
    add_paragraphs(reader, section->text, rule.text);
    VEC_PUSH(reader->arena, &npc->rules, rule);
}

void inq_prose_add_footnote(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    /* Entries lose their marks, so the note says which it is about. */
    Str text = section->text;
    StrList *names = map_get(&reader->marked, str_trim(section->label));
    if (names && names->len) {
        Str subject = unicode_capitalize(reader->arena, str_join(reader->arena, *names, STR(", ")));
        text = str_format(reader->arena, STR_FMT ": " STR_FMT, STR_ARG(subject), STR_ARG(text));
        names->len = 0;
    }
    add_paragraphs(reader, text, npc->notes);
}

void inq_prose_add_stray(InqReader *reader, Str text, InqNpc *npc)
{
    if (!inq_reads_as_prose(reader, text)) {
        inq_reader_drop(reader, text);
        return;
    }

    add_paragraphs(reader, text, npc->notes);
    Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, text),
                              "kept '" STR_FMT "' as a footnote, since it has no label",
                              STR_ARG(inq_reader_excerpt(reader, text)));
    diag_hint(diag, "write 'Name:' before a special rule, or a heading before a description");
}
