/* Finds and opens game systems. */
#include "model/system.h"

#include "base/os/path.h"

OpenSystem system_open(Arena *arena, const System *system, SystemOptions options)
{
    return (OpenSystem){
        .system = system,
        .rules = system->open ? system->open(arena, options) : NULL,
        .labels = options.labels ? options.labels : labels_english(arena),
        .folder = str_from(system->kind->folder),
    };
}

const System *system_with_id(SystemList systems, Str id)
{
    for (size_t i = 0; i < systems.len; i++) {
        if (str_eq_nocase(id, str_from(systems.items[i]->id))) {
            return systems.items[i];
        }
    }
    return NULL;
}

const System *system_of_kind(SystemList systems, const Kind *kind)
{
    for (size_t i = 0; i < systems.len; i++) {
        if (systems.items[i]->kind == kind) {
            return systems.items[i];
        }
    }
    return NULL;
}

StrList system_ids(Arena *arena, SystemList systems, const Kind *kind)
{
    StrList ids = {0};
    for (size_t i = 0; i < systems.len; i++) {
        if (systems.items[i]->kind == kind) {
            VEC_PUSH(arena, &ids, str_from(systems.items[i]->id));
        }
    }
    return ids;
}

const Schema *system_schema(Arena *arena, const System *system, FieldMappings mappings,
                            Str encoding, StrList secret_fields)
{
    return schema_new(arena, (SchemaSpec){.noun = system->kind->name,
                                          .common = record_fields,
                                          .own = system->fields,
                                          .mappings = mappings,
                                          .encoding = encoding,
                                          .secret_fields = secret_fields,
                                          .importers = system->importers,
                                          .takes_sheets = system_reads(system, STR("a.csv"))});
}

bool system_reads(const System *system, Str path)
{
    return path_has_extension(path, system->extensions);
}
