/* A spell's headings, as each edition's books print them. */
#include "systems/dnd5e/spell.h"

#include "base/unicode.h"

Scanner dnd_scanner(const Record *record, Diags *diags)
{
    return (Scanner){
        .patterns = dnd_rules_of(record)->patterns, .diags = diags, .span = record->row.span};
}

Str dnd_ordinal(Arena *arena, int level)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return str_format(arena, "%d%s", level, endings[level >= 1 && level <= 3 ? level : 0]);
}

Str dnd_type_line(Arena *arena, const Record *record)
{
    const DndSpell *spell = dnd_spell_of(record);
    bool revised = dnd_rules_of(record)->revised;
    Str school = revised ? unicode_capitalize(arena, spell->school) : spell->school;
    Buf line = buf_new(arena);

    if (spell->level > 0 && revised) {
        buf_format(&line, "Level %d ", spell->level);
    } else if (spell->level > 0) {
        buf_format(&line, "%s-level ", dnd_ordinal(arena, spell->level).data);
    }
    buf_add(&line, school);
    if (spell->level == 0) {
        buf_add(&line, revised ? STR(" Cantrip") : STR(" cantrip"));
    }
    if (spell->flags[DND_RITUAL]) {
        buf_add(&line, revised ? STR(" (Ritual)") : STR(" (ritual)"));
    }
    return unicode_capitalize(arena, str_collapse_spaces(arena, buf_str(&line)));
}

Str dnd_names_text(Arena *arena, StrList names)
{
    StrList shown = {0};
    for (size_t i = 0; i < names.len; i++) {
        VEC_PUSH(arena, &shown, unicode_capitalize(arena, names.items[i]));
    }
    return str_join(arena, shown, STR(", "));
}

Str dnd_higher_label(const Record *record)
{
    if (!dnd_rules_of(record)->revised) {
        return STR("At Higher Levels");
    }
    return dnd_spell_of(record)->level == 0 ? STR("Cantrip Upgrade")
                                            : STR("Using a Higher-Level Spell Slot");
}
