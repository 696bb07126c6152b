/* Reads a file of labels over those read so far, and writes them all out for scripts. */
#include "base/embedded.h"
#include "model/labels.h"
#include "read/conf.h"

#define ENGLISH_PATH "templates/labels/en.conf"

/* A site may put any key in this section, for its own templates. */
#define OWN_SECTION "own"

typedef struct {
    Arena *arena;
    Labels *labels;
    Diags *diags;
    bool defines; /* it is the built-in English, which says what keys and placeholders there are */
} Reader;

static StrList placeholders_in(Arena *arena, Str rest)
{
    StrList names = {0};
    for (Str text, name; label_next_piece(&rest, &text, &name);) {
        if (name.len || str_contains(text, STR("{"))) {
            VEC_PUSH(arena, &names, name);
        }
    }
    return names;
}

static bool has_sound_placeholders(const Reader *reader, const Label *label, const ConfEntry *entry)
{
    StrList used = placeholders_in(reader->arena, entry->value);
    StrList allowed = placeholders_in(reader->arena, used.len ? label->english : STR(""));

    for (size_t i = 0; i < used.len; i++) {
        Str name = used.items[i];
        if (name.len == 0) {
            diag_warning(reader->diags, entry->span, "a '{' in this label is never closed");
            return false;
        }
        if (!str_list_has(allowed, name)) {
            Diag *diag = diag_warning(reader->diags, entry->span,
                                      "this label has no placeholder {" STR_FMT "}", STR_ARG(name));
            diag_hint(diag, "in English it is: " STR_FMT, STR_ARG(label->english));
            return false;
        }
    }
    return true;
}

/* Takes the ending off a key such as "search.matches_one". PLURAL_FORM_COUNT if it has none. */
static PluralForm take_form(const Reader *reader, Str *key)
{
    if (map_has(&reader->labels->by_key, *key)) {
        return PLURAL_FORM_COUNT;
    }
    for (PluralForm form = 0; form < PLURAL_FORM_COUNT; form++) {
        if (str_ends_with(*key, str_from(plural_endings[form]))) {
            key->len -= strlen(plural_endings[form]);
            return form;
        }
    }
    return PLURAL_FORM_COUNT;
}

static void read_label(const Reader *reader, Str section, const ConfEntry *entry)
{
    Map *by_key = &reader->labels->by_key;
    Str key = STR_CONCAT(reader->arena, section, STR("."), entry->key);
    PluralForm form = take_form(reader, &key);
    bool defines = reader->defines || str_is(section, OWN_SECTION);

    if (defines && !map_has(by_key, key)) {
        map_put(reader->arena, by_key, key, NEW(reader->arena, Label));
    }
    Label *label = (Label *)labels_named(reader->labels, key, entry->key_span, reader->diags);
    if (!label || (!defines && !has_sound_placeholders(reader, label, entry))) {
        return;
    }

    /* A key without an ending is for every count. */
    label->has_plurals = form != PLURAL_FORM_COUNT;
    if (form == PLURAL_FORM_COUNT) {
        memset(label->forms, 0, sizeof label->forms);
        form = PLURAL_OTHER;
    }
    label->forms[form] = entry->value.len ? entry->value : STR("");
    if (defines && form == PLURAL_OTHER) {
        label->english = entry->value;
    }
}

/* A campaign has classes and sources of its own, so only a near miss of a known word is a slip. */
static void check_value(const Reader *reader, Str group, const ConfEntry *entry)
{
    const Map *known = map_get(&reader->labels->known, group);
    if (!known || map_has(known, entry->key)) {
        return;
    }

    Diags *trial = diags_new(reader->arena);
    Diag *diag =
        diag_warning(trial, entry->key_span, "the program knows no " STR_FMT " '" STR_FMT "'",
                     STR_ARG(group), STR_ARG(entry->key));
    if (diag_suggest(diag, entry->key, map_keys(reader->arena, known))) {
        diags_merge(reader->diags, trial);
    }
}

static Map *group_in(Arena *arena, Map *groups, Str name)
{
    if (!map_has(groups, name)) {
        map_put(arena, groups, name, NEW(arena, Map));
    }
    return map_get(groups, name);
}

