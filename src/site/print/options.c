/* Reads and checks the print settings. */
#include "site/print/options.h"

#include "base/unicode.h"
#include "site/print/values.h"

#include <math.h>

#define SMALLEST_CARD (40 * MM)
#define SMALLEST_PAPER (100 * MM)
#define LONGEST_SIDE (1000 * MM)
#define MOST_SAFE (10 * MM)
#define MOST_BLEED (10 * MM)
#define MOST_OFFSET (20 * MM)

enum { SMALLEST_TYPE = 4, LARGEST_TYPE = 14 };

typedef struct {
    const char *name;
    Size size;
} NamedSize;

/* The first of each list is the default. */
static const NamedSize papers[] = {
    {"a4", {210 * MM, 297 * MM}},
    {"a3", {297 * MM, 420 * MM}},
    {"a5", {148 * MM, 210 * MM}},
    {"a6", {105 * MM, 148 * MM}},
    {"letter", {8.5 * INCH, 11 * INCH}},
    {"half-letter", {5.5 * INCH, 8.5 * INCH}},
    {"legal", {8.5 * INCH, 14 * INCH}},
    {"tabloid", {11 * INCH, 17 * INCH}},
    {0},
};

static const NamedSize card_sizes[] = {
    {"poker", {63 * MM, 88 * MM}},
    {"bridge", {57 * MM, 89 * MM}},
    {"tarot", {70 * MM, 120 * MM}},
    {"3x5", {3 * INCH, 5 * INCH}},
    {0},
};

PrintOptions print_options_default(void)
{
    return (PrintOptions){
        .sheet = {.paper = papers[0].size, .card = card_sizes[0].size, .ruler = true},
        .least_size = 6,
    };
}

static bool parse_within(Str text, double usual, double least, double most, double *points)
{
    Length length;
    if (!value_parse_length(text, usual, &length) || length.relative ||
        length.amount < least - TOLERANCE || length.amount > most + TOLERANCE) {
        return false;
    }
    *points = length.amount;
    return true;
}

/* "70x100mm", "2.5 x 3.5 in" or "6in × 9in": a unit at the end serves for both. */
static bool parse_sides(Arena *arena, Str text, double least, Size *size)
{
    Str width;
    Str height;
    size_t times = str_find(text, STR("×"));
    if (times != STR_NOT_FOUND) {
        width = str_slice(text, 0, times);
        height = str_skip(text, times + strlen("×"));
    } else if (!str_cut(str_lower(arena, text), 'x', &width, &height)) {
        return false;
    }

    Length unit = {MM, false};
    if (height.len > 2 && ascii_is_alpha(height.data[height.len - 1])) {
        Str one = str_format(arena, "1" STR_FMT, STR_ARG(str_skip(height, height.len - 2)));
        if (!value_parse_length(one, 0, &unit)) {
            return false;
        }
    }

    Size parsed;
    if (!parse_within(width, unit.amount, least, LONGEST_SIDE, &parsed.width) ||
        !parse_within(height, unit.amount, least, LONGEST_SIDE, &parsed.height)) {
        return false;
    }
    *size = parsed;
    return true;
}

static bool parse_size(Arena *arena, Str text, const NamedSize *named, double least, Size *size)
{
    for (Str name = unicode_slug(arena, text); named->name; named++) {
        if (str_is(name, named->name)) {
            *size = named->size;
            return true;
        }
    }
    return parse_sides(arena, text, least, size);
}

/* `card` is for decks alone, and leaves books and pages the paper that they had. */
static bool read_paper(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    SheetOptions *sheet = &options->sheet;
    options->sizes_span = entry->span;
    sheet->one_card_a_page = str_eq_nocase(entry->value, STR("card"));
    return sheet->one_card_a_page ||
           parse_size(diags->arena, entry->value, papers, SMALLEST_PAPER, &sheet->paper) ||
           value_refuse(entry,
                        "a4, letter, a3, a5, a6, half-letter, legal, tabloid, card, or a size such "
                        "as 6x9in, from 100 to 1000 mm a side",
                        diags);
}

static bool read_size(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    options->sizes_span = entry->span;
    return parse_size(diags->arena, entry->value, card_sizes, SMALLEST_CARD,
                      &options->sheet.card) ||
           value_refuse(
               entry,
               "poker, bridge, tarot, 3x5, or a size such as 70x100mm, from 40 to 1000 mm a side",
               diags);
}

static bool read_backs(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = BACKS_NONE;
    bool known = value_choice(entry, "none|long-edge|short-edge|fold", &index, diags);
    options->sheet.backs = (Backs)index;
    return known;
}

static bool read_sides(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = SIDES_BOTH;
    bool known = value_choice(entry, "both|fronts|backs", &index, diags);
    options->sheet.sides = (Sides)index;
    return known;
}

