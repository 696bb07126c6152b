/* The lists that a site has without any configuration: one for each kind, class, school, domain
 * and source. They are found through the names of facts, so they know no game. */
#pragma once

#include "site/site.h"

typedef struct {
    Str path;         /* "browse/class-wizard.html" */
    const Json *link; /* {title, url} */
    Selection selection;
} Shelf;

/* The shelves that one fact fills. */
typedef struct {
    const char *name;     /* "class" */
    const char *label;    /* "Class" */
    const char *title;    /* "By class" */
    bool coloured;        /* a shelf's slug is a category of the theme */
    VEC(Shelf *) shelves; /* in the order to list them */
} Bookcase;

/* Where one record stands. */
typedef struct {
    const Bookcase *bookcase;
    const Shelf *shelf;
    int level; /* or UNLEVELLED */
} Placing;

enum { UNLEVELLED = -1 };

typedef VEC(Placing) Placings;

typedef struct {
    VEC(Bookcase *) bookcases; /* the first is of kinds */
    Placings *placings;        /* by Record.index, in the order of the bookcases */
} Shelves;

/* Shelves the published records. */
const Shelves *shelves_new(const Site *site, Diags *diags);
