/* Reads the keys of a style in theme.conf. One table gives each key, its member of Style and how
 * its value is read. */
#include "site/print/properties.h"

#include "site/print/values.h"

#include <stddef.h>

/* Far above any real use, and low enough that a slip cannot push text off the page unnoticed. */
#define LONGEST_POINTS (80 * MM)
#define LONGEST_RELATIVE 8.0

typedef void PropertyReader(void *place, const ConfEntry *entry, Diags *diags);

static bool parse_length(Str text, Length *place)
{
    Length length;
    if (!value_parse_length(text, 0, &length) || length.amount < 0 ||
        length.amount > (length.relative ? LONGEST_RELATIVE : LONGEST_POINTS)) {
        return false;
    }
    *place = length;
    return true;
}

static void read_length(void *place, const ConfEntry *entry, Diags *diags)
{
    if (!parse_length(entry->value, place)) {
        value_refuse(entry, "a length such as 2mm, 4pt or 0.5em, up to 80mm or 8em", diags);
    }
}

static void read_size(void *place, const ConfEntry *entry, Diags *diags)
{
    Length size = {0};
    bool parsed = value_parse_length(entry->value, 1, &size);
    if (parsed && size.amount >= (size.relative ? 0.3 : 3) &&
        size.amount <= (size.relative ? 6 : 72)) {
        *(Length *)place = size;
    } else {
        value_refuse(entry, "a type size from 3pt to 72pt, or from 30% to 600%", diags);
    }
}

static void read_padding(void *place, const ConfEntry *entry, Diags *diags)
{
    Padding *padding = place;
    if (parse_length(entry->value, &padding->vertical)) {
        padding->horizontal = padding->vertical;
        return;
    }

    StrList parts = str_split(diags->arena, entry->value, ' ');
    if (parts.len != 2 || !parse_length(parts.items[0], &padding->vertical) ||
        !parse_length(parts.items[1], &padding->horizontal)) {
        value_refuse(entry, "one length, or a vertical and a horizontal one, such as 1mm 0.5em",
                     diags);
    }
}

static void read_leading(void *place, const ConfEntry *entry, Diags *diags)
{
    double leading = 0;
    if (str_to_double(entry->value, &leading) && leading >= 0.8 && leading <= 3) {
        *(double *)place = leading;
    } else {
        value_refuse(entry, "a number from 0.8 to 3, which multiplies the type size", diags);
    }
}

static void read_columns(void *place, const ConfEntry *entry, Diags *diags)
{
    int columns = 0;
    if (str_to_int(entry->value, &columns) && columns >= 1 && columns <= MOST_COLUMNS) {
        *(int *)place = columns;
    } else {
        value_refuse(entry, "a number from 1 to 4", diags);
    }
}

static void read_rows(void *place, const ConfEntry *entry, Diags *diags)
{
    int rows = 0;
    if (str_to_int(entry->value, &rows) && rows >= 1 && rows <= 20) {
        *(int *)place = rows;
    } else {
        value_refuse(entry, "a number from 1 to 20", diags);
    }
}

static void read_share(void *place, const ConfEntry *entry, Diags *diags)
{
    Length share = {0};
    if (parse_length(entry->value, &share) && share.relative && share.amount >= 0.2 &&
        share.amount <= 0.8) {
        *(double *)place = share.amount;
    } else {
        value_refuse(entry, "a percentage from 20% to 80%", diags);
    }
}

/* Only the entry that wins is looked up, by whoever has the theme's files. */
static void read_later(void *place, const ConfEntry *entry, Diags *diags)
{
    (void)place;
    (void)entry;
    (void)diags;
}

static void read_switch(void *place, const ConfEntry *entry, Diags *diags)
{
    bool on = false;
    if (value_flag(entry, &on, diags)) {
        *(Switch *)place = on ? SWITCH_ON : SWITCH_OFF;
    }
}

static void read_ink(void *place, const ConfEntry *entry, Diags *diags)
{
    Str word;
    Str share;
    str_cut(entry->value, ' ', &word, &share);
    Length strength = {1, true};
    Colour colour = COLOUR_NONE;

    if (str_eq_nocase(entry->value, STR("none"))) {
        *(Ink *)place = (Ink){.kind = INK_NONE};
    } else if (value_parse_colour(entry->value, &colour)) {
        *(Ink *)place = (Ink){.kind = INK_FIXED, .colour = colour};
    } else if (str_eq_nocase(word, STR("accent")) &&
               (!share.len || parse_length(share, &strength)) && strength.relative &&
               strength.amount <= 1) {
        *(Ink *)place = (Ink){.kind = INK_ACCENT, .strength = strength.amount};
    } else {
        value_refuse(entry, "#rrggbb, none, accent, or a tint such as accent 10%", diags);
    }
}

