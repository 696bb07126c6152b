/* A volume: the slots of one caster, each with a way to choose its spell. */
#pragma once

#include "casting/caster.h"
#include "library/library.h"
#include "systems/pathfinder/facts/metamagic.h"

enum {
    VOLUME_VERSION = 1,
    NO_SEED = -1,
    HIGHEST_SEED = INT32_MAX,
    CERTAIN = 100, /* as a chance */

    LIMIT_VOLUME_KIB = 256,
    LIMIT_SLOT_ELEMENTS = 1000, /* each sifts all the spells */
    LIMIT_VOLUME_SLOTS = 10000, /* with their counts */
};

typedef enum {
    METHOD_EMPTY,
    METHOD_ANY,
    METHOD_CLASS,
    METHOD_QUERY,
    METHOD_SPELL,
    METHOD_DOMAIN
} PfSlotMethod;

/* One <slot> element, which stands for `count` slots that are alike. */
typedef struct {
    Span span;
    int level;
    int count;

    PfSlotMethod method;
    Str class_key;       /* whose levels count; or empty, for each spell's first class */
    const Query *query;  /* for METHOD_QUERY */
    const Record *spell; /* for METHOD_SPELL */
    StrList domains;     /* for METHOD_DOMAIN and METHOD_SPELL; the volume's */
    bool unique;         /* its spell is in no other slot that says so */

    PfFeatSet feats;
    int chance; /* per cent, that any of the feats is used; 0 without feats */
} PfSlot;

typedef struct {
    Span span;
    Str name;
    Str description;
    Str class_key;        /* or empty */
    int class_level;      /* or 0 */
    const Caster *caster; /* or NULL */
    StrList opposed;      /* the schools that chance never picks from */
    int seed;             /* or NO_SEED */
    bool secret;
    unsigned wants;    /* a page, and perhaps a deck and a book; or nothing */
    VEC(PfSlot) slots; /* in the order of the file */
} PfVolume;

/* Reads the XML and looks up all that it names. Reports every mistake, and then returns NULL. */
const PfVolume *pf_volume_read(Arena *arena, const Source *source, const Library *library,
                               Diags *diags);
