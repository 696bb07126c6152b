/* Reads the casting time, range, duration and source, and with them ritual and concentration. */
#include "base/unicode.h"
#include "systems/dnd5e/read/steps.h"

enum { FEET_IN_A_MILE = 5280 };

Str dnd_value(SpellLoader *loader, const Field *field)
{
    return str_trim(dnd_replace(loader->arena, &loader->scanner, DND_FIND_EMPHASIS,
                                value_text(loader, field), STR("")));
}

static bool mentions(SpellLoader *loader, Str text, const char *word)
{
    return str_contains(str_lower(loader->scratch, text), str_from(word));
}

/* A field settles it. Readers keep a "no" only in a house rule, so it overrules other signs. */
static bool read_flag(SpellLoader *loader, const char *key, bool other_sign)
{
    const Field *field = value_field(loader, key);
    Str text = value_text(loader, field);
    bool flag = false;

    if (field && field_to_bool(field, &flag)) {
        return flag;
    }
    if (text.len > 0 && str_starts_with_nocase(str_from(key), text)) {
        return true; /* "Ritual", "R", "Conc" */
    }
    if (field && text.len > 0 && !str_starts_with_nocase(text, STR("no"))) {
        Diag *diag =
            diag_warning(loader->diags, field->span, "'%s' must be yes or no, not '" STR_FMT "'",
                         key, STR_ARG(value_excerpt(text)));
        diag->once = true;
    }
    return other_sign || dnd_has_tag(loader, key) || mentions(loader, dnd_type_text(loader), key);
}

/* "bonus-action" and "10minutes", as the edition's books print them. */
static Str spelt_out_time(SpellLoader *loader, Str time)
{
    static const char *const actions[2][3] = {{"1 bonus action", "1 action", "1 reaction"},
                                              {"Bonus Action", "Action", "Reaction"}};
    Match code;
    if (!scan_find(&loader->scanner, DND_FIND_TIME_CODE, time, 0, &code)) {
        return unicode_capitalize(loader->arena, time);
    }

    int count = 1;
    if (code.group[1].data) {
        str_to_int(code.group[1], &count);
    }
    for (size_t i = 0; i < COUNT_OF(actions[0]); i++) {
        if (code.group[2 + i].data) {
            return count == 1 ? str_from(actions[dnd_rules_of(loader->record)->revised][i]) : time;
        }
    }

    static const Choice units[] = {{"minute", "min"}, {"hour", "hr"}, {0}};
    Str unit = term_key(loader->arena, units, code.group[5]);
    return str_format(loader->arena, "%d " STR_FMT "%s", count, STR_ARG(unit),
                      count == 1 ? "" : "s");
}

static void read_casting_time(SpellLoader *loader)
{
    Arena *arena = loader->arena;
    DndSpell *spell = dnd_loading(loader);
    Str written = dnd_value(loader, value_field(loader, "casting_time"));
    Str time = dnd_replace(arena, &loader->scanner, DND_FIND_RITUAL_TIME, written, STR(""));
    Str trigger = dnd_value(loader, value_field(loader, "trigger"));

    bool is_marked = time.len != written.len ||
                     mentions(loader, value_line(loader, "school"), "ritual") ||
                     mentions(loader, value_line(loader, "level"), "ritual");
    spell->flags[DND_RITUAL] = read_flag(loader, "ritual", is_marked);

    Match gap;
    if (scan_find(&loader->scanner, DND_FIND_TRIGGER, time, 0, &gap)) {
        trigger = str_skip(time, gap.end);
        trigger.len -= str_ends_with(gap.group[0], STR("(")) && str_ends_with(trigger, STR(")"));
        time = str_slice(time, 0, gap.start);
    }
    time = spelt_out_time(loader, time);

    Buf line = buf_new(arena);
    buf_add(&line, time);
    if (time.len > 0 && spell->flags[DND_RITUAL] && dnd_rules_of(loader->record)->revised) {
        buf_format(&line, " " STR_FMT,
                   STR_ARG(labels_text(loader->record->labels, "dnd5e.or_ritual")));
    }
    if (time.len > 0 && trigger.len > 0) {
        buf_format(&line, ", %c" STR_FMT, ascii_lower(trigger.data[0]),
                   STR_ARG(str_skip(trigger, 1)));
    }

    spell->lines[DND_CASTING_TIME] = buf_str(&line);
    spell->lines[DND_SHORT_TIME] = time;
    spell->lines[DND_TRIGGER] = trigger;
}

