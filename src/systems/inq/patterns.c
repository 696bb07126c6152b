/* The patterns of stat blocks. Repeats are bounded or possessive, so that time stays linear. */
#include "systems/inq/patterns.h"

#define TIER "\\((?<tier>troops?|elite|master|minion|horde)\\)"

/* The lines of a psychic power that is written out in full. */
#define POWER_PART                                                                                 \
    "(?:action|range|sustain(?:ed)?|description|threshold|focus (?:time|power(?: test)?)|"         \
    "overbleed|opposed|effects?|value|prerequisites?|subtypes?|duration) ?:"

static const Pattern table[P_COUNT] = {
    /* Cleaning */
    [P_IMAGE] = {"images", "!\\[[^\\]]{0,200}\\]\\([^)]{0,300}\\)|<!--.{0,200}?-->", "![a](b.png)"},
    [P_LINK] = {"links", "\\[([^\\[\\]]{1,200})\\]\\([^()\\s./#]{0,200}[./#][^()\\s]{2,300}\\)",
                "[Dodge](rules.md)"},
    [P_LINKED_LABEL] = {"linked labels",
                        "\\[\\[(?:[^|\\]]{0,200}\\|)?([^\\]]{1,60})\\]\\](?=\\*{0,2}:)",
                        "[[Wounds]]: 9"},
    [P_WIKI_LINK] = {"wiki links", "\\[\\[(?:[^|\\]]{0,200}\\|)?([^\\]]{1,200})\\]\\]",
                     "[[Fear|Dread]]"},
    [P_BREAK] = {"line breaks", "<br ?/?>|</(?:p|tr|li|div|h\\d)>|\\r|\\f", "<br>"},
    [P_TAG] = {"tags",
               "</?(?:b|i|u|strong|em|span|p|div|ul|table|tbody|thead|tr|h\\d)(?: [^<>]{0,200})?>|"
               "\\[/"
               "?(?:b|i|u|size|color|font|code|quote|spoiler|center|table|tr|list|edit)(?:=[^\\]]{"
               "0,60})?\\]|"
               "^```\\w*$|\\[\\[category:[^\\]]{1,100}\\]\\]|^>+|\\e\\[[\\d;]{0,20}m",
               "[b]"},
    [P_SPACE] = {"spaces",
                 "</?sup>|\\[/?t[dh]\\]|</?t[dh](?: "
                 "[^<>]{0,200})?>|\\xC2\\xA0|\\xE2\\x80[\\x80-\\x8A\\xAF]|"
                 "[\\x00-\\x09\\x0B-\\x1F]",
                 "<sup>"},
    [P_INVISIBLE] =
        {"invisible characters",
         "\\xC2\\xAD(?!$)|\\xE2\\x80[\\x8B\\x8E\\x8F]|\\xEF\\xBB\\xBF|\\\\(?=[*_\\[\\]+.()-])|"
         "\\\\$",
         "a\\*"},
    [P_SOFT_HYPHEN] = {"soft hyphens", "\\xC2\\xAD$", "con\u00AD"},
    [P_MATH] = {"mathematics",
                "\\$?\\^?\\{?(?:\\\\d?dagger ?){1,3}\\}?\\$?|\\$(?=[\\d(\\\\][^$]{0,40}\\$)|"
                "(?<=[\\d)])\\$",
                "$\\dagger$"},
    [P_MATH_TIMES] = {"mathematics", "\\\\times ?", "\\times 2"},
    [P_BULLET] = {"bullets", "^ *(?:•|●|▪|◦|·|<li>|\\[\\*\\]|[-*+](?= [a-z*\\[]| \\([a-z])) *",
                  "- Dodge"},
    [P_BOLD_LABEL] = {"bold labels",
                      "(?-i)(?<=[\\w.)]) (?=\\*\\*[A-Z][^*:]{1,50}(?::\\*\\*|\\*\\*:))",
                      "a. **Gear:**"},
    [P_BOLD_LEAD] = {"bold labels",
                     "(?-i)^(?:• )?\\*{2,3}([A-Z][^*:.]{2,50})(?:(?:\\.\\*{2,3}|"
                     "\\*{2,3}\\.)(?= [A-Z])|\\*{2,3}(?= [A-Z][a-z]{0,30} [a-z]))",
                     "**Pounce.** It leaps far."},
    [P_BOLD] = {"bold text",
                "(?|\\*\\*(?=[^ ,;)])(.{1,300}?)\\*\\*|__(.{1,300}?)__|'''(.{1,300}?)''')",
                "**Gear:**"},
    [P_ITALIC] =
        {"italic text",
         "(?<![\\w*)])(?|\\*(\\w[^*]{0,300}[\\w.:])\\*(?![\\w*])|_(\\w[^_]{0,300})_(?!\\w))",
         "*Gear:*"},
    [P_LIGATURE_FF_GAP] = {"split ligatures",
                           "(?-i)ﬀ (?=(?:ect|e[rdn]|ic|ort|ord|old|ing)|(?:in|le)s?\\b(?! ))",
                           "Eﬀ ect"},
    [P_LIGATURE_FF] = {"ligatures", "ﬀ", "ﬀ"},
    [P_LIGATURE_FI] = {"ligatures", "ﬁ", "ﬁ"},
    [P_LIGATURE_FL] = {"ligatures", "ﬂ", "ﬂ"},
    [P_LIGATURE_FFI] = {"ligatures", "ﬃ", "ﬃ"},
    [P_LIGATURE_FFL] = {"ligatures", "ﬄ", "ﬄ"},
    [P_SPACES] = {"runs of spaces", "  +", "a  b"},
    [P_LIGATURE_GAP] = {"split ligatures", "(?-i)((?<!sci-|hi-|\\bI)f[il]|\\bTh) (?=[a-z])",
                        "Refl exes"},
    [P_SPLIT_LABEL] =
        {"split labels",
         "(?-i)\\b([STWAGM]) (?=(?:kills|alents|raits|eapons|ounds|rmou?r|ear|ovement) ?:)",
         "T alents:"},
    [P_FUSED_LABEL] =
        {"fused labels",
         "(?-i)([a-z])(?=(?:Skills|Talents|Traits|Weapons|Wounds|Armou?r|Gear|Movement):)",
         "NoneGear:"},
    [P_RULED_LINE] = {"ruled lines",
                      "^ *(?:\\|[ :|]*+-{2}[-:| ]*+|-{3}[-:|+ ]*+|[=_*]{3,}+ *|\\{\\{[\\w "
                      "]{1,40}|\\}\\} *|\\{\\|.*|\\|[-}] *)$",
                      "|---|---|"},
    [P_TABLE_ROW] = {"table rows", "^ *(?:\\||! )|^(?!.{400})(?:[^|\\[:]{1,60}\\|){3}",
                     "| WS | BS |"},
    [P_WIKI_CELL] = {"table cells", "^ *!|!!", "! WS !! BS"},
    [P_DOUBLED_BAR] = {"table cells", "\\|\\||!!", "Knife || 1d5"},
    [P_WEAPON_HEADER] = {"weapon tables", "[|!\\t][ *_]{0,40}(?:damage|dmg|dam)\\b",
                         "| Name | Damage |"},
    [P_WEAPON_COLUMN] =
        {"weapon tables",
         "\\b(?:(damage|dmg|dam)|(range|rng)|(rof|rate of fire)|(pen|penetration|ap)|"
         "(clip|mag|ammo)|(reload|rld)|(weight|wt)|(availability|avail|avl))\\b(?! type)",
         "Pen"},
    [P_WEAPONS_LAST] = {"weapon tables", "\\b(?:weapons?|attacks):?\\s*$", "Weapons\n"},
    [P_HEADING] = {"headings", "^(?|#{1,6} (.*?)[ #]{0,8}|={2,6} ?(.*?) ?={2,6})$", "## Tactics"},
    [P_STACKED_CELL] = {"table cells", "^(?|\\((\\d\\d?)\\) ?(\\d{2,3})|([12]?\\d) (\\d{2,3}))$",
                        "10 50"},
    [P_TRAILING_CELL] = {"table cells", "^(\\d{2,3})(?| ?\\((\\d\\d?)\\)| (\\d))$", "50 (10)"},

    /* Tidying */
    [P_MARK] = {"footnote marks", "(?-i)(?:†|‡|\\*|¹|²|³){1,4}|\\([a-h]\\)", "†"},
    [P_LOOSE_SPACE] = {"loose spaces", "(?<=\\() | (?=[,;)])", "a ,"},
    [P_ASTERISK] = {"asterisks", "\\*", "*"},
    [P_PARAGRAPH_END] = {"paragraphs", "(?<=[.!?:])\\n\\s{0,200}?\\n|\\n(?=•|" POWER_PART ")",
                         "End.\n\nNext"},
    [P_DASH] = {"dashes", "–|—|−|‒|‑", "–"},
    [P_MINUS] = {"dashes", "(?<=[ (])(?:–|−)(?=\\d)", " –10"},
    [P_TIMES] = {"times signs", "×", "×"},
    [P_PROSE] =
        {"sentences",
         "(?-i)\\b(?:is|are|was|has|have|may|can|cannot|must|will|its|their|they|it|he|she|"
         "his|her|this|that|which|who|when|if|any|gains?|counts?|does|see|following|uses|"
         "knows|rolls? \\dd\\d+|takes|suffers?|deals|makes|causes|never|[Ii]nclud(?:es|ed|ing))\\b",
         "it bites"},

    /* The title and the characteristics */
    [P_GRID_TOKEN] =
        {"characteristics",
         "(?<![a-z'])(?<!’)(?:(weapons? skill|w ?s)|(ballistic skill|b ?s)|(strength|str|s)|"
         "(toughness|tough|tgh|tou|t)|(agility|agi|agl|a ?g)|(intelligence|i ?n ?t)|"
         "(perception|p ?e ?r)|(will ?power|will?|w ?p)|(fellowship|f ?e ?l)|(influence|"
         "infamy|infl?|ifl))(?![a-z]|\\dd\\d)(?: \\([a-z]{1,3}\\))?|[(\\[] ?"
         "(?:[a-z]{1,3}b:? ?)?(\\d\\d?) ?[)\\]]|(?<![\\d+]|\\dd|\\d-)(\\d{1,4})(?![\\da-z]|"
         "-\\d)%?|((?!(?<=\\d)-\\d)(?:-|–|—|−){1,3}(?![a-z])|n/a)",
         "WS"},
    [P_GRID_GAP] = {"characteristics", "^(?:[\\s:,;|=*./]++|†|•)*+$", " | "},
    [P_GRID_LABEL] = {"characteristics",
                      "^(?:main |game |combat |npc )?(?:characteristics?|stats?|statistics|"
                      "stat ?block|attributes?|profile)(?: value| score| bonus){0,2} ?:?$",
                      "Stats:"},
    [P_TITLE] = {"titles",
                 "^(?:(?:name|npc) ?[:=] ?)?(?<name>[^:]{1,90}?)(?: ?" TIER ")?"
                 "(?: ?(?<profile>profile|stat ?block|stats|characteristics)"
                 "(?::| ?" TIER "|(?<variant> (?:-|–|—) [a-z][^:.]{1,40}| "
                 "\\([^():]{1,40}\\)))?)?(?(<tier>)(?:\\s(?<wounds>\\d{1,3}))?)(?: (?:-|–|"
                 "—))?$",
                 "Sump Mauler (Elite) Profile"},
    [P_NO_TITLE] =
        {"titles",
         "^(?:main |secondary |game |combat |npc )?(?:profile|stat "
         "?block|stats|statistics|characteristics|"
         "attributes|description|edit)$|^(?:stat|characteristic|attribute)s? (?:value|score)|"
         "\\dd\\d|[.,;]$|^[^a-z\\x80-\\xFF]*$|^..?$",
         "Main Profile"},
    [P_NAME_FILLER] = {"titles", "\\b(?:the|an?|of|profile)\\b|\\([^()]{0,40}\\)|(?<=[a-z]{3})s\\b",
                       "The Hounds"},
    [P_SUBHEADING] =
        {"headings",
         "^(?:special|tactics|combat|notes?|gm|secrets?|background|history|description|"
         "appearance|personality|behaviou?r|adventure|plot|hooks?|using|variants?|loot)\\b",
         "Tactics"},
    [P_HIDING_MARKER] = {"secret passages", "%%|:::|\\[!|\\bclass ?=|<!--(?!.{0,200}?-->)",
                         "::: secret"},
    [P_PAIRED_MARKER] = {"secret passages",
                         "%%|:{3,}|<!--|-->|</?(?:div|section|aside|details|span)\\b", "</div>"},
    [P_ITALIC_LINE] = {"titles", "^ *[*_][^*_]{1,90}[*_]\\s{0,3}$", "*Human, Elite*"},
    [P_FILE_NAME_GAP] = {"file names", "[-_]", "dock-officer"},
    [P_ENDS_WITH_TIER] = {"tiers", "\\((?:troops?|elite|master)\\)\\s*$", "Warden (Elite)\n"},
    [P_PAGE_NUMBER] = {"page numbers", "^(?:(?:page|p\\.) ?)?\\d{1,3}$", "91"},
    [P_RUNNING_HEAD] = {"running heads",
                        "(?-i)\\G(?:\\d{1,3} ?)?(?:(?i:chapter|appendix) \\w{1,9}|(?i:appendix)|"
                        "[IVX]{1,5})\\s{0,3}:\\s{0,3}[A-Za-z][^\\n:.(]{2,50}(?=\\n)",
                        "XIII: Adversaries\n"},
    [P_BARE_HEADING] = {"headings",
                        "(?-i)^[A-Z](?:[A-Za-z'-]|’){2,20}"
                        "(?: "
                        "(?:[A-Z](?:[A-Za-z'-]|’){0,20}|an?|the|of|and|in|on|to|for|from|over|"
                        "under|into|&)){0,5}$",
                        "Foes of the Coast"},
    [P_BOOK_PART] =
        {"running heads",
         "^(?:\\d{1,3} )?(?:adversaries|bestiary|appendix(?: \\w{1,4})?)(?: \\d{1,3})?$",
         "Adversaries"},
    [P_AWAITS_NUMBER] =
        {"labels",
         "(?:[:(/+]|\\b(?:wounds|move(?:ment)?|speed|tb|half|full|charge|run|threat|pen|clip|"
         "rld|reload|all|head|arms|body|legs|ap|fear|rating|flyer|points))$",
         "Wounds:"},

    /* Labels */
    [P_KNOWN_LABEL] =
        {"labels",
         "(?<![a-z'-])(?|(?:(?:melee|ranged|natural) )?(weapons?|"
         "attacks)(?:(?: and | & |/)(?:gear|equipment|armou?r)(?= ?:))?|"
         "((?:skills|talents)(?:(?: and | & | ?/ ?|, )(?:talents|traits)){1,2}|"
         "move(?:ment)?|speed|(?:total )?wounds|total\\s\\s?tb|"
         "(?:total )?toughness bonus|(?:(?<![^\\n])natural )?armou?r(?: "
         "points)?|skills?|talents?|traits?|"
         "gear|equipment|(?:minor |major )?psychic\\s\\s?(?:powers?|techniques|"
         "abilities)|threat(?:\\s\\s?(?:rating|level))?|"
         "insanity(?:\\s\\s?points)?|corruption(?:\\s\\s?points)?|demeanou?rs?|"
         "fate(?: points?| threshold)?|fatigue|special\\s\\s?(?:rules|abilities)|"
         "(?<![a-z] )(?:abilities(?=:?\\n)|(?:(?:minor |major )?powers|wargear|melee|ranged|attack|"
         "inventory|possessions|hp|ap|"
         "fp)(?= ?:))))(?![a-z])(?:\\s{0,2}\\([^()]{1,40}\\)(?= ?:))?(?<colon> ?[:=]|"
         " (?:-|–|—)(?= \\w))?",
         "Armour (Machine):"},
    [P_BARE_LABEL] =
        {"labels", "^(?:(skills|talents|traits)|weapons|armou?r|gear|equipment|psychic\\s+\\w+)$",
         "Armour"},
    [P_MIXED_LABEL] = {"labels", "(?:skills|talents).{1,5}(?:talents|traits)",
                       "Talents and Traits"},
    [P_WEAK_WEAPON_LABEL] = {"labels", "^(?:melee|ranged|attack)$", "Melee"},
    [P_OTHER_LABEL] = {"labels",
                       "(?-i)^(?:(?:†|‡|\\*|•)\\s{0,3}){0,4}(?<name>(?:[\\w\"']|"
                       "[\\xC3-\\xE1\\xE3-\\xEF]|“|‘|"
                       "’)[^:.;()\\n]{1,60}?(?: ?\\([^()\\n]{1,40}\\))?) ?(?:†|"
                       "\\*){0,3} ?(?::(?!//)|(?<dash>(?<= )(?:-|–|—) (?![^\\n]{0,60}:)))",
                       "†Highly Acidic: It burns"},
    [P_ROLL] = {"labels", "^\\d{1,3}(?:\\+| ?(?:-|–|or|to) ?(?:\\d{1,3}|more|less))?$", "1–2"},
    [P_BOLD_LINE] = {"headings",
                     "^(?:\\*\\*|__|\\[b\\]|<b>)[^*_\\[<.]{2,50}(?:\\*\\*|__|\\[/b\\]|"
                     "</b>)\\s{0,3}$",
                     "**Howl**"},
    [P_SENTENCE_END] = {"sentences", "(?<=[.!]) (?=\\S)", "None. Stealth:"},
    [P_LOWER_CASE_WORD] =
        {"labels",
         "(?-i)(?<![^ ])(?!(?:an?|the|of|in|on|to|by|at|for|from|with|and|or|is|it|no|not|as|"
         "into|upon|through|without|beyond)\\b)[a-z]",
         "suffer the following"},
    [P_UNFINISHED] = {"unfinished lines",
                      "(?:[,:(-]|\\b(?:an?|the|its|their|of|and|or|with|following|natural|"
                      "unnatural|preternatural|"
                      "improved|exotic|melee|basic|heavy|silent|power|psychic))$",
                      "Improved Natural"},
    [P_FOOTNOTE] = {"footnotes",
                    "(?-i)^(?:• )?((?:(?:†|‡|\\*|¹|²|³) ?){1,4}|\\([a-h]\\)):?\\s{0,3}"
                    "(?=[A-Za-z])",
                    "†Includes the bonus"},
    [P_PANEL_MOVEMENT] = {"movement",
                          "\\bhalf(?: move)?:?\\s{1,3}\\d{1,3}m?[\\s,/|"
                          "]{1,4}full(?: move)?:?\\s{1,3}\\d",
                          "halF 2 Full 4"},
    [P_HIT_LOCATIONS] = {"hit locations",
                         "(?(DEFINE)(?<place>\\s{0,3}\\b(?:h|b|[al][rl]|r[al]|la):?"
                         "(?:\\s\\(?\\d\\d(?:-|–)\\d{2,3}\\)?)?+)(?<points>\\s{1,3}\\(?(?:\\d\\d?(?"
                         "!\\d)|-|–|—)\\)?))"
                         "\\b(?=h\\b)(?:(?:(?&place)(?&points){2}){6}|(?:(?&place)(?&points)){6})",
                         "H 3 AR 5 AL 5 B 6 LR 5 LL 5"},
    [P_HIT_LOCATION] =
        {"hit locations",
         "\\b(?:(h)|(a[rl]|[rl]a)|(b)|(l[rl]|rl)):?(?:\\s\\(?\\d\\d(?:-|–)\\d{2,3}\\)?)?+"
         "\\s{1,3}\\(?(\\d\\d?|-|–|—)\\)?(?:\\s{1,3}\\(?(\\d\\d?|-|–|—))?",
         "AR 11-20 2 5"},
    [P_PANEL_WEAPON] =
        {"weapons",
         "^(?<name>[^\\n:,]{2,60}?)\\s{1,3}(?=class:?\\s{1,3}(?:melee|thrown|pistol|basic|"
         "heavy|exotic|vehicle)\\b)",
         "Pole Class melee"},
    [P_PANEL_END] = {"weapons", "\\bspecial ?:\\s{0,3}(?:[^\\n]{0,200},\\n){0,3}[^\\n]{0,400}",
                     "Special: Tearing\nNext"},
    [P_SUBLABEL] =
        {"labels", "^(?:half|full|charge|run|(?:left |right )?(?:head|arms?|body|legs?)|all|ap)\\b",
         "Head"},
    [P_PANEL_PART] =
        {"weapons",
         "^(?:class|rng|range|rof|dmg|damage|pen|ap|clip|rld|reload|wt|avl|special|qualities)\\b",
         "speCial: reliable"},
    [P_POWER_PART] = {"psychic powers", "^" POWER_PART, "Sustained: Yes"},
    [P_LIST_REMAINDER] = {"list items", "[.,]$|\\),|\\+\\d0\\b", "Lore (War), Dodge"},
    [P_VARIANT] = {"variants",
                   "\\b(?:profile above|(?:above|same|previous) profile|us(?:es?|ing) the "
                   "[^.]{1,50} profile)\\b",
                   "Use the profile above"},
    [P_PSY_RATING] = {"labels", "^(?:psy(?:chic)?[ -]?rating|pr):? ?(\\d\\d?)$", "Psy Rating 4"},

    /* Signs of a misreading */
    [P_FIELD_WORD] = {"labels",
                      "\\b(?:skills|talents|traits|gear|equipment|(?<!navigator )powers|"
                      "weapons|armou?r|wounds|movement|fate)\\b",
                      "Trained Skills"},
    [P_ENTRY_END] = {"list items", "^ ?(?:[,;(+\\d]|$)", ", Jaded"},
    [P_STRAY_HEADER] = {"characteristics", "\\bws\\W{1,3}bs\\W{1,3}s(?:tr)?\\b.*", "WS BS S T A I"},
    [P_LONE_WORDS] = {"list items",
                      "(?-i)^(?!\\S+(?: \\S+)?\\.\\z)[A-Z][^\\d,;:()\\[\\]\\n]{1,80}\\z",
                      "Hunts at night"},
    [P_LOOSE_LABEL] = {"labels",
                       "(?-i)^[A-Z](?:[A-Za-z]{2,20}(?: [A-Z][a-z]{1,20}){0,2}\\.|"
                       "[^:.,]{2,40}:) [A-Z]",
                       "Eyes in the dark: It sees"},
    [P_WHOLE_PROFILE] = {"weapon profiles",
                         "\\b\\d{0,2}d(?:10|5)(?: ?[+-] ?\\w{1,2})? ?(?:[eirx]?[;,]? ?pen\\b|"
                         "[eirx](?=[;,)]))",
                         "1d10+4 R; Pen 2"},
    [P_ARMOUR_POINTS] = {"armour", "\\b(?:(?:all|body|ap):? ?\\d\\d?|\\d\\d? (?:all|body|ap))\\b",
                         "Body 3"},

    /* Fields */
    [P_MOVEMENT] =
        {"movement",
         "^(?:(?:fly|hover|burrow|swim)[a-z]{0,4}:? (?:\\d\\d? \\()?)?\\K"
         "(?:half(?: move)?:? ?)?(\\d{1,4}|-{1,2})m?(?: ?[/,|] ?| )(?:full"
         "(?: move)?:? ?)?(\\d{1,4}|-{1,2})m?(?: ?[/,|] ?| )(?:charge:? ?)?(\\d{1,4}|-{1,2})m?"
         "(?: ?[/,|] ?| )(?:run:? ?)?(\\d{1,4}|-{1,2})m?(?!\\d)",
         "3/6/9/18"},
    [P_ODD_REMARK] = {"remarks",
                      "(?:\\([^()]{0,200}\\)|\\d{1,3}(?:/\\d{1,3}){3})(*SKIP)(*FAIL)|[:\\d]",
                      "Size: Hulking"},
    [P_NUMBER] = {"numbers", "(?<!\\d)\\d{1,6}(?!\\d)", "12"},
    [P_NONE] = {"empty lists", "^(?:none|nil|n/a|(?:-|–|—){1,3})\\.?$", "None"},
    [P_ARMOUR_TOKEN] = {"armour",
                        "\\b(?:(head|h(?=:? ?\\d))|(arms?|(?:fore|front)[ "
                        "-]?(?:legs?|limbs?)|a(?=:?\\d|: \\d))|(body|torso|chest|"
                        "b(?=:? ?\\d))|(legs?|(?:hind|rear|back)[ -]?(?:legs?|limbs?)|l(?=:? "
                        "?\\d))|(all(?: others?)?|others?|elsewhere|everywhere|"
                        "rest)(?: locations| over)?)(?![a-z])|(?<![\\d+-]|mk|mk |mk\\. |mark |"
                        "horde |rating |\\dd|x|xv)(?:ap:? ?)?(\\d{1,3})(?:(?: ?aps?| points?)\\b|"
                        "(?![\\w%]))",
                        "All 6"},
    [P_ARMOUR_JOIN] = {"armour", "^(?:[ ,/&]|and){0,8}$", " and "},
    [P_ARMOUR_LINK] = {"armour", "^(?:[ :;,=(\\[-]|on|to|the){0,8}$", ": "},
    [P_ARMOUR_EXCEPTION] = {"armour", "^[ ,(]{0,3}(?:except|but|save)(?: for| on)?(?: the)? $",
                            " except the "},
    [P_ARMOUR_LIMBS] = {"armour", "(?<!fore[ -]|front[ -]|hind[ -]|rear[ -]|back[ -])\\blimbs\\b",
                        "Limbs 3"},
    [P_ARMOUR_LAYERS] = {"armour",
                         "\\d[^\\d]{0,60}?\\bor\\b[^\\d]{0,60}\\d|\\d\\)? ?\\+ ?(?:\\d(?!\\d)|"
                         "[a-z])|\\d[a-z ]{0,20}\\)[^()]{1,60}\\((?:all \\d|\\d\\d? all)|"
                         "\\b(?:all \\d\\d?|\\d all)\\)[^()]{1,60}\\([a-z, ]{0,30}\\d",
                         "Body 4+2"},
    [P_NO_ARMOUR] = {"armour", "^0$|^[^\\d(]{1,60}\\((?:none|no armou?r|0)\\)$", "Rags (none)"},
    [P_CONJUNCTION] = {"conjunctions", "^(?:(?:and|or|either|plus|with|also|&|(?-i:an?)) ){1,4}",
                       "and either "},
    [P_ITEM_BONUS] = {"bonuses", "^ ?(\\+ ?\\d{1,3}|-\\d{1,3}\\b)%?", "+ 10"},
    [P_ITEM_QUANTITY] = {"quantities", "^ ?(?|(?:x|×) ?(\\d{1,3})|(\\d{1,3}) ?x)\\b", "x2"},
    [P_ITEM_RATING] = {"ratings", "^ ?(\\d{1,3})\\b", " 4"},
    [P_ITEM_NAME_END] = {"list items", "[(\\[]|\\+ ?\\d| -\\d| (?:x|×) ?\\d{1,3}\\b", "Dodge +10"},
    [P_ITEM_TAG] = {"characteristic tags",
                    "^(?:ws|bs|s|str|t|ag|agi|int|per|wp|fel)(?: ?[/,] ?[a-z]{1,3})?(?= ?\\+|$)",
                    "Per +10"},
    [P_UNNATURAL] =
        {"unnatural traits",
         "\\b(?:(weapon skill|ws)|(ballistic skill|bs)|(strength|str|s)|(toughness|tough|t)|"
         "(agility|agi?)|(intelligence|int)|(perception|per)|(will ?power|wp)|(fellowship|"
         "fel))\\b(?: ?[(\\[]?(?:x ?(\\d\\d?)|\\+?(\\d\\d?))\\b)?",
         "Strength x2"},
    [P_OTHER_UNNATURAL] = {"unnatural traits", "\\b(?:speed|senses?)\\b", "Unnatural Speed"},
    [P_STAT_WORD] = {"unnatural traits",
                     "\\b(?:strength|toughness|agility|intelligence|perception|will ?power|"
                     "fellowship)\\b",
                     "Toughness"},

    /* Weapons */
    [P_DAMAGE_DICE] =
        {"dice",
         "(?<![a-z\\d])\\d{0,2}d(?:10|5|6)(?!\\d| (?!pen|rend|imp|ener|expl|dam|dmg)[a-z]{3})",
         "1d10"},
    [P_WEAPON_COUNT] = {"quantities",
                        "(?|^(\\d{1,2}|\\d?d\\d\\d?) ?(?:x|×)? (?!mm\\b|gauge|bore)(?=[a-z])|"
                        " (?-i:x|×) ?(\\d\\d?)$)",
                        "2 stick bombs"},
    [P_WEAPON_LEAD_IN] =
        {"weapons",
         "^.{0,200}\\b(?:(?:armed|equipped|fights?|attacks?) with|carry|carries|wields?|uses|has|"
         "following)(?: |:|-|–|—){1,4}(?:either )?(?:(?:an?|the|its|his|her|their) )?(?=\\w)",
         "It is armed with a pike"},
    [P_WEAPON_GROUP] = {"weapons",
                        "^(?:melee|ranged|primary|secondary|sidearm|backup) ?: ?(?=[a-z]{2})",
                        "Ranged: Lasgun"},
    [P_GRENADE] = {"grenades", "\\b(?:grenades?|\\w{0,8}bombs?)$", "frag grenades"},
    [P_GUN] = {"weapons",
               "(?:gun|pistol|rifle|carbine|cannon|bolter|flamer|launcher|stubber|"
               "revolver|blaster|bow|\\bspit|\\bbreath)s?$|^throw",
               "Autopistol"},
    [P_PISTOL] = {"weapons",
                  "(?:pistol|revolver|\\bhand ?(?:cannon|flamer))s?\\b(?![ -](?:whip|butt|grip))",
                  "Laspistol"},
    [P_EXAMPLES] = {"weapons", "^(?:i\\.e\\.|e\\.g\\.|such as |including |namely )", "e.g. picks"},
    [P_ALTERNATIVE] = {"conjunctions", "^(?:and|or) ", "or knife"},
    [P_ACCESSORY] = {"accessories",
                     "^x ?\\d\\d?$|^(?:with|w/|loaded|fitted|equipped)"
                     "(?:(?![^(]{0,200}\\([^)]{0,200}\\dd\\d).*|[^(]{1,80}?(?= or ))",
                     "with a sight"},
    [P_PROFILE] = {"weapon profiles",
                   "(?<![a-z\\d])\\d{0,2}d ?(?:10|5|6)(?!\\d)|\\bpen:? ?\\d|\\bS ?/ ?(?:\\d|-|–|—)",
                   "Pen 2"},
    [P_PROFILE_START] = {"weapon profiles",
                         ": | - |,? (?=(?:melee|thrown)\\b|(?:(?:basic|heavy),? )?\\d{1,4} ?m\\b|"
                         "s ?/|\\d{0,2}d\\d|(?:range|rng|damage|dmg|dam)\\b)",
                         "Knife: 1d5"},
    [P_NEXT_WEAPON] = {"weapons",
                       "(?:[,;]| or| and) (?=(?!pen|or |and )[a-z][a-z' -]{1,40}:? (?:\\d{1,2}d\\d|"
                       "\\d{1,4}m\\b))",
                       ", Tail 1d5"},
    [P_CLASS] =
        {"weapon classes",
         "^(?:class:? ?)?(?:(melee)|(thrown)|(pistol)|(basic|ranged)|(heavy)|exotic|vehicle)"
         "(?: weapon)?(?: ?(?:/|or) ?(?:melee|thrown))?(?= ?(?:[;,:.\\d]|$)| (?:r[an]|rof|"
         "s ?/|sb|d[am]))",
         "Basic;"},
    [P_RANGE] = {"ranges",
                 "^(?|(?:range|rng):? ?(-+|(?:sb ?x ?)?\\d{1,5}(?: ?x ?sb)?(?: ?(?:k?m|met(?:re|"
                 "er)s?))?)|(sb ?x ?\\d ?m?|\\d ?x ?sb ?m?|\\d{1,5} ?(?:k?m|met(?:re|er)s?)))"
                 "(?: range)?(?![a-rt-z\\d])",
                 "30m"},
    [P_RATE] = {"rates of fire",
                "^(?|(?:rof:? ?)?((?:s|\\d|-{1,2}) ?/ ?(?:\\d\\d?|-{1,2})(?: ?/ ?(?:\\d\\d?(?!d)|"
                "-{1,2})?)?)|rof:? ?(-+|s\\b))",
                "S/3/-"},
    [P_DAMAGE] =
        {"damage",
         "^(?:(?:damage|dmg|dam)[:.]? ?)?(?<formula>\\d{0,2} ?d ?\\d{1,3}(?: ?[+-] ?"
         "(?:\\d{0,2}d\\d{1,3}|(?:\\d{1,4} ?x? ?)?(?:sb|pr|wpb)(?: ?x ?\\d)?|\\d{1,4})){0,4}"
         "(?: \\d\\d?\\+sb)?)(?:[,;]? ?[(\\[]?(?<type>energy|impact|rending|explosive|[eirx])"
         "(?:(?: or |/)(?<other>[eirx]))?(?![a-z/])[)\\]]?)?(?: (?:damage|dmg)\\b)?",
         "1d10+4 I"},
    [P_PENETRATION] =
        {"penetration",
         "^(?|(?:(?:armou?r )?penetration|pen|ap)[:.]? ?(\\d{1,3}(?![\\dd])|-+)|(\\d\\d?) ?pen\\b"
         "(?!:? ?\\d))",
         "Pen 2"},
    [P_CLIP] = {"clips", "^(?:clip|mag(?:azine)?\\b|ammo\\b)[:.]? ?(\\d{1,5}|-+|n/a|[a-z]{1,12})",
                "Clip 30"},
    [P_RELOAD] = {"reloading",
                  "^(?:reload|rld)[:.]? ?((?:\\d\\d? ?)?(?:full|half|rounds?)|\\d\\d?|-+|n/a|"
                  "[a-z]{1,12})(?: actions?\\b)?",
                  "Rld 2Full"},
    [P_WEIGHT] = {"weights",
                  "^(?|(?:weight|wt)\\b[:.]? ?([\\d.]{1,6} ?(?:kg)?|-+)|([\\d.]{1,6} ?kg))",
                  "WT 4kg"},
    [P_AVAILABILITY] =
        {"availability",
         "^(?:availability|avl)\\b[:.]? ?((?:very |extremely |near )?[a-z]{1,12}|-+)", "avl sC"},
    [P_QUALITIES] = {"qualities", "^(?:special|qualities)(?: ?:| -+| (?=[a-z]))",
                     "Special: Tearing"},
    [P_KEYED_PART] = {"weapon profiles",
                      "^ (?:(?:pen|clip|rld|reload):? ?(?:\\d|full|half)|\\d{1,2}d\\d)", " Pen 3"},
    [P_UNREAD_PART] = {"weapon profiles",
                       "^(?:[\\d+/\\[-]|[l1]d|s ?/|or\\b|[a-z]\\d|(?:melee|thrown|pistol|"
                       "basic)\\b|[eirx]$)|^[^(\\[]{0,60}?(?:\\b(?:pen|penetration|rof|clip|"
                       "rld)\\b|:|\\d ?m\\b)",
                       "Pen ?"},
    [P_HYPHENS] = {"dashes", "-+", "--"},
    [P_SPACED_DASH] = {"weapon profiles",
                       "(?<=[\\w)-])(?<!rng|range|rof|clip|rld|reload|pen|dmg|damage|wt|avl|"
                       "special|class) - (?=\\w)",
                       "Basic - 100m"},
    [P_FUSED_DAMAGE] = {"damage",
                        "^(?<dice>\\d+d\\d+)(?<total>[+-]\\d{1,4})(?<before>-\\d\\d?)?(?<plus>\\+)?"
                        "(?:\\dx)?SB(?:x\\d)?(?<after>[+-]\\d\\d?)?$",
                        "1d10+41+SB"},
    [P_STRENGTH_TERM] = {"damage", "\\+(?:\\d+x?)?SB(?:x\\d)?", "1d10+SB"},
    [P_STRENGTH_BONUS] = {"damage", "(\\+ ?)(?:str(?:ength)?\\.? ?(?:bonus|b)|str)\\b",
                          "1d10+Strength Bonus"},
    [P_MODIFIER] = {"damage", "[+-]\\d{1,4}(?=[+-]|$)", "1d10+4"},
};

const Patterns *inq_patterns_compile(Arena *arena)
{
    return patterns_compile(arena, table, P_COUNT);
}
