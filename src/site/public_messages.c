/* Sifts a build's messages for the players' preview. A message is often about a file that could not
 * be read, so whether a file hides something is judged by its bytes. */
#include "site/public_messages.h"

#include "base/map.h"
#include "base/report.h"
#include "base/unicode.h"
#include "library/secret_files.h"
#include "read/secret_names.h"

typedef struct {
    Arena *arena;
    Map private_files;     /* by path */
    StrList private_words; /* folded: those paths, and the names of unpublished records */
} Sieve;

static bool is_marking_word(Str word, StrList secret_fields)
{
    return secret_flag_named(word) != FLAG_NONE || secret_word_may_be_marker(word) ||
           secret_field_named(word, secret_fields);
}

/* An archive, or text in UTF-16, has NUL bytes and cannot be judged. */
static bool may_hide_something(Str bytes, StrList secret_fields)
{
    if (str_contains(bytes, STR("%%")) || str_contains(bytes, STR("<!--")) ||
        str_contains(bytes, (Str){"", 1})) {
        return true;
    }

    for (size_t at = 0, start = 0; at <= bytes.len; at++) {
        if (at < bytes.len && (ascii_is_alpha(bytes.data[at]) || bytes.data[at] & 0x80)) {
            continue;
        }
        if (at > start && is_marking_word(str_slice(bytes, start, at), secret_fields)) {
            return true;
        }
        start = at + 1;
    }
    return false;
}

/* A file that has any one word of a field's name may have the field. */
static StrList words_of(Arena *arena, StrList names)
{
    Str slug = unicode_slug(arena, str_join(arena, names, STR(" ")));
    StrList words = str_split(arena, slug, '-');
    for (size_t i = 0; i < names.len; i++) {
        VEC_PUSH(arena, &words, names.items[i]);
    }
    return words;
}

static void add_private_file(Sieve *sieve, Str path)
{
    if (map_put(sieve->arena, &sieve->private_files, path, NULL)) {
        VEC_PUSH(sieve->arena, &sieve->private_words, unicode_fold(sieve->arena, path));
    }
}

static void find_private(Sieve *sieve, const Site *site)
{
    Arena *arena = sieve->arena;
    StrList fields = words_of(arena, site->settings->secret_fields);
    SourceList files = inputs_under(arena, site->inputs, STR("content"));
    for (size_t i = 0; i < files.len; i++) {
        const Source *file = files.items[i];
        if (secret_files_has(site->settings, file->path) ||
            may_hide_something(file->text, fields)) {
            add_private_file(sieve, file->path);
        }
    }

    const Source *settings = inputs_find(site->inputs, STR("site.conf"));
    if (settings && may_hide_something(settings->text, fields)) {
        map_put(arena, &sieve->private_files, settings->path, NULL);
    }

    RecordList unpublished = site->library->unpublished;
    for (size_t i = 0; i < unpublished.len; i++) {
        add_private_file(sieve, unpublished.items[i]->row.span.source->path);
        VEC_PUSH(arena, &sieve->private_words, unicode_fold(arena, unpublished.items[i]->name));
    }
}

static bool is_public(const Sieve *sieve, const Diag *diag, Arena *scratch)
{
    if (diag->about_secrets ||
        (diag->span.source && map_has(&sieve->private_files, diag->span.source->path))) {
        return false;
    }

    Diags *alone = diags_new(scratch);
    diags_add(alone, diag);
    Buf report = buf_new(scratch);
    report_write(&report, alone, REPORT_TEXT);

    Str text = unicode_fold(scratch, buf_str(&report));
    for (size_t i = 0; i < sieve->private_words.len; i++) {
        if (str_contains(text, sieve->private_words.items[i])) {
            return false;
        }
    }
    return true;
}

Diags *public_messages(Arena *arena, const BuildOptions *options, const Diags *all)
{
    enum { MOST_SIFTED = 1000 };

    Diags *public = diags_new(arena);
    Diags *repeats = diags_new(arena);
    Site *site = all->list.len ? site_open(arena, options->root, repeats) : NULL;
    if (!site) {
        return public;
    }

    Sieve sieve = {.arena = arena};
    site_load(site, options->library, repeats);
    find_private(&sieve, site);

    Arena *scratch = arena_child(arena);
    for (size_t i = 0; i < all->list.len && i < MOST_SIFTED; i++) {
        if (is_public(&sieve, all->list.items[i], scratch)) {
            diags_add(public, all->list.items[i]);
        }
        arena_reset(scratch);
    }
    return public;
}