static void read_duration(SpellLoader *loader)
{
    Arena *arena = loader->arena;
    DndSpell *spell = dnd_loading(loader);
    Str written = dnd_value(loader, value_field(loader, "duration"));
    Str length = dnd_replace(arena, &loader->scanner, DND_FIND_CONCENTRATION, written, STR(""));

    const Labels *labels = loader->record->labels;
    Str own_word = labels_value(labels, "duration", STR("concentration"));
    bool is_in_english = length.len != written.len;
    bool is_in_own_words = !is_in_english && str_starts_with_nocase(written, own_word);

    bool concentrates = read_flag(loader, "concentration", is_in_english || is_in_own_words);
    spell->flags[DND_CONCENTRATION] = concentrates;
    if (is_in_own_words) {
        spell->lines[DND_DURATION] = spell->lines[DND_SHORT_DURATION] =
            unicode_capitalize(arena, written);
        return;
    }

    Str up_to = STR("up to ");
    Str limit = str_skip(length, str_starts_with_nocase(length, up_to) ? up_to.len : 0);
    is_in_english = is_in_english || limit.len != length.len;
    if (concentrates && limit.len > 0 && ascii_is_digit(limit.data[0])) {
        length = is_in_english ? str_format(arena, "up to " STR_FMT, STR_ARG(limit))
                               : LABEL(arena, labels, "dnd5e.up_to", WITH_TEXT("time", limit));
    }

    /* A line that the file wrote in English stays English throughout. */
    Str word = is_in_english ? STR("Concentration") : unicode_capitalize(arena, own_word);
    spell->lines[DND_SHORT_DURATION] = unicode_capitalize(arena, length.len ? length : written);
    spell->lines[DND_DURATION] =
        concentrates && length.len > 0
            ? str_format(arena, STR_FMT ", " STR_FMT, STR_ARG(word), STR_ARG(length))
            : spell->lines[DND_SHORT_DURATION];
}

/* Where a file has the range both as a number and in words, the words. */
static Str range_text(SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;
    Str range = {0};
    double number = 0;

    for (size_t i = 0; i < fields->len; i++) {
        if (str_is(fields->items[i].key, "range") &&
            (range.len == 0 || str_to_double(range, &number))) {
            range = dnd_value(loader, &fields->items[i]);
        }
    }
    return str_to_double(range, &number) && number > 0
               ? str_format(loader->arena, STR_FMT " feet", STR_ARG(range))
               : unicode_capitalize(loader->arena, range);
}

static void read_range(SpellLoader *loader)
{
    DndSpell *spell = dnd_loading(loader);
    spell->lines[DND_RANGE] = range_text(loader);
    spell->range_feet = DND_NO_DISTANCE;

    Match match;
    if (scan_find(&loader->scanner, DND_FIND_DISTANCE, spell->lines[DND_RANGE], 0, &match)) {
        long long feet =
            (long long)dnd_number(match.group[1]) * (match.group[2].data ? FEET_IN_A_MILE : 1);
        spell->range_feet = feet < INT32_MAX ? (int)feet : INT32_MAX;
    }
}

void dnd_lines_read(SpellLoader *loader)
{
    read_casting_time(loader);
    read_duration(loader);
    read_range(loader);

    /* Without its page, so that a book is one source to browse and filter by. */
    Str source = dnd_value(loader, value_field(loader, "source"));
    dnd_loading(loader)->lines[DND_SOURCE] =
        dnd_replace(loader->arena, &loader->scanner, DND_FIND_PAGE, source, STR(""));
}
