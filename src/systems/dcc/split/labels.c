/* Finds the labels in a pasted spell. A label's word may also start a wrapped line by chance, so
 * each is judged by what is near it. */
#include "systems/dcc/split/labels.h"

#include "systems/dcc/split/rows.h"
#include "text/unwrap.h"
#include "text/word.h"

enum { LONGEST_STAT = 300, LONGEST_LEAD = 48 };

/* How surely a word is a label; 0 if it is none. */
enum { LIKELY = 2, SURE = 4, CERTAIN = 8 };

/* Each is a group in its shape. */
static const char *const stat_keys[] = {"level", "range", "duration", "casting_time", "save", NULL};
static const char *const section_keys[] = {"text",    "manifestation", "corruption",
                                           "misfire", "notes",         NULL};

static DccLabel label_caught(const Scanner *scanner, DccSplitPattern shape, const Match *match)
{
    const char *const *key = shape == SHAPE_STAT ? stat_keys : section_keys;
    while (key[1] && !scan_group(scanner, shape, match, *key).len) {
        key++;
    }
    return (DccLabel){*key, match->start, match->end};
}

/* Moves the label's start back over a bullet to the start of its line, if nothing else is there. */
static bool starts_line(Scanner *scanner, Str text, DccLabel *label)
{
    size_t from = label->start > LONGEST_LEAD ? label->start - LONGEST_LEAD : 0;
    Match lead = {0};
    if (!scan_find(scanner, SHAPE_LINE_LEAD, str_slice(text, 0, label->start), from, &lead)) {
        return false;
    }
    label->start = lead.start + str_starts_with(lead.group[0], STR("\n"));
    return true;
}

bool dcc_labels_have(DccLabels labels, const char *key)
{
    for (size_t i = 0; i < labels.len; i++) {
        if (strcmp(labels.items[i].key, key) == 0) {
            return true;
        }
    }
    return false;
}

static int by_start(const void *left, const void *right)
{
    const DccLabel *a = left;
    const DccLabel *b = right;
    return a->start != b->start ? (a->start < b->start ? -1 : 1) : strcmp(a->key, b->key);
}

void dcc_labels_sort(DccLabels *labels)
{
    VEC_SORT(labels, by_start);
}

static int weigh_section(Scanner *scanner, Str text, const Match *match, DccLabel *label)
{
    bool marked = scan_group(scanner, SHAPE_SECTION, match, "heading").len ||
                  scan_group(scanner, SHAPE_SECTION, match, "mark").len;
    bool rolls = scan_group(scanner, SHAPE_SECTION, match, "roll").len;
    bool alone = scan_group(scanner, SHAPE_SECTION, match, "alone").data;
    char next = (char)(match->end < text.len ? text.data[match->end] : '\n');
    bool opens = !ascii_is_lower(next) && !strchr(".,;)+", next);
    bool after_stop = unwrap_ends_sentence(str_slice(text, 0, label->start));

    if (!starts_line(scanner, text, label)) {
        return rolls || (marked && after_stop && !str_is(str_from(label->key), "notes")) ? LIKELY
                                                                                         : 0;
    }
    if (marked || rolls || alone) {
        return SURE + marked + rolls;
    }

    /* These two are too common to be labels without more. */
    if (str_is(str_from(label->key), "notes") || str_starts_with(match->group[0], STR("Desc"))) {
        return 0;
    }
    return opens ? LIKELY + after_stop : 0;
}

/* Where the first section starts in a header's value, or STR_NOT_FOUND. */
static size_t find_section_in_value(Scanner *scanner, Str text, DccLabel stat)
{
    Str near = str_slice(text, 0, stat.value + LONGEST_STAT);
    for (Match match = {.end = stat.value}; scan_next(scanner, SHAPE_SECTION, near, &match);) {
        DccLabel label = label_caught(scanner, SHAPE_SECTION, &match);
        bool is_general = str_starts_with(match.group[0], STR("General"));
        if (weigh_section(scanner, text, &match, &label) || is_general) {
            return label.start;
        }
    }
    return STR_NOT_FOUND;
}

