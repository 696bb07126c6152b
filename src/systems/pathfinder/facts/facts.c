/* Every fact about a spell, with its query phrases and its formatter tags. */
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/getters.h"
#include "systems/pathfinder/facts/metamagic.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/spell.h"

/* clang-format off */
#define IS(what) {.yes = "is " what, .no = "is not " what}
#define HAS(what) {.yes = "has " what, .no = "does not have " what}
#define IS_ONE_OF(subject) {.yes = subject " is {choice}", .no = subject " is not {choice}"}
#define SAYS(subject) {.yes = subject " {text}"}
#define COMPARES(subject) {.yes = subject " {number}"}

#define VALUE(tag) {.name = (tag)}
#define WORD(tag, if_key, word) {.name = (tag), .key = (if_key), .literal = (word)}
#define PRINTED(tag, printer) {.name = (tag), .print = (printer)}
#define SHOWN(tag, field) {.name = (tag), .key = (field), .print = pf_print_shown_line}
#define PROSE(tag, field) {.name = (tag), .key = (field), .print = pf_print_section}

const Fact pf_facts[] = {
    /* School. */
    {"school", FACT_SET, pf_get_school, .choices = pf_schools, .open = true,
     .phrases = PHRASES(IS_ONE_OF("school")),
     .tags = TAGS(VALUE("school"), PRINTED("sch", pf_print_school_code)),
     .browsing = BROWSING("school", "School", "By school", .order = 30, .coloured = true),
     .filter = FILTER("school", "School", .order = 30, .colours_results = true)},
    {"subschools", FACT_SET, pf_get_subschools, .choices = pf_subschools, .open = true,
     .phrases = PHRASES(HAS("{choice}"), IS_ONE_OF("subschool")),
     .tags = TAGS(VALUE("subs"))},
    {"descriptors", FACT_SET, pf_get_descriptors, .choices = pf_descriptors, .open = true,
     .phrases = PHRASES(IS_ONE_OF("descriptor")),
     .tags = TAGS(VALUE("descriptors"), VALUE("desc-{choice}"), VALUE("desc-{separator}"))},

    /* Who casts it. */
    {"level", FACT_RANKS, pf_get_levels, .choices = pf_classes, .open = true,
     .most = HIGHEST_SPELL_LEVEL,
     .phrases = PHRASES(IS("{choice}"), COMPARES("{choice} level"), COMPARES("level")),
     .tags = TAGS(PRINTED("cls", pf_print_coded_levels),
                  PRINTED("class", pf_print_named_levels),
                  PRINTED("lvl-{choice}", pf_print_coded_levels),
                  PRINTED("lvl+{choice}", pf_print_named_levels),
                  PRINTED("level", pf_print_level),
                  PRINTED("level-text", pf_print_level_text)),
     .keys_are_classes = true,
     .browsing = BROWSING("class", "Class", "By class", .order = 20),
     .filter = FILTER("class", "Class", .order = 20, .number_name = "level",
                      .number_label = "Level")},
    {"domains", FACT_SET, pf_get_domains, .open = true,
     .phrases = PHRASES(HAS("domains"), IS_ONE_OF("domain")),
     .browsing = BROWSING("domain", "Domain", "By domain", " domain", .order = 40)},
    {"domain_levels", FACT_SET, pf_get_grants, GRANT_DOMAINS,
     .phrases = PHRASES(SAYS("domains")),
     .tags = TAGS(VALUE("domains"), VALUE("dmn-{separator}"))},
    {"bloodlines", FACT_SET, pf_get_grants, GRANT_BLOODLINES,
     .phrases = PHRASES(HAS("bloodlines"), SAYS("bloodlines")),
     .tags = TAGS(VALUE("bloodlines"), VALUE("bld-{separator}"))},
    {"patrons", FACT_SET, pf_get_grants, GRANT_PATRONS,
     .phrases = PHRASES(HAS("patrons"), SAYS("patrons")),
     .tags = TAGS(VALUE("patrons"))},
    {"deity", FACT_TEXT, pf_get_line, LINE_DEITY,
     .phrases = PHRASES(HAS("deity"), SAYS("deity")),
     .tags = TAGS(VALUE("deity"))},

    /* Casting. */
    {"casting_time", FACT_TEXT, pf_get_line, LINE_CASTING_TIME,
     .phrases = PHRASES(SAYS("casting time")),
     .tags = TAGS(VALUE("ct"))},
    {"casting_unit", FACT_SET, pf_get_keywords, KEYWORDS_CASTING_TIME, .choices = pf_casting_times,
     .phrases = PHRASES(IS_ONE_OF("casting time")),
     .tags = TAGS(WORD("ct-i", "immediate", "immediate"),
                  WORD("ct-s", "swift", "swift"),
                  WORD("ct-a", "standard", "standard action"),
                  WORD("ct+a", "standard", "std act"),
                  WORD("ct-f", "full round", "full round"),
                  WORD("ct-m", "minutes", "minutes"),
                  WORD("ct-h", "hours", "hours"))},
    {"components_text", FACT_TEXT, pf_get_line, LINE_COMPONENTS,
     .phrases = PHRASES(SAYS("components")),
     .tags = TAGS(VALUE("components-text"))},
    {"components", FACT_SET, pf_get_keywords, KEYWORDS_COMPONENTS, .choices = pf_components,
     .phrases = PHRASES(IS("{choice}")),
     .tags = TAGS(PRINTED("comp", pf_print_component_letters),
                  VALUE("components"),
                  WORD("v", "verbal", "V"),         WORD("verbal", "verbal", "verbal"),
                  WORD("s", "somatic", "S"),        WORD("somatic", "somatic", "somatic"),
                  WORD("m", "material", "M"),       WORD("material", "material", "material"),
                  WORD("f", "focus", "F"),          WORD("focus", "focus", "focus"),
                  WORD("df", "divine focus", "df"), WORD("div", "divine focus", "divine focus"))},
    {"gold_cost", FACT_NUMBER, pf_get_gold_cost,
     .phrases = PHRASES(COMPARES("gold cost")),
     .tags = TAGS(PRINTED("gold", pf_print_gold_if_any), VALUE("gold0"))},

    /* Reach. */
    {"range", FACT_TEXT, pf_get_line, LINE_RANGE,
     .phrases = PHRASES(SAYS("range")),
     .tags = TAGS(VALUE("rge"))},
    {"range_type", FACT_SET, pf_get_keywords, KEYWORDS_RANGE, .choices = pf_ranges,
     .phrases = PHRASES(IS_ONE_OF("range")),
     .tags = TAGS(WORD("rge-p", "personal", "personal"),
                  WORD("rge-s", "personal", "self"),
                  WORD("rge-t", "touch", "touch"),
                  WORD("rge-c", "close", "close"),
                  WORD("rge-m", "medium", "medium"),
                  WORD("rge-l", "long", "long"))},
    {"range_in_feet", FACT_NUMBER, pf_get_range_feet,
     .phrases = PHRASES(COMPARES("range in feet")),
     .tags = TAGS(VALUE("feet"))},
    {"area", FACT_TEXT, pf_get_line, LINE_AREA,
     .phrases = PHRASES(SAYS("area")),
     .tags = TAGS(SHOWN("area", "area"))},
    {"effect", FACT_TEXT, pf_get_line, LINE_EFFECT,
     .phrases = PHRASES(SAYS("effect")),
     .tags = TAGS(VALUE("effect"), SHOWN("effect-text", "effect"))},
    {"targets", FACT_TEXT, pf_get_line, LINE_TARGETS,
     .phrases = PHRASES(SAYS("target"), SAYS("targets")),
     .tags = TAGS(SHOWN("targets", "targets"))},
    {"shape", FACT_SET, pf_get_keywords, KEYWORDS_SHAPE, .choices = pf_shapes,
     .phrases = PHRASES(IS_ONE_OF("effect")),
     .tags = TAGS(WORD("eman", "emanation", "emanation"),
                  WORD("burst", "burst", "burst"),
                  WORD("cone", "cone", "cone"),
                  WORD("spread", "spread", "spread"),
                  WORD("line", "line", "line"),
                  WORD("cylinder", "cylinder", "cylinder"))},
    {"shapeable", FACT_FLAG, pf_get_flag, FLAG_SHAPEABLE,
     .phrases = PHRASES(IS("shapeable")),
     .tags = TAGS(WORD("shape", NULL, "shapeable"))},

    /* Duration. */
    {"duration", FACT_TEXT, pf_get_line, LINE_DURATION,
     .phrases = PHRASES(SAYS("duration")),
     .tags = TAGS(VALUE("dur"), SHOWN("duration", "duration"))},
    {"duration_unit", FACT_SET, pf_get_keywords, KEYWORDS_DURATION, .choices = pf_durations,
     .phrases = PHRASES(IS_ONE_OF("duration")),
     .tags = TAGS(WORD("dur-i", "instantaneous", "instantaneous"),
                  WORD("dur-r", "rounds", "rounds"),
                  WORD("dur-m", "minutes", "minutes"),
                  WORD("dur-h", "hours", "hours"))},
    {"dismissible", FACT_FLAG, pf_get_flag, FLAG_DISMISSIBLE,
     .phrases = PHRASES(IS("dismissible")),
     .tags = TAGS(WORD("dismiss", NULL, "dismissible"))},

    /* Defences. */
    {"saves", FACT_TEXT, pf_get_line, LINE_SAVE,
     .phrases = PHRASES(SAYS("saves"), SAYS("save")),
     .tags = TAGS(VALUE("save"))},
    {"save_type", FACT_SET, pf_get_keywords, KEYWORDS_SAVE, .choices = pf_saves,
     .phrases = PHRASES(IS_ONE_OF("save")),
     .tags = TAGS(WORD("fort-", "fort negates", "fort neg"),
                  WORD("fort/", "fort half", "fort half"),
                  WORD("fort%", "fort partial", "fort partial"),
                  WORD("ref-", "reflex negates", "reflex negates"),
                  WORD("ref/", "reflex half", "reflex half"),
                  WORD("ref%", "reflex partial", "reflex partial"),
                  WORD("will-", "will negates", "will negates"),
                  WORD("will/", "will half", "will half"),
                  WORD("will%", "will partial", "will partial"),
                  WORD("will!", "will disbelief", "will disbelief"))},
    {"spell_resistance", FACT_TEXT, pf_get_line, LINE_RESISTANCE,
     .phrases = PHRASES(SAYS("sr")),
     .tags = TAGS(VALUE("sr"))},
    {"sr", FACT_SET, pf_get_keywords, KEYWORDS_RESISTANCE, .choices = pf_resistances,
     .phrases = PHRASES(IS_ONE_OF("sr"),
                        {"sr affects object", "sr does not affect object", "object"}),
     .tags = TAGS(WORD("sr-", "no", "no"), WORD("sr+", "yes", "yes"))},

    /* The book, and what follows the description. */
    {"source", FACT_TEXT, pf_get_line, LINE_SOURCE,
     .phrases = PHRASES(SAYS("source")),
     .tags = TAGS(VALUE("source")),
     .browsing = BROWSING("source", "Source", "By source", .order = 90)},
    {"source_group", FACT_SET, pf_get_keywords, KEYWORDS_SOURCE, .choices = pf_source_groups,
     .phrases = PHRASES(IS_ONE_OF("source")),
     .filter = FILTER("source", "Source", .order = 90, .initialisms = "apg|arg|acg",
                      .colours_results = true)},
    {"mythic", FACT_FLAG, pf_get_flag, FLAG_MYTHIC,
     .phrases = PHRASES(IS("mythic")),
     .tags = TAGS(WORD("mythic", NULL, "mythic"),
                  PROSE("mythic-text", "mythic_text"),
                  PROSE("augmented", "augmented"),
                  PROSE("haunt", "haunt"))},

    /* Inferred on demand. */
    {"single_target", FACT_FLAG, pf_get_inferred, INFERRED_SINGLE_TARGET,
     .phrases = PHRASES(IS("single target"))},
    {"targets_per_level", FACT_FLAG, pf_get_inferred, INFERRED_TARGETS_PER_LEVEL, .costly = true,
     .phrases = PHRASES(HAS("targets per caster level"))},
    {"hp_damage", FACT_FLAG, pf_get_inferred, INFERRED_HP_DAMAGE, .costly = true,
     .phrases = PHRASES(IS("hp damage spell"))},
    {"metamagic", FACT_SET, pf_get_metamagic, .costly = true, .choices = pf_feat_choices,
     .phrases = PHRASES(IS("{choice}"))},

    {0},
};
/* clang-format on */
