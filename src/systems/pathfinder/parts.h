/* The tables and functions that pathfinder.c puts together as a System. */
#pragma once

#include "model/system.h"

/* fields.c */
extern const FieldName pf_fields[];
bool pf_field_superseded(Str amended_key, Str base_key);

/* facts/facts.c */
extern const Fact pf_facts[];

/* read/derive.c */
void pf_derive(Arena *arena, Record *record, Diags *diags);

/* read/inherit.c */
void pf_inherit(Arena *arena, Record *record);

/* view.c */
void pf_describe(Json *object, const Record *record, EvalContext *eval);
void pf_present(Json *object, const Record *record, EvalContext *eval);
