/* Skills, talents, traits, gear and psychic powers. */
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
        VEC_PUSH(reader->arena, &item->groups, str_trim(group));
    }
}

static void check_name(Reader *reader, const Item *item, ListKind kind)
{
    bool is_wordy = kind != LIST_GEAR && reads_as_prose(reader, item->name) &&
                    reader_has(reader, P_LOWER_CASE_WORD, item->name);
    if (is_wordy || str_contains(item->name, STR(":"))) {
        Diag *diag = diag_warning(
            reader->diags, item->span, "'" STR_FMT "' looks like a sentence, not an entry of %s",
            STR_ARG(reader_excerpt(reader, item->name)), npc_lists[kind].label);
        diag_hint(diag, "to make it a special rule, give it a line that starts with 'Name:'");
    }
}

static void read_entry(Reader *reader, Str entry, ListKind kind, ItemList *list)
{
    Span span = reader_span(reader, entry);
    Str text = entry_without_conjunction(reader, tidy_value(reader, entry));

    while (text.len && !reader_has(reader, P_NONE, text)) {
        Item item = {.span = span};
        Str rest = read_item(reader, text, kind, &item);
        Str next = entry_without_conjunction(reader, rest);

        /* Words after a bracket go on describing a piece of gear; elsewhere they are an entry. */
        if (kind == LIST_GEAR || !next.len || !is_capital(next.data[0])) {
            item.text = text;
            next = STR("");
        }
        if (rest.len && next.len == rest.len) {
            diag_warning(reader->diags, span,
                         "guessed that a comma is missing before '" STR_FMT "'",
                         STR_ARG(reader_excerpt(reader, next)));
        }

        if (kind == LIST_SKILLS && !str_contains(entry, STR("\n"))) {
            move_speciality(reader, &item);
        }
        if (item.name.len) {
            check_name(reader, &item, kind);
            VEC_PUSH(reader->arena, list, item);
        } else if (list->len) {
            extend_item(reader, &VEC_LAST(list), item.text, kind);
        } else {
            reader_drop(reader, entry);
            return;
        }
        text = next;
    }
    if (list->len) {
        reader_note_mark(reader, entry, VEC_LAST(list).name);
    }
}

Str parse_list(Reader *reader, Str text, ListKind kind, Npc *npc)
{
    StrList entries = {0};
    Str rest = entries_split(reader, text, &entries);
    for (size_t i = 0; i < entries.len; i++) {
        read_entry(reader, entries.items[i], kind, &npc->lists[kind]);
    }
    return rest;
}
