/* How a game reads a format that belongs to one other program, such as a virtual tabletop.
 *
 * A game lists its importers in System.importers. Every map in a JSON, YAML or XML file is offered
 * to them, outermost first, and so is every line of a sheet that has no header. The importer that
 * claims a value turns it into plain rows, like those of a tidy sheet. What none claims is read as
 * usual. In a value, a field's `name` is as the file wrote it, and empty members are left out. */
#pragma once

#include "read/row.h"

typedef struct Import Import;

struct Importer {
    /* Whether the value has the keys that mark this format. It must be quick, and sure. */
    bool (*claims)(const Field *value);

    /* Makes any number of rows, each ended by import_row. If NULL, the value is skipped quietly. */
    void (*read)(Import *import, const Field *value);

    /* Whether it is offered lines and not maps. A line is a list of its cells, blank ones too. */
    bool takes_lines;

    /* A member of a skipped value that is still searched for records; or NULL. */
    const char *search_in;

    /* The members of a record, with '|' between them, whose flagged parts `read` makes secret
     * passages of; or NULL. A flag that is anywhere else in a record hides all of it. */
    const char *marks_secrets_in;
};

/* For the text of the rows, which must outlast the file's own fields. */
Arena *import_arena(const Import *import);
Diags *import_diags(const Import *import);

/* Adds a field to the row that is being made, unless `text` is empty. `name` is any that the game's
 * table of fields has, or else makes a field of the user's own. */
void import_text(Import *import, const char *name, Str text, Span span);

/* The same for prose. */
void import_prose(Import *import, const char *name, Str text, Markup markup, Span span);

/* The same for a value of any shape, as it is. The value may be NULL. */
void import_value(Import *import, const char *name, const Field *value);

/* Whether a map has a flag such as `"secret": true`. An unclear `secret` counts too.
 * The map may be NULL. */
bool import_is_secret(const Field *map);

/* Ends the row that was made from `record`. The row gains whatever marks the record or anything
 * around it as secret, and the fields that every kind has, such as `tags`, if it lacks them. */
void import_row(Import *import, const Field *record);
