/* Skills, talents, traits, gear and psychic powers. */
#include "systems/inq/fields/glossary.h"
#include "systems/inq/fields/parse.h"

enum { LONGEST_PART = 200 };

/* "+ 10" or "-10". */
static int signed_number_of(Str text)
{
    int size = inq_number_of(str_trim(str_skip(text, 1)));
    return text.data[0] == '+' ? size : -size;
}

/* Reads what stood in brackets: a quantity, a bonus, a characteristic's tag, or else a group. */
static void read_group(InqReader *reader, Str inside, InqListKind kind, InqItem *item)
{
    Str plain = inq_tidy_signs(reader, inside);
    Match match;

    if (kind == LIST_SKILLS && inq_reader_find(reader, P_ITEM_TAG, plain, &match)) {
        plain = str_skip(plain, match.end);
        if (plain.len == 0) {
            return;
        }
    }
    if (inq_reader_find(reader, P_ITEM_QUANTITY, plain, &match) && match.end == plain.len) {
        item->quantity = inq_number_of(match.group[1]);
    } else if (inq_reader_find(reader, P_ITEM_BONUS, plain, &match) && match.end == plain.len) {
        item->bonus = signed_number_of(match.group[1]);
    } else if (inside.len) {
        VEC_PUSH(reader->arena, &item->groups, inside);
    }
}

/* Takes one bracket, bonus, quantity or rating off the start of `rest`, if it has one. */
static bool read_suffix(InqReader *reader, Str *rest, InqListKind kind, InqItem *item)
{
    Str text = str_trim(*rest);
    Match match;

    if (text.len && is_opening_bracket(text.data[0])) {
        size_t end = inq_bracket_end(text, 0);
        read_group(reader, str_trim(str_slice(text, 1, end - 1)), kind, item);
        *rest = str_skip(text, end);
        return true;
    }

    if (inq_reader_find(reader, P_ITEM_BONUS, text, &match)) {
        item->bonus = signed_number_of(match.group[1]);
    } else if (inq_reader_find(reader, P_ITEM_QUANTITY, text, &match)) {
        item->quantity = inq_number_of(match.group[1]);
    } else if (inq_reader_find(reader, P_ITEM_RATING, text, &match)) {
        VEC_PUSH(reader->arena, &item->groups, match.group[1]);
    } else {
        return false;
    }
    *rest = str_skip(text, match.end);
    return true;
}

/* Reads an item off the start of tidied text, and returns what is left. */
static Str read_item(InqReader *reader, Str text, InqListKind kind, InqItem *item)
{
    Match match;
    size_t name_end =
        inq_reader_find(reader, P_ITEM_NAME_END, text, &match) ? match.start : text.len;
    item->name = str_trim(str_slice(text, 0, name_end));

    Str rest = str_skip(text, name_end);
    while (read_suffix(reader, &rest, kind, item)) {
    }
    item->text = str_trim(str_slice(text, 0, text.len - rest.len));
    return str_trim(rest);
}

/* "Climb (S), +10": a comma has slipped in before the end of an entry. */
static void extend_item(InqReader *reader, InqItem *item, Str text, InqListKind kind)
{
    if (item->text.len < LONGEST_PART) {
        item->text =
            str_format(reader->arena, STR_FMT " " STR_FMT, STR_ARG(item->text), STR_ARG(text));
    }
    while (read_suffix(reader, &text, kind, item)) {
    }
}

/* "Common Lore: Underworld" is "Common Lore (Underworld)". */
static void move_speciality(InqReader *reader, InqItem *item)
{
    Str name;
    Str group;
    if (str_cut(item->name, ':', &name, &group) && name.len &&
        !inq_reads_as_prose(reader, item->name)) {
        item->name = str_trim(name);
        if (str_trim(group).len) {
            VEC_PUSH(reader->arena, &item->groups, str_trim(group));
        }
    }
}

typedef struct {
    InqReader *reader;
    InqNpc *npc;
    InqListKind kind;
    bool is_mixed;     /* the label names two lists, as "Talents and Traits" does */
    InqItemList *last; /* the list that took the last item */
} ListReader;

/* "Dodge and Parry" and "Dodge Parry" are two entries. Returns where the first ends, or 0. */
static size_t end_of_first_name(InqReader *reader, Str text)
{
    InqGlossaryTerm first = inq_glossary_find(text);
    if (first.length == 0) {
        return 0;
    }
    Str rest = str_trim(str_skip(text, first.length));
    InqGlossaryTerm second = inq_glossary_find(inq_entry_without_conjunction(reader, rest));
    return second.length && second.list == first.list ? first.length : 0;
}

/* Whether a name that is whole at the end of a line has more words after it on the next. */
static bool runs_past_line(InqReader *reader, Str entry, Str name)
{
    Str line = {0};
    str_next_line(&entry, &line);
    line = inq_tidy_value(reader, line);
    Str more = str_trim(str_skip(name, line.len));
    return line.len && inq_glossary_find(name).length == line.len && more.len &&
           ascii_is_alpha(more.data[0]);
}

