/* The regular expressions that spells are read with. Every repeat is bounded or possessive, so
 * that the time taken is linear. */
#include "systems/dnd5e/patterns.h"

#include "base/buf.h"

#define SCHOOL "(?:abjur|conjur|divin|evoc|transmut)ation|enchantment|illusion|[a-z]{3,12}mancy"
#define ORDINAL "\\d(?:st|nd|rd|th)"
#define SPACE "(?: |\u00a0)"
#define LEVEL "(?:(?:" ORDINAL "|0)(?:-|" SPACE "|‑|–){0,2}level|level \\d|cantrip)"
#define ABILITY "strength|dexterity|constitution|intelligence|wisdom|charisma"
#define DAMAGE_TYPE                                                                                \
    "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|"      \
    "slashing|thunder)"
#define CONDITION                                                                                  \
    "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|" \
    "poisoned|prone|restrained|stunned|unconscious)"
#define LIST_OF(word) word "(?:(?:,| or| and|, or|, and) " word "){0,12}"

const Pattern dnd_patterns[DND_PATTERN_COUNT] = {
    [DND_FIND_TYPE_LINE] = {"level and school",
                            "^[*_> -]{0,6}((?:(?:" SCHOOL ") \\d|cantrip \\((?:" SCHOOL
                            ")\\)|" LEVEL "[-*_,; ]{1,6}(?:" SCHOOL
                            "|(?!spell|slot)[a-z]{3,20}(?=[*_]| \\())|(?:" SCHOOL
                            "|(?<=[*_])[a-z]{3,20})[*_,; ]{1,6}" LEVEL ")(?: spell)?"
                            "(?:[*_, ]{0,4}(?:\\([^()]{1,400}\\)|\\[[^]]{1,40}\\]|ritual)){0,3})"
                            "[*_.\\\\ ]{0,8}(?:<br ?/?>)?$",
                            "*3rd-level evocation (ritual)*"},
    [DND_FIND_TYPE_MARKUP] = {"level and school", "</?(?:em|i|b|strong|sup)>", "<sup>"},
    [DND_FIND_LAYOUT_LINE] = {"page layout",
                              "^(?:\\\\(?:page|column)[a-z]{0,10}(?: ?\\{[^}]*+\\})?|:++|\\}\\}|"
                              "\\{\\{[^ {}]*+|\\{\\{(?:pageNumber|footnote|artist)\\b.*+|"
                              "<div class=.(?:pageNumber|footnote).*+|\\{:[^}]*+\\}|`{6})$",
                              "{{pageNumber,auto}}"},
    [DND_FIND_INLINE_LAYOUT] = {"page layout",
                                "(?<= ):: |`(?:dice: ?)?(\\d{0,3}d\\d{1,3}[-+ \\d]{0,12})"
                                "(?:\\|[^`]{0,80})?`|\\{\\{[^ {}]{0,200}+ ?([^{}]{0,2000}+)\\}\\}|"
                                "(?<=\\))\\{[a-z-]{1,30}:[^{}]{1,200}\\}",
                                "`2d6`"},
    [DND_FIND_META_LINE] = {"front matter", "(?-i)^(?:([a-z_]{1,30}): |\\s)\\s*+(.*+)$",
                            "classes: bard"},
    [DND_FIND_CELL_EMPHASIS] = {"emphasis", "(?:\\*{1,3}|\\b_)([^*_<]{1,200}+)(?:\\*{1,3}|_\\b)",
                                "**Red.**"},
    [DND_FIND_CLASS_HEADING] = {"class lists", "^#{1,6} ([a-z ]{3,30}?) spell(?:s| list)$",
                                "### Bard Spells"},
    [DND_FIND_LEVEL_HEADING] = {"class lists", "^#{1,6} " LEVEL, "#### 1st Level"},
    [DND_FIND_LISTED_NAME] =
        {"class lists", "^(?:\\d{1,3}\\.)?[-+*_|\\[ ]{0,8}+([^]*_|(]{2,60}+)(?<!\\.)(?:$|[]*_|(])",
         "- [Kettle Call](kettle-call.md)"},
    [DND_FIND_TRAILING_LABEL] = {"closing lines",
                                 "^[*_ ]{0,4}(?:(classes|spell lists?|available for)|(sources?)|"
                                 "(subclasses))[*_]{0,3}[:.][*_]{0,3}\\s++(.{1,4000}?)[*_ ]{0,6}$",
                                 "**Classes**: Bard"},

    [DND_FIND_EMPHASIS] = {"emphasis", "\\*|\\b_|_\\b", "_Kettle Call_"},
    [DND_FIND_NAME_MARK] = {"name", " ?[(\\[](?:ritual|r)[)\\]]$", "Kettle Call (ritual)"},
    [DND_FIND_LEVEL] =
        {"level",
         "^(-?\\d{1,4})$|\\b(\\d{1,2})(?:st|nd|rd|th|[- ]level)|"
         "\\b(?:level|lvl|l)[-_. ]{0,2}(\\d{1,2})\\b|cantrip|^c$|(?<=[a-z] )(\\d)(?= \\(|$)",
         "3rd-level"},
    [DND_FIND_LEVEL_TAG] = {"tags", "(?:^|/)(?:level[-_/ ]?\\d|" ORDINAL "[- ]level|cantrips?)",
                            "spell/level/3"},
    [DND_FIND_CLASS] = {"classes",
                        "(?:and |[a-z\\d-]{1,30}_)?([^,;/|()\\[\\]\\s][^,;/|()\\[\\]]{0,200}+)"
                        "(?:\\(([^()]{0,200}+)\\)|\\[[^]]{0,200}+\\])?",
                        "Cleric (Life)"},
    [DND_FIND_BOOK_NOTE] = {"classes",
                            "^(?:optional|variant|legacy|revisited)$|\\d|(?-i)[A-Z][a-z]?[A-Z]",
                            "PHB'14"},
    [DND_FIND_TIME_CODE] = {"casting time",
                            "^(\\d{1,3})?[ _]?(?:(bonus(?:[-_ ]?action)?|ba)|(action|a)|"
                            "(reaction|r)|(min(?:ute)?|hour|hr|round|day)s?)\\.?$",
                            "bonus-action"},
    [DND_FIND_RITUAL_TIME] = {"casting time",
                              ",? ?(?:\\(?or (?:as a )?ritual\\)?|unless cast as a ritual|"
                              "\\((?:ritual|r)\\)|\\britual$|(?-i)(?<!^1) R$)",
                              "1 minute or Ritual"},
    [DND_FIND_TRIGGER] = {"casting time", "(?<=action)[,*]? \\(?(?=which|when|in response|taken)",
                          "1 reaction, which you take when a door slams"},
    [DND_FIND_CONCENTRATION] = {"duration",
                                "^(?:concentration|conc\\b\\.?|\\(c\\)|c(?=[, ]))[,;: ]{0,3}|"
                                ",? ?\\((?:concentration|conc\\.?|c)\\)|,? concentration$",
                                "Concentration, up to 1 minute"},
    [DND_FIND_DISTANCE] = {"range", "^(\\d[\\d,]{0,6})[- ]?(?:(mi)|f|'|$)", "120 feet"},
    [DND_FIND_LETTER] = {"components",
                         "\\G[,;/+&. ]{0,4}(?:(verbal|vocal|somatic|materials?)\\b|"
                         "([vsmr]{1,4})(?:gp)?(?![a-z'-]))",
                         "V, S"},
    [DND_FIND_PRICE] = {"material",
                        "(\\d{1,3}(?:,\\d{3})|\\d{1,7})\\+?[- ]?(?:(gp|gold)|[sc]p|"
                        "(?:silver|copper) (?:piece|coin))",
                        "a pearl worth 1,000+ GP"},
    [DND_FIND_EACH] = {"material", "\\b(?:each|per|every|apiece)\\b", "rings worth 50 gp each"},
    [DND_FIND_CONSUMED] = {"material", "(?<!not |n't |n’t )\\bconsume[sd]\\b", "a consumed wick"},
    [DND_FIND_PAGE] = {"source",
                       "(?:,? \\(?(?:p|pg|page)\\.? ?|(?<=[a-z])\\.)\\d{1,3}\\b.{0,300}+$",
                       "Almanac, p. 12"},
    [DND_FIND_PATHFINDER] = {"another game",
                             "\\b(?:standard|swift|immediate|full-round) action|"
                             "^(?:sorcerer/)?(?:wizard|cleric|druid|bard|sor/wiz) \\d\\b",
                             "1 standard action"},

    [DND_FIND_BLOCK_TAG] = {"description", "<(?:p|div|ul|ol|table|h[1-6])[ >]", "<p>"},
    [DND_FIND_BREAK_TAG] = {"description", "<br ?/?>", "<br>"},
    [DND_FIND_FLAT_TABLE] = {"tables", "\\|(?:(?! Table: )[^|\\n]++\\|)++",
                             "| a | b | |---|---| | c | d |"},
    [DND_FIND_ROW_GAP] = {"tables", "\\| \\|", "| |"},
    [DND_FIND_HIGHER_LABEL] = {"higher levels",
                               "(?:^ ?|(?<=\\. ))(?:(?:at" SPACE ")?higher" SPACE
                               "levels?|cantrip upgrades?|"
                               "using a higher.level spell slot|upcast(?:ing)?) ?(?:[.:]++ ?|$)",
                               "At Higher Levels. "},
    [DND_FIND_SHAPE] = {"area",
                        "\\b(?:foot|feet|mile|radius|high|tall|long|wide)[- ]"
                        "(cone|cube|cylinder|emanation|line|sphere)\\b|"
                        "\\b(line|cylinder) (?:of [a-z ]{1,30}|that is )?\\d",
                        "a 15-foot cone"},
    [DND_FIND_SAVE] = {"saving throw",
                       "\\b(?:an?|another|successful|DC \\d\\d) ((?:" ABILITY ")(?: or (?:" ABILITY
                       "))?) sav(?:ing throw|e)\\b|\\bmake (" ABILITY ") saving throws",
                       "a Wisdom saving throw"},
    [DND_FIND_ATTACK] = {"attack", "\\b(melee|ranged) spell attack", "a ranged spell attack"},
    [DND_FIND_DAMAGE] = {"damage",
                         "(?:\\d|\\d\\)|modifier|takes?|deals?|extra) (" LIST_OF(
                             DAMAGE_TYPE) ") damage|"
                                          "(?:choose|damage types?:|type:) (" LIST_OF(
                                              DAMAGE_TYPE) ")",
                         "2d6 cold or fire damage"},
    [DND_FIND_CONDITION] =
        {"conditions",
         "(?<!n't |n’t |not |if it |if you |while it )\\b(?:be|is|are|becomes?|"
         "falls?|falling|knocked|ha(?:s|ve) the|gains? the|it the) (?:also |magically )?"
         "(" LIST_OF(CONDITION) ")",
         "or be knocked prone"},
    [DND_FIND_DICE] = {"dice",
                       "\\b(\\d{1,3})d(\\d{1,3})\\b(?: ?\\+ ?(\\d{1,3})\\b)?"
                       "(?: (" DAMAGE_TYPE "))?(?: damage)?"
                       "( (?:\\+|plus) your spellcasting (?:ability )?modifier)?"
                       "( (?:and|plus) \\d{1,3}d)?",
                       "2d8 + 4 fire damage"},
    [DND_FIND_CANTRIP_STEP] = {"cantrip upgrade",
                               "\\b(5|11|17)(?:th)?(?:[- ]level)? \\(([^()]{1,20})\\)|"
                               "(?<!by )\\b(\\d{1,2}d\\d{1,2}|(?:two|three|four) [a-z]{3,12}) "
                               "(?:at|when you reach) (?:level )?(5|11|17)(?:th)?\\b",
                               "11th level (3d6)"},
    [DND_FIND_CANTRIP_DOUBT] = {"cantrip upgrade",
                                "\\b(?!(?:1|5|11|17)(?!\\d))\\d{1,2}"
                                "(?:(?:st|nd|rd|th)\\b| \\(\\d{1,2}d)|"
                                "\\blevels? (?!(?:1|5|11|17)\\b)\\d|"
                                "\\dd\\d{1,2}\\)(?!,? and |[,.]|$)|"
                                "\\dd\\d{1,2}\\), (?!and |or |at |\\d|level )",
                                "9th level (3d6)"},
    [DND_FIND_SLOT_STEP] =
        {"higher levels",
         "(?:^|(?:higher|above|level|slot), |\\. )"
         "(?:(?:it|(?=[^.,]{0,40}?(?:damage|healing|hit points))"
         "(?:the|all|both) (?:(?!you |against |to )[a-z()]{1,12} ){1,12}?)"
         " ?(?:increases?|grows?|rises?) by|"
         "(?:roll|add|(?:it|the spell) (?:deals|heals|restores)) an (?:additional|extra)) "
         "(\\d{1,2})d(\\d{1,3}),? (?:(?:" DAMAGE_TYPE ") )?(?:damage |hit points )?"
         "(?:for (?:each|every)|per) (two )?(?:spell )?(?:slot )?levels? "
         "above (?:the )?(\\d)(?:st|nd|rd|th)?(?: level)?(?:\\.|$|, and )",
         "the damage increases by 1d6 for each slot level above 3rd."},
    [DND_FIND_SLOT_DOUBT] = {"higher levels",
                             "\\b(?:dice|die|[2-9](?:nd|rd|th)|level \\d|doubles?|doubled)\\b",
                             "no more than ten dice"},
};

Str dnd_replace(Arena *arena, Scanner *scanner, size_t which, Str text, Str otherwise)
{
    Buf out = buf_new(arena);
    size_t done = 0;

    for (Match match = {0}; scan_next(scanner, which, text, &match); done = match.end) {
        Str kept = otherwise;
        for (size_t i = MATCH_MOST_GROUPS - 1; i > 0; i--) {
            kept = match.group[i].data ? match.group[i] : kept;
        }
        buf_add(&out, str_slice(text, done, match.start));
        buf_add(&out, kept);
    }
    if (done == 0) {
        return text;
    }

    buf_add(&out, str_skip(text, done));
    return buf_str(&out);
}
