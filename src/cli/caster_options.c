/* Reads a caster from a command's options. */
#include "cli/caster_options.h"

#include "library/casters/casters.h"

/* "--caster-level" for "caster_level". */
static const char *option_of(Arena *arena, const char *key)
{
    Buf option = buf_new(arena);
    buf_add(&option, STR("--"));
    for (; *key; key++) {
        buf_add_char(&option, (char)(*key == '_' ? '-' : *key));
    }
    return buf_str(&option).data;
}

bool caster_options_read(Invocation *call, const Site *site, const Query *query,
                         const Caster **caster)
{
    *caster = casters_of_query(call->arena, query);
    CasterFields fields = *caster ? (*caster)->fields : (CasterFields){0};
    size_t errors = call->diags->errors;
    bool changed = false;

    for (CasterKey key = 0; key < CASTER_KEY_COUNT; key++) {
        const char *option = option_of(call->arena, caster_keys[key]);
        const Source *given = command_has(call, option)
                                  ? command_source(call, option, command_value(call, option))
                                  : NULL;
        if (given) {
            fields.of[key] = (ConfEntry){.value = given->text, .span = span_of_start(given)};
            changed = true;
        }
    }

    if (changed) {
        CasterReader reader = {call->arena, call->diags, site->library, site->library->scope};
        *caster = casters_read(&reader, &fields);
    }
    return call->diags->errors == errors;
}
