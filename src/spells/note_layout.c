/* Compiles a game's table of labels into the patterns that read its notes and audit its spells. */
#include "spells/note_layout.h"

#include "base/buf.h"

#define LINE_MARKS "[*_ >|+-]{0,7}"

/* Within a line, a label follows a semicolon or a break, or is bold, or has a capital and a colon.
 */
#define BEFORE_LABEL                                                                               \
    "(?:^|[*_]{0,2};|<br>|,? ?(?=\\*\\*|__)|,? (?=(?-i)[*_]?[A-Z][A-Za-z "                         \
    "]{1,20}[*_]?:))" LINE_MARKS

/* Bold, a colon or a table's bar marks a label. One with only a space after it is less sure. */
#define AFTER_LABEL "(?:[*_:]{1,5}| (?:\\*\\*(?![^*]{1,80}\\*\\*(?: |$))|:)| {1,40}\\|| )"

/* In running text, a label has a capital or a mark. The cells of a table's header do not count. */
#define BEFORE_LABEL_IN_PROSE "(?<![a-z])(?=(?-i)[A-Z]|[a-z _-]{2,20}+[*:])"
#define AFTER_LABEL_IN_PROSE "(?=[ *_:<\\]])(?![* ]{0,40}(?:\\||</t[hd]>))"

/* In a value, a label has a mark after it, a capital after a semicolon, or two capitals. */
#define BEFORE_STRAY_LABEL                                                                         \
    "(?:(?<![a-z])(?=[a-z -]{2,20}+[*:])|; ?(?=(?-i)[A-Z])| (?=(?-i)[A-Z][a-z]++ [A-Z]))"

static const Pattern fixed_patterns[NOTE_FIRST_LABEL] = {
    [NOTE_TAG_LINE] = {"tags", "^(?:#[^\\s#]++ *+){1,50}+$", "#spell #ashen-coast"},

    /* The groups catch a heading and a bold title. The rest is a picture or an unknown label. */
    [NOTE_SHAPE] =
        {"titles",
         "^(?:> ?)?(?:(#{1,6} )|((?:\\*\\*|__)[*_]?[^*_]{1,100}+(?<!:)[*_]{2,3}$)|!|<img|"
         "[> -]{0,3}(?:(?:\\*\\*|__)[^*_.]{1,30}+[*_]{2}|[a-z][a-z _-]{1,24}+:))",
         "**Brine, Mass**"},
    [NOTE_SENTENCE] = {"titles", "[.!?:;](?:[*_\")]|”){0,3}$|^[|>-]|^\\* |\\. ", "It rains."},
    [NOTE_FULL_STOP] = {"stat blocks", "[a-z]{4}\\.(?: (?-i)[A-Z]|$)", "Range is no matter."},
    [NOTE_UNFINISHED] =
        {"stat blocks",
         "(?:[,/+]|\\([^()]{0,200}+|\\[[^\\[\\]]{0,200}+|\\b(?:or|and|of|to|see|spell|"
         "saving|casting)|(?:^|;)[*_ >-]{0,7}[a-z ]{1,20}+[*_:]{1,5})$",
         "**Components** V, M (salt and"},
    [NOTE_DESCRIPTION_LABEL] = {"stat blocks",
                                "^(?:\\*\\*description:?\\*\\*:{0,2}|description::?) ",
                                "**Description:** It rains."},
    [NOTE_RESTATED_TAIL] =
        {"stat blocks",
         "\\n ?#{1,6} other *+\\n\\*\\*source[^\\n]*+(?:\\n *+(?:\\*\\*[^\\n]*+)?){0,20}+$",
         "\n#### Other\n**Source:** The Ashen Coast"},
    [NOTE_PROGRAM_WORD] = {"values",
                           "^(?:true|false|undefined)$|\\[object object\\]|@[a-z][a-z.]*+|"
                           "(?-i)(?:^|(?<=, |\\d ))[a-z]++(?:[A-Z][a-z]++|_[a-z]++)++(?=,|$)",
                           "maxIncrements"},
};

/* The words of a label may be joined, as in "casting-time", or each be bold. */
static void add_label(Buf *out, const char *pattern)
{
    bool in_class = false;
    buf_add(out, out->len ? STR("|") : STR(""));
    for (const char *c = pattern; *c; c++) {
        in_class = *c == '[' || (in_class && *c != ']');
        if (*c == ' ' && !in_class && ascii_is_alpha(c[1])) {
            buf_add(out, STR("[ _*-]{0,5}"));
        } else {
            buf_add_char(out, *c);
        }
    }
}

/* The patterns of the labels with this key, as alternatives; of all, if it is NULL. */
static const char *labels_with_key(Arena *arena, const NoteLayout *layout, const char *key)
{
    Buf out = buf_new(arena);
    for (const NoteLabel *label = layout->labels; label->key; label++) {
        if (!key || strcmp(key, label->key) == 0) {
            add_label(&out, label->pattern);
        }
    }
    return out.len ? buf_str(&out).data : "(*FAIL)";
}

static Pattern of_stat_blocks(Str regex)
{
    return (Pattern){.name = "stat blocks", .regex = regex.data};
}

const NoteReader *note_reader_new(Arena *arena, const NoteLayout *layout)
{
    size_t count = NOTE_FIRST_LABEL;
    while (layout->labels[count - NOTE_FIRST_LABEL].key) {
        count++;
    }

    Pattern *table = NEW_ARRAY(arena, Pattern, count);
    memcpy(table, fixed_patterns, sizeof fixed_patterns);
    table[NOTE_OPENING] = layout->opening;
    table[NOTE_TYPE_LINE] =
        of_stat_blocks(str_from(layout->type_line ? layout->type_line : "(*FAIL)"));

    const char *any = labels_with_key(arena, layout, NULL);
    table[NOTE_ANY_LABEL] = of_stat_blocks(str_format(arena, BEFORE_LABEL "(%s)" AFTER_LABEL, any));
    table[NOTE_OPENING_LABEL] =
        of_stat_blocks(str_format(arena, "^" LINE_MARKS "(%s)" AFTER_LABEL, any));

    /* PCRE2 finds each of these many times faster than it finds either of the two. */
    table[NOTE_TYPE_WORD] = of_stat_blocks(str_from(labels_with_key(arena, layout, "school")));
    table[NOTE_TIME_WORD] =
        of_stat_blocks(str_from(labels_with_key(arena, layout, "casting_time")));

    table[NOTE_LABEL_IN_PROSE] =
        of_stat_blocks(str_format(arena, BEFORE_LABEL_IN_PROSE "(%s)" AFTER_LABEL_IN_PROSE, any));
    table[NOTE_STRAY_LABEL] =
        of_stat_blocks(str_format(arena, BEFORE_STRAY_LABEL "(%s)[ *_:]{1,6}+.", any));

    for (size_t i = NOTE_FIRST_LABEL; i < count; i++) {
        Buf label = buf_new(arena);
        add_label(&label, layout->labels[i - NOTE_FIRST_LABEL].pattern);
        table[i] = of_stat_blocks(str_format(arena, "\\G(?:%s)" AFTER_LABEL, buf_str(&label).data));
    }

    NoteReader *reader = NEW(arena, NoteReader);
    *reader = (NoteReader){.layout = layout, .patterns = patterns_compile(arena, table, count)};
    return reader;
}
