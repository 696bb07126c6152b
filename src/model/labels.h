/* The program's own words in the site's language, from templates/labels/.
 *
 * `matches` under [search] has the key "search.matches". A page template writes it as
 * {{labels.search.matches}}, a formatter as [labels.search.matches], and a script as
 * Spellpress.label("search.matches"). A word in {braces} is a placeholder. */
#pragma once

#include "base/diag.h"
#include "base/json.h"
#include "base/map.h"
#include "model/plurals.h"

/* What a label's key follows in a template or a formatter. */
#define LABEL_PREFIX "labels."

/* The section of the names of a game's words, as in [values school]. */
#define LABEL_VALUES "values"

typedef struct {
    Str forms[PLURAL_FORM_COUNT]; /* PLURAL_OTHER stands in for any whose `data` is NULL */
    Str english;                  /* the built-in text, which has every placeholder there is */
    bool has_plurals;
} Label;

/* Threads can share it once it is read. */
typedef struct {
    Map by_key;    /* to a Label */
    Map values;    /* by group, to a Map from a word to its name, for the words that are renamed */
    Map known;     /* by group, to the set of the words that the built-in English has */
    Str language;  /* in lower case and without a region: "de" */
    bool is_plain; /* it has nothing but the built-in English */
    Hash hash;
} Labels;

/* The built-in English. */
Labels *labels_english(Arena *arena);

/* Lays a file over the labels. A line with an unknown key or placeholder gets a warning. */
void labels_add_file(Arena *arena, Labels *labels, const Source *source, Diags *diags);

/* {"search": {"matches_one": "..."}}, for scripts. */
Json *labels_json(Arena *arena, const Labels *labels);

/* The label that a template or formatter names; or NULL, after a warning. */
const Label *labels_named(const Labels *labels, Str key, Span span, Diags *diags);

/* The key itself if there is no such label. */
Str labels_text(const Labels *labels, const char *key);

/* The label `name` of a section; or else the name, as it is. */
Str labels_in(const Labels *labels, const char *section, Str name);

/* The site's name for one of a game's words, such as "evocation" in the group "school"; or else the
 * word, as it is. */
Str labels_value(const Labels *labels, const char *group, Str word);

/* The same for each word, joined by ", ". */
Str labels_values(Arena *arena, const Labels *labels, const char *group, StrList words);

/* The text with each of its words that the group has put in the site's language. */
Str labels_words(Arena *arena, const Labels *labels, const char *group, Str text);

/* The label's text for this count. */
Str label_form(const Labels *labels, const Label *label, int count);

/* Takes off `rest` the text up to its next placeholder, and that placeholder's name, which is empty
 * if there is none. False once nothing is left. */
bool label_next_piece(Str *rest, Str *text, Str *placeholder);

typedef struct {
    const char *name;
    Str text;
    bool is_number;
    int number;
} LabelArgument;

#define WITH_TEXT(placeholder, value)                                                              \
    {                                                                                              \
        .name = (placeholder), .text = (value)                                                     \
    }
#define WITH_NUMBER(placeholder, value)                                                            \
    {                                                                                              \
        .name = (placeholder), .is_number = true, .number = (value)                                \
    }

/* The label with its placeholders filled in. The argument named "count" picks the plural form.
 *
 *   LABEL(arena, labels, "list.level", WITH_NUMBER("level", 3)) */
#define LABEL(arena, labels, key, ...)                                                             \
    labels_fill(arena, labels, key, (const LabelArgument[]){__VA_ARGS__, {0}})

Str labels_fill(Arena *arena, const Labels *labels, const char *key,
                const LabelArgument *arguments);
