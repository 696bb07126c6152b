/* One spell, casting table, NPC or campaign page. Loading fills it in; after that it is
 * read-only, and threads share it. */
#pragma once

#include "base/json.h"
#include "model/labels.h"
#include "read/row.h"
#include "read/schema.h"

typedef struct System System;
typedef struct OpenSystem OpenSystem;
typedef struct Caster Caster; /* these two are in casting/caster.h */
typedef struct ListEntry ListEntry;
typedef struct Record Record;
typedef VEC(const Record *) RecordList;

/* A hash of a record's facts that the search index has worked out, and of what they followed from.
 */
typedef struct {
    Hash source;
    Hash facts;
} FactsMemo;

struct Record {
    const System *system;
    const void *rules;    /* what the system's `open` returned */
    Str folder;           /* in the output: "spells", or "spells/GAME" for a site's second game */
    const Labels *labels; /* the site's, for the words that are shown with it */
    Row row;
    Hash row_digest;

    /* From the fields that every kind has. */
    Str name;
    Str sort_key;
    Str slug;
    Str path; /* in the output, without an extension: "spells/fireball" */
    StrList aliases;
    StrList tags;
    bool secret;
    const Field *picture; /* its `image`; or NULL */
    Node *card_text;      /* stands in for the description on a card; or NULL */

    /* From the system's `derive`. */
    void *data;
    Node *text;         /* the description: a document, never NULL */
    NodeList passages;  /* every document that the record shows, so that links get resolved */
    Str category;       /* picks the theme's colour: a school, or else the kind */
    Str subtitle;       /* one short line for lists: "Evocation [fire]" */
    Str summary;        /* one sentence for lists; may be empty */
    Str base_name;      /* the X of "functions like X", and perhaps the words after it; or empty */
    bool base_is_loose; /* it is named in passing or in other words, so no fact is inferred from it
                         */

    /* From the library. */
    size_t index;     /* its place in the library, which is sorted by name */
    StrList amended;  /* keys of the fields that house rules changed */
    StrList replaced; /* for each of those, the value that it had; empty if that is not shown */
    Str former_path;  /* before a house rule renamed it; or empty. It is never shown. */
    bool published;
    bool marked_secret;       /* it is secret, and this is the game master's edition */
    const Record *base;       /* never forms a loop; may be unpublished, so check before showing */
    Hash digest;              /* of all but `index`, `base` and `referenced_by`: see record_hash */
    FactsMemo *memo;          /* only if the record is kept from one build to the next; or NULL */
    RecordList referenced_by; /* published records that link here */
};

/* What getters, tag printers and views need besides the record. */
typedef struct {
    Arena *arena; /* for the answer */
    Diags *diags;
    const Caster *caster;   /* whom a list or a deck is for; or NULL */
    const ListEntry *entry; /* how the record in hand is prepared; or NULL */
    Str root;               /* leads from the page to the output's root, for links in HTML */
} EvalContext;

/* The key of a house rule's text that goes under the description. No user's key has a space. */
#define APPENDED_KEY "appended text"

/* name, slug, aliases, tags, secret, amends, card_text and text. */
extern const FieldName record_fields[];

/* Reads the common fields and has the system derive the rest. NULL if the row has no name. */
Record *record_new(Arena *arena, const OpenSystem *open, Row row, Diags *diags);

/* The path of its page, from the output's root. */
Str record_page(Arena *arena, const Record *record);

/* For `derive`: the richest field with this key as a document that will be linked; or NULL. */
Node *record_prose(Arena *arena, Record *record, const char *key, Diags *diags);

/* A field as text to show: on one line, and with only the label of each link in it. */
Str record_field_text(const Field *field, EvalContext *eval);

/* What house rules changed, as in "casting time, range"; or empty. */
Str record_amended_text(Arena *arena, const Record *record);

/* A field's key as words: "casting time", and "description" for `text`. */
Str record_key_text(Arena *arena, const Record *record, Str key);

/* For record_new. */
void record_set_row_digest(Record *record);

/* Sets the digest, once the record is linked. `rules` covers the settings that it was derived by.
 */
void record_set_digest(Arena *scratch, Record *record, Hash rules);

/* Feeds all that the record's facts, tags and JSON can show, its bases included. A view may use
 * this in place of those, and leave the work of making them to the rare time that it is rendered.
 */
void record_hash(Hasher *hasher, const Record *record);

/* One of the record's documents as HTML for the page in hand. Empty for NULL. */
Str record_html(const Record *record, const Node *document, EvalContext *eval);

/* The record as `parse` and `query --json` print it, and as page templates see it. */
Json *record_json(const Record *record, EvalContext *eval);
