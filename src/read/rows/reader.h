/* What the readers of all formats share.
 *
 * A field's strings live in `arena` or the source from the start. Its lists grow in `scratch`,
 * and reader_add_row copies those that are kept. */
#pragma once

#include "base/limits.h"
#include "read/row.h"

typedef struct {
    Arena *arena;
    Arena *scratch; /* freed once the file is read */
    const Source *source;
    const Schema *schema;
    const char *noun;
    Diags *diags;
    RowList rows;
    size_t values; /* met so far */
    size_t kept;   /* fields in the rows */
    bool is_empty; /* it needs no rows: it is a blank note, or an importer has read it */
    bool refused;  /* the file as a whole, and a message has said why */
    int xml_error; /* libxml2's code for the fault that an XML file was refused for; or 0 */
} Reader;

/* One for each format. Each adds to the reader's rows. */
void read_markdown(Reader *reader);
void read_pasted(Reader *reader);
void read_csv(Reader *reader);
void read_xlsx(Reader *reader);
void read_ods(Reader *reader);
void read_json(Reader *reader);
void read_yaml(Reader *reader);
void read_xml(Reader *reader);
void read_module(Reader *reader);

/* Reports an error after which nothing more is read, and no row is kept. */
Diag *reader_refuse(Reader *reader, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each refuses the file if it is past a limit, and returns whether reading may go on. */
bool reader_count_cell(Reader *reader, Span span);
bool reader_count_value(Reader *reader, Span span);
bool reader_check_depth(Reader *reader, size_t depth, Span span);
bool reader_check_width(Reader *reader, size_t fields, Span span);
bool reader_check_length(Reader *reader, Str text, Span span);

/* Refuses the file if one of the fields belongs to another game. */
bool reader_check_game(Reader *reader, const FieldList *fields);

/* Reports each field that has the name of an earlier one. */
void reader_check_repeats(Reader *reader, const FieldList *fields);

/* Whether the field is a spare, and another of the fields takes its place. */
bool reader_is_spare(const Field *field, const FieldList *fields);

/* Says how to mend a record whose fields include no name. */
void reader_hint_name(Diag *diag, const FieldList *fields);

/* A field with a name, the key and role that go with it, and no value yet. Copies the name. */
Field reader_field(Reader *reader, Str name, Span span);

/* The text without the space around it, and `2.0` as `2`. Empty if it stands for no value. */
Str reader_trim(Str text);

/* Gives a field a trimmed, normalised copy of valid UTF-8, as HTML if it holds tags. */
void reader_set_text(Reader *reader, Field *field, Str text);

/* Makes room for `count` more fields, which saves the waste of growing by steps. */
void reader_reserve(Reader *reader, FieldList *fields, size_t count);

/* Appends a field to a list in `scratch`, unless it is empty. */
void reader_push(Reader *reader, FieldList *fields, Field field);

/* Appends those of `from` whose keys the list lacks. */
void reader_supply(Reader *reader, FieldList *fields, const FieldList *from);

/* A lasting copy of the fields that say something, and that [fields] does not overrule. */
FieldList reader_keep(Reader *reader, const FieldList *fields);

/* Adds a row of the fields that reader_keep keeps. */
void reader_add_row(Reader *reader, const FieldList *fields, Span span);
