/* Reading a file as one system's rows. */
#include "model/system.h"

#include "base/path.h"
#include "base/unicode.h"
#include "read/read.h"

const Schema *system_schema(Arena *arena, const System *system, FieldMappings mappings,
                            Str encoding)
{
    return schema_new(arena, (SchemaSpec){.noun = system->kind,
                                          .common = record_fields,
                                          .own = system->fields,
                                          .mappings = mappings,
                                          .encoding = encoding});
}

bool system_reads(const System *system, Str path)
{
    return path_has_extension(path, system->extensions);
}

static void name_after_file(Arena *arena, Row *row, const Source *source)
{
    if (!field_find(&row->fields, "name") && !field_find(&row->fields, "amends")) {
        row_add(arena, row, "name", unicode_compose(arena, path_stem(source->path)), row->span);
    }
}

RowList system_read(Arena *arena, const System *system, const void *rules, const Schema *schema,
                    const Source *source, Diags *diags)
{
    RowList rows = read_rows(arena, source, schema, diags);

    if (system->split) {
        RowList whole = rows;
        rows = (RowList){0};
        for (size_t i = 0; i < whole.len; i++) {
            RowList parts = system->split(arena, rules, &whole.items[i], diags);
            for (size_t j = 0; j < parts.len; j++) {
                VEC_PUSH(arena, &rows, parts.items[j]);
            }
        }
    }

    if (rows.len == 1) {
        name_after_file(arena, &rows.items[0], source);
    }
    return rows;
}
