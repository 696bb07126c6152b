/* Takes what is hidden out of rows, before a system splits them or derives anything from them. So
 * the players' edition is made from text in which the secrets were never typed.
 *
 * Both editions are split without their passages, and so have the same records. The game master's
 * then gets the passages back: in place if they came from a description, and else under it. */
#pragma once

#include "secrets/cut.h"

/* What becomes of secret passages and fields. Comments always go. */
typedef enum {
    SECRETS_HIDDEN,
    SECRETS_KEPT,   /* for queries: passages are marked, and fields are like any other */
    SECRETS_MARKED, /* for the game master's edition: fields are also shown, under the text */
} SecretsMode;

typedef struct {
    SecretsMode mode;
    StrList fields;      /* the site's own secret fields */
    bool file_is_secret; /* by site.conf, or by its name */

    /* What the game master's edition says of a house rule that the players' leaves out. */
    Str hidden_rule_title;
    Str hidden_rule_note;

    /* The sum of a hash of each thing that is hidden, so that a build can tell when that changes.
     * Threads share it. May be NULL. */
    _Atomic(uint64_t) *checksum;
} SecretsOptions;

/* What was taken out of one row. */
typedef struct {
    Passages passages;
    FieldList notes; /* secret fields and items from inside other fields */
    bool hides_record;
    bool is_commented_out; /* its name is a comment, or all of its note is */
    bool lost_body;        /* nothing is left of a note's text */
} RowSecrets;

/* Adds to the checksum. */
void secrets_count(const SecretsOptions *options, Str hidden);

RowSecrets secrets_take(Arena *arena, const SecretsOptions *options, Row *row, Diags *diags);

/* Whether a line above a sheet's header, such as "Secret: yes", hides all of its rows. */
bool secrets_title_hides_sheet(Arena *arena, const Row *first, Diags *diags);

/* Finishes the rows that were split from that one: marks them as secret, and gives them back what
 * this edition shows. A house rule that is itself hidden is taken out of the list. */
void secrets_finish(Arena *arena, const SecretsOptions *options, RowSecrets *secrets,
                    RowList *rows);

/* The names in `secret_fields`, between commas, semicolons or line breaks. */
StrList secrets_split_names(Arena *arena, Str list);

/* Whether the field is for the game master alone. `more` are the site's own such fields. */
bool secrets_is_field(const Field *field, StrList more);

/* Whether a field is one that secrets_finish added, to be shown under the description. */
bool secrets_is_note(const Field *field);

/* Whether it is such a field and came from a passage, not from a secret field. */
bool secrets_is_passage(const Field *field);

/* Appends a marked region to the document for each such field. */
void secrets_add_notes(Arena *arena, Node *document, const Row *row, Diags *diags);

/* A short text that is in no row, such as a volume's description, without anything hidden. */
Str secrets_remove(Arena *arena, Str text, Span span, Diags *diags);
