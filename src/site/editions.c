/* Tells the two editions apart on disk, and looks for what may be left of the secret one. */
#include "site/editions.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "engine/store.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#define MARK_FILE ".spellpress-secrets"

/* Where a file's name or its text tells of a record. */
static const char *const record_folders[] = {
    "spells", "tables", "npcs", "pages", "volumes", "lists", "browse", "cards", "books", "images",
};

typedef struct {
    Arena *arena;
    Diags *diags;
    Str out;
    Map made;
    Map folders;           /* that hold those */
    bool met_other_folder; /* one that holds no output */
} Search;

void editions_plan_mark(Arena *arena, Plan *plan, unsigned kind)
{
    plan_add_bytes(arena, plan, STR(MARK_FILE), kind,
                   STR("This is the game master's edition. Do not publish it.\n"));
}

static bool has_file(Arena *arena, Str folder, const char *name)
{
    return access(path_join(arena, folder, str_from(name)).data, F_OK) == 0;
}

/* The first release wrote no mark, but its home page says which edition it is. */
bool editions_is_secret(Arena *arena, Str folder)
{
    Str home;
    return has_file(arena, folder, MARK_FILE) ||
           (has_file(arena, folder, STORE_LISTING) &&
            file_read_at(arena, AT_FDCWD, path_join(arena, folder, STR("index.html")).data,
                         LIMIT_FILE_SIZE, &home) == 0 &&
            str_contains(home, STR("<span class=\"edition\">")));
}

void editions_check_place(Arena *arena, Str site_root, Str out, Diags *diags)
{
    Str usual = path_join(arena, site_root, STR("out"));
    Str linked = file_real_path(arena, usual);

    for (Str folder = out; folder.len > 1; folder = path_folder(folder)) {
        if (str_eq(folder, usual) || str_eq(folder, linked) ||
            (has_file(arena, folder, STORE_LISTING) && !editions_is_secret(arena, folder))) {
            Diag *diag = diag_warning(diags, (Span){0},
                                      "the game master's edition, with every secret, goes into "
                                      "the players' folder " STR_FMT,
                                      STR_ARG(folder));
            diag->about_secrets = true;
            diag_hint(diag, "give it a folder of its own: --secrets --out gm-edition");
            return;
        }
    }
}

static bool is_among_records(Str path)
{
    for (size_t i = 0; i < COUNT_OF(record_folders); i++) {
        if (path_is_within(path, str_from(record_folders[i]))) {
            return true;
        }
    }

    /* The search data. People keep files of their own in assets/ itself. */
    return path_is_within(path, STR("assets")) && !str_is(path_folder(path), "assets") &&
           path_has_extension(path, "js") && ascii_is_digit(path_name(path).data[0]);
}

static void search_folder(Search *search, Str path, int depth);

/* Looks at something in the players' folder that this build did not make. */
static void search_entry(Search *search, Str path, int depth)
{
    Str whole = path_join(search->arena, search->out, path);
    struct stat status;
    if (lstat(whole.data, &status) != 0) {
        return;
    }

    search->met_other_folder |= S_ISDIR(status.st_mode) && !map_has(&search->folders, path);

    Diag *diag = NULL;
    if (S_ISDIR(status.st_mode) && editions_is_secret(search->arena, whole)) {
        diag = diag_warning(search->diags, (Span){0},
                            "the players' folder has a game master's edition, with every secret, "
                            "in " STR_FMT,
                            STR_ARG(whole));
        diag_hint(diag, "move it out or delete it before you publish");
    } else if (S_ISDIR(status.st_mode) && depth < LIMIT_NESTING) {
        search_folder(search, path, depth + 1);
    } else if (is_among_records(path)) {
        diag = diag_warning(search->diags, (Span){0},
                            "this build did not make " STR_FMT ", which may show a secret",
                            STR_ARG(whole));
        diag_hint(diag, "delete it, or move it out of the folders that Spellpress fills");
    }
    if (diag) {
        diag->about_secrets = true;
    }
}

static void search_folder(Search *search, Str path, int depth)
{
    DIR *folder = opendir(path_join(search->arena, search->out, path).data);
    if (!folder) {
        return;
    }

    StrList others = {0};
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        Str inner = path_join(search->arena, path, str_from(entry->d_name));
        if (entry->d_name[0] != '.' && !map_has(&search->made, inner)) {
            VEC_PUSH(search->arena, &others, inner);
        }
    }
    closedir(folder);

    for (size_t i = 0; i < others.len; i++) {
        search_entry(search, others.items[i], depth);
    }
}

bool editions_check_players_folder(Arena *arena, Str out, StrList made, Diags *diags)
{
    Search search = {.arena = arena, .diags = diags, .out = out};
    for (size_t i = 0; i < made.len; i++) {
        map_put(arena, &search.made, made.items[i], NULL);
        path_add_folders(arena, &search.folders, made.items[i]);
    }

    size_t warnings = diags->warnings;
    search_folder(&search, STR(""), 0);
    return diags->warnings == warnings && !search.met_other_folder;
}
