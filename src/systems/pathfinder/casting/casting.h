/* Pathfinder's rules for one caster: the functions that casting.c puts together. */
#pragma once

#include "casting/cast.h"
#include "casting/scaling.h"

extern const CastingRules pf_casting;

/* The field by which a spell sets a value itself, such as `cast_range`; or empty. */
Str pf_house_rule(const Record *record, const char *key, EvalContext *eval);

/* "Wizard", in the language of the record's site. */
Str pf_class_name(Arena *arena, const Record *record, Str key);

/* dc.c */
typedef struct {
    bool allowed;
    int fixed; /* a DC that replaces the caster's; or 0 */
    int bonus;
    StrList subjects; /* what a caster's bonus may be for: its school and descriptors */
} PfSave;

PfSave pf_save_of(const Record *record, EvalContext *eval);
int pf_base_dc(const Caster *caster, int spell_level); /* both are 0 if there is no DC */
int pf_work_out_dc(const Record *record, int spell_level, EvalContext *eval);

/* lines.c */
typedef struct {
    Scalings scalings;
    Str fixed;   /* the value, if it does not scale */
    bool is_set; /* by a house rule */
} PfScaledLine;

PfScaledLine pf_scaled_line(const Record *record, CastLine line, EvalContext *eval);
void pf_work_out_lines(Cast *cast, const Record *record, EvalContext *eval);

/* line_words.c */
Scalings pf_line_scalings(Arena *arena, Str text, bool may_shorten);
Str pf_line_shortened(Str words, bool is_first);

/* amounts.c */
Scalings pf_scaled_amounts(const Record *record, const Node *document, EvalContext *eval);
CastAmounts pf_work_out_amounts(const Record *record, const Node *document, EvalContext *eval);

/* data.c */
Json *pf_spell_json(const Record *record, EvalContext *eval);
Json *pf_classes_json(Arena *arena);

/* check.c */
void pf_check_caster(Arena *arena, Caster *caster, RecordList records, Diags *diags);

/* feats.c */
void pf_add_feats(ListEntry *entry, StrList names, Span span, EvalContext *eval);
StrList pf_feat_names(Arena *arena, const Labels *labels, const ListEntry *entry);

/* Whether the entry, which may be NULL, has the feat with this key. */
bool pf_has_feat(const ListEntry *entry, const char *key);
