/* Pins the starter's workflow to the source of this very program. */
#include "cli/workflow.h"

#include "base/embedded.h"

#define EMPTY_SOURCE "SPELLPRESS_SOURCE: \"\"\n  SPELLPRESS_COMMIT: \"\""

Str workflow_fill_in(Arena *arena, Str path, Str text, Diags *diags)
{
    size_t at = str_find(text, STR(EMPTY_SOURCE));
    if (at == STR_NOT_FOUND) {
        return text;
    }

    if (embedded_origin[0] == '\0') {
        Diag *diag = diag_note(diags, span_of_file(source_new(arena, path, STR(""))),
                               "to publish on GitHub, fill in SPELLPRESS_SOURCE and "
                               "SPELLPRESS_COMMIT at the top of this file");
        diag_hint(diag, "they are the Git address where you got Spellpress, and a commit or tag");
        return text;
    }

    Str before = str_slice(text, 0, at);
    Str after = str_skip(text, at + strlen(EMPTY_SOURCE));
    return str_format(arena,
                      STR_FMT "SPELLPRESS_SOURCE: \"%s\"\n  SPELLPRESS_COMMIT: \"%s\"" STR_FMT,
                      STR_ARG(before), embedded_origin, embedded_commit, STR_ARG(after));
}
