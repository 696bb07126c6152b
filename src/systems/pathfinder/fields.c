/* The names that a spell's fields go by, in every format, and which of them restate others. */
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/spell.h"

const FieldName pf_fields[] = {
    {"name", "spell name|spell|title", ROLE_PLAIN},
    {"text",
     "spell description|spell text|full description|long description|description html|"
     "description text|html description|description full|rules text",
     ROLE_PLAIN},
    {"text", "full text", ROLE_SPARE},
    {"summary", "short description|short text|short desc|brief description|brief", ROLE_PLAIN},
    {"sections", NULL, ROLE_PLAIN},
    {"actions", NULL, ROLE_PLAIN},

    {"school", "school of magic|spell school|magic school|school name", ROLE_IDENTIFIES_KIND},
    {"subschool", "subschools|subschool text|spell subschool", ROLE_PLAIN},
    {"descriptors",
     "descriptor|descriptor text|descriptors text|spell descriptor|spell descriptors|types",
     ROLE_PLAIN},
    {"level",
     "levels|spell level|spell levels|level text|lvl|class level|class levels|spell grades|"
     "learned at|classes|class list|class lists|spell lists|class/level|class & level",
     ROLE_IDENTIFIES_KIND},
    {"level", "class|class name|caster class|spell list", ROLE_ROW_PER_VALUE},

    {"casting_time", "cast time|casting|time|spell casting time", ROLE_IDENTIFIES_KIND},
    {"components", "component|component text|components text|comp|comps|spell components",
     ROLE_IDENTIFIES_KIND},
    {"materials", "material components|material component", ROLE_PLAIN},
    {"material_costs", "material cost|gold cost|gp cost|component cost", ROLE_PLAIN},
    {"range", "spell range|range text", ROLE_PLAIN},
    {"area", "area of effect|aoe|spell area", ROLE_PLAIN},
    {"effect", "effects|spell effect", ROLE_PLAIN},
    {"targets",
     "target|target or targets|target area|target or area|spell target|spell targets|"
     "target/area|area/target|target/effect|target/effect/area|target/area/effect|"
     "area/effect/target|effect/target/area",
     ROLE_PLAIN},
    {"duration", "spell duration|duration text|dur", ROLE_PLAIN},
    {"saving_throw", "save|saves|saving throws|save info|spell save|spell saving throw",
     ROLE_IDENTIFIES_KIND},
    {"spell_resistance", "sr|spell resistence|spell resist|spell res|resistance|resist",
     ROLE_IDENTIFIES_KIND},
    {"source", "source book|sources|book|rulebook|spell source", ROLE_PLAIN},

    {"domains", "domain|cleric domain|druid domain|subdomain|subdomains", ROLE_PLAIN},
    {"bloodlines", "bloodline", ROLE_PLAIN},
    {"patrons", "patron", ROLE_PLAIN},
    {"deity", "deities", ROLE_PLAIN},

    {"mythic", "is mythic", ROLE_FLAG},
    {"mythic_text", "mythic description", ROLE_PLAIN},
    {"augmented", "augmented text|mythic augmented", ROLE_PLAIN},
    {"haunt", "haunt statistics|haunt stats", ROLE_PLAIN},

    /* What settles an inferred fact. */
    {"hp_damage", NULL, ROLE_PLAIN},
    {"single_target", NULL, ROLE_PLAIN},
    {"targets_per_level", "targets per caster level", ROLE_PLAIN},
    {"metamagic", NULL, ROLE_PLAIN},

    /* Values for a caster, in place of those that are worked out. */
    {"cast_dc", NULL, ROLE_PLAIN},
    {"cast_range", NULL, ROLE_PLAIN},
    {"cast_area", NULL, ROLE_PLAIN},
    {"cast_effect", NULL, ROLE_PLAIN},
    {"cast_targets", NULL, ROLE_PLAIN},
    {"cast_duration", NULL, ROLE_PLAIN},
    {"cast_amounts", NULL, ROLE_PLAIN},

    /* Columns that hold a class's level. */
    {"sorcerer", "sor|sorc", ROLE_PLAIN},
    {"wizard", "wiz", ROLE_PLAIN},
    {"sorcerer_wizard", "sorcerer/wizard|sor/wiz|sorc/wiz|sor wiz|wiz/sor|wiz/sorc|wizard/sorcerer",
     ROLE_PLAIN},
    {"cleric", "clr", ROLE_PLAIN},
    {"cleric_oracle", "cleric/oracle|clr/orc", ROLE_PLAIN},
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
    {"dismissible", "dismissable", ROLE_FLAG},
    {"shapeable", "shapable", ROLE_FLAG},
    {"verbal", "v", ROLE_FLAG},
    {"somatic", "s", ROLE_FLAG},
    {"material", "m", ROLE_FLAG},
    {"focus", "arcane focus|f", ROLE_FLAG},
    {"divine_focus", "df", ROLE_FLAG},
    {"acid", NULL, ROLE_FLAG},
    {"air", NULL, ROLE_FLAG},
    {"chaotic", NULL, ROLE_FLAG},
    {"cold", NULL, ROLE_FLAG},
    {"curse", NULL, ROLE_FLAG},
    {"darkness", NULL, ROLE_FLAG},
    {"death", NULL, ROLE_FLAG},
    {"disease", NULL, ROLE_FLAG},
    {"draconic", NULL, ROLE_FLAG},
    {"earth", NULL, ROLE_FLAG},
    {"electricity", NULL, ROLE_FLAG},
    {"emotion", NULL, ROLE_FLAG},
    {"evil", NULL, ROLE_FLAG},
    {"fear", NULL, ROLE_FLAG},
    {"fire", NULL, ROLE_FLAG},
    {"force", NULL, ROLE_FLAG},
    {"good", NULL, ROLE_FLAG},
    {"language_dependent", NULL, ROLE_FLAG},
    {"lawful", NULL, ROLE_FLAG},
    {"light", NULL, ROLE_FLAG},
    {"meditative", NULL, ROLE_FLAG},
    {"mind_affecting", NULL, ROLE_FLAG},
    {"pain", NULL, ROLE_FLAG},
    {"poison", NULL, ROLE_FLAG},
    {"ruse", NULL, ROLE_FLAG},
    {"shadow", NULL, ROLE_FLAG},
    {"sonic", NULL, ROLE_FLAG},
    {"water", NULL, ROLE_FLAG},

    /* Other programs' bookkeeping, and columns that only repeat the rest. */
    {"id",
     "pk|uuid|guid|spell id|as spell id|altname|locked|model|img|ownership|_stats|unnamed: 0|index",
     ROLE_IGNORED},
    {"link_text", "rated name|costly components|sla level", ROLE_IGNORED},
    {"treasure_tables",
     "arcane scroll weight|arcane scroll level|arcane scroll cost|divine scroll weight|"
     "divine scroll level|divine scroll cost|wand weight|wand level|wand cost|potion weight|"
     "potion level|potion cost",
     ROLE_IGNORED},

    {"D&D 5th edition|dnd5e",
     "higher level|higher levels|at higher levels|entries higher level|higher level slot|"
     "cantrip upgrade|dnd class|requires concentration|can be cast as ritual",
     ROLE_FOREIGN},
    {"Pathfinder 2nd edition", "tradition|traditions|heightened|heightening|heighten level",
     ROLE_FOREIGN},
    {0},
};

/* A house rule that rewrites a line would be contradicted by columns that restate the old one. */
static const struct {
    const char *line;
    const Choice *columns; /* named after these terms; or NULL */
    const char *others;
} restatements[] = {
    {"level", pf_classes, "sorcerer_wizard|cleric_oracle"},
    {"descriptors", pf_descriptors, NULL},
    {"components", pf_components, "materials|material_costs"},
    {"duration", NULL, "dismissible"},
    {"area", NULL, "shapeable"},
    {"effect", NULL, "shapeable"},
    {"text", NULL, "sections"},
};

bool pf_field_superseded(Str amended_key, Str base_key)
{
    for (size_t i = 0; i < COUNT_OF(restatements); i++) {
        if (str_is(amended_key, restatements[i].line)) {
            const Choice *columns = restatements[i].columns;
            Str column = columns == pf_classes ? pf_class_of_column(base_key) : base_key;
            return (columns && term_find_key(columns, column) != TERM_UNKNOWN) ||
                   term_among(base_key, restatements[i].others);
        }
    }
    return false;
}
