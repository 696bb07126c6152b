/* Joins the wrapped lines of a spell that was pasted from a PDF. */
#pragma once

#include "text/unwrap.h"

static inline Str dcc_unwrap(Arena *arena, Str text)
{
    static const Compounds compounds = {
        .first_halves = "half|non|self|well|man|one|two|three|four|six|ten|twenty|thirty|ill",
        .second_halves =
            "sized|like|based|foot|level|dead|shaped|wide|long|handed|headed|eyed|born",
    };
    return unwrap_paragraphs(arena, text, &compounds);
}
