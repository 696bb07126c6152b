/* The tables and functions that dnd5e.c puts together as a System. */
#pragma once

#include "model/system.h"

/* fields.c */
extern const FieldName dnd_fields[];
bool dnd_field_superseded(Str amended_key, Str base_key);

/* facts.c */
extern const Fact dnd_facts[];

/* read/split.c */
RowList dnd_split(Arena *arena, const void *rules, const Row *row, Diags *diags);

/* read/derive.c */
void dnd_derive(Arena *arena, Record *record, Diags *diags);

/* view.c */
void dnd_describe(Json *object, const Record *record, EvalContext *eval);
void dnd_present(Json *object, const Record *record, EvalContext *eval);
