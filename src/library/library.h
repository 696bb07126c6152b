/* A site's records: loaded, merged, amended and linked, with those to publish marked. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"
#include "query/query.h"
#include "secrets/secrets.h"

typedef struct {
    bool secrets;               /* publish secret records too */
    SecretsMode passages;       /* what becomes of secret passages and fields */
    bool reveal;                /* pay no heed to `publish`: for commands besides build */
    Str publish;                /* a query that replaces the setting; or empty */
    size_t threads;             /* at least 1 */
    struct ContentCache *cache; /* keeps unchanged files' records between loads; or NULL */
} LibraryOptions;

typedef struct {
    SystemList systems;     /* those that the site uses */
    const System *game;     /* the one among them that [site] chooses for spells */
    RecordList records;     /* of every system, sorted by name */
    RecordList published;   /* the only ones that may show in the output */
    RecordList unpublished; /* the others, and the pages that are not published */
    RecordList pages;       /* the published ones of content/pages/, sorted by name */
    const Record *home;     /* pages/index.md, which is not among them; or NULL */
    Map images; /* output path to Source, for each image that something published shows */
    uint64_t hidden_checksum;     /* see SecretsOptions */
    const Vocabulary *vocabulary; /* of all records, so not for the output */
    const Labels *labels;
    const QueryScope *scope;
    const struct Names *names; /* for library_find */
} Library;

/* `systems` are all that site.conf may choose from. Reports every problem that it can find. After
 * an error, the result is safe but incomplete. */
const Library *library_load(Arena *arena, SystemList systems, const Inputs *inputs,
                            const Settings *settings, LibraryOptions options, Diags *diags);

/* The record or page that `Fireball`, `fireball`, `spell:Fireball`, `greater invisibility` or an
 * old alias names, published or not. Between kinds, `preferred` (or NULL) wins. NULL if none. */
const Record *library_find(Arena *arena, const Library *library, Str name, const System *preferred);

/* Hints "did you mean" from the names of the records. */
void library_suggest(Diag *diag, const Library *library, Str name);
