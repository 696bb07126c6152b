/* Keeps the first or the last of the records that share a slug. */
#include "library/loading/duplicates.h"

#include "base/os/path.h"
#include "library/file_settings.h"
#include "library/pages.h"

static const ConfEntry *setting_of(const Settings *settings, const Record *record)
{
    return file_setting(settings, record->row.span.source->path, "duplicates");
}

/* Dropping a secret record for its public twin could publish what was meant to be hidden. */
static bool can_settle(const Record *first, const Record *repeat)
{
    return repeat->system != &pages_system && first->secret == repeat->secret;
}

bool duplicates_are_settled(const Settings *settings, const Record *first, const Record *repeat)
{
    return can_settle(first, repeat) && setting_of(settings, first) && setting_of(settings, repeat);
}

void duplicates_settle(Arena *arena, MutableRecords *records, const Settings *settings)
{
    if (!settings->files.len) {
        return;
    }

    Map places = {0}; /* of the records that are kept, by path */
    size_t kept = 0;
    for (size_t i = 0; i < records->len; i++) {
        Record *record = records->items[i];
        Record **first = map_get(&places, record->path);
        if (!first || !duplicates_are_settled(settings, *first, record)) {
            map_put(arena, &places, record->path, &records->items[kept]);
            records->items[kept++] = record;
        } else if (str_eq_nocase(setting_of(settings, record)->value, STR("last"))) {
            *first = record;
        }
    }
    records->len = kept;
}

void duplicates_hint(Diag *diag, const Record *first, const Record *repeat)
{
    static const char by_hand[] =
        "remove one, give one its own 'slug', or turn one into a house rule with 'amends'";
    if (!can_settle(first, repeat)) {
        diag_hint(diag, "%s", by_hand);
        return;
    }

    Str shared = first->row.span.source->path;
    while (shared.len && !path_is_within(repeat->row.span.source->path, shared)) {
        shared = path_folder(shared);
    }
    diag_hint(diag, "%s; or put 'duplicates = first' under [files " STR_FMT "] in site.conf",
              by_hand, STR_ARG(str_skip(shared, strlen("content/"))));
}
