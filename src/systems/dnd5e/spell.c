/* A spell's headings, as each edition's books print them. */
#include "systems/dnd5e/spell.h"

#include "base/unicode.h"

Scanner dnd_scanner(const Record *record, Diags *diags)
{
    return (Scanner){
        .patterns = dnd_rules_of(record)->patterns, .diags = diags, .span = record->row.span};
}

Str dnd_ordinal(Arena *arena, const Labels *labels, int level)
{
    return labels_in(labels, "dnd5e", str_format(arena, "ordinal_%d", level));
}

Str dnd_type_line(Arena *arena, const Record *record)
{
    static const char *const keys[2][3] = {
        {"dnd5e.cantrip", "dnd5e.spell", "dnd5e.ritual"},
        {"dnd5e.cantrip_2024", "dnd5e.spell_2024", "dnd5e.ritual_2024"},
    };
    const DndSpell *spell = dnd_spell_of(record);
    const Labels *labels = record->labels;
    bool revised = dnd_rules_of(record)->revised;

    Str line = labels_value(labels, "school", spell->school);
    line = revised ? unicode_capitalize(arena, line) : line;
    if (spell->level != DND_NO_LEVEL) {
        line = LABEL(arena, labels, keys[revised][spell->level > 0], WITH_TEXT("school", line),
                     WITH_NUMBER("level", spell->level),
                     WITH_TEXT("ordinal", dnd_ordinal(arena, labels, spell->level)));
    }
    if (spell->flags[DND_RITUAL]) {
        line = LABEL(arena, labels, keys[revised][2], WITH_TEXT("type", line));
    }
    return unicode_capitalize(arena, str_collapse_spaces(arena, line));
}

Str dnd_names_text(Arena *arena, StrList names)
{
    StrList shown = {0};
    for (size_t i = 0; i < names.len; i++) {
        VEC_PUSH(arena, &shown, unicode_capitalize(arena, names.items[i]));
    }
    return str_join(arena, shown, STR(", "));
}

Str dnd_classes_text(Arena *arena, const Record *record)
{
    StrList classes = dnd_spell_of(record)->classes;
    StrList names = {0};
    for (size_t i = 0; i < classes.len; i++) {
        VEC_PUSH(arena, &names, labels_value(record->labels, "class", classes.items[i]));
    }
    return dnd_names_text(arena, names);
}

Str dnd_higher_label(const Record *record)
{
    const char *revised =
        dnd_spell_of(record)->level == 0 ? "dnd5e.cantrip_upgrade" : "dnd5e.higher_levels_2024";
    return labels_text(record->labels,
                       dnd_rules_of(record)->revised ? revised : "dnd5e.higher_levels");
}
