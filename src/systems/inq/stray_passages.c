/* Moves a passage that stands among one NPC's text, under a heading with another NPC's name. */
#include "systems/inq/stray_passages.h"

#include "base/limits.h"
#include "systems/inq/boundary.h"

/* The line after the passage under a heading. A title, a field or the next NPC ends it too. */
static size_t passage_end(InqReader *reader, size_t heading, const InqBlockStart *holder,
                          const InqLine *next)
{
    const InqLine *lines = reader->lines.items;
    size_t end = heading + 1;
    while (end < reader->lines.len && end != holder->title && &lines[end] != next &&
           !(lines[end].is_heading && lines[end].depth <= lines[heading].depth) &&
           inq_reader_line_label(reader, end).len == 0) {
        end++;
    }
    return end;
}

static void move_passage(InqReader *reader, Str body, char *copy, size_t heading, size_t end,
                         InqBlockStart *owner)
{
    const InqLine *lines = reader->lines.items;
    size_t from = (size_t)(lines[heading].raw.data - body.data);
    size_t to = end < reader->lines.len ? (size_t)(lines[end].raw.data - body.data) : body.len;

    if (owner->description.len == 0) {
        owner->description_span = inq_reader_span(reader, inq_reader_line(reader, heading));
    }
    owner->description =
        str_format(reader->arena, STR_FMT "\n\n" STR_FMT, STR_ARG(owner->description),
                   STR_ARG(str_slice(body, from, to)));
    for (size_t i = from; i < to; i++) {
        copy[i] = copy[i] == '\n' ? '\n' : ' ';
    }
}

static void warn_of_passage(InqReader *reader, size_t heading, Str owner, Str holder)
{
    Diag *diag = diag_warning(
        reader->diags, inq_reader_span(reader, inq_reader_line(reader, heading)),
        "the text about '" STR_FMT "' stands among that of '" STR_FMT "', and is kept there",
        STR_ARG(owner), STR_ARG(holder));
    diag_hint(diag, "move it next to its own stat block");
}

Str inq_move_stray_passages(InqReader *reader, Str body, InqBlockStarts starts)
{
    Map by_name = {0};
    for (size_t i = 0; i < starts.len; i++) {
        map_put(reader->arena, &by_name, inq_name_key(reader, starts.items[i].name),
                &starts.items[i]);
    }

    /* A passage must not be taken out from between the markers that hide it. */
    bool may_move =
        reader->markup == MARKUP_MARKDOWN && !inq_reader_has(reader, P_HIDING_MARKER, body);
    char *copy = (char *)str_copy(reader->arena, body).data;

    InqBlockStart *holder = starts.items;
    for (size_t i = 0; i < reader->lines.len; i++) {
        const InqLine *line = &reader->lines.items[i];
        holder += holder != &VEC_LAST(&starts) && line == holder[1].line;
        Str key = line->is_heading ? inq_name_key(reader, inq_reader_line(reader, i)) : STR("");
        InqBlockStart *owner = key.len ? map_get(&by_name, key) : NULL;
        bool is_subheading = holder->depth && line->depth > holder->depth;
        if (!owner || is_subheading || str_eq(key, inq_name_key(reader, holder->name))) {
            continue;
        }

        size_t end =
            passage_end(reader, i, holder, holder != &VEC_LAST(&starts) ? holder[1].line : NULL);
        if (may_move && owner->description.len < LIMIT_BLOCK_SIZE) {
            move_passage(reader, body, copy, i, end, owner);
            i = end - 1;
        } else {
            warn_of_passage(reader, i, owner->name, holder->name);
        }
    }
    return (Str){copy, body.len};
}
