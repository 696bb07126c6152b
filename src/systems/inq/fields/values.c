/* The fields of one line: movement, wounds and the like. */
#include "systems/inq/fields/parse.h"

/* Takes the first line that is not blank off `rest`, and tidies it. */
static Str take_line(InqReader *reader, Str *rest)
{
    Str line = {0};
    *rest = str_trim(*rest);
    str_next_line(rest, &line);
    return inq_tidy_value(reader, line);
}

static Str movement_text(Arena *arena, const InqNpc *npc, Str manner, Str remark)
{
    Buf text = buf_new(arena);
    buf_add(&text, manner);
    for (InqPace pace = 0; pace < PACE_COUNT; pace++) {
        buf_add(&text, pace ? STR("/") : STR(""));
        if (npc->movement[pace] == NPC_ABSENT) {
            buf_add(&text, STR("–"));
        } else {
            buf_add_int(&text, npc->movement[pace]);
        }
    }
    buf_add(&text, remark);
    return buf_str(&text);
}

/* Whatever follows a value on its line is kept as a remark, so it could hide another field. */
static void check_remark(InqReader *reader, const InqSection *section, Str remark)
{
    if (inq_reader_has(reader, P_ODD_REMARK, remark)) {
        Diag *diag =
            diag_warning(reader->diags, section->span, "took '" STR_FMT "' for a remark on %s",
                         STR_ARG(inq_reader_excerpt(reader, inq_tidy_value(reader, remark))),
                         inq_section_names[section->kind].label);
        diag_hint(diag, "put a remark in brackets, and anything else on a line of its own");
    }
}

Str inq_parse_movement(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    /* A panel may paste with each word and number on a line of its own. */
    enum { MOST_LINES = 2 * PACE_COUNT };
    Str rest = section->text;
    Str text = STR("");
    Match match;

    for (size_t i = 0; i < MOST_LINES && rest.len; i++) {
        Str line = inq_tidy_signs(reader, take_line(reader, &rest));
        text =
            str_trim(str_format(reader->arena, STR_FMT " " STR_FMT, STR_ARG(text), STR_ARG(line)));
        if (inq_reader_find(reader, P_MOVEMENT, text, &match)) {
            for (InqPace pace = 0; pace < PACE_COUNT; pace++) {
                Str part = match.group[pace + 1];
                npc->movement[pace] =
                    ascii_is_digit(part.data[0]) ? inq_number_of(part) : NPC_ABSENT;
            }
            npc->movement_text = movement_text(reader->arena, npc, str_slice(text, 0, match.start),
                                               str_skip(text, match.end));
            check_remark(reader, section, str_skip(text, match.end));
            return rest;
        }
    }

    rest = section->text;
    npc->movement_text = take_line(reader, &rest);
    if (!inq_reader_has(reader, P_NONE, npc->movement_text)) {
        Diag *diag =
            diag_warning(reader->diags, section->span, "could not read '" STR_FMT "' as Movement",
                         STR_ARG(inq_reader_excerpt(reader, npc->movement_text)));
        diag_hint(diag, "write Half, Full, Charge and Run as 3/6/9/18");
    }
    return rest;
}

Str inq_parse_number(InqReader *reader, const InqSection *section, int *number, Str *shown)
{
    const char *label = inq_section_names[section->kind].label;
    Str rest = section->text;
    Str line = take_line(reader, &rest);
    Match match;

    if (shown) {
        *shown = line;
    }
    if (!inq_reader_find(reader, P_NUMBER, line, &match)) {
        diag_warning(reader->diags, section->span, "found no number for %s", label);
        return rest;
    }

    *number = inq_number_of(match.group[0]);
    Str remark = str_skip(line, match.end);
    if (str_starts_with(remark, STR("/")) && str_eq(str_skip(remark, 1), match.group[0])) {
        remark = STR(""); /* a sheet's "12/12": what is left, and the most */
    }

    /* Without `shown`, a remark has nowhere to go. */
    if (match.start || inq_reader_has(reader, P_NUMBER, remark) || (remark.len && !shown)) {
        diag_warning(reader->diags, section->span, "took %s to be %d, from '" STR_FMT "'", label,
                     *number, STR_ARG(inq_reader_excerpt(reader, line)));
    } else {
        check_remark(reader, section, remark);
    }
    return rest;
}

Str inq_parse_detail(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    Str rest = section->text;
    Str text = take_line(reader, &rest);

    /* A wrapped line goes on as far as its full stop. */
    Str next = str_trim(rest);
    Str line;
    bool is_open =
        !str_contains(str_slice(section->text, 0, section->text.len - rest.len), STR("."));
    if (is_open && !inq_reader_has(reader, P_NUMBER, text) && str_next_line(&next, &line) &&
        str_ends_with(line, STR(".")) && !inq_reads_as_prose(reader, line)) {
        text =
            inq_tidy_value(reader, str_slice(section->text, 0,
                                             (size_t)(line.data - section->text.data) + line.len));
        rest = next;
    }

    const InqSectionName *name = &inq_section_names[section->kind];
    if (str_contains(text, STR(":"))) {
        check_remark(reader, section, text);
    }
    if (text.len) {
        VEC_PUSH(reader->arena, &npc->details, (InqDetail){name->key, text});
    }
    return rest;
}

void inq_parse_label_remark(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    Str label;
    Str remark;
    if (!str_cut(section->label, '(', &label, &remark)) {
        return;
    }

    Match match;
    remark = inq_tidy_value(reader, str_slice(remark, 0, remark.len - 1));
    if (inq_reader_find(reader, P_PSY_RATING, remark, &match)) {
        VEC_PUSH(reader->arena, &npc->details, (InqDetail){"psy_rating", match.group[1]});
    } else {
        const InqSectionName *name = &inq_section_names[section->kind];
        Str shown = name->key ? inq_label(reader->labels, name->key) : str_from(name->label);
        Str note =
            str_format(reader->arena, STR_FMT ": " STR_FMT ".", STR_ARG(shown), STR_ARG(remark));
        node_add_with_text(reader->arena, npc->notes, NODE_PARAGRAPH, note);
    }
}
