/* From the sections of site.conf to settings. */
#include "library/settings.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/unicode.h"
#include "library/file_settings.h"
#include "secrets/secrets.h"
#include "text/word.h"

enum { HIGHEST_CASTER_LEVEL = 100 };

#define PUBLISHED_KEYS "title|description|licence|license"
#define FILE_KEYS "game|secret|encoding|warnings|duplicates"
#define PRINT_KEYS                                                                                 \
    "paper|size|backs|sides|marks|bleed|safe|offset|ruler|min_size|overflow|card_format|"          \
    "booklet|before|after|print_theme"

typedef struct {
    Arena *arena;
    Diags *diags;
    Settings *settings;
    Map sections; /* by type and slug, to find repeats */
} SettingsReader;

/* A key of a section, and where its entry goes. */
typedef struct {
    const char *key;
    ConfEntry *entry;
} KeyTarget;

static void report_unknown_key(SettingsReader *reader, const ConfSection *section,
                               const ConfEntry *entry, StrList keys)
{
    Diag *diag =
        diag_error(reader->diags, entry->key_span, "unknown key '" STR_FMT "' in [" STR_FMT "]",
                   STR_ARG(entry->key), STR_ARG(section->type));
    if (!diag_suggest(diag, entry->key, keys)) {
        Str all = str_join(reader->arena, keys, STR(", "));
        diag_hint(diag, "the keys here are " STR_FMT, STR_ARG(all));
    }
}

/* Puts each entry in its slot, and returns the ones about printing. */
static ConfEntries assign_keys(SettingsReader *reader, const ConfSection *section,
                               const KeyTarget *targets)
{
    StrList print_keys = str_split(reader->arena, STR(PRINT_KEYS), '|');
    StrList keys = {0};
    for (const KeyTarget *target = targets; target->key; target++) {
        VEC_PUSH(reader->arena, &keys, str_from(target->key));
    }
    for (size_t i = 0; i < print_keys.len; i++) {
        VEC_PUSH(reader->arena, &keys, print_keys.items[i]);
    }

    ConfEntries print = {0};
    for (size_t i = 0; i < section->entries.len; i++) {
        const ConfEntry *entry = &section->entries.items[i];
        const KeyTarget *target = targets;
        while (target->key && !str_is(entry->key, target->key)) {
            target++;
        }

        if (target->key) {
            *target->entry = *entry;
            if (word_among(entry->key, PUBLISHED_KEYS)) {
                target->entry->value =
                    secrets_remove(reader->arena, entry->value, entry->span, reader->diags);
            }
        } else if (str_list_has(print_keys, entry->key)) {
            VEC_PUSH(reader->arena, &print, *entry);
        } else {
            report_unknown_key(reader, section, entry, keys);
        }
    }
    return print;
}

static void read_caster_level(SettingsReader *reader, const ConfEntry *entry)
{
    int level = 0;
    if (str_to_int(entry->value, &level) && level >= 1 && level <= HIGHEST_CASTER_LEVEL) {
        reader->settings->caster_level = level;
    } else if (entry->value.len) {
        diag_error(reader->diags, entry->span, "caster_level must be a number from 1 to %d",
                   HIGHEST_CASTER_LEVEL);
    }
}

static void check_base_url(SettingsReader *reader, const ConfEntry *entry)
{
    Str url = entry->value;
    if (url.len && !str_starts_with(url, STR("https://")) &&
        !str_starts_with(url, STR("http://"))) {
        Diag *diag = diag_error(reader->diags, entry->span, "base_url must be a whole address");
        diag_hint(diag, "such as https://example.org/campaign/");
    }
}

static void read_site(SettingsReader *reader, const ConfSection *section)
{
    Settings *settings = reader->settings;
    ConfEntry title = {0};
    ConfEntry caster_level = {0};
    ConfEntry language = {0};
    ConfEntry classes = {0};
    ConfEntry secret_fields = {0};
    const KeyTarget targets[] = {
        {"title", &title},
        {"description", &settings->description},
        {"game", &settings->game},
        {"theme", &settings->theme},
        {"publish", &settings->publish},
        {"base_url", &settings->base_url},
        {"language", &language},
        {"licence", &settings->licence},
        {"license", &settings->licence},
        {"encoding", &settings->encoding},
        {"caster_level", &caster_level},
        {"classes", &classes},
        {"secret_fields", &secret_fields},
        {0},
    };
    settings->print = assign_keys(reader, section, targets);

    if (title.value.len) {
        settings->title = title.value;
    }
    if (language.value.len) {
        settings->language = language;
    }
    settings->classes = str_split(reader->arena, classes.value, ',');
    settings->secret_fields = secrets_split_names(reader->arena, secret_fields.value);
    read_caster_level(reader, &caster_level);
    check_base_url(reader, &settings->base_url);
}

static void read_files(SettingsReader *reader, const ConfSection *section)
{
    FileSettings files = {.path = file_settings_path(reader->arena, section->name),
                          .span = section->span};
    StrList keys = str_split(reader->arena, STR(FILE_KEYS), '|');

    for (size_t i = 0; i < section->entries.len; i++) {
        const ConfEntry *entry = &section->entries.items[i];
        if (str_list_has(keys, entry->key)) {
            VEC_PUSH(reader->arena, &files.entries, *entry);
        } else {
            report_unknown_key(reader, section, entry, keys);
        }
    }
    VEC_PUSH(reader->arena, &reader->settings->files, files);
}

