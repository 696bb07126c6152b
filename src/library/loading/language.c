/* Finds a language's files of labels, and reads them in order. */
#include "library/loading/language.h"

#define FOLDER "templates/labels"

/* People write de-AT, de_at and DE-at. */
static Str normal_name(Arena *arena, Str name)
{
    return str_join(arena, str_split(arena, str_lower(arena, name), '_'), STR("-"));
}

/* NULL if there is none. */
static const Source *find_file(Arena *arena, const Inputs *inputs, Str language)
{
    Str wanted = str_format(arena, FOLDER "/" STR_FMT ".conf", STR_ARG(language));
    SourceList files = inputs_under(arena, inputs, STR(FOLDER));
    const Source *found = NULL;

    /* A site's DE.conf stands beside the built-in de.conf, and sorts before it. */
    for (size_t i = 0; !found && i < files.len; i++) {
        found = str_eq(normal_name(arena, files.items[i]->path), wanted) ? files.items[i] : NULL;
    }
    return found;
}

static void add_language(Arena *arena, Labels *labels, const Inputs *inputs, Str language,
                         Diags *diags)
{
    const Source *built_in = find_file(arena, inputs_embedded(arena), language);
    const Source *own = find_file(arena, inputs, language);

    if (built_in && !str_is(language, "en")) {
        labels_add_file(arena, labels, built_in, diags);
    }
    if (own && own != built_in) {
        labels_add_file(arena, labels, own, diags);
    }
}

const Labels *language_labels(Arena *arena, const Inputs *inputs, Str language, Diags *diags)
{
    Labels *labels = labels_english(arena);
    Str name = normal_name(arena, language);
    Str region;
    str_cut(name, '-', &labels->language, &region);

    add_language(arena, labels, inputs, STR("en"), diags);
    if (!str_is(labels->language, "en")) {
        add_language(arena, labels, inputs, labels->language, diags);
    }
    if (region.len) {
        add_language(arena, labels, inputs, name, diags);
    }

    /* The language picks the plural forms. */
    Hasher *hasher = hasher_new(arena);
    hasher_add_hash(hasher, labels->hash);
    hasher_add(hasher, labels->language);
    labels->hash = hasher_result(hasher);
    return labels;
}
