/* A file of any supported format to rows. Safe to call from several threads at once. */
#pragma once

#include "read/row.h"
#include "read/schema.h"

/* The extensions of notes, sheets and data files, for System.extensions. */
#define READ_ORDINARY_EXTENSION "md|markdown|csv|tsv|xlsx|json|xml|mod"
#define READ_ANY_EXTENSION READ_ORDINARY_EXTENSION "|txt|xlsm|ods|jsonl|db|yaml|yml"

/* Whether files of this type, such as .yaml, are often kept for some other purpose. */
bool read_may_be_other(Str path, const Schema *schema);

/* The extension, in any case, picks the reader. Markdown and txt give one row (none if empty),
 * which may lack a name. From the others every row has one, and a file with no rows gets a message.
 * Rows live in the arena and may point into the source. */
RowList read_rows(Arena *arena, const Source *source, const Schema *schema, Diags *diags);

/* Turns the Dataview lines of a Markdown note's row, such as `range:: touch`, into fields. This is
 * a step of its own because what is hidden must be taken out of the note first. */
void read_dataview(Arena *arena, const Schema *schema, Row *row, Diags *diags);

/* Hints a line such as "game = dnd5e" for the file's own section of site.conf, after `lead`. For a
 * file outside a site, it hints the option of that name. */
void read_hint_setting(Diag *diag, const char *lead, const char *key, Str value);

/* A file's text: converted from `encoding` (empty is UTF-8) unless a BOM states one, without a BOM,
 * with LF line ends and in NFC. False after an error that names the line. */
bool read_text(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags);
