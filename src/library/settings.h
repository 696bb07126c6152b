/* What site.conf says. A setting that is not given has an empty value and a zeroed span. */
#pragma once

#include "casting/caster.h"
#include "read/conf.h"
#include "read/schema.h"

typedef enum { WANTS_PAGE = 1, WANTS_CARDS = 2, WANTS_BOOK = 4, WANTS_SHEET = 8 } Wants;

/* A [query NAME] section. */
typedef struct {
    Str name;
    Str slug; /* names its files */
    Span span;
    Str title; /* the name, unless given */
    ConfEntry description;
    ConfEntry where;
    ConfEntry sort;
    ConfEntry group;
    CasterFields caster;
    ConfEntry format;
    ConfEntry include;
    ConfEntry exclude;
    unsigned wants;
    ConfEntries print; /* see Settings.print; these win over the site's */
} SavedQuery;

/* A [files PATH] section. */
typedef struct {
    Str path; /* of a file or folder, from the site's root: "content/spells/old" */
    Span span;
    ConfEntries entries;
} FileSettings;

typedef struct {
    Str title;
    ConfEntry description;
    ConfEntry game;
    ConfEntry theme;
    ConfEntry publish;
    ConfEntry base_url;
    ConfEntry language; /* a tag such as "en", which it is unless given */
    ConfEntry licence;  /* a notice in Markdown for the foot of each page */
    ConfEntry encoding;
    int caster_level;
    StrList classes;
    StrList secret_fields;

    /* paper, size, backs, marks, bleed, offset, ruler, min_size and print_theme, whose values
     * the code that prints checks. */
    ConfEntries print;

    FieldMappings fields;
    ConfEntries terms; /* the content's words, each with the game's */
    VEC(FileSettings) files;
    VEC(SavedQuery) queries;
} Settings;

/* Reports every mistake and returns the rest. With a NULL source: the defaults. */
const Settings *settings_read(Arena *arena, const Source *source, Diags *diags);

/* Reads an `outputs` list such as "page, cards" or "none". */
unsigned settings_parse_wants(Str text, Span span, Diags *diags);
