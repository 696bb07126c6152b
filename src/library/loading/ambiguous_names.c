/* Chooses between two records that a name fits equally well, or warns that it had to guess. */
#include "library/loading/ambiguous_names.h"

const Record *ambiguous_name_settle(const Names *names, Str name, const Record *found, Span span,
                                    Diags *diags)
{
    Arena *arena = diags->arena;
    const Record *other = found ? names_equal_fit(arena, names, name, found) : NULL;
    if (!other || str_eq(name, found->slug)) {
        return found;
    }
    if (str_eq(name, other->slug)) {
        return other;
    }

    Diag *diag = diag_warning(diags, span,
                              "'" STR_FMT "' fits two records, at " STR_FMT " and " STR_FMT
                              ", so the first is taken",
                              STR_ARG(name), STR_ARG(span_describe(arena, found->row.span)),
                              STR_ARG(span_describe(arena, other->row.span)));
    diag_hint(diag, "write the slug of the one that you mean: '" STR_FMT "' or '" STR_FMT "'",
              STR_ARG(found->slug), STR_ARG(other->slug));
    return found;
}