static void read_fields(SettingsReader *reader, const ConfSection *section)
{
    for (size_t i = 0; i < section->entries.len; i++) {
        const ConfEntry *entry = &section->entries.items[i];
        VEC_PUSH(reader->arena, &reader->settings->fields,
                 (FieldMapping){.key = entry->key, .name = entry->value, .span = entry->key_span});
    }
}

unsigned settings_parse_wants(Str text, Span span, Diags *diags)
{
    static const struct {
        const char *word;
        unsigned wants;
    } words[] = {
        {"page", WANTS_PAGE}, {"cards", WANTS_CARDS}, {"book", WANTS_BOOK}, {"sheet", WANTS_SHEET},
        {"none", 0},
    };

    unsigned wants = 0;
    StrList given = str_split(diags->arena, text, ',');
    for (size_t i = 0; i < given.len; i++) {
        size_t at = 0;
        while (at < COUNT_OF(words) && !str_eq_nocase(given.items[i], str_from(words[at].word))) {
            at++;
        }

        if (at < COUNT_OF(words)) {
            wants |= words[at].wants;
        } else {
            Diag *diag = diag_error(diags, span_within(span, text, given.items[i]),
                                    "unknown output '" STR_FMT "'", STR_ARG(given.items[i]));
            diag_hint(diag,
                      "write any of 'page, cards, book, sheet' with commas between, or 'none'");
            break;
        }
    }
    return wants;
}

static void read_query(SettingsReader *reader, const ConfSection *section)
{
    SavedQuery query = {.name = section->name, .span = section->span};
    query.slug = unicode_slug(reader->arena, section->name);
    if (query.slug.len == 0 || query.slug.len > LIMIT_SLUG_SIZE ||
        str_contains(query.name, STR("#"))) {
        Diag *diag = diag_error(reader->diags, section->span,
                                "a saved query needs a short name, with a letter and without '#'");
        diag_hint(diag, "such as [query fire-and-ice]");
        return;
    }

    ConfEntry title = {0};
    ConfEntry outputs = {0};
    const KeyTarget own[] = {
        {"where", &query.where},   {"title", &title},           {"description", &query.description},
        {"outputs", &outputs},     {"sort", &query.sort},       {"group", &query.group},
        {"format", &query.format}, {"include", &query.include}, {"exclude", &query.exclude},
    };
    KeyTarget targets[COUNT_OF(own) + CASTER_KEY_COUNT + 1] = {0};
    memcpy(targets, own, sizeof own);
    for (CasterKey key = 0; key < CASTER_KEY_COUNT; key++) {
        targets[COUNT_OF(own) + key] = (KeyTarget){caster_keys[key], &query.caster.of[key]};
    }

    query.print = assign_keys(reader, section, targets);
    query.title = title.value.len ? title.value : query.name;
    query.wants = outputs.value.len
                      ? settings_parse_wants(outputs.value, outputs.span, reader->diags)
                      : WANTS_PAGE;
    VEC_PUSH(reader->arena, &reader->settings->queries, query);
}

static bool is_first_of_its_name(SettingsReader *reader, const ConfSection *section)
{
    Str slug = str_is(section->type, "files")
                   ? unicode_fold(reader->arena, file_settings_path(reader->arena, section->name))
                   : unicode_slug(reader->arena, section->name);
    Str key = str_format(reader->arena, STR_FMT " " STR_FMT, STR_ARG(section->type), STR_ARG(slug));
    key = str_trim(key);

    const ConfSection *first = map_get(&reader->sections, key);
    if (first) {
        diag_error(reader->diags, section->span, "[" STR_FMT "] is already on line %u",
                   STR_ARG(key), first->span.line);
        return false;
    }
    return map_put(reader->arena, &reader->sections, key, section);
}

static void read_section(SettingsReader *reader, const ConfSection *section)
{
    if (str_is(section->type, "query")) {
        read_query(reader, section);
    } else if (str_is(section->type, "site") && section->name.len == 0) {
        read_site(reader, section);
    } else if (str_is(section->type, "files") && section->name.len) {
        read_files(reader, section);
    } else if (str_is(section->type, "fields") && section->name.len == 0) {
        read_fields(reader, section);
    } else if (str_is(section->type, "terms") && section->name.len == 0) {
        reader->settings->terms = section->entries;
    } else {
        Diag *diag = diag_error(reader->diags, section->span, "unknown section");
        diag_hint(diag,
                  "the sections are [site], [fields], [terms], [files PATH] and [query NAME]");
    }
}

const Settings *settings_read(Arena *arena, const Source *source, Diags *diags)
{
    Settings *settings = NEW(arena, Settings);
    settings->title = STR("Compendium");
    settings->language.value = STR("en");
    settings->caster_level = 1;

    SettingsReader reader = {.arena = arena, .diags = diags, .settings = settings};
    Conf conf = source ? conf_parse(arena, source, diags) : (Conf){0};
    for (size_t i = 0; i < conf.len; i++) {
        if (is_first_of_its_name(&reader, &conf.items[i])) {
            read_section(&reader, &conf.items[i]);
        }
    }
    return settings;
}
