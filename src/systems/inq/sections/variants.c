/* Recognises a variant of an NPC, so that its fields are not added to the NPC's own. */
#include "systems/inq/sections/variants.h"

enum { MOST_LINES = 40 };

/* The field that starts on this line; or SECTION_KINDS. */
static InqSectionKind field_on_line(InqReader *reader, size_t index)
{
    Str label = inq_reader_line_label(reader, index);
    InqSectionKind kind = inq_section_of_label(reader->arena, label);
    bool is_natural = str_starts_with_nocase(inq_reader_line(reader, index), STR("natural"));
    return section_is_field(kind) && !is_natural ? kind : SECTION_KINDS;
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
        InqSectionKind kind = field_on_line(reader, i);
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
