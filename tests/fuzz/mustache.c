/* Any template compiles and renders, or says why not. What follows a '~' is the partial "p". */
#include "format/mustache.h"

static const Source *find_partial(const void *partial, Str name)
{
    return str_is(name, "p") ? partial : NULL;
}

static Json *sample_data(Arena *arena)
{
    Json *data = json_object(arena);
    json_set_str(arena, data, "name", STR("<Salt> & ash"));
    json_set_int(arena, data, "level", 0);
    json_set_bool(arena, data, "secret", false);

    Json *list = json_set(data, "list", json_array(arena));
    json_push(list, json_str(arena, STR("one")));
    json_set_str(arena, json_push(list, json_object(arena)), "name", STR("two"));
    return data;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Str page;
    Str partial;
    str_cut((Str){(const char *)data, size}, '~', &page, &partial);

    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    TemplateFinder finder = {.find = find_partial,
                             .context = source_new(arena, STR("p.html"), partial)};
    const Template *template =
        mustache_compile(arena, source_new(arena, STR("page.html"), page), finder, diags);

    Buf out = buf_new(arena);
    bool rendered = template && mustache_render(&out, template, sample_data(arena), diags);
    if (rendered != (diags->errors == 0)) {
        abort();
    }

    arena_free(arena);
    return 0;
}
