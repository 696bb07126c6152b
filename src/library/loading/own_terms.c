/* Replaces whole words and phrases, the longest first, whatever their case and punctuation. */
#include "library/loading/own_terms.h"

#include "base/buf.h"
#include "base/limits.h"
#include "base/unicode.h"

enum { LONGEST_TERM = 60 };

Map own_terms_new(Arena *arena, ConfEntries entries)
{
    Map terms = {0};
    for (size_t i = 0; i < entries.len; i++) {
        map_put(arena, &terms, unicode_slug(arena, entries.items[i].key), &entries.items[i].value);
    }
    return terms;
}

static bool is_letter_at(Str text, size_t at)
{
    return at < text.len && (ascii_is_alpha(text.data[at]) || (unsigned char)text.data[at] >= 0x80);
}

/* Takes the longest term off the start of the text, or else its first word. */
static Str take_term(Arena *scratch, const Map *terms, Str *text)
{
    Str meaning = {0};
    size_t length = 0;

    for (size_t end = 1; end <= text->len && (end <= LONGEST_TERM || !length); end++) {
        if (is_letter_at(*text, end - 1) && !is_letter_at(*text, end)) {
            Str words = str_slice(*text, 0, end);
            const Str *found = map_get(terms, unicode_slug(scratch, words));
            if (found || !length) {
                meaning = found ? *found : words;
                length = end;
            }
        }
    }
    *text = str_skip(*text, length);
    return meaning;
}

static Str translated(Arena *arena, const Map *terms, Str text)
{
    if (text.len > LIMIT_SPELL_LIST_SIZE) {
        return text;
    }

    Arena *scratch = arena_new();
    Buf out = buf_new(arena);
    while (text.len) {
        if (is_letter_at(text, 0)) {
            buf_add(&out, take_term(scratch, terms, &text));
        } else {
            buf_add_char(&out, text.data[0]);
            text = str_skip(text, 1);
        }
    }
    arena_free(scratch);
    return buf_str(&out);
}

/* The items are copied, since the spells of one note share those of its front matter. */
static void translate(Arena *arena, const Map *terms, Field *field)
{
    FieldList items = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        Field item = field->items.items[i];
        item.name = translated(arena, terms, item.name);
        translate(arena, terms, &item);
        VEC_PUSH(arena, &items, item);
    }
    field->items = items;
    field->text = translated(arena, terms, field->text);
}

/* A fact is named after its field, perhaps in the plural. */
static bool holds_choices(Arena *arena, const System *system, const Field *field)
{
    const Fact *fact = fact_find(system, field->key);
    fact = fact ? fact : fact_find(system, str_format(arena, STR_FMT "s", STR_ARG(field->key)));
    return fact && fact->choices;
}

void own_terms_apply(Arena *arena, const Map *terms, const System *system, FieldList *fields)
{
    for (size_t i = 0; terms->entries.len && i < fields->len; i++) {
        if (fields->items[i].known && holds_choices(arena, system, &fields->items[i])) {
            translate(arena, terms, &fields->items[i]);
        }
    }
}