static void read_flush(void *place, const ConfEntry *entry, Diags *diags)
{
    static const Flush flushes[] = {FLUSH_LEFT, FLUSH_CENTRE, FLUSH_CENTRE, FLUSH_RIGHT,
                                    FLUSH_BOTH};
    int index = 0;
    if (value_choice(entry, "left|centre|center|right|justify", &index, diags)) {
        *(Flush *)place = flushes[index];
    }
}

static void read_layout(void *place, const ConfEntry *entry, Diags *diags)
{
    static const Layout layouts[] = {LAYOUT_RUN_IN, LAYOUT_ALIGNED, LAYOUT_GRID, LAYOUT_ROWS,
                                     LAYOUT_CELLS};
    int index = 0;
    if (value_choice(entry, "run-in|aligned|grid|rows|cells", &index, diags)) {
        *(Layout *)place = layouts[index];
    }
}

static const struct {
    const char *key;
    size_t offset;
    PropertyReader *read;
} properties[] = {
    {"size", offsetof(Style, size), read_size},
    {"leading", offsetof(Style, leading), read_leading},
    {"bold", offsetof(Style, bold), read_switch},
    {"italic", offsetof(Style, italic), read_switch},
    {"small_caps", offsetof(Style, small_caps), read_switch},
    {"hyphenate", offsetof(Style, hyphenate), read_switch},
    {"highlight", offsetof(Style, highlight), read_switch},
    {"colour", offsetof(Style, colour), read_ink},
    {"color", offsetof(Style, colour), read_ink},
    {"align", offsetof(Style, flush), read_flush},
    {"layout", offsetof(Style, layout), read_layout},
    {"columns", offsetof(Style, columns), read_columns},
    {"space_above", offsetof(Style, space_above), read_length},
    {"space_below", offsetof(Style, space_below), read_length},
    {"indent", offsetof(Style, indent), read_length},
    {"padding", offsetof(Style, padding), read_padding},
    {"radius", offsetof(Style, radius), read_length},
    {"background", offsetof(Style, background), read_ink},
    {"border", offsetof(Style, border), read_ink},
    {"bar", offsetof(Style, bar), read_ink},
    {"rule_above", offsetof(Style, rule_above), read_ink},
    {"rule_below", offsetof(Style, rule_below), read_ink},
    {"keep", offsetof(Style, keep), read_switch},
    {"show", offsetof(Style, show), read_switch},
    {"height", offsetof(Style, height), read_length},
    {"min_size", offsetof(Style, least_size), read_size},
    {"binding", offsetof(Style, binding), read_length},
    {"rows", offsetof(Style, rows), read_rows},
    {"split", offsetof(Style, split), read_share},
    {"picture", offsetof(Style, picture), read_later},
};

static void read_font(Style *style, const ConfEntry *entry, Fonts *fonts, Diags *diags)
{
    Family *family = fonts_family(fonts, entry->value);
    style->family = family;
    if (family) {
        family->span = entry->span;
        return;
    }

    Diag *diag = diag_error(diags, entry->span,
                            "no font of the family '" STR_FMT "' is installed or in the theme",
                            STR_ARG(entry->value));
    if (str_eq_nocase(entry->value, STR("Gentium Book Plus"))) {
        diag_hint(diag, "on Debian and Ubuntu, it is in the package fonts-sil-gentiumplus");
    } else if (!diag_suggest(diag, entry->value, fonts_family_names(diags->arena, fonts))) {
        diag_hint(diag, "put its .ttf or .otf files in the theme's fonts folder");
    }
}

void property_read(Style *style, const ConfEntry *entry, Fonts *fonts, Diags *diags)
{
    if (str_is(entry->key, "font")) {
        if (fonts) {
            read_font(style, entry, fonts, diags);
        }
        return;
    }

    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        if (str_is(entry->key, properties[i].key)) {
            properties[i].read((char *)style + properties[i].offset, entry, diags);
            return;
        }
    }

    StrList keys = {0};
    VEC_PUSH(diags->arena, &keys, STR("font"));
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        VEC_PUSH(diags->arena, &keys, str_from(properties[i].key));
    }
    Diag *diag =
        diag_error(diags, entry->key_span, "a style has no key '" STR_FMT "'", STR_ARG(entry->key));
    if (!diag_suggest(diag, entry->key, keys)) {
        Str all = str_join(diags->arena, keys, STR(", "));
        diag_hint(diag, "the keys are " STR_FMT, STR_ARG(all));
    }
}
