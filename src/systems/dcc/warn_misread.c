/* Warns where a field of a DCC spell seems to have swallowed another field, or another spell. */
#include "systems/dcc/table.h"
#include "text/word.h"

enum { LONGEST_HEADER = 200 };

/* A label's word is common in prose, so only one with a colon counts. */
static bool next_label(DccLoader *loader, DccSplitPattern shape, Str text, Match *match)
{
    while (scan_next(&loader->scanner, shape, text, match)) {
        if (str_contains(match->group[0], STR(":"))) {
            return true;
        }
    }
    return false;
}

static void check_value(DccLoader *loader, const Field *field)
{
    Match stat = {0};
    Match section = {0};
    bool has_stat = next_label(loader, SHAPE_STAT, field->text, &stat);
    if (!has_stat && !next_label(loader, SHAPE_SECTION, field->text, &section)) {
        return;
    }

    Str label = str_trim(has_stat ? stat.group[0] : section.group[0]);
    Diag *diag = diag_warning(loader->diags, field->span,
                              "'" STR_FMT "' holds '" STR_FMT "', which is the label of a field",
                              STR_ARG(field->key), STR_ARG(label));
    diag_hint(diag, "give each field once, on a line of its own");
}

/* A header is "Level:" with another label close behind it. */
static void check_text(DccLoader *loader, const Field *field)
{
    Match previous = {0};
    for (Match match = {0}; next_label(loader, SHAPE_STAT, field->text, &match); previous = match) {
        if (previous.end && match.start < previous.end + LONGEST_HEADER &&
            scan_group(&loader->scanner, SHAPE_STAT, &previous, "level").len) {
            Diag *diag = diag_warning(loader->diags, field->span,
                                      "the text of '" STR_FMT "' seems to hold another spell",
                                      STR_ARG(loader->record->name));
            diag_hint(diag, "put each spell's name on a line of its own, and 'Level:' on the next");
            break;
        }
    }

    for (size_t i = 0; i < field->items.len; i++) {
        check_text(loader, &field->items.items[i]);
    }
}

void dcc_warn_misread(DccLoader *loader)
{
    const Row *row = &loader->record->row;
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (word_among(field->key, "level|range|duration|casting_time|save")) {
            check_value(loader, field);
        } else if (word_among(field->key, "text|notes|results|manifestation|corruption|misfire")) {
            check_text(loader, field);
        }
    }
}
