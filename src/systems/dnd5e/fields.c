/* The names that a spell's fields go by, in every format, and which of them restate others. */
#include "systems/dnd5e/parts.h"
#include "systems/dnd5e/terms.h"

const FieldName dnd_fields[] = {
    {"name", "spell name|spell|title|spell title", ROLE_PLAIN},
    {"text",
     "spell description|spell text|full description|long description|description html|"
     "description text|rules text|entries|spell desc|descriptions",
     ROLE_PLAIN},
    {"text", "full text|details|content|effect|effects|spell effect|rules|info", ROLE_SPARE},
    {"summary", "short description|short desc|brief description|brief", ROLE_PLAIN},
    {"higher_levels",
     "higher level|at higher levels|at higher level|higher|higher level slot|higher level desc|"
     "higher level description|higher levels description|higher level text|higher spell slot|"
     "entries higher level|using a higher level spell slot|cantrip upgrade|upcast|upcasting|"
     "upcast description|higher spell slot desc|athigher|ahl",
     ROLE_PLAIN},

    {"level", "spell level|lvl|lv|level int|level number|level num|slot level|spell lvl",
     ROLE_IDENTIFIES_KIND},
    {"school", "school of magic|spell school|magic school|school name", ROLE_IDENTIFIES_KIND},
    {"type", "spell type", ROLE_PLAIN},
    {"level_and_school", "level/school|level & school|school and level|school/level|level school",
     ROLE_IDENTIFIES_KIND},
    {"classes",
     "class list|class lists|spell lists|dnd class|dnd classes|available classes|available to|"
     "available for|casters|spell classes|class names|used by|lists",
     ROLE_IDENTIFIES_KIND},
    {"classes", "class|class name|caster class|caster|spell list|spell class", ROLE_ROW_PER_VALUE},
    {"subclasses", "subclass|archetype|archetypes|domains|domain|circles|oaths|patrons",
     ROLE_PLAIN},

    {"casting_time", "cast time|casting|time|cast|time to cast|spell casting time|casting times",
     ROLE_IDENTIFIES_KIND},
    {"casting_time", "action type|action|activation", ROLE_SPARE},
    {"trigger", "reaction condition|casting trigger|reaction trigger|casting condition",
     ROLE_PLAIN},
    {"range", "spell range|range text|range/area|range area|range (area)|distance", ROLE_PLAIN},
    {"duration", "spell duration|duration text|dur", ROLE_PLAIN},
    {"components", "component|components text|comp|comps|spell components|vsm|v/s/m",
     ROLE_IDENTIFIES_KIND},
    {"verbal",
     "v|vocal|verbal component|requires verbal components|component verbal|is verbal|"
     "components verbal|has verbal",
     ROLE_FLAG},
    {"somatic",
     "s|somatic component|requires somatic components|component somatic|is somatic|"
     "components somatic|has somatic",
     ROLE_FLAG},

    /* Either a yes or no, or the thing itself. */
    {"material",
     "m|materials|material component|material components|requires material components|"
     "component material|components material|is material|has material|material specified|"
     "materials needed|material description|material desc|material text|material details|"
     "components desc|components materials needed|ingredients",
     ROLE_FLAG},
    {"material_cost", "cost|gold cost|gp cost|component cost|material costs", ROLE_FLAG},
    {"material_consumed", "consumed", ROLE_FLAG},

    {"ritual", "is ritual|can be cast as ritual|ritual casting|ritual spell|rit|r", ROLE_FLAG},
    {"concentration",
     "is concentration|requires concentration|needs concentration|conc|con|c|"
     "concentration required",
     ROLE_FLAG},
    {"source", "source book|sources|book|rulebook|spell source|document|document title",
     ROLE_PLAIN},
    {"adds_to", NULL, ROLE_PLAIN}, /* see model/additions.h */
    {"page", "page number|pg", ROLE_PLAIN},

    /* What settles a fact that is otherwise read from the description. */
    {"save", "saves|saving throw|saving throws|saving throw ability|save type|dc", ROLE_PLAIN},
    {"attack", "attack type|spell attack", ROLE_PLAIN},
    {"attack_or_save", "attack/save|save/attack", ROLE_PLAIN},
    {"damage_type", "damage types|damage inflict|damage|damage/effect", ROLE_PLAIN},
    {"conditions", "condition|condition inflict", ROLE_PLAIN},
    {"area", "area of effect|aoe|shape type|shape", ROLE_PLAIN},

    /* A column for each class. */
    {"artificer", NULL, ROLE_FLAG},
    {"bard", NULL, ROLE_FLAG},
    {"cleric", NULL, ROLE_FLAG},
    {"druid", NULL, ROLE_FLAG},
    {"paladin", NULL, ROLE_FLAG},
    {"ranger", NULL, ROLE_FLAG},
    {"sorcerer", "sorceror", ROLE_FLAG},
    {"warlock", NULL, ROLE_FLAG},
    {"wizard", NULL, ROLE_FLAG},

    /* Other programs' bookkeeping. */
    {"id",
     "pk|uuid|guid|spell id|key|model|img|ownership|_stats|unnamed: 0|index|url|updated at|layout|"
     "cssclass|cssclasses|obsidian ui mode|roll|attack roll|damage roll|range unit|shape size|"
     "shape size unit|target count|target type|heal at slot level|casting options|"
     "target range sort|document slug|document license url|document url",
     ROLE_IGNORED},

    {"Pathfinder 1st edition|pathfinder", "spell resistance|spell resistence|subschool",
     ROLE_FOREIGN},
    {"Pathfinder 2nd edition", "tradition|traditions|heightened|heightening", ROLE_FOREIGN},
    {0},
};

/* A house rule that rewrites a line would be contradicted by fields that restate the old one. */
static const struct {
    const char *line;
    const char *others;
} restatements[] = {
    {"casting_time", "trigger"},
    {"components", "verbal|somatic|material|material_cost|material_consumed"},
    {"material", "material_cost|material_consumed"},
    {"duration", "concentration"},
    {"text", "save|attack|attack_or_save|damage_type|conditions|area"},
};

bool dnd_field_superseded(Str amended_key, Str base_key)
{
    for (size_t i = 0; i < COUNT_OF(restatements); i++) {
        if (str_is(amended_key, restatements[i].line)) {
            return term_among(base_key, restatements[i].others);
        }
    }
    return str_is(amended_key, "classes") && term_find_key(dnd_classes, base_key) != TERM_UNKNOWN;
}
