/* Skills, talents, traits, gear and psychic powers. */
#include "systems/inq/glossary.h"
#include "systems/inq/parse.h"

enum { LONGEST_PART = 200 };

/* "+ 10" or "-10". */
static int signed_number_of(Str text)
{
    int size = number_of(str_trim(str_skip(text, 1)));
    return text.data[0] == '+' ? size : -size;
}

/* Reads what stood in brackets: a quantity, a bonus, a characteristic's tag, or else a group. */
static void read_group(Reader *reader, Str inside, ListKind kind, Item *item)
{
    Str plain = tidy_signs(reader, inside);
    Match match;

    if (kind == LIST_SKILLS && reader_find(reader, P_ITEM_TAG, plain, &match)) {
        plain = str_skip(plain, match.end);
        if (plain.len == 0) {
            return;
        }
    }
    if (reader_find(reader, P_ITEM_QUANTITY, plain, &match) && match.end == plain.len) {
        item->quantity = number_of(match.group[1]);
    } else if (reader_find(reader, P_ITEM_BONUS, plain, &match) && match.end == plain.len) {
        item->bonus = signed_number_of(match.group[1]);
    } else if (inside.len) {
        VEC_PUSH(reader->arena, &item->groups, inside);
    }
}

/* Takes one bracket, bonus, quantity or rating off the start of `rest`, if it has one. */
static bool read_suffix(Reader *reader, Str *rest, ListKind kind, Item *item)
{
    Str text = str_trim(*rest);
    Match match;

    if (text.len && is_opening_bracket(text.data[0])) {
        size_t end = bracket_end(text, 0);
        read_group(reader, str_trim(str_slice(text, 1, end - 1)), kind, item);
        *rest = str_skip(text, end);
        return true;
    }

    if (reader_find(reader, P_ITEM_BONUS, text, &match)) {
        item->bonus = signed_number_of(match.group[1]);
    } else if (reader_find(reader, P_ITEM_QUANTITY, text, &match)) {
        item->quantity = number_of(match.group[1]);
    } else if (reader_find(reader, P_ITEM_RATING, text, &match)) {
        VEC_PUSH(reader->arena, &item->groups, match.group[1]);
    } else {
        return false;
    }
    *rest = str_skip(text, match.end);
    return true;
}

/* Reads an item off the start of tidied text, and returns what is left. */
static Str read_item(Reader *reader, Str text, ListKind kind, Item *item)
{
    Match match;
    size_t name_end = reader_find(reader, P_ITEM_NAME_END, text, &match) ? match.start : text.len;
    item->name = str_trim(str_slice(text, 0, name_end));

    Str rest = str_skip(text, name_end);
    while (read_suffix(reader, &rest, kind, item)) {
    }
    item->text = str_trim(str_slice(text, 0, text.len - rest.len));
    return str_trim(rest);
}

/* "Climb (S), +10": a comma has slipped in before the end of an entry. */
static void extend_item(Reader *reader, Item *item, Str text, ListKind kind)
{
    if (item->text.len < LONGEST_PART) {
        item->text =
            str_format(reader->arena, STR_FMT " " STR_FMT, STR_ARG(item->text), STR_ARG(text));
    }
    while (read_suffix(reader, &text, kind, item)) {
    }
}

/* "Common Lore: Underworld" is "Common Lore (Underworld)". */
static void move_speciality(Reader *reader, Item *item)
{
    Str name;
    Str group;
    if (str_cut(item->name, ':', &name, &group) && name.len &&
        !reads_as_prose(reader, item->name)) {
        item->name = str_trim(name);
        if (str_trim(group).len) {
            VEC_PUSH(reader->arena, &item->groups, str_trim(group));
        }
    }
}

typedef struct {
    Reader *reader;
    Npc *npc;
    ListKind kind;
    bool is_mixed;  /* the label names two lists, as "Talents and Traits" does */
    ItemList *last; /* the list that took the last item */
} Lister;

/* "Dodge and Parry" and "Dodge Parry" are two entries. Returns where the first ends, or 0. */
static size_t end_of_first_name(Reader *reader, Str text)
{
    GlossaryTerm first = glossary_find(text);
    if (first.length == 0) {
        return 0;
    }
    Str rest = str_trim(str_skip(text, first.length));
    GlossaryTerm second = glossary_find(entry_without_conjunction(reader, rest));
    return second.length && second.list == first.list ? first.length : 0;
}

/* Whether a name that is whole at the end of a line has more words after it on the next. */
static bool runs_past_line(Reader *reader, Str entry, Str name)
{
    Str line = {0};
    str_next_line(&entry, &line);
    line = tidy_value(reader, line);
    Str more = str_trim(str_skip(name, line.len));
    return line.len && glossary_find(name).length == line.len && more.len &&
           ascii_is_alpha(more.data[0]);
}

