/* A spell as one caster casts it, and the rules by which a game works that out. */
#pragma once

#include "casting/caster.h"
#include "model/system.h"

/* A spell's level, and whose it is. */
typedef struct {
    int level;       /* or NO_LEVEL */
    Str whose;       /* "Wizard", "Fire domain"; empty if every class has it at this level */
    Str mark;        /* "Fire domain", if one of the caster's extra lists has it; or empty */
    bool on_list;    /* the caster's class or extra lists have it, though it may be too high yet */
    bool is_assumed; /* it is on the list only because it names no class at all */
} CastLevel;

typedef enum {
    CAST_TIME,
    CAST_RANGE,
    CAST_AREA,
    CAST_EFFECT,
    CAST_TARGETS,
    CAST_DURATION,
    CAST_LINE_COUNT,
} CastLine;

/* Their names in JSON: "casting_time", "range". */
extern const char *const cast_line_keys[CAST_LINE_COUNT];

/* The numbers of a spell's stat block. What is not worked out stays zeroed. */
typedef struct {
    int level; /* with what a feat adds to it */
    int caster_level;
    int dc;
    Str attack;                 /* "+7" */
    Str lines[CAST_LINE_COUNT]; /* "680 ft.", "7 rounds" */
} Cast;

/* A worked-out amount in a description. */
typedef struct {
    Str text;  /* the rule, as it stands in cast_flat_text; its value is shown after it */
    int skip;  /* how many times those words come earlier */
    Str value; /* dice or a number: "7d6", "1d8+5", "4" */
    Str shown; /* for a reader: "+3", "7 rounds", "9d6 × 1.5"; if empty, the value */
    Str noun;  /* follows that in a list, where the rule is not shown: "fire damage"; or empty */
} CastAmount;

typedef VEC(CastAmount) CastAmounts;

/* What a caster has at one spell level. */
typedef struct {
    bool castable;
    bool at_will;   /* casting uses up nothing */
    bool is_filled; /* each slot is filled with one spell in advance */
    int count;      /* of slots in a day */
    int known;      /* how many spells the caster knows; or 0 if there is no such limit */
    int dc;         /* before bonuses for some spells; or 0 */
    Str extra; /* "domain" or "school", as under [values slot], if there is one more such slot */
} CastSlots;

/* The first five must be given. In a site with two games, a caster whom one game accepted is
 * passed to the other's functions too, and may have a class that it does not know. */
struct CastingRules {
    /* Reports what is wrong with a caster who has a class, at the spans in `caster->fields`: an
     * unknown domain, or a class that cannot cast yet. It may respell the caster's words.
     * `records` are the site's, of every system. */
    void (*check)(Arena *arena, Caster *caster, RecordList records, Diags *diags);

    /* The caster may be NULL, or have only a class. */
    CastLevel (*level)(Arena *arena, const Record *record, const Caster *caster);

    /* These three get a caster with a class level. `eval->entry` may be NULL. */
    CastSlots (*slots)(const Caster *caster, int spell_level);
    void (*work_out)(Cast *cast, const Record *record, EvalContext *eval); /* `level` is set */
    CastAmounts (*amounts)(const Record *record, const Node *document, EvalContext *eval);

    /* Puts the feats with these names on a prepared spell, and raises its slot's level; or reports
     * why not. NULL if the game has no such feats. */
    void (*add_feats)(ListEntry *entry, StrList names, Span span, EvalContext *eval);

    /* The entry's feats for people to read. Given if `add_feats` is. */
    StrList (*feat_names)(Arena *arena, const Labels *labels, const ListEntry *entry);

    /* The same rules as data, for the browser: a spell's formulas; and for each class, its
     * `caster_levels` and any `proficiency`, by class level. Tables of slots are made from `slots`.
     */
    Json *(*spell_json)(const Record *record, EvalContext *eval);
    Json *(*classes_json)(Arena *arena);
};

/* The level of the spell for `eval->caster`, or as `eval->entry` has it. Safe for any record. */
CastLevel cast_level(const Record *record, EvalContext *eval);

/* The level of the slot that it takes: its own, unless `eval->entry` says otherwise. */
int cast_slot_level(const Record *record, EvalContext *eval);

/* Whether it is on the caster's list, at a level that the caster has reached. */
bool cast_is_possible(Arena *arena, const Record *record, const Caster *caster);

/* Whether there is anything to work out: the caster has a class level, and the spell is prepared
 * or on the caster's list. If not, the next two give nothing. */
bool cast_applies(const Record *record, EvalContext *eval);

Cast cast_work_out(const Record *record, EvalContext *eval);

/* Of one of the record's documents, in the order in which they stand there. */
CastAmounts cast_amounts(const Record *record, const Node *document, EvalContext *eval);

static inline Str cast_amount_shown(const CastAmount *amount)
{
    return amount->shown.len ? amount->shown : amount->value;
}

/* The feats of `eval->entry`: "Empower Spell". */
StrList cast_feat_names(const Record *record, EvalContext *eval);

/* Adds `cast` to a record's JSON, if it applies. For a system's `describe`. */
void cast_describe(Json *object, const Record *record, EvalContext *eval);
