/* Gathering a template and the files that it includes. */
#include "format/mustache_tags.h"

#include "base/map.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    TemplateFinder finder;
    Template *template;
    Map files; /* from a name to its file's first tag, or to NULL */
    Hasher *hasher;
} Compiler;

static const MustacheTag *add_file(Compiler *compiler, const Source *source)
{
    MustacheTagList tags = mustache_parse(compiler->arena, source, compiler->diags);
    for (size_t i = 0; i < tags.len; i++) {
        VEC_PUSH(compiler->arena, &compiler->template->tags, tags.items[i]);
    }
    hasher_add(compiler->hasher, source->text);
    return tags.len ? tags.items[0] : NULL;
}

static void include(Compiler *compiler, MustacheTag *tag)
{
    if (map_has(&compiler->files, tag->name)) {
        tag->included = map_get(&compiler->files, tag->name);
        return;
    }

    TemplateFinder finder = compiler->finder;
    const Source *source = finder.find ? finder.find(finder.context, tag->name) : NULL;
    hasher_add_int(compiler->hasher, source != NULL);
    if (source) {
        tag->included = add_file(compiler, source);
    } else {
        diag_warning(compiler->diags, tag->span, "there is no template called '" STR_FMT "'",
                     STR_ARG(tag->name));
    }
    map_put(compiler->arena, &compiler->files, tag->name, tag->included);
}

static void find_label(const Compiler *compiler, MustacheTag *tag)
{
    const Labels *labels = compiler->finder.labels;
    if (labels && str_starts_with(tag->name, STR(LABEL_PREFIX))) {
        Str key = str_skip(tag->name, strlen(LABEL_PREFIX));
        tag->label = labels_named(labels, key, tag->span, compiler->diags);
    }
}

const Template *mustache_compile(Arena *arena, const Source *source, TemplateFinder finder,
                                 Diags *diags)
{
    size_t errors_before = diags->errors;
    Template *template = NEW(arena, Template);
    Compiler compiler = {arena, diags, finder, template, .hasher = hasher_new(arena)};
    template->labels = finder.labels;
    template->first = add_file(&compiler, source);

    /* The list grows as files are added, so this reaches what they include in turn. */
    for (size_t i = 0; i < template->tags.len; i++) {
        MustacheTag *tag = template->tags.items[i];
        if (tag->kind == TAG_PARTIAL || tag->kind == TAG_PARENT) {
            include(&compiler, tag);
        } else if (tag->kind == TAG_ESCAPED || tag->kind == TAG_RAW) {
            find_label(&compiler, tag);
        }
    }

    template->hash = hasher_result(compiler.hasher);
    return diags->errors == errors_before ? template : NULL;
}

Hash mustache_hash(const Template *template)
{
    return template->hash;
}

StrList mustache_names(Arena *arena, const Template *template, Str prefix)
{
    StrList names = {0};
    Map seen = {0};
    for (size_t i = 0; i < template->tags.len; i++) {
        const MustacheTag *tag = template->tags.items[i];
        bool reads_data = tag->kind <= TAG_INVERTED;
        if (reads_data && str_starts_with(tag->name, prefix) &&
            map_put(arena, &seen, tag->name, NULL)) {
            VEC_PUSH(arena, &names, tag->name);
        }
    }
    return names;
}