DccLabels dcc_labels_of_header(Arena *arena, Scanner *scanner, Str text, size_t from)
{
    DccLabels header = {0};
    for (Match match = {.end = from}; scan_next(scanner, SHAPE_STAT, text, &match);) {
        DccLabel label = label_caught(scanner, SHAPE_STAT, &match);
        bool first_on_line = starts_line(scanner, text, &label);

        if (header.len) {
            DccLabel last = VEC_LAST(&header);
            if (match.start > last.value + LONGEST_STAT || dcc_labels_have(header, label.key) ||
                find_section_in_value(scanner, text, last) < label.start) {
                break;
            }
        }
        if (header.len || first_on_line) {
            VEC_PUSH(arena, &header, label);
        }
    }
    return header;
}

static bool continues_value(Str so_far, Str line)
{
    so_far = str_trim(so_far);
    return so_far.len == 0 || ascii_is_lower(line.data[0]) || line.data[0] == '(' ||
           str_ends_with(so_far, STR("vs.")) || strchr(",;(-", so_far.data[so_far.len - 1]) ||
           (str_starts_with(line, STR("DC")) && line.len < 20);
}

size_t dcc_labels_header_end(Scanner *scanner, Str text, DccLabel last)
{
    size_t section = find_section_in_value(scanner, text, last);
    Str rest = str_slice(text, last.value, section);

    /* If the description has a label, all before that is header. */
    Match match = {0};
    bool before_general = section != STR_NOT_FOUND &&
                          scan_find(scanner, SHAPE_SECTION, text, section, &match) &&
                          scan_group(scanner, SHAPE_SECTION, &match, "text").len;

    Str line = rest;
    str_next_line(&rest, &line);
    size_t end = last.value + line.len;
    while (str_next_line(&rest, &line) && str_trim(line).len && end < last.value + LONGEST_STAT &&
           (before_general || continues_value(str_slice(text, last.value, end), line))) {
        end = offset_in(text, line) + line.len;
    }
    return end;
}

/* The last row's own text may be wrapped just before "Note:". */
static bool ends_row(const Scanner *scanner, Str text, const Match *match, DccLabel label,
                     size_t width)
{
    return scan_group(scanner, SHAPE_SECTION, match, "roll").len ||
           scan_group(scanner, SHAPE_SECTION, match, "heading").len ||
           unwrap_is_break(dcc_rows_line_before(text, label.start), match->group[0], width);
}

DccLabels dcc_labels_of_sections(Arena *arena, Scanner *scanner, Str text, size_t from,
                                 size_t table_begin, size_t last_row)
{
    DccLabel best[COUNT_OF(section_keys)] = {0};
    int weights[COUNT_OF(section_keys)] = {0};
    size_t width = unwrap_width(text);

    for (Match match = {.end = from}; scan_next(scanner, SHAPE_SECTION, text, &match);) {
        DccLabel label = label_caught(scanner, SHAPE_SECTION, &match);
        int weight = weigh_section(scanner, text, &match, &label);
        bool follows_header = match.start <= from + 1 && str_is(str_from(label.key), "text") &&
                              str_starts_with(match.group[0], STR("General"));
        if (follows_header) {
            weight = CERTAIN;
        }
        if (match.start >= table_begin && (match.start < last_row || weight < SURE ||
                                           !ends_row(scanner, text, &match, label, width))) {
            continue;
        }

        size_t which = 0;
        while (section_keys[which + 1] && section_keys[which] != label.key) {
            which++;
        }
        if (weight > weights[which]) {
            weights[which] = weight;
            best[which] = label;
        }
    }

    DccLabels labels = {0};
    for (size_t i = 0; section_keys[i]; i++) {
        if (weights[i]) {
            VEC_PUSH(arena, &labels, best[i]);
        }
    }
    dcc_labels_sort(&labels);
    return labels;
}
