/* Reads and rolls content/volumes/. */
#include "site/volumes/load.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "base/unicode.h"
#include "library/images.h"
#include "library/secret_files.h"

/* No slug holds an underscore, so a saved query cannot take the name of a volume's deck. */
#define PRINT_PREFIX "volume_"

enum { DERIVED_SEEDS = 1000000 };

static Str slug_of(Arena *arena, const Source *source)
{
    return unicode_slug(arena, path_stem(source->path));
}

int volumes_seed(Arena *arena, const PfVolume *volume)
{
    if (volume->seed != NO_SEED) {
        return volume->seed;
    }
    return (int)(hash_of(slug_of(arena, volume->span.source)).low % DERIVED_SEEDS);
}

static bool is_volume_file(const Source *source, Diags *diags)
{
    bool is_xml = path_has_extension(source->path, "xml");
    if (!is_xml && !images_is_picture(source->path)) {
        Diag *diag = diag_warning(diags, span_of_file(source), "this file is not read");
        diag_hint(diag, "a volume is an .xml file; 'spellpress volume' makes one");
    }
    return is_xml;
}

/* Secret volumes claim theirs too, so that both editions fail alike. */
static bool claim_slug(Arena *arena, Map *owners, Str slug, const Source *source, Diags *diags)
{
    if (slug.len == 0 || slug.len > LIMIT_SLUG_SIZE) {
        diag_error(diags, span_of_file(source),
                   "a volume's file needs a short name with a letter or a digit in it");
        return false;
    }

    const Source *owner = map_get(owners, slug);
    if (owner) {
        Diag *diag = diag_error(diags, span_of_file(source),
                                "volumes/" STR_FMT ".html is already the page of " STR_FMT,
                                STR_ARG(slug), STR_ARG(owner->path));
        diag_hint(diag, "rename one of the files");
        return false;
    }
    return map_put(arena, owners, slug, source);
}

static void add_spells(const Site *site, Selection *selection, const PfRoll *roll)
{
    Arena *arena = site->arena;
    Map seen = {0};
    for (int level = 0; level < SPELL_LEVELS; level++) {
        PfPicks picks = pf_roll_level(arena, roll, level);
        ListEntries entries = {0};
        for (size_t i = 0; i < picks.len; i++) {
            if (picks.items[i].spell) {
                entries_add(arena, &entries, pf_pick_entry(arena, roll->volume, &picks.items[i]));
            }
        }

        if (entries.len) {
            Str title = LABEL(arena, site->labels, "list.level", WITH_NUMBER("level", level));
            VEC_PUSH(arena, &selection->groups, (Group){.title = title});
        }
        for (size_t i = 0; i < entries.len; i++) {
            selection_add(arena, selection, entries.items[i], &seen);
        }
    }
}

static void add_volume(Site *site, Str slug, PfRoll roll)
{
    Arena *arena = site->arena;
    const PfVolume *volume = roll.volume;

    SiteVolume *added = NEW(arena, SiteVolume);
    added->roll = roll;
    added->path = str_format(arena, VOLUMES_FOLDER "/" STR_FMT ".html", STR_ARG(slug));
    added->selection = (Selection){
        .slug = str_format(arena, PRINT_PREFIX STR_FMT, STR_ARG(slug)),
        .title = volume->name,
        .description = volume->description,
        .caster = volume->caster,
        .wants = volume->wants & ~(unsigned)WANTS_PAGE,
    };
    add_spells(site, &added->selection, &roll);

    VEC_PUSH(arena, &site->volumes, added);
    VEC_PUSH(arena, &site->selections, added->selection);
}

static const PfVolume *with_secrets_hidden(const Site *site, const PfVolume *read, Diags *diags)
{
    PfVolume *volume = NEW(site->arena, PfVolume);
    *volume = *read;
    volume->secret |= secret_files_has(site->settings, volume->span.source->path);
    volume->name = secrets_remove(site->arena, volume->name, volume->span, diags);
    volume->description = secrets_remove(site->arena, volume->description, volume->span, diags);
    return volume;
}

void volumes_load(Site *site, Diags *diags)
{
    Arena *arena = site->arena;
    SourceList files = inputs_under(arena, site->inputs, STR(VOLUMES_PATH));
    Map owners = {0};

    for (size_t i = 0; i < site->lists.len; i++) {
        VEC_PUSH(arena, &site->selections, site->lists.items[i]);
    }

    for (size_t i = 0; i < files.len; i++) {
        const Source *source = files.items[i];
        if (!is_volume_file(source, diags)) {
            continue;
        }

        Str slug = slug_of(arena, source);
        const PfVolume *volume = pf_volume_read(arena, source, site->library, diags);
        if (!claim_slug(arena, &owners, slug, source, diags) || !volume) {
            continue;
        }

        volume = with_secrets_hidden(site, volume, diags);

        /* Even one that is not shown is rolled, for its warnings. */
        PfRoll roll = pf_roll_volume(arena, site->library, volume, volumes_seed(arena, volume),
                                     DRAW_AS_PUBLISHED, diags);
        if (volume->wants && (site->options.secrets || !volume->secret)) {
            add_volume(site, slug, roll);
        }
    }
}
