/* Pathfinder's rules for one caster: the functions that casting.c puts together. */
#pragma once

#include "casting/cast.h"

extern const CastingRules pf_casting;

/* The lowest level at which one of the caster's domains has the spell; or NO_LEVEL. */
int pf_domain_level(Arena *arena, const Record *record, const Caster *caster);

/* check.c */
void pf_check_caster(Arena *arena, Caster *caster, RecordList records, Diags *diags);

/* feats.c */
void pf_add_feats(ListEntry *entry, StrList names, Span span, EvalContext *eval);
StrList pf_feat_names(Arena *arena, const ListEntry *entry);

/* Whether the entry, which may be NULL, has the feat with this key. */
bool pf_has_feat(const ListEntry *entry, const char *key);
