/* The systems' tables of facts, written out as every phrase and tag that they allow.
 * The query parser, the formatter, their hints and the browser's index are all driven by it. */
#pragma once

#include "base/map.h"
#include "model/system.h"

/* In a phrase's words, and what each becomes in its signature. */
#define STRING_PLACEHOLDER "{string}"
#define NUMBER_PLACEHOLDER "{number}"
enum { STRING_SIGN = '"', NUMBER_SIGN = '=' };

/* What the words of a phrase or a tag mean to the records of one system. */
typedef struct {
    const System *system;
    const Fact *fact;
    Str key;        /* empty for any entry */
    const Tag *tag; /* NULL for a phrase */
} Sense;

typedef VEC(Sense) Senses;

/* What a phrase asks of some entry of a fact. The last four compare text. */
typedef enum { TEST_HAS, TEST_NUMBER, TEST_CONTAINS, TEST_EQUALS, TEST_BEGINS, TEST_ENDS } Test;

typedef struct {
    Str words;     /* "wizard level {number}", "name begins with {string}" */
    Str signature; /* its letters and signs alone: `wizardlevel=`, `namebeginswith"` */
    Test test;
    bool negated;
    bool keyed;   /* its first string is the key */
    bool variant; /* another way to write an earlier phrase, so not worth offering */
    int least;    /* of its number */
    int most;
    Senses senses; /* never empty */
} Phrase;

typedef VEC(Phrase *) PhraseList;

typedef enum { ARGUMENT_NONE, ARGUMENT_SEPARATOR, ARGUMENT_NAME } TagArgument;

typedef struct {
    Str name; /* "lvl-wiz"; or what stands before the argument, as "dmn-" does */
    TagArgument argument;
    Senses senses; /* never empty */
} TagName;

typedef struct {
    SystemList systems;
    RecordList records;
    PhraseList phrases;   /* in the order of the tables */
    Map by_signature;     /* to a Phrase */
    Map tags;             /* by name, to a TagName that takes no argument */
    Map tag_prefixes;     /* by name, to one that does */
    const Labels *labels; /* that formatters may name; NULL unless the caller sets it */
} Vocabulary;

/* `records` supply the keys of open facts, and must last as long as the result. That is read-only,
 * so threads can share it. */
Vocabulary *vocabulary_new(Arena *arena, SystemList systems, RecordList records);

/* NULL if the words mean nothing to that system. */
const Sense *vocabulary_sense(const Senses *senses, const System *system);

/* The class that a phrase names, as `is wizard` and `wizard level = 3` do; or empty. */
Str vocabulary_class(const Phrase *phrase);

/* Appends the letters and digits of `words`, in lower case. */
void vocabulary_add_letters(Buf *signature, Str words);

/* The form in which a query compares text: unicode_fold, with a hyphen for each dash and minus. */
Str vocabulary_fold(Arena *arena, Str text);

/* The form in which keys and the names of saved queries are compared: folded, and without the
 * spaces and punctuation that part words. */
Str vocabulary_loose(Arena *arena, Str key);

/* The form in which tags are looked up: folded, with hyphens for spaces and underscores. */
Str vocabulary_tag_name(Arena *arena, Str name);
