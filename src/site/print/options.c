/* Reads and checks the print settings. */
#include "site/print/options.h"

#include "site/print/values.h"

#include <math.h>

#define SMALLEST_CARD (40 * MM)
#define LARGEST_CARD (1000 * MM)
#define MOST_BLEED (10 * MM)
#define MOST_OFFSET (20 * MM)

enum { SMALLEST_TYPE = 4, LARGEST_TYPE = 14 };

static const Size papers[] = {{210 * MM, 297 * MM}, {8.5 * INCH, 11 * INCH}};

static const struct {
    const char *name;
    Size size;
} card_sizes[] = {
    {"poker", {63 * MM, 88 * MM}},
    {"bridge", {57 * MM, 89 * MM}},
    {"tarot", {70 * MM, 120 * MM}},
    {"3x5", {3 * INCH, 5 * INCH}},
};

PrintOptions print_options_default(void)
{
    return (PrintOptions){
        .sheet = {.paper = papers[0], .card = card_sizes[0].size, .ruler = true},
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

static bool read_paper(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = 0;
    bool known = value_choice(entry, "a4|letter", &index, diags);
    options->sheet.paper = papers[index];
    options->sizes_span = entry->span;
    return known;
}

/* "70x100mm" or "2.5 x 3.5 in": the unit at the end serves for both. */
static bool parse_card_size(Arena *arena, Str text, Size *size)
{
    Str width;
    Str height;
    if (!str_cut(str_lower(arena, text), 'x', &width, &height) || height.len < 2) {
        return false;
    }

    Length unit = {MM, false};
    Str one = str_format(arena, "1" STR_FMT, STR_ARG(str_skip(height, height.len - 2)));
    if (ascii_is_alpha(height.data[height.len - 1]) && !value_parse_length(one, 0, &unit)) {
        return false;
    }
    return parse_within(width, unit.amount, SMALLEST_CARD, LARGEST_CARD, &size->width) &&
           parse_within(height, unit.amount, SMALLEST_CARD, LARGEST_CARD, &size->height);
}

static bool read_size(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    options->sizes_span = entry->span;
    for (size_t i = 0; i < COUNT_OF(card_sizes); i++) {
        if (str_eq_nocase(entry->value, str_from(card_sizes[i].name))) {
            options->sheet.card = card_sizes[i].size;
            return true;
        }
    }

    Size size;
    if (!parse_card_size(diags->arena, entry->value, &size)) {
        return value_refuse(
            entry,
            "poker, bridge, tarot, 3x5, or a size such as 70x100mm, from 40 to 1000 mm a side",
            diags);
    }
    options->sheet.card = size;
    return true;
}

static bool read_backs(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    int index = BACKS_NONE;
    bool known = value_choice(entry, "none|long-edge|short-edge|fold", &index, diags);
    options->sheet.backs = (Backs)index;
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
    return parse_within(entry->value, 1, SMALLEST_TYPE, LARGEST_TYPE, &options->least_size) ||
           value_refuse(entry, "a type size from 4pt to 14pt", diags);
}

static bool read_theme(PrintOptions *options, const ConfEntry *entry, Diags *diags)
{
    (void)diags;
    options->theme = *entry;
    return true;
}

bool print_options_read(PrintOptions *options, ConfEntries entries, Diags *diags)
{
    static const struct {
        const char *key;
        bool (*read)(PrintOptions *options, const ConfEntry *entry, Diags *diags);
    } settings[] = {
        {"paper", read_paper}, {"size", read_size},           {"backs", read_backs},
        {"marks", read_marks}, {"bleed", read_bleed},         {"offset", read_offset},
        {"ruler", read_ruler}, {"min_size", read_least_size}, {"print_theme", read_theme},
    };

    bool fine = true;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const ConfEntry *entry = conf_find(&entries, settings[i].key);
        if (entry && !settings[i].read(options, entry, diags)) {
            fine = false;
        }
    }
    return fine;
}

bool print_options_check(const PrintOptions *options, Diags *diags)
{
    const SheetOptions *sheet = &options->sheet;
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
    double lengths[] = {sheet->paper.width, sheet->paper.height, sheet->card.width,
                        sheet->card.height, sheet->bleed,        sheet->offset.x,
                        sheet->offset.y,    options->least_size};
    hasher_add(hasher, (Str){(const char *)lengths, sizeof lengths});
    hasher_add_int(hasher, sheet->backs);
    hasher_add_int(hasher, sheet->marks);
    hasher_add_int(hasher, sheet->ruler);
}
