/* Reads the files of labels, in layers of which the later win. */
#include "site/labels.h"

#include "read/conf.h"

#define DEFAULT_LANGUAGE "en"

static void read_layer(Arena *arena, Labels *labels, const Source *source, Diags *diags)
{
    Conf conf = conf_parse(arena, source, diags);
    for (size_t i = 0; i < conf.len; i++) {
        const ConfSection *section = &conf.items[i];
        for (size_t j = 0; j < section->entries.len; j++) {
            const ConfEntry *entry = &section->entries.items[j];
            Str key =
                str_format(arena, STR_FMT "." STR_FMT, STR_ARG(section->type), STR_ARG(entry->key));
            map_put(arena, &labels->texts, key, &entry->value);
        }
    }
}

static void read_language(Arena *arena, Labels *labels, const Inputs *inputs, Str language,
                          Diags *diags)
{
    Str path = str_format(arena, "templates/labels/" STR_FMT ".conf", STR_ARG(language));
    const Source *built_in = inputs_find(inputs_embedded(arena), path);
    const Source *own = inputs_find(inputs, path);

    if (built_in) {
        read_layer(arena, labels, built_in, diags);
    }
    if (own && own != built_in) {
        read_layer(arena, labels, own, diags);
    }
}

static Json *json_by_section(Arena *arena, const Map *texts)
{
    Json *sections = json_object(arena);
    for (size_t i = 0; i < texts->entries.len; i++) {
        MapEntry label = texts->entries.items[i];
        Str name;
        Str key;
        str_cut(label.key, '.', &name, &key);

        Json *section = json_get(sections, name);
        if (!section) {
            section = json_set(sections, str_terminated(arena, name), json_object(arena));
        }
        json_set_str(arena, section, str_terminated(arena, key), *(const Str *)label.value);
    }
    return sections;
}

const Labels *labels_read(Arena *arena, const Inputs *inputs, Str language, Diags *diags)
{
    Labels *labels = NEW(arena, Labels);
    read_language(arena, labels, inputs, STR(DEFAULT_LANGUAGE), diags);
    if (!str_is(language, DEFAULT_LANGUAGE)) {
        read_language(arena, labels, inputs, language, diags);
    }
    labels->json = json_by_section(arena, &labels->texts);

    Hasher *hasher = hasher_new(arena);
    json_hash(hasher, labels->json);
    labels->hash = hasher_result(hasher);
    return labels;
}

Str labels_text(const Labels *labels, const char *key)
{
    const Str *text = map_get(&labels->texts, str_from(key));
    return text ? *text : str_from(key);
}
