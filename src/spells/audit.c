/* Looks through a spell's values and description for what belongs elsewhere. */
#include "spells/audit.h"

#include "spells/values.h"

/* A stat block has this many different labels, each this close to the one before. */
enum { LABELS_OF_BLOCK = 3, LONGEST_STAT = 250, LONGEST_LABEL = 20, SHORTEST_SENTENCE = 15 };

/* Nearly every value is ruled out by this, which is far quicker than a pattern. */
static bool may_be_misread(Str value)
{
    for (size_t i = 1; i < value.len; i++) {
        char c = value.data[i];
        if (c == ';' || c == ':' || c == '*' || c == '_' || c == '@' ||
            (c != ascii_lower(c) && i + 1 < value.len && ascii_is_lower(value.data[i + 1]))) {
            return true;
        }
    }
    return str_eq_nocase(value, STR("true")) || str_eq_nocase(value, STR("false")) ||
           str_is(value, "undefined");
}

static void warn_value(SpellLoader *loader, const char *key, const char *fault, Str found)
{
    const Field *field = value_field(loader, key);
    Diag *diag = diag_warning(loader->diags, field ? field->span : loader->record->row.span,
                              "'%s' of '" STR_FMT "' holds %s, '" STR_FMT "'", key,
                              STR_ARG(loader->record->name), fault, STR_ARG(value_excerpt(found)));
    diag_hint(diag, "give each field its own line or column, in words; a house rule can mend it");
}

/* {"units": "", "reach": true} has no text to show, so the name of a member is left. */
static bool is_name_of_member(const Field *field, Str value)
{
    for (size_t i = 0; field && i < field->items.len; i++) {
        if (str_eq(field->items.items[i].name, value)) {
            return true;
        }
    }
    return false;
}

static void check_value(SpellLoader *loader, Scanner *scanner, const char *key, Str value)
{
    Match match;
    if (!may_be_misread(value)) {
        return;
    }
    if (scan_find(scanner, NOTE_STRAY_LABEL, value, 0, &match)) {
        warn_value(loader, key, "another field's label", match.group[1]);
    } else if (scan_find(scanner, NOTE_PROGRAM_WORD, value, 0, &match)) {
        warn_value(loader, key, "a program's word in place of text", match.group[0]);
    }
}

/* The sentences that end a value, as in "1 hour You glow like a lamp."; or nothing. */
static Str closing_sentences(Str value)
{
    if (!value.len || !ascii_is_one_of(value.data[value.len - 1], ".!?") ||
        str_ends_with(value, STR(" ft."))) {
        return (Str){0};
    }
    for (size_t i = 1; i + SHORTEST_SENTENCE < value.len; i++) {
        if (ascii_is_space(value.data[i - 1]) && ascii_is_upper(value.data[i])) {
            size_t end = str_run_end(value, i + 1, ascii_is_lower);
            if (end + 1 < value.len && value.data[end] == ' ' &&
                ascii_is_alnum(value.data[end + 1])) {
                return str_skip(value, i);
            }
        }
    }
    return (Str){0};
}

static void check_for_prose(SpellLoader *loader, const char *key, Str value)
{
    const Node *description = loader->record->text;
    Str sentences = description && description->first ? (Str){0} : closing_sentences(value);
    if (sentences.len) {
        warn_value(loader, key, "sentences while the description is empty", sentences);
    }
}

static void check_for_name(SpellLoader *loader, const char *key, Str value)
{
    const Field *field = value.len <= LONGEST_LABEL ? value_field(loader, key) : NULL;
    if (field && ((term_equals(value, field->name) && term_equals(value, field->key)) ||
                  (is_name_of_member(field, value) && value_member(field, "unit|units|value")))) {
        warn_value(loader, key, "the name of a field", value);
    }
}

/* The members of {"time": 1, "type": 3} are joined as "1, 3", which only their program can read. */
static void check_for_codes(SpellLoader *loader, const char *key, Str value)
{
    const Field *field = str_contains(value, STR(", ")) ? value_field(loader, key) : NULL;
    for (size_t i = 0; field && i < field->items.len; i++) {
        Str member = field->items.items[i].text;
        int number;
        if (str_to_int(member, &number) &&
            (str_contains(value, STR_CONCAT(loader->scratch, member, STR(", "))) ||
             str_ends_with(value, STR_CONCAT(loader->scratch, STR(", "), member)))) {
            warn_value(loader, key, "a number without its words", value);
            return;
        }
    }
}

/* Whether the label at the start of the text has enough others close behind it. The school and the
 * level are enough, since a spell that is like another may have no more. */
static bool opens_block(Scanner *scanner, Str text)
{
    Str labels[LABELS_OF_BLOCK];
    size_t count = 0;
    Match match = {0};

    while (count < LABELS_OF_BLOCK &&
           scan_find(scanner, NOTE_LABEL_IN_PROSE, str_slice(text, 0, match.end + LONGEST_STAT),
                     match.end, &match)) {
        labels[count] = match.group[1];
        if ((count == 0 && match.start > 0) ||
            (count > 0 && term_equals(labels[count], labels[count - 1]))) {
            return false;
        }
        if (++count == 2 && term_among(labels[0], "school") && term_among(labels[1], "level")) {
            return true;
        }
    }
    return count == LABELS_OF_BLOCK;
}

/* The first match of the pattern that opens a stat block; or NULL data. */
static Str first_opening(Scanner *scanner, size_t pattern, Str text)
{
    Match match = {0};
    while (scan_next(scanner, pattern, text, &match)) {
        if (opens_block(scanner, str_skip(text, match.start))) {
            return match.group[0];
        }
    }
    return (Str){0};
}

static void check_description(SpellLoader *loader, Scanner *scanner, const Field *field)
{
    Str school = first_opening(scanner, NOTE_TYPE_WORD, field->text);
    Str time = first_opening(scanner, NOTE_TIME_WORD, field->text);
    Str label = school.data && (!time.data || school.data < time.data) ? school : time;

    if (label.data) {
        Span span = field->name.len ? field->span : span_within(field->span, field->text, label);
        Diag *diag =
            diag_warning(loader->diags, span, "the description of '" STR_FMT "' holds a stat block",
                         STR_ARG(loader->record->name));
        diag_hint(diag, "if it is another spell, give it a heading with its name, or a file or "
                        "row of its own");
        return;
    }
    for (size_t i = 0; i < field->items.len; i++) {
        check_description(loader, scanner, &field->items.items[i]);
    }
}

void audit_spell(SpellLoader *loader, AuditedValues values)
{
    if (!loader->notes) {
        return;
    }

    Scanner scanner = loader->scanner;
    scanner.patterns = loader->notes->patterns;
    for (size_t i = 0; i < values.len; i++) {
        AuditedValue value = values.items[i];
        check_value(loader, &scanner, value.key, value.text);
        check_for_prose(loader, value.key, value.text);
        check_for_name(loader, value.key, value.text);
        check_for_codes(loader, value.key, value.text);
    }

    const Field *description = row_richest(&loader->record->row, "text");
    if (description) {
        check_description(loader, &scanner, description);
    }
}
