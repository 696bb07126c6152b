/* Warns of a part that a spell lacks, where the likely cause is a layout that was not understood.
 */
#include "systems/pathfinder/values.h"

/* A field of the user's own that is this long reads like a description. */
enum { PROSE_SIZE = 200 };

/* Words that give away what a field of the user's own holds. */
static const char *const line_words[LINE_COUNT] = {
    [LINE_CASTING_TIME] = "casting|cast|action",
    [LINE_COMPONENTS] = "components|component|comp|vsm",
    [LINE_RANGE] = "range|rng",
    [LINE_TARGETS] = "target|targets|area|aoe",
    [LINE_DURATION] = "duration|dur",
    [LINE_SAVE] = "save|saving",
    [LINE_RESISTANCE] = "resistance|resist|sr",
};
static const char text_words[] = "description|desc|descr|text|html|content|details|entries|rules";

/* The first field of the user's own with one of the words in its name, or NULL. */
static const Field *own_field_with(const Loading *loading, const char *words)
{
    const FieldList *fields = &loading->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        Str key = fields->items[i].key;
        for (Str word; !fields->items[i].known && str_next(&key, '_', &word);) {
            if (term_among(word, words)) {
                return &fields->items[i];
            }
        }
    }
    return NULL;
}

static const Field *own_prose(const Loading *loading)
{
    const FieldList *fields = &loading->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        if (!fields->items[i].known && fields->items[i].text.len >= PROSE_SIZE) {
            return &fields->items[i];
        }
    }
    return own_field_with(loading, text_words);
}

static void suggest(Loading *loading, const char *key, const Field *own)
{
    if (own) {
        Diag *diag = diag_warning(loading->diags, own->span,
                                  "a spell has no '%s', and '" STR_FMT "' is not a known field",
                                  key, STR_ARG(own->name));
        diag->once = true;
        diag_hint(diag, "if they are the same, put '%s = " STR_FMT "' under [fields] in site.conf",
                  key, STR_ARG(own->name));
    }
}

/* A full stat block always has these. */
static void require(Loading *loading, const char *key, const char *words)
{
    if (value_field(loading, key)) {
        return;
    }

    const Field *own = own_field_with(loading, words);
    const Field *time = value_field(loading, "casting_time");
    suggest(loading, key, own);
    if (!own && time && value_field(loading, "duration")) {
        Diag *diag = diag_warning(loading->diags, time->span, "a spell has no %s", key);
        diag->once = true;
        diag_hint(diag, "if a field holds it, put '%s = ITS NAME' under [fields] in site.conf",
                  key);
    }
}

static bool lacks_line(const Spell *spell, Line line)
{
    bool has_other_aim = spell->lines[LINE_AREA].len > 0 || spell->lines[LINE_EFFECT].len > 0;
    return spell->lines[line].len == 0 && !(line == LINE_TARGETS && has_other_aim);
}

void gaps_check(Loading *loading)
{
    const Spell *spell = loading->spell;
    if (spell->school.len == 0) {
        require(loading, "school", "school");
    }
    if (spell->levels.len == 0) {
        require(loading, "level", "level|levels|lvl|lv|class|classes");
    }
    if (spell->descriptors.len == 0) {
        suggest(loading, "descriptors", own_field_with(loading, "descriptor|descriptors"));
    }
    if (!loading->record->text->first) {
        suggest(loading, "text", own_prose(loading));
    }

    for (Line line = 0; line < LINE_COUNT; line++) {
        if (line_words[line] && lacks_line(spell, line)) {
            suggest(loading, line_headings[line].key, own_field_with(loading, line_words[line]));
        }
    }
}
