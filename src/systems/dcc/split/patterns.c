/* The patterns that find labels and rows in pasted text, and the reading of a row's range of rolls.
 */
#include "systems/dcc/split/patterns.h"

#define SPACE "[ \\t]"
#define SPACES SPACE "{0,40}+"
#define DASH "(?:--?|\u2010|\u2011|\u2013|\u2014|\u2212)"
#define BOLD "[*_]{0,3}"
#define RULE "(?:={3,}+|-{3,}+|\\*{3,}+) *+"
#define BULLET "(?:(?:[-*]|\u2022|#{1,6})" SPACE SPACES ")"

/* Above a divider, "| Range | Result |" heads columns, but "| Level | 2 |" does not. */
#define SECOND_OF_TWO_CELLS                                                                        \
    SPACES "\\|(?= ?\\d ?\\|\\n|[^|\\n]{1,300}+\\|" SPACES "(?:\\n(?!\\|[ :]*-)|$))"

/* What shows that a word with no colon is a label: a wide gap, or a short value that ends the line.
 */
#define BARE_VALUE "(?=  +\\S| (?-i:[A-Z\\d])[^\\n]{0,40}+(?<![.,])(?:\\n|$))"

#define TITLE_WORD                                                                                 \
    "(?:spell ?check|spell(?= [a-z])|casting|check|results?|table|roll|d20|effects?|outcomes?)"

/* A range that starts below zero, as "-99-1" does, is read as "1 or less". */
#define RANGE                                                                                      \
    "(?:(?<more>\u2265|>=) ?|(?<less>\u2264|<=|-\\d{1,3} ?(?:-|\u2013|to)) ?)?"                    \
    "(?<from>\\d{1,6})(?!\\d)(?: ?(?:" DASH "|to) ?(?<to>\\d{1,6})(?![\\dd])|"                     \
    "(?<more> ?\\+(?!\\d|CL)| ?plus\\b| (?:or|and) (?:more|higher|above|up|greater|over)\\b)|"     \
    "(?<less> (?:or|and) (?:less|lower|below|under)\\b))?+"

