/* Answers questions about the text around a possible label. */
#include "systems/inq/sections/context.h"

InqSectionKind inq_context_current(const InqLabelContext *context)
{
    return VEC_LAST(&context->sections).kind;
}

bool inq_context_in_sentences(const InqLabelContext *context)
{
    return section_is_sentences(inq_context_current(context));
}

bool inq_context_after_stop(const InqLabelContext *context)
{
    return context->previous.len == 0 || str_ends_with(context->previous, STR("."));
}

bool inq_context_mid_phrase(const InqLabelContext *context)
{
    return inq_reader_has(context->reader, P_UNFINISHED, inq_text_ending(context->previous));
}

Str inq_context_content(const InqLabelContext *context, InqSectionStart opening)
{
    Str rest = str_slice(context->reader->text, opening.content, opening.content + LOOK_AROUND);
    Str line = {0};
    rest = str_trim(rest);
    str_next_line(&rest, &line);
    return line;
}

/* Only a bracket that is closed counts, so that a lost one does not swallow the block. */
bool inq_context_in_brackets(const InqLabelContext *context, size_t at)
{
    Str text = context->reader->text;
    size_t floor = inq_reader_offset(context->reader, VEC_LAST(&context->sections).text);
    size_t depth = 0;

    for (size_t i = at; i > floor && at - i < LOOK_AROUND; i--) {
        if (text.data[i - 1] == ')') {
            depth++;
        } else if (text.data[i - 1] == '(' && depth-- == 0) {
            size_t end = inq_bracket_end(text, i - 1);
            return end != STR_NOT_FOUND && end > at;
        }
    }
    return false;
}
