/* Reads format codes such as "d mmm yyyy" and "0.0%". */
#include "read/formats/number_format.h"

#include "base/buf.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum {
    SECONDS_PER_DAY = 86400,
    DAYS_FROM_1900 = 25569, /* to 1970 */
    DAYS_FROM_1904 = 24107,
    MISSING_LEAP_DAY = 60, /* Excel counts a 29 February 1900 */
    LAST_DAY = 2958465,
    SHOWN_DIGITS = 15,
    LONGEST_CODE = 255,
};

/* Excel shows 14 and 22 in the order of the user's country, which the file does not give. */
static const char *const built_in[] = {
    [9] = "0%",         [10] = "0.00%",   [14] = "yyyy-mm-dd",      [15] = "d-mmm-yy",
    [16] = "d-mmm",     [17] = "mmm-yy",  [18] = "h:mm AM/PM",      [19] = "h:mm:ss AM/PM",
    [20] = "h:mm",      [21] = "h:mm:ss", [22] = "yyyy-mm-dd h:mm", [45] = "mm:ss",
    [46] = "[h]:mm:ss", [47] = "mm:ss",
};

Str number_format_built_in(int id)
{
    return str_from(id >= 0 && (size_t)id < COUNT_OF(built_in) ? built_in[id] : NULL);
}

/* A run of one letter, or else text to show as it is. */
typedef struct {
    char letter; /* in lower case; 'a' is "AM/PM", and '0' a digit */
    size_t count;
    bool is_total; /* as in "[h]", which does not start again after a day */
    Str text;
} Part;

typedef VEC(Part) Parts;

static Part take_part(Str *code)
{
    char first = ascii_lower(code->data[0]);
    Part part = {.text = str_slice(*code, 0, 1)};
    size_t length = 1;

    if (first == '"' || first == '[') {
        str_cut(str_skip(*code, 1), first == '"' ? '"' : ']', &part.text, code);
        if (first == '[') {
            Str unit = str_slice(part.text, 0, 1);
            bool is_total = part.text.len <= 2 && unit.len && strchr("hms", unit.data[0]);
            part = is_total ? (Part){unit.data[0], part.text.len, true, {0}} : (Part){0};
        }
        return part;
    }

    if (strchr("\\_*", first)) {
        part.text = first == '\\' ? str_slice(*code, 1, 2) : STR("");
        length = 2;
    } else if (str_starts_with_nocase(*code, STR("AM/PM"))) {
        part.letter = 'a';
        length = strlen("AM/PM");
    } else if (strchr("ymdhs0%", first)) {
        while (length < code->len && ascii_lower(code->data[length]) == first) {
            length++;
        }
        part = (Part){.letter = first, .count = length};
    }
    *code = str_skip(*code, length);
    return part;
}

static const Part *with_letter(Parts parts, const char *letters)
{
    for (size_t i = 0; i < parts.len; i++) {
        if (parts.items[i].letter && strchr(letters, parts.items[i].letter)) {
            return &parts.items[i];
        }
    }
    return NULL;
}

/* An "m" is minutes after hours or before seconds, and otherwise the month. */
static bool is_minutes(Parts parts, size_t at)
{
    size_t before = at ? at - 1 : 0;
    while (before > 0 && !parts.items[before].letter) {
        before--;
    }
    const Part *after =
        with_letter((Parts){.items = parts.items + at + 1, .len = parts.len - at - 1}, "ymdhs");
    return parts.items[before].letter == 'h' || (after && after->letter == 's');
}

static long long number_of_part(Parts parts, size_t at, const struct tm *moment, long long seconds)
{
    const Part *part = &parts.items[at];
    switch (part->letter) {
    case 'y':
        return part->count > 2 ? moment->tm_year + 1900 : moment->tm_year % 100;
    case 'd':
        return moment->tm_mday;
    case 'h':
        if (part->is_total) {
            return seconds / 3600;
        }
        return with_letter(parts, "a") ? (moment->tm_hour + 11) % 12 + 1 : moment->tm_hour;
    case 's':
        return part->is_total ? seconds : moment->tm_sec;
    case 'm':
        if (part->is_total) {
            return seconds / 60;
        }
        return is_minutes(parts, at) ? moment->tm_min : moment->tm_mon + 1;
    default:
        return 0;
    }
}

static Str as_date(Arena *arena, double days, Parts parts, bool from_1904)
{
    long long seconds = (long long)(days * SECONDS_PER_DAY + 0.5);
    long long start = from_1904 ? DAYS_FROM_1904 : DAYS_FROM_1900 - (days < MISSING_LEAP_DAY);
    time_t since_1970 = (time_t)(seconds - start * SECONDS_PER_DAY);
    struct tm moment = {0};
    gmtime_r(&since_1970, &moment);

    Buf out = buf_new(arena);
    for (size_t i = 0; i < parts.len; i++) {
        const Part *part = &parts.items[i];
        if (!part->letter) {
            buf_add(&out, part->text);
        } else if (part->letter == 'a') {
            buf_add(&out, moment.tm_hour < 12 ? STR("AM") : STR("PM"));
        } else if (part->count > 2 && (part->letter == 'm' || part->letter == 'd')) {
            char name[16];
            size_t length = strftime(name, sizeof name, part->letter == 'm' ? "%B" : "%A", &moment);
            buf_add(&out, (Str){name, part->count == 3 ? 3 : length});
        } else {
            buf_format(&out, "%0*lld", part->count > 1 ? 2 : 1,
                       number_of_part(parts, i, &moment, seconds));
        }
    }
    return buf_str(&out);
}

static Str as_percentage(Arena *arena, double share, Parts parts)
{
    int decimals = 0;
    for (size_t i = 1; i < parts.len; i++) {
        if (parts.items[i].letter == '0' && str_is(parts.items[i - 1].text, ".")) {
            decimals =
                parts.items[i].count < SHOWN_DIGITS ? (int)parts.items[i].count : SHOWN_DIGITS;
        }
    }

    /* Excel rounds a half up, where printf rounds it to the even digit. */
    double nudged = share * 100 * (1 + 1e-14);
    return str_format(arena, "%.*f%%", decimals, nudged);
}

Str number_format_apply(Arena *arena, Str number, Str code, bool from_1904)
{
    if ((!code.len && number.len <= SHOWN_DIGITS) || code.len > LONGEST_CODE) {
        return number;
    }

    char *end = NULL;
    double value = strtod(str_terminated(arena, number), &end);
    if (*end || !isfinite(value)) {
        return number;
    }

    /* Any later section of the code is for numbers below zero. */
    Parts parts = {0};
    while (code.len && code.data[0] != ';') {
        Part part = take_part(&code);
        VEC_PUSH(arena, &parts, part);
    }

    if (with_letter(parts, "%")) {
        return as_percentage(arena, value, parts);
    }
    if (with_letter(parts, "ymdhs") && value >= 0 && value <= LAST_DAY) {
        return as_date(arena, value, parts, from_1904);
    }
    return number.len > SHOWN_DIGITS ? str_format(arena, "%.*g", SHOWN_DIGITS, value) : number;
}
