/* The names that a spell's fields go by, in every format, and which of them restate others. */
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/spell.h"

const FieldName spell_fields[] = {
    {"name", "spell name|spell|title", ROLE_PLAIN},
    {"text", "spell description|full description|long description|description html", ROLE_PLAIN},
    {"summary", "short description|short text|short desc|brief description|brief", ROLE_PLAIN},
    {"sections", NULL, ROLE_PLAIN},
    {"actions", NULL, ROLE_PLAIN},

    {"school", "school of magic|spell school|magic school|school name", ROLE_TELLING},
    {"subschool", "subschools|subschool text", ROLE_PLAIN},
    {"descriptors", "descriptor|descriptor text|descriptors text|types", ROLE_PLAIN},
    {"level",
     "levels|spell level|spell levels|level text|lvl|class level|class levels|spell grades|"
     "learned at|classes|class|class list",
     ROLE_TELLING},

    {"casting_time", "cast time|casting|time", ROLE_TELLING},
    {"components", "component|component text|components text|comp|comps", ROLE_TELLING},
    {"materials", "material components|material component", ROLE_PLAIN},
    {"material_costs", "material cost|gold cost|gp cost|component cost", ROLE_PLAIN},
    {"range", "spell range", ROLE_PLAIN},
    {"area", "area of effect|aoe|spell area", ROLE_PLAIN},
    {"effect", "effects|spell effect", ROLE_PLAIN},
    {"targets", "target|target or targets|target area|target or area", ROLE_PLAIN},
    {"duration", "spell duration", ROLE_PLAIN},
    {"saving_throw", "save|saves|saving throws|save info", ROLE_TELLING},
    {"spell_resistance", "sr|spell resistence|spell resist|spell res|resistance", ROLE_TELLING},
    {"source", "source book|sources|book|rulebook", ROLE_PLAIN},

    {"domains", "domain|cleric domain|druid domain|subdomain|subdomains", ROLE_PLAIN},
    {"bloodlines", "bloodline", ROLE_PLAIN},
    {"patrons", "patron", ROLE_PLAIN},
    {"deity", "deities", ROLE_PLAIN},

    {"mythic", "is mythic", ROLE_PLAIN},
    {"mythic_text", "mythic description", ROLE_PLAIN},
    {"augmented", "augmented text|mythic augmented", ROLE_PLAIN},
    {"haunt", "haunt statistics|haunt stats", ROLE_PLAIN},

    /* What settles an inferred fact. */
    {"hp_damage", NULL, ROLE_PLAIN},
    {"single_target", NULL, ROLE_PLAIN},
    {"targets_per_level", "targets per caster level", ROLE_PLAIN},
    {"metamagic", NULL, ROLE_PLAIN},

    /* Columns that hold a class's level. */
    {"sorcerer", "sor|sorc", ROLE_PLAIN},
    {"wizard", "wiz", ROLE_PLAIN},
    {"sorcerer_wizard", "sorcerer/wizard|sor/wiz|sorc/wiz|sor wiz|wiz/sor", ROLE_PLAIN},
    {"cleric", "clr", ROLE_PLAIN},
    {"cleric_oracle", "cleric/oracle", ROLE_PLAIN},
    {"druid", "drd", ROLE_PLAIN},
    {"ranger", "rgr", ROLE_PLAIN},
    {"bard", "brd", ROLE_PLAIN},
    {"paladin", "pal", ROLE_PLAIN},
    {"alchemist", NULL, ROLE_PLAIN},
    {"summoner", NULL, ROLE_PLAIN},
    {"witch", NULL, ROLE_PLAIN},
    {"inquisitor", NULL, ROLE_PLAIN},
    {"oracle", NULL, ROLE_PLAIN},
    {"antipaladin", NULL, ROLE_PLAIN},
    {"magus", NULL, ROLE_PLAIN},
    {"adept", NULL, ROLE_PLAIN},
    {"bloodrager", NULL, ROLE_PLAIN},
    {"shaman", NULL, ROLE_PLAIN},
    {"psychic", NULL, ROLE_PLAIN},
    {"medium", NULL, ROLE_PLAIN},
    {"mesmerist", NULL, ROLE_PLAIN},
    {"occultist", NULL, ROLE_PLAIN},
    {"spiritualist", NULL, ROLE_PLAIN},
    {"arcanist", NULL, ROLE_PLAIN},
    {"hunter", NULL, ROLE_PLAIN},
    {"skald", NULL, ROLE_PLAIN},
    {"investigator", NULL, ROLE_PLAIN},
    {"warpriest", NULL, ROLE_PLAIN},
    {"unchained_summoner", "summoner unchained|unsummoner", ROLE_PLAIN},

    /* Yes/no columns. */
    {"dismissible", "dismissable", ROLE_PLAIN},
    {"shapeable", "shapable", ROLE_PLAIN},
    {"verbal", NULL, ROLE_PLAIN},
    {"somatic", NULL, ROLE_PLAIN},
    {"material", NULL, ROLE_PLAIN},
    {"focus", "arcane focus", ROLE_PLAIN},
    {"divine_focus", NULL, ROLE_PLAIN},
    {"acid", NULL, ROLE_PLAIN},
    {"air", NULL, ROLE_PLAIN},
    {"chaotic", NULL, ROLE_PLAIN},
    {"cold", NULL, ROLE_PLAIN},
    {"curse", NULL, ROLE_PLAIN},
    {"darkness", NULL, ROLE_PLAIN},
    {"death", NULL, ROLE_PLAIN},
    {"disease", NULL, ROLE_PLAIN},
    {"draconic", NULL, ROLE_PLAIN},
    {"earth", NULL, ROLE_PLAIN},
    {"electricity", NULL, ROLE_PLAIN},
    {"emotion", NULL, ROLE_PLAIN},
    {"evil", NULL, ROLE_PLAIN},
    {"fear", NULL, ROLE_PLAIN},
    {"fire", NULL, ROLE_PLAIN},
    {"force", NULL, ROLE_PLAIN},
    {"good", NULL, ROLE_PLAIN},
    {"language_dependent", NULL, ROLE_PLAIN},
    {"lawful", NULL, ROLE_PLAIN},
    {"light", NULL, ROLE_PLAIN},
    {"meditative", NULL, ROLE_PLAIN},
    {"mind_affecting", NULL, ROLE_PLAIN},
    {"pain", NULL, ROLE_PLAIN},
    {"poison", NULL, ROLE_PLAIN},
    {"ruse", NULL, ROLE_PLAIN},
    {"shadow", NULL, ROLE_PLAIN},
    {"sonic", NULL, ROLE_PLAIN},
    {"water", NULL, ROLE_PLAIN},

    /* Other programs' bookkeeping, and columns that only repeat the rest. */
    {"id", "pk|uuid|guid|spell id|as spell id|altname|locked|model|img|ownership|_stats",
     ROLE_IGNORED},
    {"full_text", "link text|rated name|costly components|sla level", ROLE_IGNORED},
    {"treasure_tables",
     "arcane scroll weight|arcane scroll level|arcane scroll cost|divine scroll weight|"
     "divine scroll level|divine scroll cost|wand weight|wand level|wand cost|potion weight|"
     "potion level|potion cost",
     ROLE_IGNORED},

    {"D&D 5th edition",
     "higher level|higher levels|at higher levels|entries higher level|higher level slot|"
     "cantrip upgrade|dnd class|requires concentration|can be cast as ritual",
     ROLE_FOREIGN},
    {"Pathfinder 2nd edition", "traditions|heightened|heightening|heighten level", ROLE_FOREIGN},
    {0},
};

/* A house rule that rewrites a line would be contradicted by columns that restate the old one. */
static const struct {
    const char *line;
    const Choice *columns; /* named after these terms; or NULL */
    const char *others;
} restatements[] = {
    {"level", classes, "sorcerer_wizard|cleric_oracle"},
    {"descriptors", descriptors, NULL},
    {"components", components, "materials|material_costs"},
    {"duration", NULL, "dismissible"},
    {"area", NULL, "shapeable"},
    {"effect", NULL, "shapeable"},
    {"text", NULL, "sections"},
};

bool spell_field_superseded(Str amended_key, Str base_key)
{
    for (size_t i = 0; i < COUNT_OF(restatements); i++) {
        if (str_is(amended_key, restatements[i].line)) {
            const Choice *columns = restatements[i].columns;
            return (columns && term_find_key(columns, base_key) != TERM_UNKNOWN) ||
                   term_among(base_key, restatements[i].others);
        }
    }
    return false;
}
