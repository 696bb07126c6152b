/* Filters a build's messages for the players' preview. A message is often about a file that could
 * not be read, so whether a file hides something is judged by its bytes. */
#include "site/public_messages.h"

#include "base/map.h"
#include "base/report.h"
#include "base/unicode.h"
#include "library/loading/content_cache.h"
#include "library/secret_files.h"
#include "read/secret_names.h"

typedef struct {
    Arena *arena;
    Map private_files;     /* by path */
    StrList private_words; /* folded: those paths, and the names of unpublished records */
    Map plain_words;       /* those that have been found to mark nothing */
} MessageFilter;

static bool is_marking_word(Str word, StrList secret_fields)
{
    return secret_flag_named(word) != FLAG_NONE || secret_word_may_be_marker(word) ||
           secret_word_may_name_game_master(word) || secret_field_named(word, secret_fields);
}

static bool has_marking_word(MessageFilter *filter, Str bytes, StrList secret_fields)
{
    for (size_t at = 0, start = 0; at <= bytes.len; at++) {
        if (at < bytes.len && (ascii_is_alpha(bytes.data[at]) || bytes.data[at] & 0x80)) {
            continue;
        }

        Str word = str_slice(bytes, start, at);
        if (word.len && !map_has(&filter->plain_words, word)) {
            if (is_marking_word(word, secret_fields)) {
                return true;
            }
            map_put(filter->arena, &filter->plain_words, word, NULL);
        }
        start = at + 1;
    }
    return false;
}

/* An archive, or text in UTF-16, has NUL bytes and cannot be judged. */
static bool may_hide_something(MessageFilter *filter, Str bytes, StrList secret_fields)
{
    return has_marking_word(filter, bytes, secret_fields) || str_contains(bytes, STR("%%")) ||
           str_contains(bytes, STR("<!--")) || str_contains(bytes, (Str){"", 1});
}

/* A big sheet takes long to judge, so the verdict is kept for as long as its records are. */
static bool content_may_hide_something(MessageFilter *filter, const Site *site, const Source *file,
                                       StrList secret_fields)
{
    LoadedFile *loaded = content_cache_find(site->options.cache, file->path);
    if (!loaded) {
        return may_hide_something(filter, file->text, secret_fields);
    }
    if (!loaded->is_judged) {
        loaded->may_hide_something = may_hide_something(filter, file->text, secret_fields);
        loaded->is_judged = true;
    }
    return loaded->may_hide_something;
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

static void add_private_file(MessageFilter *filter, Str path)
{
    if (map_put(filter->arena, &filter->private_files, path, NULL)) {
        VEC_PUSH(filter->arena, &filter->private_words, unicode_fold(filter->arena, path));
    }
}

/* Whether any message is about the file, or names it. No other file need be judged. */
static bool is_mentioned(Arena *arena, Str folded_messages, const Source *file)
{
    return str_contains(folded_messages, unicode_fold(arena, file->path));
}

static void find_private(MessageFilter *filter, const Site *site, Str folded_messages)
{
    Arena *arena = filter->arena;
    StrList fields = words_of(arena, site->settings->secret_fields);
    SourceList files = inputs_under(arena, site->inputs, STR("content"));
    for (size_t i = 0; i < files.len; i++) {
        const Source *file = files.items[i];
        if (secret_files_has(site->settings, file->path) ||
            (is_mentioned(arena, folded_messages, file) &&
             content_may_hide_something(filter, site, file, fields))) {
            add_private_file(filter, file->path);
        }
    }

    const Source *settings = inputs_find(site->inputs, STR("site.conf"));
    if (settings && may_hide_something(filter, settings->text, fields)) {
        map_put(arena, &filter->private_files, settings->path, NULL);
    }

    RecordList unpublished = site->library->unpublished;
    for (size_t i = 0; i < unpublished.len; i++) {
        add_private_file(filter, unpublished.items[i]->row.span.source->path);
        VEC_PUSH(arena, &filter->private_words, unicode_fold(arena, unpublished.items[i]->name));
    }
}

static bool is_public(const MessageFilter *filter, const Diag *diag, Str text)
{
    if (diag->about_secrets ||
        (diag->span.source && map_has(&filter->private_files, diag->span.source->path))) {
        return false;
    }

    for (size_t i = 0; i < filter->private_words.len; i++) {
        if (str_contains(text, filter->private_words.items[i])) {
            return false;
        }
    }
    return true;
}

Diags *public_messages(Arena *arena, Site *site, LibraryOptions options, const Diags *all)
{
    enum { MOST_JUDGED = 1000 };

    Diags *public = diags_new(arena);
    if (!site || all->list.len == 0) {
        return public;
    }
    if (!site->library) {
        site_load(site, options, diags_new(arena));
    }

    StrList reports = report_each(arena, all, MOST_JUDGED);
    Buf mentions = buf_new(arena);
    for (size_t i = 0; i < reports.len; i++) {
        const Source *source = all->list.items[i]->span.source;
        reports.items[i] = unicode_fold(arena, reports.items[i]);
        buf_add(&mentions, reports.items[i]);
        buf_add(&mentions, source ? unicode_fold(arena, source->path) : STR(""));
    }

    MessageFilter filter = {.arena = arena};
    find_private(&filter, site, buf_str(&mentions));
    for (size_t i = 0; i < reports.len; i++) {
        if (is_public(&filter, all->list.items[i], reports.items[i])) {
            diags_add(public, all->list.items[i]);
        }
    }
    return public;
}
