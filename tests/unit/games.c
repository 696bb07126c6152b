/* Choosing the game that reads a file, with an invented second game beside the real ones. */
#include "library/library.h"
#include "support/unit.h"
#include "systems/registry.h"

static void derive_nothing(Arena *arena, Record *record, Diags *diags)
{
    (void)arena, (void)record, (void)diags;
}

static const System other_game = {
    .id = "other",
    .kind = &spell_kind,
    .extensions = "md",
    .fields = (const FieldName[]){{0}},
    .facts = (const Fact[]){{0}},
    .derive = derive_nothing,
};

static const Library *load(Arena *arena, const char *conf, Diags *diags)
{
    static const char *const paths[] = {"content/spells/a.md", "content/spells/Guest/b.md",
                                        "content/spells/Guest/home/c.md",
                                        "content/spells/guests.md"};
    static const char *const names[] = {"Ember", "Ember", "Frost", "Gale"};

    Inputs *inputs = NEW(arena, Inputs);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Str text = str_format(arena, "---\nname: %s\n---\nIt glows.\n", names[i]);
        VEC_PUSH(arena, &inputs->files, source_of(arena, paths[i], text.data));
    }

    SystemList systems = systems_all(arena);
    VEC_PUSH(arena, &systems, &other_game);
    const Settings *settings = settings_read(arena, source_of(arena, "site.conf", conf), diags);
    return library_load(arena, systems, inputs, settings, (LibraryOptions){.threads = 1}, diags);
}

static const char *paths_of(Arena *arena, const Library *library)
{
    StrList paths = {0};
    for (size_t i = 0; i < library->records.len; i++) {
        VEC_PUSH(arena, &paths, library->records.items[i]->path);
    }
    return str_join(arena, paths, STR(" ")).data;
}

TEST(the_most_specific_section_chooses_and_a_second_game_has_its_own_folder)
{
    const Library *library = load(arena,
                                  "[files content\\spells\\guest\\home\\]\ngame = pathfinder\n"
                                  "[files spells/guest]\ngame = Other\n",
                                  diags);
    assert_int_equal(diags->errors, 0);
    assert_string_equal(paths_of(arena, library),
                        "spells/ember spells/other/ember spells/frost spells/gale");
    assert_ptr_equal(library_find(arena, library, STR("Ember"), &other_game)->system, &other_game);
    assert_ptr_equal(library_find(arena, library, STR("Ember"), library->game)->system,
                     library->game);
}

TEST(the_game_of_the_site_keeps_the_plain_addresses)
{
    const Library *library =
        load(arena, "[site]\ngame = other\n[files spells/a.md]\ngame = pathfinder\n", diags);
    assert_string_equal(paths_of(arena, library),
                        "spells/ember spells/pathfinder/ember spells/frost spells/gale");
}

TEST(an_unknown_game_and_a_path_with_no_file_are_reported)
{
    load(arena, "[site]\ngame = pathfindr\n[files spells/gone]\ngame = other\n", diags);
    const char *const parts[] = {"unknown game 'pathfindr'", "no file at content/spells/gone"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_string_equal(reported_part(diags, parts[i]), parts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_most_specific_section_chooses_and_a_second_game_has_its_own_folder),
        UNIT(the_game_of_the_site_keeps_the_plain_addresses),
        UNIT(an_unknown_game_and_a_path_with_no_file_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
