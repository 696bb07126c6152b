/* Compiles a game's table of labels into the patterns that read its notes. */
#include "spells/note_layout.h"

/* Within a line, a label follows a semicolon or a break, or is bold. */
#define BEFORE_LABEL "(?:^|;|<br ?/?>|,? (?=\\*\\*))[*_ >|-]{0,7}"

/* A label without bold or a colon could be the start of a sentence, which ends in a stop. */
#define AFTER_LABEL "(?:[*_:]{1,4}| (?!.{0,2000}[a-z]{4}\\.(?: |$)))"

static const Pattern tag_line = {"tags", "^(?:#[^\\s#]++ *+){1,50}+$", "#spell #ashen-coast"};

static const Pattern restated_tail = {
    "stat blocks",
    "\\n ?#{1,6} other *+\\n\\*\\*source[^\\n]*+(?:\\n *+(?:\\*\\*[^\\n]*+)?){0,20}+$",
    "\n#### Other\n**Source:** The Ashen Coast",
};

const NoteReader *note_reader_new(Arena *arena, const NoteLayout *layout)
{
    StrList labels = {0};
    for (const NoteLabel *label = layout->labels; label->key; label++) {
        VEC_PUSH(arena, &labels, str_from(label->pattern));
    }

    size_t count = NOTE_FIRST_LABEL + labels.len;
    Pattern *table = NEW_ARRAY(arena, Pattern, count);
    table[NOTE_OPENING] = layout->opening;
    table[NOTE_TAG_LINE] = tag_line;
    table[NOTE_RESTATED_TAIL] = restated_tail;

    Str any = str_join(arena, labels, STR("|"));
    table[NOTE_ANY_LABEL] = (Pattern){
        .name = "stat blocks",
        .regex = str_format(arena, BEFORE_LABEL "(%s)" AFTER_LABEL, any.data).data,
    };
    for (size_t i = 0; i < labels.len; i++) {
        table[NOTE_FIRST_LABEL + i] = (Pattern){
            .name = "stat blocks",
            .regex = str_format(arena, "\\G(?:%s)" AFTER_LABEL, labels.items[i].data).data,
        };
    }

    NoteReader *reader = NEW(arena, NoteReader);
    *reader = (NoteReader){.layout = layout, .patterns = patterns_compile(arena, table, count)};
    return reader;
}
