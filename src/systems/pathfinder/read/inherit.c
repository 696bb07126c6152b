/* Completes a short stat block. For a spell that functions like another, a rulebook prints only the
 * lines that differ. */
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/read/steps.h"
#include "text/plain.h"

/* A description with one of these words may be changing the line, which is then left empty. */
static const char *const words_of_line[] = {
    [LINE_CASTING_TIME] = "casting time|to cast",
    [LINE_COMPONENTS] = "component",
    [LINE_RANGE] = "range of|range is|its range|spell's range|spell’s range|greater range",
    [LINE_AREA] = "area|radius",
    [LINE_EFFECT] = "area|radius|summon|call",
    [LINE_TARGETS] = "affect|multiple",
    [LINE_DURATION] = "duration|lasts|permanent",
    [LINE_SAVE] = "no sav|not allow|not receive a sav|not get a sav",
    [LINE_RESISTANCE] = "spell resistance",
};

static bool is_short(const PfSpell *spell)
{
    const Str *lines = spell->lines;
    return !lines[LINE_CASTING_TIME].len || !lines[LINE_DURATION].len ||
           (!lines[LINE_RANGE].len && !lines[LINE_SAVE].len);
}

/* An area, an effect and targets each take the place of the others. A personal spell has no save.
 */
static bool rules_out(const PfSpell *spell, PfLine line)
{
    const Str *lines = spell->lines;
    if (line >= LINE_AREA && line <= LINE_TARGETS) {
        return lines[LINE_AREA].len || lines[LINE_EFFECT].len || lines[LINE_TARGETS].len;
    }
    return line >= LINE_SAVE && str_eq_nocase(lines[LINE_RANGE], STR("personal"));
}

/* Nothing is taken from a secret or unpublished spell, since the players may see this one. */
static bool may_inherit(const Record *record)
{
    return record->base && record->base->published && !record->base->secret &&
           is_short(pf_spell_of(record));
}

void pf_inherit(Arena *arena, Record *record)
{
    if (!may_inherit(record)) {
        return;
    }

    const PfSpell given = *pf_spell_of(record);
    PfSpell *spell = NEW(arena, PfSpell);
    *spell = given;
    record->data = spell;

    SpellLoader loader = {.arena = arena, .scratch = arena_new(), .record = record};
    loader.diags = diags_new(loader.scratch);
    loader.scanner = pf_scanner(record, loader.diags);

    Str description = plain_of(loader.scratch, record->text);
    for (PfLine line = 0; line <= LINE_RESISTANCE; line++) {
        if (!given.lines[line].len && !rules_out(&given, line) &&
            !phrases_occur(description, words_of_line[line])) {
            spell->lines[line] = pf_spell_of(record->base)->shown[line];
        }
    }
    pf_keywords_read(&loader);
    arena_free(loader.scratch);
}
