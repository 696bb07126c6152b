/* The keys of a spell's parts, and its class levels as rulebooks print them. */
#include "systems/pathfinder/spell.h"

const char *const pf_line_keys[LINE_COUNT] = {
    [LINE_CASTING_TIME] = "casting_time",
    [LINE_COMPONENTS] = "components",
    [LINE_RANGE] = "range",
    [LINE_AREA] = "area",
    [LINE_EFFECT] = "effect",
    [LINE_TARGETS] = "targets",
    [LINE_DURATION] = "duration",
    [LINE_SAVE] = "saving_throw",
    [LINE_RESISTANCE] = "spell_resistance",
    [LINE_SOURCE] = "source",
    [LINE_DEITY] = "deity",
};

const char *const pf_grant_keys[GRANT_COUNT] = {
    [GRANT_DOMAINS] = "domains",
    [GRANT_BLOODLINES] = "bloodlines",
    [GRANT_PATRONS] = "patrons",
};

const char *const pf_section_keys[SECTION_COUNT] = {
    [SECTION_MYTHIC] = "mythic_text",
    [SECTION_AUGMENTED] = "augmented",
    [SECTION_HAUNT] = "haunt",
};

Scanner pf_scanner(const Record *record, Diags *diags)
{
    const PfRules *rules = record->rules;
    return (Scanner){.patterns = rules->patterns, .diags = diags, .span = record->row.span};
}

/* Classes that share a list, which rulebooks print as one where their levels agree. */
static const char *const partners[][2] = {
    {"sorcerer", "wizard"},
    {"cleric", "oracle"},
    {"summoner", "unchained summoner"},
};

/* The class on the other side of a partnership that has the same level, or NULL. */
static const char *partner_of(const PfSpell *spell, const FactEntry *level, size_t side)
{
    for (size_t i = 0; i < COUNT_OF(partners); i++) {
        if (str_is(level->key, partners[i][side])) {
            const char *partner = partners[i][1 - side];
            const FactEntry *other = fact_entry(spell->levels, str_from(partner));
            return other && other->number == level->number ? partner : NULL;
        }
    }
    return NULL;
}

Str pf_spell_level_text(Arena *arena, const Record *record)
{
    const PfSpell *spell = pf_spell_of(record);
    Buf out = buf_new(arena);

    for (size_t i = 0; i < spell->given_levels; i++) {
        const FactEntry *level = &spell->levels.items[i];
        if (partner_of(spell, level, 1)) {
            continue;
        }

        buf_add(&out, out.len > 0 ? STR(", ") : STR(""));
        buf_add(&out, labels_value(record->labels, "class", level->key));

        const char *partner = partner_of(spell, level, 0);
        if (partner) {
            buf_add_char(&out, '/');
            buf_add(&out, labels_value(record->labels, "class", str_from(partner)));
        }
        buf_add(&out, level->key.len > 0 ? STR(" ") : STR(""));
        buf_add_int(&out, level->number);
    }
    return buf_str(&out);
}
