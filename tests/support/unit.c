#include "support/unit.h"

#include "base/report.h"

int fixture_set_up(void **state)
{
    Arena *arena = arena_new();
    Fixture *fixture = NEW(arena, Fixture);
    *fixture = (Fixture){.arena = arena, .diags = diags_new(arena)};
    *state = fixture;
    return 0;
}

int fixture_tear_down(void **state)
{
    Fixture *fixture = *state;
    arena_free(fixture->arena);
    return 0;
}

const char *reported(Diags *diags)
{
    Buf out = buf_new(diags->arena);
    report_write(&out, diags, REPORT_TEXT);
    return buf_str(&out).data;
}

const char *reported_part(Diags *diags, const char *part)
{
    const char *all = reported(diags);
    return strstr(all, part) ? part : all;
}

const Source *source_of(Arena *arena, const char *path, const char *text)
{
    return source_new(arena, str_from(path), str_from(text));
}

size_t random_below(uint64_t *seed, size_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % bound;
}