const Pattern dcc_split_patterns[SHAPE_COUNT] = {
    [SHAPE_RANGE] = {"a range", "^" RANGE "$", "2-11"},
    [SHAPE_ROW] = {"a row",
                   "^(?<indent>" SPACES ")(?<lead>" BULLET "|\\|" SPACES ")?" BOLD
                   "(?:(?:result|roll|check|natural|nat) )?" RANGE BOLD "(?:(?<mark> *\\t|" SPACES
                   "(?:[:=|]|[.)](?= |\\*)|(?<= )" DASH " ))"
                   "(?:[*_]{1,3}(?= |$))?|" SPACE "|$|(?-i)(?=[A-Z][a-z]{2}))" SPACES,
                   "12-13: The caster"},
    [SHAPE_FAILURE] = {"a failure", "^" BOLD "(?-i)(?:Lost|Fail)", "Lost. Failure."},
    [SHAPE_DIVIDER] = {"the line under a table's header",
                       "^[ |:]*+-[-:| ]*+$(?<=\\|..|\\|.|\\||---)", "|---|---|"},
    [SHAPE_TABLE_TITLE] = {"a table's title",
                           "^" SPACES BULLET "?" BOLD "(?=(?-i:[A-Zd]))(?:" TITLE_WORD
                           "[ \\t:*_]{0,8}){1,5}$",
                           "Spell check results"},
    [SHAPE_STAT] =
        {"a label in the header",
         "(?<first>(?<![^\\n])(?=(?-i:[A-Z])))?" BOLD
         "\\b(?:(?:spell )?(?<level>level)|(?<range>range)|(?<duration>duration)|"
         "(?<casting_time>cast(?:ing)?\\s{0,2}time)|(?<save>saves?|saving\\s{1,2}throws?))" BOLD
         "(?:(?: ?[:\\t=]" BOLD ")?" SECOND_OF_TWO_CELLS "| ?[:\\t=]" BOLD
         "|(?<=\\*\\*|__)(?= (?!is |are |and |of |\\|))|"
         "(?<=level)(?= \\d[,;]?(?:\\n|$|\\s+range))|(?(<first>)" BARE_VALUE "|(*FAIL)))",
         "Casting time:"},
    [SHAPE_SECTION] = {"a section's label",
                       "(?<heading>#{1,6} )?" BOLD "\\b(?=(?-i:[A-Z])|[a-z]+:)"
                       "(?:(?<text>general|description)|(?<manifestation>manifestations?)|"
                       "(?<corruption>corruptions?)|(?<misfire>misfires?)|(?<notes>notes?))\\b"
                       "(?<mark>[*_]{1,3} ?:?| ?:" BOLD "|\\.\\*\\*|\\t)?" SPACES
                       "(?=(?<roll>(?-i:\\s?Roll|N/A|None)\\b|\\(?\\d?d\\d)|(?<alone>\\n|$)|)",
                       "Misfire Roll 1d4"},
    [SHAPE_LINE_LEAD] = {"the start of a line", "(?:^|\\n)" SPACES "(?:" BULLET "|[|>] ?)?\\z",
                         "- "},
    [SHAPE_TITLE] = {"a title",
                     "^(?<heading>#{1,6} +)?" BOLD "(?:(?:spell )?name(?::|  |\\t)" BOLD "[ \\t]*)?"
                     "(?<name>[^|:#*]{0,80}?[^|:#*_.,; =-])" BOLD "[ #]*$",
                     "# Salt Lash"},
    [SHAPE_RULING] = {"a rule at either end, or an empty table's head at the end",
                      "\\A" RULE "(?:\\n|\\z)|(?m)^(?:" RULE "|\\|[ |]++\\n[ :|]*+-[ :|-]*+)\\z",
                      "====="},
    [SHAPE_LEVEL_REMARK] = {"a remark after a level",
                            "^\\D{0,20}\\d(?:st|nd|rd|th)?(?:[ -]level)?(?: ?[(,;/]| " DASH "| ) ?"
                            "(?!level$)(?<remark>[^()]{1,80})\\)?$",
                            "2 (Old Tallow)"},
    [SHAPE_ENTRY] = {"an entry of a die table", "\\(" RANGE "\\)", "(2-3)"},
    [SHAPE_BARE_ENTRY] = {"an entry without brackets", "(?<=^|\\n|[;:.,] )" RANGE "[:.)](?= )",
                          "2-3:"},
    [SHAPE_DIE] = {"a die to roll",
                   "^(?<alone>(?=\\W{0,3}(?:roll (?:an? )?)?\\d?d[\\d%]{1,3}\\W{0,4}$))?"
                   ".{0,200}?\\b(?<die>\\d?d(?:\\d{1,3}|%))",
                   "Roll 1d4:"},
    [SHAPE_OVERRIDE] = {"an author's own actions", " ?\\{actions?:(?<list>[^{}]{0,2000})\\}",
                        "{actions: none}"},
    [SHAPE_ROW_MENTION] = {"a mention of another row",
                           "\\b(?:(?<previous>as (?:(?:per|with|in) )?(?:above|"
                           "(?:the )?(?:previous|preceding) (?:result|entry)|the result above))\\b|"
                           "(?:as|per|see|like) (?:(?:per|with|in|for) )?(?:the |an? )?"
                           "(?:spell check )?(?:(?:results?|spell check) (?:of )?|(?=\\d\\d" DASH
                           "\\d\\d (?:above|result)))" RANGE ")",
                           "as result 24-27"},
};

DccRollRange dcc_range_caught(const Scanner *scanner, DccSplitPattern shape, const Match *match)
{
    DccRollRange range = {
        .or_more = scan_group(scanner, shape, match, "more").len > 0,
        .or_less = scan_group(scanner, shape, match, "less").len > 0,
    };
    str_to_int(scan_group(scanner, shape, match, "from"), &range.from);

    Str to = scan_group(scanner, shape, match, "to");
    if (str_is(to, "00")) {
        range.to = 100;
    } else if (!str_to_int(to, &range.to)) {
        range.to = range.from;
    }
    return range;
}

bool dcc_range_parse(Scanner *scanner, Str text, DccRollRange *range)
{
    Match match = {0};
    if (!scan_find(scanner, SHAPE_RANGE, str_trim(text), 0, &match)) {
        return false;
    }
    *range = dcc_range_caught(scanner, SHAPE_RANGE, &match);
    return true;
}

bool dcc_range_has(DccRollRange range, int roll)
{
    return (range.or_less || roll >= range.from) && (range.or_more || roll <= range.to);
}

Str dcc_range_text(Arena *arena, DccRollRange range)
{
    if (range.from != range.to) {
        return str_format(arena, "%d\u2013%d", range.from, range.to);
    }
    return str_format(arena, "%d%s%s", range.from, range.or_more ? "+" : "",
                      range.or_less ? " or less" : "");
}
