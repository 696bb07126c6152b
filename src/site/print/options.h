/* The print settings of site.conf, which are also the options of the `cards` command. */
#pragma once

#include "pdf/document/sheet.h"
#include "read/conf.h"

/* Where a card's text goes on when its front is full. */
typedef enum { OVERFLOW_CARDS, OVERFLOW_BACK } Overflow;

typedef struct {
    SheetOptions sheet;
    double least_size;     /* of type on cards */
    bool least_size_given; /* and so wins over the theme's for a card's body */
    double safe;           /* how far inside the cut all text stays; 0 leaves it to the theme */
    Overflow overflow;
    ConfEntry card_format; /* a formatter under templates/; empty for the usual one */

    bool booklet;     /* a book also comes folded */
    ConfEntry before; /* the campaign pages that a book prints, with ';' between */
    ConfEntry after;

    ConfEntry theme; /* empty for the site's own */
    Span sizes_span; /* of the last setting that decides how many cards fit */
} PrintOptions;

PrintOptions print_options_default(void);

/* Lays the entries over the options. False after an error. */
bool print_options_read(PrintOptions *options, ConfEntries entries, Diags *diags);

/* Readies the options for a deck, once all are read. False after an error, such as a card that does
 * not fit on the paper. */
bool print_options_settle(PrintOptions *options, Diags *diags);

/* Covers all that a deck depends on, but for the theme. */
void print_options_hash(Hasher *hasher, const PrintOptions *options);
