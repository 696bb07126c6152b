/* Reads the casting table from a field of any shape, and makes its cells. */
#include "systems/dcc/rolls/rolls.h"

#include "base/unicode.h"
#include "systems/dcc/unwrap.h"
#include "text/word.h"

Node *dcc_rolls_add_passage(DccLoader *loader, Markup markup, Str text, Span span)
{
    Node *document = markup_parse(loader->arena, markup, text, span, loader->diags);
    VEC_PUSH(loader->arena, &loader->record->passages, document);
    return document;
}

static Str without_override(DccLoader *loader, DccResult *row, Str text)
{
    Match match = {0};
    if (!scan_find(&loader->scanner, SHAPE_OVERRIDE, text, 0, &match)) {
        return text;
    }

    Str list = scan_group(&loader->scanner, SHAPE_OVERRIDE, &match, "list");
    row->declared = str_trim(list).len ? dcc_unwrap(loader->arena, list) : STR("none");
    return str_format(loader->arena, STR_FMT STR_FMT, STR_ARG(str_slice(text, 0, match.start)),
                      STR_ARG(str_skip(text, match.end)));
}

void dcc_rolls_add_cell(DccLoader *loader, DccResult *row, Str heading, Markup markup, Str text)
{
    if (word_among(heading, "actions")) {
        row->declared = text;
        return;
    }

    text = str_trim(without_override(loader, row, text));
    if (text.len) {
        DccCell cell = {
            .heading = word_among(heading, TEXT_HEADINGS)
                           ? (Str){0}
                           : unicode_capitalize(loader->arena, heading),
            .text = dcc_rolls_add_passage(loader, markup, text, row->span),
        };
        VEC_PUSH(loader->arena, &row->cells, cell);
    }
}

void dcc_rolls_warn_of_no_range(DccLoader *loader, Span row)
{
    Diag *diag = diag_warning(loader->diags, row,
                              "cannot tell which rolls this row is for, so it is left out");
    diag_hint(diag, "name it by a range such as \"1\", \"2-11\" or \"32+\"");
}

DccRollTable dcc_read_casting_table(DccLoader *loader, const Field *field)
{
    if (field->shape != FIELD_TEXT) {
        return (DccRollTable){.rows = dcc_rolls_read_items(loader, field)};
    }

    DccRowStarts starts = dcc_rows_find(loader->arena, &loader->scanner, field->text);
    return (DccRollTable){.rows = starts.len ? dcc_rolls_read_lines(loader, field, starts)
                                             : (DccResults){0}};
}
