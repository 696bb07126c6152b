/* spellpress generate: rolls a volume. */
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/os/pool.h"
#include "cli/command.h"
#include "site/volumes/load.h"

#include <time.h>
#include <unistd.h>

/* Short enough to read out and type. */
enum { FRESH_SEEDS = 1000000 };

static int fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);

    Random dice = random_for((Random){(uint64_t)now.tv_sec}, (uint64_t)now.tv_nsec);
    dice = random_for(dice, (uint64_t)getpid());
    return (int)random_less_than(&dice, FRESH_SEEDS);
}

static void write_pick(Buf *out, const Labels *english, const PfPick *pick)
{
    if (pick->slot->method == METHOD_EMPTY) {
        buf_add(out, STR("  <empty>\n"));
        return;
    }

    Str name = pick->spell ? pick->spell->name : STR("<no spell>");
    Str aside = pick->spell
                    ? str_join(out->arena, pf_pick_feat_names(out->arena, english, pick), STR(", "))
                    : pf_reason_text(out->arena, english, pick->reason);
    buf_format(out, "  " STR_FMT, STR_ARG(name));
    if (aside.len) {
        buf_format(out, " (" STR_FMT ")", STR_ARG(aside));
    }
    buf_add_char(out, '\n');
}

static void write_text(Buf *out, const PfRoll *roll)
{
    const Labels *english = labels_english(out->arena);
    buf_format(out, STR_FMT " (seed %d)\n", STR_ARG(roll->volume->name), roll->seed);
    for (int level = 0; level < SPELL_LEVELS; level++) {
        PfPicks picks = pf_roll_level(out->arena, roll, level);
        if (picks.len) {
            buf_format(out, "\nLevel %d\n", level);
        }
        for (size_t i = 0; i < picks.len; i++) {
            write_pick(out, english, &picks.items[i]);
        }
    }
}

static Json *pick_json(Arena *arena, const Labels *english, const PfPick *pick)
{
    Json *object = json_object(arena);
    json_set_int(arena, object, "level", pick->slot->level);
    json_set(object, "spell", pick->spell ? json_str(arena, pick->spell->name) : json_null(arena));
    json_set(object, "metamagic", json_strings(arena, pf_pick_feat_keys(arena, pick)));
    json_set_nonempty(arena, object, "reason", pf_reason_text(arena, english, pick->reason));
    if (pick->metamagic.heightened) {
        json_set_int(arena, object, "heightened_to",
                     pick->spell_level + pick->metamagic.heightened);
    }
    return object;
}

static void write_json(Buf *out, const PfRoll *roll)
{
    const Labels *english = labels_english(out->arena);
    buf_add_char(out, '[');
    for (size_t i = 0; i < roll->picks.len; i++) {
        buf_add(out, i ? STR(",\n  ") : STR("\n  "));
        json_write(out, pick_json(out->arena, english, &roll->picks.items[i]));
    }
    buf_add(out, STR("\n]\n"));
}

static bool is_in_site(Invocation *call, const Source *source)
{
    Arena *arena = call->arena;
    Str folder = path_join(arena, command_value(call, "-C"), STR(VOLUMES_PATH));
    folder = file_real_path(arena, folder);
    return folder.len && path_is_within(file_real_path(arena, source->path), folder);
}

/* Someone who keeps this seed would expect the page to show this list. */
static void note_if_page_differs(Invocation *call, const Library *library, const PfRoll *roll)
{
    PfRoll page = pf_roll_volume(call->arena, library, roll->volume, roll->seed, DRAW_AS_PUBLISHED,
                                 diags_new(call->arena));

    for (size_t i = 0; i < roll->picks.len; i++) {
        if (roll->picks.items[i].spell != page.picks.items[i].spell) {
            Diag *diag = diag_note(call->diags, (Span){0},
                                   "with this seed the volume's page has another list, since it "
                                   "leaves out secret or unpublished spells");
            diag_hint(diag, "--published rolls as the page does");
            return;
        }
    }
}

/* Loaded as for the game master's edition, so that each spell says whether that publishes it. */
static const Library *load_library(Invocation *call)
{
    Site *site = site_open(call->arena, command_value(call, "-C"), NULL, call->diags);
    LibraryOptions options = {.secrets = true, .threads = pool_default_threads()};
    return site && site_load(site, options, call->diags) ? site->library : NULL;
}

static void print_roll(Invocation *call, const PfRoll *roll)
{
    Buf out = buf_new(call->arena);
    if (command_has(call, "--json")) {
        write_json(&out, roll);
        diag_note(call->diags, (Span){0}, "rolled with seed %d", roll->seed);
    } else {
        write_text(&out, roll);
    }
    command_print(call, buf_str(&out));
}

static Status run(Invocation *call)
{
    int seed = NO_SEED;
    if (!command_int(call, "--seed", 0, HIGHEST_SEED, &seed)) {
        return STATUS_USAGE;
    }

    const Source *source = file_load(call->arena, call->operands.items[0], call->diags);
    const Library *library = source ? load_library(call) : NULL;
    const PfVolume *volume =
        library ? pf_volume_read(call->arena, source, library, call->diags) : NULL;
    if (!volume) {
        return STATUS_FAILED;
    }

    bool as_page = command_has(call, "--published");
    if (seed == NO_SEED) {
        seed =
            as_page || volume->seed != NO_SEED ? volumes_seed(call->arena, volume) : fresh_seed();
    }

    PfRoll roll = pf_roll_volume(call->arena, library, volume, seed,
                                 as_page ? DRAW_AS_PUBLISHED : DRAW_FROM_ALL, call->diags);
    if (!as_page && volume->wants && is_in_site(call, source)) {
        note_if_page_differs(call, library, &roll);
    }
    print_roll(call, &roll);
    return STATUS_OK;
}

const Command generate_command = {
    .name = "generate",
    .operands = "FILE",
    .summary = "Fill the slots of a volume with spells",
    .options = OPTIONS(
        SITE_OPTION, {"--seed", "N", "repeat a roll (default: the volume's seed, or a new one)"},
        {"--json", NULL, "print a JSON array, with an element for each slot"},
        {"--published", NULL, "use the spells and seed that the volume's page does"}),
    .examples = EXAMPLES("spellpress generate content/volumes/rival.xml",
                         "spellpress generate content/volumes/rival.xml --seed 7 --json"),
    .run = run,
};