static bool read_overflow(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = OVERFLOW_CARDS;
    bool known = value_choice(entry, "cards|back", &index, diags);
    options->overflow = (Overflow)index;
    return known;
}

static bool read_marks(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = MARKS_CROP;
    bool known = value_choice(entry, "crop|lines|none", &index, diags);
    options->sheet.marks = (Marks)index;
    return known;
}

static bool read_bleed(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    return parse_within(entry->value, MM, 0, MOST_BLEED, &options->sheet.bleed) ||
           value_refuse(entry, "a length from 0 to 10mm", diags);
}

static bool read_safe(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    return parse_within(entry->value, MM, 0, MOST_SAFE, &options->safe) ||
           value_refuse(entry, "a length from 0 to 10mm", diags);
}

static bool read_offset(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    Str right;
    Str down;
    Point *offset = &options->sheet.offset;
    bool is_pair =
        str_cut(entry->value, ',', &right, &down) || str_cut(entry->value, ' ', &right, &down);
    return (is_pair && parse_within(right, MM, -MOST_OFFSET, MOST_OFFSET, &offset->x) &&
            parse_within(down, MM, -MOST_OFFSET, MOST_OFFSET, &offset->y)) ||
           value_refuse(entry, "two lengths of up to 20mm, right and down, such as 1.5mm, -1mm",
                        diags);
}

static bool read_ruler(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    return value_flag(entry, &options->sheet.ruler, diags);
}

static bool read_least_size(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    options->least_size_given = true;
    return parse_within(entry->value, 1, SMALLEST_TYPE, LARGEST_TYPE, &options->least_size) ||
           value_refuse(entry, "a type size from 4pt to 14pt", diags);
}

static bool read_booklet(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    return value_flag(entry, &options->booklet, diags);
}

/* For a setting that names something, which is looked up when it is needed. */
static void keep_entry(ConfEntry *kept, ConfEntries entries, const char *key)
{
    const ConfEntry *entry = conf_find(&entries, key);
    if (entry) {
        *kept = *entry;
    }
}

bool print_options_read(PrintOptions *options, ConfEntries entries, Diags *diags)
{
    static const struct {
        const char *key;
        bool (*read)(PrintOptions *options, const ConfEntry *entry, Diags *diags);
    } settings[] = {
        {"paper", read_paper}, {"size", read_size},           {"backs", read_backs},
        {"marks", read_marks}, {"bleed", read_bleed},         {"offset", read_offset},
        {"ruler", read_ruler}, {"min_size", read_least_size}, {"safe", read_safe},
        {"sides", read_sides}, {"overflow", read_overflow},   {"booklet", read_booklet},
    };

    keep_entry(&options->theme, entries, "print_theme");
    keep_entry(&options->card_format, entries, "card_format");
    keep_entry(&options->before, entries, "before");
    keep_entry(&options->after, entries, "after");

    bool fine = true;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const ConfEntry *entry = conf_find(&entries, settings[i].key);
        if (entry && !settings[i].read(options, entry, diags)) {
            fine = false;
        }
    }
    return fine;
}

bool print_options_settle(PrintOptions *options, Diags *diags)
{
    /* Backs that are kept apart need pages of their own, as do those of single cards. */
    SheetOptions *sheet = &options->sheet;
    bool apart = sheet->sides != SIDES_BOTH;
    if ((apart && sheet->backs != BACKS_SHORT_EDGE) ||
        (sheet->one_card_a_page && sheet->backs != BACKS_NONE)) {
        sheet->backs = BACKS_LONG_EDGE;
    }

    if (sheet_grid(sheet).columns) {
        return true;
    }

    Diag *diag = diag_error(diags, options->sizes_span,
                            "a card of %ld by %ld mm does not fit on the paper%s",
                            lround(sheet->card.width / MM), lround(sheet->card.height / MM),
                            sheet->backs == BACKS_FOLD ? " beside its back" : "");
    diag_hint(diag, "the paper is %ld by %ld mm, less the bleed and a margin of 5 mm all round",
              lround(sheet->paper.width / MM), lround(sheet->paper.height / MM));
    return false;
}

void print_options_hash(Hasher *hasher, const PrintOptions *options)
{
    const SheetOptions *sheet = &options->sheet;
    double lengths[] = {sheet->paper.width,       sheet->paper.height, sheet->card.width,
                        sheet->card.height,       sheet->bleed,        sheet->offset.x,
                        sheet->offset.y,          options->least_size, options->safe,
                        options->least_size_given};
    hasher_add(hasher, (Str){(const char *)lengths, sizeof lengths});
    hasher_add_int(hasher, sheet->backs);
    hasher_add_int(hasher, sheet->marks);
    hasher_add_int(hasher, sheet->ruler);
    hasher_add_int(hasher, sheet->one_card_a_page);
    hasher_add_int(hasher, sheet->sides);
    hasher_add_int(hasher, options->overflow);
    hasher_add(hasher, options->card_format.value);
}