static void check_name(const Lister *lister, Str entry, const Item *item)
{
    Reader *reader = lister->reader;
    Str name = item->name;
    bool is_wordy = lister->kind != LIST_GEAR && reads_as_prose(reader, name) &&
                    reader_has(reader, P_LOWER_CASE_WORD, name);
    if (is_wordy || str_contains(name, STR(":"))) {
        Diag *diag = diag_warning(
            reader->diags, item->span, "'" STR_FMT "' looks like a sentence, not an entry of %s",
            STR_ARG(reader_excerpt(reader, name)), npc_lists[lister->kind].label);
        diag_hint(diag, "to make it a special rule, give it a line that starts with 'Name:'");
        return;
    }

    /* Skills are few, and have no ratings, so anything more in the name is a misreading. */
    GlossaryTerm term = glossary_find(name);
    bool is_odd_skill = lister->kind == LIST_SKILLS && !lister->is_mixed && term.length &&
                        term.list == LIST_SKILLS && term.length < name.len;
    if (is_odd_skill || (lister->kind <= LIST_TRAITS && runs_past_line(reader, entry, name))) {
        Diag *diag = diag_warning(reader->diags, item->span, "took '" STR_FMT "' for one name",
                                  STR_ARG(reader_excerpt(reader, name)));
        diag_hint(diag, "write entries as 'Common Lore (War) +10', with commas between them");
    }
}

static void add_item(Lister *lister, Str entry, bool is_first, Item item)
{
    Reader *reader = lister->reader;
    bool may_have_group = lister->kind == LIST_SKILLS ||
                          (lister->kind <= LIST_TRAITS && glossary_find(item.name).length);
    if (may_have_group && !str_contains(entry, STR("\n"))) {
        move_speciality(reader, &item);
    }
    check_name(lister, is_first ? entry : STR(""), &item);

    GlossaryTerm term = glossary_find(lister->is_mixed ? item.name : STR(""));
    lister->last = &lister->npc->lists[term.length ? term.list : lister->kind];
    VEC_PUSH(reader->arena, lister->last, item);
}

/* Reads one item off the start of tidied text, and returns the text of any others. */
static Str take_item(const Lister *lister, Str entry, Str text, Item *item)
{
    Reader *reader = lister->reader;
    size_t end = lister->kind <= LIST_TRAITS ? end_of_first_name(reader, text) : 0;
    Str rest = read_item(reader, end ? str_slice(text, 0, end) : text, lister->kind, item);
    rest = end ? str_trim(str_skip(text, end)) : rest;
    Str next = entry_without_conjunction(reader, rest);

    /* Words after a bracket go on describing a piece of gear; elsewhere they are an entry. */
    bool is_known = glossary_find(next).length;
    if (lister->kind == LIST_GEAR || !next.len || !(is_capital(next.data[0]) || is_known)) {
        item->text = text;
        if (lister->kind <= LIST_TRAITS && reader_has(reader, P_NUMBER, rest)) {
            diag_warning(reader->diags, item->span, "took '" STR_FMT "' for a remark on " STR_FMT,
                         STR_ARG(reader_excerpt(reader, rest)),
                         STR_ARG(reader_excerpt(reader, item->name)));
        }
        return STR("");
    }
    if (next.len == rest.len && !(is_known && str_contains(entry, STR("\n")))) {
        diag_warning(reader->diags, item->span,
                     "guessed that a comma is missing before '" STR_FMT "'",
                     STR_ARG(reader_excerpt(reader, next)));
    }
    return next;
}

static void read_entry(Lister *lister, Str entry)
{
    Reader *reader = lister->reader;
    Span span = reader_span(reader, entry);
    Str text = entry_without_conjunction(reader, tidy_value(reader, entry));
    text = lister->kind == LIST_SKILLS ? reader_replace(reader, P_MINUS, text, "-") : text;
    bool is_first = true;

    while (text.len && !reader_has(reader, P_NONE, text)) {
        Item item = {.span = span};
        text = take_item(lister, entry, text, &item);
        if (item.name.len) {
            add_item(lister, entry, is_first, item);
        } else if (lister->last->len) {
            extend_item(reader, &VEC_LAST(lister->last), item.text, lister->kind);
        } else {
            reader_drop(reader, entry);
            return;
        }
        is_first = false;
    }
    if (lister->last->len) {
        reader_note_mark(reader, entry, VEC_LAST(lister->last).name);
    }
}

Str parse_list(Reader *reader, const Section *section, Npc *npc)
{
    Lister lister = {.reader = reader,
                     .npc = npc,
                     .kind = (ListKind)section->kind,
                     .is_mixed = reader_has(reader, P_MIXED_LABEL, section->label),
                     .last = &npc->lists[section->kind]};
    StrList entries = {0};
    Str rest = entries_split(reader, section->text, &entries);
    for (size_t i = 0; i < entries.len; i++) {
        read_entry(&lister, entries.items[i]);
    }
    return rest;
}
