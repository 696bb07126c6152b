/* The engine, where a test has to act in the middle of a build. */
#include "engine/engine.h"

#include "base/os/file.h"
#include "base/os/path.h"
#include "engine/folder.h"
#include "support/unit.h"

#include <fcntl.h>
#include <stdlib.h>

enum { KIND = 1 };

static const void *view_subject(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    hasher_add(hasher, str_from(output->subject));
    return output->subject;
}

/* Also creates the file that the context names, if there is one, as another program might. */
static void render_subject(Buf *out, const Output *output, const void *view, Job *job)
{
    buf_add(out, str_from(view));
    if (output->context) {
        file_save(str_from(output->context), STR("Left here."), job->diags);
    }
}

static Outcome build_page(Str root, const char *text, const char *stray_file, Diags *diags)
{
    Arena *arena = arena_new();
    Plan plan = {0};
    Output page = {.path = STR("spells/ash.html"),
                   .kind = KIND,
                   .context = stray_file,
                   .subject = text,
                   .view = view_subject,
                   .render = render_subject};
    VEC_PUSH(arena, &plan.outputs, page);

    Store *store = store_open(arena, root, path_join(arena, root, STR("out")), diags);
    Hash stamp = store_stamp(store);
    EngineOptions options = {.kinds = KIND, .threads = 1, .folder_stamp = &stamp};
    Outcome outcome = engine_build(arena, store, &plan, &options, diags);
    arena_free(arena);
    return outcome;
}

TEST(a_build_tells_another_programs_changes_from_its_own)
{
    char name[] = "/tmp/spellpress-engine-XXXXXX";
    Str root = str_from(mkdtemp(name));
    Str stray = path_join(arena, root, STR("out/spells/stray.html"));

    assert_false(build_page(root, "One", NULL, diags).was_disturbed);
    assert_false(build_page(root, "Two", NULL, diags).was_disturbed);
    assert_true(build_page(root, "Three", stray.data, diags).was_disturbed);
    assert_false(build_page(root, "Four", NULL, diags).was_disturbed);
    assert_quiet();
    folder_remove_tree(AT_FDCWD, name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(a_build_tells_another_programs_changes_from_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
