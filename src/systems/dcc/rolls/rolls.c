/* Cells, and the casting table from a field of any shape. */
#include "systems/dcc/rolls/rolls.h"

#include "base/unicode.h"
#include "systems/dcc/cut/wrapping.h"
#include "systems/dcc/word.h"

Node *rolls_add_passage(Deriving *deriving, Markup markup, Str text, Span span)
{
    Node *document = markup_parse(deriving->arena, markup, text, span, deriving->diags);
    VEC_PUSH(deriving->arena, &deriving->record->passages, document);
    return document;
}

static Str without_override(Deriving *deriving, Result *row, Str text)
{
    Match match = {0};
    if (!scan_find(&deriving->scanner, SHAPE_OVERRIDE, text, 0, &match)) {
        return text;
    }

    Str list = scan_group(&deriving->scanner, SHAPE_OVERRIDE, &match, "list");
    row->declared = str_trim(list).len ? wrapping_undo(deriving->arena, list) : STR("none");
    return str_format(deriving->arena, STR_FMT STR_FMT, STR_ARG(str_slice(text, 0, match.start)),
                      STR_ARG(str_skip(text, match.end)));
}

void rolls_add_cell(Deriving *deriving, Result *row, Str heading, Markup markup, Str text)
{
    if (word_among(heading, "actions")) {
        row->declared = text;
        return;
    }

    text = str_trim(without_override(deriving, row, text));
    if (text.len) {
        Cell cell = {
            .heading = word_among(heading, TEXT_HEADINGS)
                           ? (Str){0}
                           : unicode_capitalize(deriving->arena, heading),
            .text = rolls_add_passage(deriving, markup, text, row->span),
        };
        VEC_PUSH(deriving->arena, &row->cells, cell);
    }
}

void rolls_warn_of_no_range(Deriving *deriving, Span row)
{
    Diag *diag = diag_warning(deriving->diags, row,
                              "cannot tell which rolls this row is for, so it is left out");
    diag_hint(diag, "name it by a range such as \"1\", \"2-11\" or \"32+\"");
}

RollTable dcc_read_casting_table(Deriving *deriving, const Field *field)
{
    if (field->shape != FIELD_TEXT) {
        return (RollTable){.rows = rolls_read_items(deriving, field)};
    }

    RowStarts starts = rows_find(deriving->arena, &deriving->scanner, field->text);
    return (RollTable){.rows =
                           starts.len ? rolls_read_lines(deriving, field, starts) : (Results){0}};
}