/* Whether the line only repeats its word, as nearly all of the English ones do. */
static bool repeats_key(const ConfEntry *entry)
{
    bool same = entry->key.len == entry->value.len;
    for (size_t i = 0; same && i < entry->key.len; i++) {
        same = entry->key.data[i] == entry->value.data[i] || entry->key.data[i] == '_';
    }
    return same;
}

static void read_values(const Reader *reader, const ConfSection *section)
{
    Arena *arena = reader->arena;
    Labels *labels = reader->labels;
    Str group = str_lower(arena, section->name);
    if (!reader->defines && !map_has(&labels->known, group)) {
        Diag *diag = diag_warning(reader->diags, section->span,
                                  "there are no values called '" STR_FMT "'", STR_ARG(group));
        diag_suggest(diag, group, map_keys(arena, &labels->known));
        return;
    }

    Map *known = group_in(arena, &labels->known, group);
    for (size_t i = 0; i < section->entries.len; i++) {
        const ConfEntry *entry = &section->entries.items[i];
        if (reader->defines) {
            map_put(arena, known, entry->key, NULL);
        } else {
            check_value(reader, group, entry);
        }
        if (entry->value.len && !(reader->defines && repeats_key(entry))) {
            map_put(arena, group_in(arena, &labels->values, group), entry->key, &entry->value);
        }
    }
}

static void read_file(const Reader *reader, const Source *source)
{
    Conf conf = conf_parse(reader->arena, source, reader->diags);
    for (size_t i = 0; i < conf.len; i++) {
        const ConfSection *section = &conf.items[i];
        if (str_is(section->type, LABEL_VALUES)) {
            read_values(reader, section);
            continue;
        }
        for (size_t j = 0; j < section->entries.len; j++) {
            read_label(reader, section->type, &section->entries.items[j]);
        }
    }

    Hasher *hasher = hasher_new(reader->arena);
    hasher_add_hash(hasher, reader->labels->hash);
    hasher_add(hasher, source->text);
    reader->labels->hash = hasher_result(hasher);
}

Labels *labels_english(Arena *arena)
{
    Labels *labels = NEW(arena, Labels);
    for (size_t i = 0; i < embedded_file_count; i++) {
        if (str_is(embedded_files[i].path, ENGLISH_PATH)) {
            read_file(&(Reader){arena, labels, diags_new(arena), true}, &embedded_files[i]);
        }
    }
    labels->is_plain = true;
    return labels;
}

void labels_add_file(Arena *arena, Labels *labels, const Source *source, Diags *diags)
{
    read_file(&(Reader){arena, labels, diags, false}, source);
    labels->is_plain = false;
}

static void add_label(Arena *arena, Json *section, Str name, const Label *label)
{
    for (PluralForm form = 0; form < PLURAL_FORM_COUNT; form++) {
        if (label->forms[form].data) {
            Str key = label->has_plurals
                          ? str_format(arena, STR_FMT "%s", STR_ARG(name), plural_endings[form])
                          : str_copy(arena, name);
            json_set_str(arena, section, key.data, label->forms[form]);
        }
    }
}

Json *labels_json(Arena *arena, const Labels *labels)
{
    Json *sections = json_object(arena);
    for (size_t i = 0; i < labels->by_key.entries.len; i++) {
        MapEntry label = labels->by_key.entries.items[i];
        Str type;
        Str name;
        str_cut(label.key, '.', &type, &name);

        Json *section = json_get(sections, type);
        if (!section) {
            section = json_set(sections, str_terminated(arena, type), json_object(arena));
        }
        add_label(arena, section, name, label.value);
    }

    Json *values = json_set(sections, LABEL_VALUES, json_object(arena));
    for (size_t g = 0; g < labels->values.entries.len; g++) {
        MapEntry group = labels->values.entries.items[g];
        const Map *names = group.value;
        for (size_t i = 0; i < names->entries.len; i++) {
            MapEntry name = names->entries.items[i];
            json_set_str(arena, values, STR_CONCAT(arena, group.key, STR("_"), name.key).data,
                         *(const Str *)name.value);
        }
    }
    return sections;
}
