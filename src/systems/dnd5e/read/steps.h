/* The steps of reading a spell: first those on rows, then those that fill in a DndSpell. */
#pragma once

#include "spells/values.h"
#include "systems/dnd5e/spell.h"

/* The state of turning one row as read into a row for each spell. */
typedef struct {
    Arena *arena;
    const DndRules *rules;
    Scanner scanner;
} DndSplitter;

/* notes.c: a note's body as the shared reader takes it, with each line where it was. */
extern const NoteLayout dnd_note_layout;
StrList dnd_note_lines(DndSplitter *splitter, const Field *body);

/* class_lists.c: blanks the lines of any class lists, and returns a row for each spell listed. */
RowList dnd_take_class_lists(DndSplitter *splitter, StrList lines, Span start);

static inline DndSpell *dnd_loading(const SpellLoader *loader)
{
    return loader->record->data;
}

/* level_school.c */
void dnd_level_and_school_read(SpellLoader *loader);

/* The field that gives a line such as "3rd-level evocation (ritual)", as text; or empty. */
Str dnd_type_text(SpellLoader *loader);

/* Whether the spell has this tag, perhaps as the last part of "spell/ritual". */
bool dnd_has_tag(const SpellLoader *loader, const char *word);

/* classes.c */
void dnd_classes_read(SpellLoader *loader);
bool dnd_is_class(const DndRules *rules, Str name);

/* lines.c */
void dnd_lines_read(SpellLoader *loader);

/* value_text, without Markdown's emphasis. */
Str dnd_value(SpellLoader *loader, const Field *field);

/* components.c */
void dnd_components_read(SpellLoader *loader);

/* prose.c */
void dnd_prose_read(SpellLoader *loader);

/* keywords.c: needs the lines and the prose. */
void dnd_keywords_read(SpellLoader *loader);
