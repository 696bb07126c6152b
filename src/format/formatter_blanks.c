/* Copies a formatter, with blanks in the place of some tags. */
#include "format/formatter_blanks.h"

#include "format/formatter_parts.h"
#include "text/word.h"

typedef struct {
    Arena *arena;
    const System *system;
    const char *tags;
} Copier;

/* The name of the part's tag or condition, if it is to be left blank; or NULL. */
static const char *blank_name(const Copier *copier, const Part *part)
{
    if (part->kind != PART_TAG && part->kind != PART_IF) {
        return NULL;
    }
    const Sense *sense = vocabulary_sense(&part->tag->senses, copier->system);
    return sense && word_among(str_from(sense->tag->name), copier->tags) ? sense->tag->name : NULL;
}

static void add_part(Arena *arena, Parts *parts, Part part)
{
    Part *copy = NEW(arena, Part);
    *copy = part;
    VEC_PUSH(arena, parts, copy);
}

static void add_branch(Arena *arena, Parts *parts, Parts branch, const char *name, bool if_given)
{
    Str mark = str_format(arena, "%s-%s", if_given ? "if" : "unless", name);
    if (branch.len) {
        add_part(arena, parts,
                 (Part){.kind = PART_STYLE, .text = mark, .style = NODE_MARK, .first = branch});
    }
}

static Parts copy_parts(const Copier *copier, Parts parts)
{
    Arena *arena = copier->arena;
    Parts copies = {0};

    for (size_t i = 0; i < parts.len; i++) {
        Part part = *parts.items[i];
        part.first = copy_parts(copier, part.first);
        part.second = copy_parts(copier, part.second);

        const char *name = blank_name(copier, &part);
        if (!name) {
            add_part(arena, &copies, part);
        } else if (part.kind == PART_IF) {
            add_branch(arena, &copies, part.first, name, !part.negated);
            add_branch(arena, &copies, part.second, name, part.negated);
        } else {
            Str blank = str_format(arena, BLANK_START "%s" BLANK_END, name);
            add_part(arena, &copies, (Part){.kind = PART_TEXT, .text = blank});
        }
    }
    return copies;
}

const Formatter *formatter_with_blanks(Arena *arena, const Formatter *formatter,
                                       const System *system, const char *tags)
{
    Formatter *copy = NEW(arena, Formatter);
    *copy = *formatter;
    copy->parts = copy_parts(&(Copier){arena, system, tags}, formatter->parts);
    return copy;
}
