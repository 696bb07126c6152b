/* Recognises a variant of an NPC, so that its fields are not added to the NPC's own. */
#include "systems/inq/sections/variants.h"

#include "systems/inq/sections/field_labels.h"

enum { MOST_LINES = 40 };

/* The field whose label and colon start the line; or SECTION_KINDS. */
static InqSectionKind field_on_line(InqReader *reader, Str line)
{
    Match match;
    if (!inq_reader_find(reader, P_KNOWN_LABEL, str_slice(line, 0, LONGEST_LABEL), &match) ||
        match.start) {
        return SECTION_KINDS;
    }
    InqSectionStart opening = inq_field_label_opening(reader, &match);
    bool is_field =
        opening.colon.len && section_is_field(opening.kind) && !inq_label_is_natural(opening);
    return is_field ? opening.kind : SECTION_KINDS;
}

/* The lines under a variant's heading give a field again, or say whose profile they change. */
static bool changes_fields(const InqLabelContext *context, size_t heading)
{
    InqReader *reader = context->reader;
    bool names_profile = false;

    for (size_t i = heading + 1;
         i < reader->lines.len && i < heading + MOST_LINES && !reader->lines.items[i].is_heading;
         i++) {
        Str line = inq_reader_line(reader, i);
        InqSectionKind kind = field_on_line(reader, line);
        if (kind != SECTION_KINDS && (names_profile || context->seen[kind])) {
            return true;
        }
        names_profile |= inq_reader_has(reader, P_VARIANT, line);
    }
    return false;
}

bool inq_variant_starts(const InqLabelContext *context, size_t index)
{
    InqReader *reader = context->reader;
    Str heading = inq_reader_line(reader, index);
    Match label;
    bool is_label = inq_reader_find(reader, P_KNOWN_LABEL, heading, &label) && label.start == 0;
    if (inq_reader_offset(reader, heading) < context->grid_offset || is_label ||
        inq_reader_has(reader, P_LIST_REMAINDER, heading) || !changes_fields(context, index)) {
        return false;
    }

    Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, heading),
                              "'" STR_FMT
                              "' has fields but no characteristics, so it is kept as description",
                              STR_ARG(inq_reader_excerpt(reader, heading)));
    diag_hint(diag, "to make it an NPC of its own, give it a whole stat block");
    return true;
}