static void check_name(const ListReader *list_reader, Str entry, const InqItem *item)
{
    InqReader *reader = list_reader->reader;
    Str name = item->name;
    bool is_wordy = list_reader->kind != LIST_GEAR && inq_reads_as_prose(reader, name) &&
                    inq_reader_has(reader, P_LOWER_CASE_WORD, name);
    if (is_wordy || str_contains(name, STR(":"))) {
        Diag *diag = diag_warning(
            reader->diags, item->span, "'" STR_FMT "' looks like a sentence, not an entry of %s",
            STR_ARG(inq_reader_excerpt(reader, name)), inq_npc_lists[list_reader->kind].label);
        diag_hint(diag, "to make it a special rule, give it a line that starts with 'Name:'");
        return;
    }

    /* Skills are few, and have no ratings, so anything more in the name is a misreading. */
    InqGlossaryTerm term = inq_glossary_find(name);
    bool is_odd_skill = list_reader->kind == LIST_SKILLS && !list_reader->is_mixed && term.length &&
                        term.list == LIST_SKILLS && term.length < name.len;
    if (is_odd_skill || (list_reader->kind <= LIST_TRAITS && runs_past_line(reader, entry, name))) {
        Diag *diag = diag_warning(reader->diags, item->span, "took '" STR_FMT "' for one name",
                                  STR_ARG(inq_reader_excerpt(reader, name)));
        diag_hint(diag, "write entries as 'Common Lore (War) +10', with commas between them");
    }
}

static void add_item(ListReader *list_reader, Str entry, bool is_first, InqItem item)
{
    InqReader *reader = list_reader->reader;
    bool may_have_group = list_reader->kind == LIST_SKILLS ||
                          (list_reader->kind <= LIST_TRAITS && inq_glossary_find(item.name).length);
    if (may_have_group && !str_contains(entry, STR("\n"))) {
        move_speciality(reader, &item);
    }
    check_name(list_reader, is_first ? entry : STR(""), &item);

    InqGlossaryTerm term = inq_glossary_find(list_reader->is_mixed ? item.name : STR(""));
    list_reader->last = &list_reader->npc->lists[term.length ? term.list : list_reader->kind];
    VEC_PUSH(reader->arena, list_reader->last, item);
}

/* Reads one item off the start of tidied text, and returns the text of any others. */
static Str take_item(const ListReader *list_reader, Str entry, Str text, InqItem *item)
{
    InqReader *reader = list_reader->reader;
    size_t end = list_reader->kind <= LIST_TRAITS ? end_of_first_name(reader, text) : 0;
    Str rest = read_item(reader, end ? str_slice(text, 0, end) : text, list_reader->kind, item);
    rest = end ? str_trim(str_skip(text, end)) : rest;
    Str next = inq_entry_without_conjunction(reader, rest);

    /* Words after a bracket go on describing a piece of gear; elsewhere they are an entry. */
    bool is_known = inq_glossary_find(next).length;
    if (list_reader->kind == LIST_GEAR || !next.len ||
        !(ascii_is_upper(next.data[0]) || is_known)) {
        item->text = text;
        if (list_reader->kind <= LIST_TRAITS && inq_reader_has(reader, P_NUMBER, rest)) {
            diag_warning(reader->diags, item->span, "took '" STR_FMT "' for a remark on " STR_FMT,
                         STR_ARG(inq_reader_excerpt(reader, rest)),
                         STR_ARG(inq_reader_excerpt(reader, item->name)));
        }
        return STR("");
    }
    if (next.len == rest.len && !(is_known && str_contains(entry, STR("\n")))) {
        diag_warning(reader->diags, item->span,
                     "guessed that a comma is missing before '" STR_FMT "'",
                     STR_ARG(inq_reader_excerpt(reader, next)));
    }
    return next;
}

static void read_entry(ListReader *list_reader, Str entry)
{
    InqReader *reader = list_reader->reader;
    Span span = inq_reader_span(reader, entry);
    Str text = inq_entry_without_conjunction(reader, inq_tidy_value(reader, entry));
    text = list_reader->kind == LIST_SKILLS ? inq_reader_replace(reader, P_MINUS, text, "-") : text;
    bool is_first = true;

    while (text.len && !inq_reader_has(reader, P_NONE, text)) {
        InqItem item = {.span = span};
        text = take_item(list_reader, entry, text, &item);
        if (item.name.len) {
            add_item(list_reader, entry, is_first, item);
        } else if (list_reader->last->len) {
            extend_item(reader, &VEC_LAST(list_reader->last), item.text, list_reader->kind);
        } else {
            inq_reader_drop(reader, entry);
            return;
        }
        is_first = false;
    }
    if (list_reader->last->len) {
        inq_reader_note_mark(reader, entry, VEC_LAST(list_reader->last).name);
    }
}

Str inq_parse_list(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    ListReader list_reader = {.reader = reader,
                              .npc = npc,
                              .kind = (InqListKind)section->kind,
                              .is_mixed = inq_reader_has(reader, P_MIXED_LABEL, section->label),
                              .last = &npc->lists[section->kind]};
    StrList entries = {0};
    Str rest = inq_entries_split(reader, section->text, &entries);
    for (size_t i = 0; i < entries.len; i++) {
        read_entry(&list_reader, entries.items[i]);
    }
    return rest;
}
