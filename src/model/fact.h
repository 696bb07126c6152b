/* Facts: what queries, formatters, sorting and the browser's index know about a record.
 * One table per system names each fact, its query phrases and its formatter tags. */
#pragma once

#include "model/record.h"

/* Every value is a list of entries, empty if the record lacks the fact. The type says which
 * parts of an entry are in use. */
typedef enum {
    FACT_FLAG,   /* one blank entry if true */
    FACT_TEXT,   /* text; perhaps several, and perhaps each with a key */
    FACT_NUMBER, /* number; perhaps several, of which any may satisfy a comparison */
    FACT_SET,    /* keys, each with a text if it prints differently */
    FACT_RANKS,  /* keys that each have a number: class levels, characteristics */
} FactType;

typedef struct {
    Str key; /* in lower case */
    Str text;
    int number;
} FactEntry;

typedef VEC(FactEntry) FactValue;

/* A key that phrases and tags can name. */
typedef struct {
    const char *key;
    const char *spellings; /* other ways to write it, separated by '|'; or NULL */
} Choice;

/* A phrase and its exact complement, which may be NULL. Placeholders:
 *
 *   {choice}  any spelling of a choice: the value has that key   "school is {choice}"
 *   {number}  a comparator and an integer                        "{choice} level {number}"
 *   {text}    contains, begins with... and a quoted string       "name {text}"
 *   {string}  a quoted string: the value has that key            "field {string} {text}"
 *
 * A key narrows the comparison after it to that entry. With no placeholder, the phrase asks
 * whether the value has `key`, or any entry at all if that is NULL. */
typedef struct {
    const char *yes;
    const char *no;
    const char *key;
} PhrasePattern;

typedef FactValue FactGetter(const Record *record, int which, EvalContext *eval);

/* Appends to a document. `argument` is the tag's key, or what its placeholder stood for. */
typedef void TagPrinter(Node *document, const Record *record, Str argument, EvalContext *eval);

/* A formatter tag. Its name may end in a placeholder: {choice}, whose key is the argument;
 * {separator}, which joins the entries; or {name}, any key. The tag prints by the first that
 * applies: `print`; `literal`, if the value has the key (or any entry, with no key); the entry
 * with that key; all the entries, joined by ", ". As a condition it holds if that is not blank. */
typedef struct {
    const char *name;
    const char *key;
    const char *literal;
    TagPrinter *print;
} Tag;

/* Gives the website a list of records for each value of a fact. Its words are the labels under
 * [browse] that start with its name, and its values are named under [values NAME]. */
typedef struct {
    const char *name; /* "class", as in browse/class-wizard.html */
    int order;        /* among the browsed facts; lower comes first */
    bool coloured;    /* its values are categories of the theme's [colours] */
} FactBrowsing;

/* Gives the search page a filter: for the keys of a FACT_SET or FACT_RANKS, or for a FACT_FLAG. It
 * works by the fact's phrases, so the fact must have one, and must not be costly. No two facts'
 * filters may have the same name. That name is its label under [facts], and its values are named
 * under [values NAME]. */
typedef struct {
    const char *name;
    int order;   /* among the filters; lower comes first */
    bool pinned; /* it has a button beside the search box, as well as its place among the rest */

    /* Of FACT_RANKS: names a second filter, for the numbers. May be NULL. */
    const char *number_name;

    const char *initialisms; /* keys that are shown in capitals, separated by '|'; or NULL */
    bool colours_results;    /* the reader may colour results by it, with the theme's [swatches] */
} FactFilter;

/* Facts of one name in several systems, such as `level`, are one fact to a query, and must agree
 * in type. Each list ends with a zeroed element, and may be NULL. */
typedef struct {
    const char *name; /* in snake_case: what `sort`, `group` and the index call it */
    FactType type;

    /* NULL in an entry that only carries tags. One getter may serve several facts by `which`. */
    FactGetter *get;
    int which;
    bool costly; /* long, or slow to work out, so the browser's first load leaves it out */

    const Choice *choices;
    bool open; /* any key that a loaded record has is a choice too */
    int least; /* {number} outside these is nonsense; if both are 0, it is any from 0 up */
    int most;
    const PhrasePattern *phrases;
    const Tag *tags;

    bool same_for_system;  /* its one key depends on nothing but the record's system */
    bool keys_are_classes; /* so a phrase that names one says whose level is meant */

    /* Each may be NULL. The first system to give one gives it for all facts of this name. */
    const FactBrowsing *browsing;
    const FactFilter *filter;
    const char *unlisted; /* keys that get neither a list nor a filter's choice, separated by '|' */
} Fact;

typedef VEC(const Fact *) FactList;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})
#define PHRASES(...) ((const PhrasePattern[]){__VA_ARGS__, {0}})
#define TAGS(...) ((const Tag[]){__VA_ARGS__, {0}})
#define BROWSING(...) (&(const FactBrowsing){__VA_ARGS__})
#define FILTER(...) (&(const FactFilter){__VA_ARGS__})

/* The facts of every kind: name, kind, game, text, tags, secret and the fields as written. */
extern const Fact common_facts[];

/* The system's fact of this name, or else the common one, or NULL. */
const Fact *fact_find(const System *system, Str name);

/* Empty if `fact` is NULL. */
FactValue fact_get(const Fact *fact, const Record *record, EvalContext *eval);

/* The site's name for one of the fact's keys. */
Str fact_value_name(const Fact *fact, const Labels *labels, Str key);

/* The entry with this key, or NULL. */
const FactEntry *fact_entry(FactValue value, Str key);

/* Values for getters to return. Empty text is no value. */
FactValue fact_of_flag(Arena *arena, bool flag);
FactValue fact_of_text(Arena *arena, Str text);
FactValue fact_of_number(Arena *arena, int number);
FactValue fact_of_keys(Arena *arena, StrList keys);

/* The keys of those choices whose bit is set: bit 0 is the first choice. */
FactValue fact_of_bits(Arena *arena, const Choice *choices, uint64_t bits);
