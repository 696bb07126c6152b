/* What surrounds a place where a label may be. */
#include "systems/inq/cutter.h"

SectionKind cutter_current(const Cutter *cutter)
{
    return VEC_LAST(&cutter->sections).kind;
}

bool cutter_in_sentences(const Cutter *cutter)
{
    return section_is_sentences(cutter_current(cutter));
}

bool cutter_after_stop(const Cutter *cutter)
{
    return cutter->previous.len == 0 || str_ends_with(cutter->previous, STR("."));
}

bool cutter_mid_phrase(const Cutter *cutter)
{
    return reader_has(cutter->reader, P_UNFINISHED, text_ending(cutter->previous));
}

Str cutter_content(const Cutter *cutter, Opening opening)
{
    Str rest = str_slice(cutter->reader->text, opening.content, opening.content + LOOK_AROUND);
    Str line = {0};
    rest = str_trim(rest);
    str_next_line(&rest, &line);
    return line;
}

/* Only a bracket that is closed counts, so that a lost one does not swallow the block. */
bool cutter_in_brackets(const Cutter *cutter, size_t at)
{
    Str text = cutter->reader->text;
    size_t floor = reader_offset(cutter->reader, VEC_LAST(&cutter->sections).text);
    size_t depth = 0;

    for (size_t i = at; i > floor && at - i < LOOK_AROUND; i--) {
        if (text.data[i - 1] == ')') {
            depth++;
        } else if (text.data[i - 1] == '(' && depth-- == 0) {
            size_t end = bracket_end(text, i - 1);
            return end != STR_NOT_FOUND && end > at;
        }
    }
    return false;
}
