/* The labels of a spell's parts, and its class levels as rulebooks print them. */
#include "systems/pathfinder/spell.h"

const PfHeading pf_line_headings[LINE_COUNT] = {
    [LINE_CASTING_TIME] = {"casting_time", "Casting Time"},
    [LINE_COMPONENTS] = {"components", "Components"},
    [LINE_RANGE] = {"range", "Range"},
    [LINE_AREA] = {"area", "Area"},
    [LINE_EFFECT] = {"effect", "Effect"},
    [LINE_TARGETS] = {"targets", "Target"},
    [LINE_DURATION] = {"duration", "Duration"},
    [LINE_SAVE] = {"saving_throw", "Saving Throw"},
    [LINE_RESISTANCE] = {"spell_resistance", "Spell Resistance"},
    [LINE_SOURCE] = {"source", "Source"},
    [LINE_DEITY] = {"deity", "Deity"},
};

const PfHeading pf_grant_headings[GRANT_COUNT] = {
    [GRANT_DOMAINS] = {"domains", "Domains"},
    [GRANT_BLOODLINES] = {"bloodlines", "Bloodlines"},
    [GRANT_PATRONS] = {"patrons", "Patrons"},
};

const PfHeading pf_section_headings[SECTION_COUNT] = {
    [SECTION_MYTHIC] = {"mythic_text", "Mythic"},
    [SECTION_AUGMENTED] = {"augmented", "Augmented"},
    [SECTION_HAUNT] = {"haunt", "Haunt Statistics"},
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

Str pf_spell_level_text(Arena *arena, const PfSpell *spell)
{
    Buf out = buf_new(arena);

    for (size_t i = 0; i < spell->given_levels; i++) {
        const FactEntry *level = &spell->levels.items[i];
        if (partner_of(spell, level, 1)) {
            continue;
        }

        buf_add(&out, out.len > 0 ? STR(", ") : STR(""));
        buf_add(&out, level->key);

        const char *partner = partner_of(spell, level, 0);
        if (partner) {
            buf_format(&out, "/%s", partner);
        }
        buf_add(&out, level->key.len > 0 ? STR(" ") : STR(""));
        buf_add_int(&out, level->number);
    }
    return buf_str(&out);
}
