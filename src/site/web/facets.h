/* The browsing lists that a site has without any configuration: one for each kind of record, and
 * one for each value of each fact that has `browsing` in its system's table. */
#pragma once

#include "site/site.h"

/* The list of the records that share one value. */
typedef struct {
    Str path;         /* "browse/class-wizard.html" */
    const Json *link; /* {title, url} */
    Hash link_hash;   /* of that, and of its facet's label */
    Selection selection;
} FacetValue;

/* The lists that one fact gives. Templates call it a "bookcase". */
typedef struct {
    const FactBrowsing *browsing;
    Str label;                /* "Class" */
    Str heading;              /* "By class" */
    VEC(FacetValue *) values; /* in the order to show them */
} Facet;

/* A list that a record is in. */
typedef struct {
    const Facet *facet;
    const FacetValue *value;
    int level; /* or UNLEVELLED */
} FacetEntry;

enum { UNLEVELLED = -1 };

typedef VEC(FacetEntry) FacetEntries;

typedef struct {
    VEC(Facet *) all;        /* the first is of kinds */
    FacetEntries *by_record; /* by Record.index, in the order of the facets */
} Facets;

/* Sorts the published records into lists. */
const Facets *facets_new(const Site *site, Diags *diags);
