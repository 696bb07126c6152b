/* Files of a type that people also keep for other purposes: the .ods that a sheet was exported
 * from, or another program's .yaml. Such a file is read if it fits into the site. If it is a copy
 * or has a fault, it is passed over with a warning, so it never fails a build. */
#pragma once

#include "library/load.h"

/* A zeroed one is empty. */
typedef struct {
    Map by_path; /* to the Source */
} OptionalFiles;

/* Whether the file is of such a type, and no [files PATH] names that very file. */
bool optional_file_is(const Settings *settings, const Schema *schema, const Source *source);

/* Warns and returns true if a file of an ordinary type beside it has the same name. */
bool optional_file_is_exported(Arena *arena, const Inputs *inputs, const Source *source,
                               Diags *diags);

/* A file with house rules is meant for the site, and passing over it could publish what one of them
 * hides. `faults` are the messages from reading it. */
bool optional_file_has_house_rules(const Source *source, RowList rows, const Diags *faults);

/* Copies the messages with each error made a warning, and returns whether there was an error.
 * If so, a last warning says that the `part` at `span`, a file or a row, is not read. */
bool optional_file_excuse(Span span, const char *part, const Diags *faults, Diags *diags);

/* The optional file that a row was read from, or NULL. */
const Source *optional_files_find(const OptionalFiles *files, const Row *row);

/* Drops all the records of each optional file that repeats a record, unless `duplicates` is set. */
void optional_files_drop_copies(Arena *arena, const OptionalFiles *files, const Settings *settings,
                                MutableRecords *records, Diags *diags);
