/* Recognises Foundry's documents, and puts words in place of the notations in their text. */
#include "spells/foundry.h"

#include "base/buf.h"
#include "spells/values.h"
#include "text/word.h"

enum { LONGEST_KIND = 20, LONGEST_NOTATION = 1000, ID_LENGTH = 16 };

const Field *foundry_data(const Field *document)
{
    const Field *data = field_at(document, "system");
    data = data ? data : field_at(document, "data");
    return data && data->shape == FIELD_MAP ? data : NULL;
}

const Field *foundry_spell_data(const Field *value)
{
    return str_is(field_text_at(value, "type"), "spell") ? foundry_data(value) : NULL;
}

static bool is_other_document(const Field *value)
{
    Str type = field_text_at(value, "type");
    if (str_eq_nocase(type, STR("spell")) || value_member(value, "school|level")) {
        return false;
    }
    if (str_starts_with(field_text_at(value, "_key"), STR("!"))) {
        return true;
    }
    if (field_at(value, "_id") && value_member(value, "pages|results|content|command")) {
        return value_member(value, "_stats|ownership|permission|flags|sort|author") != NULL;
    }
    if (!type.len) {
        return false;
    }

    const Field *data = foundry_data(value);
    bool is_folder = field_at(value, "sorting") || (str_is(type, "Item") && field_at(value, "_id"));
    bool has_bookkeeping = data && value_member(value, "_id|img|flags|_stats");
    return is_folder || (has_bookkeeping && !field_at(data, "school"));
}

const Importer foundry_other_documents = {.claims = is_other_document, .search_in = "items"};

/* Takes "[...]", which may hold more brackets, off the start. False if it is not closed. */
static bool take_brackets(Str *rest, Str *inside)
{
    size_t depth = 0;
    for (size_t i = 0; i < rest->len && i < LONGEST_NOTATION && rest->data[0] == '['; i++) {
        depth += rest->data[i] == '[';
        depth -= rest->data[i] == ']';
        if (!depth) {
            *inside = str_trim(str_slice(*rest, 1, i));
            *rest = str_skip(*rest, i + 1);
            return true;
        }
    }
    return false;
}

/* "[[/r 2d4]]" */
static bool take_roll(Str *rest, FoundryNotation *notation)
{
    Str inner;
    Str after = *rest;
    if (!take_brackets(&after, &inner) || !take_brackets(&inner, &notation->content) || inner.len) {
        return false;
    }

    if (str_starts_with(notation->content, STR("/")) ||
        str_starts_with(notation->content, STR("lookup "))) {
        str_cut(notation->content, ' ', &notation->kind, &notation->content);
    }
    *rest = after;
    return true;
}

/* "@UUID[Item.x]" or "&Reference[prone]" */
static bool take_reference(Str *rest, FoundryNotation *notation)
{
    Str after = str_skip(*rest, str_starts_with(*rest, STR("&amp;")) ? strlen("&amp;") : 1);
    size_t length = 0;
    while (length < after.len && length < LONGEST_KIND && ascii_is_alpha(after.data[length])) {
        length++;
    }

    notation->kind = str_slice(after, 0, length);
    after = str_skip(after, length);
    if (!length || !take_brackets(&after, &notation->content)) {
        return false;
    }
    *rest = after;
    return true;
}

static Str take_label(Str *rest)
{
    Str label;
    Str after;
    if (!str_starts_with(*rest, STR("{")) ||
        !str_cut(str_slice(*rest, 1, LONGEST_NOTATION), '}', &label, &after)) {
        return (Str){0};
    }
    *rest = str_skip(*rest, label.len + strlen("{}"));
    return label;
}

/* "1d10 type=necrotic # flavour" is "1d10 necrotic", and "2d6[fire]" is "2d6 fire". */
static Str words_of_options(Arena *arena, Str content)
{
    Str comment;
    str_cut(content, '#', &content, &comment);

    Buf words = buf_new(arena);
    for (Str word; str_next(&content, ' ', &word);) {
        Str option;
        Str value;
        if (str_cut(word, '=', &option, &value)) {
            word = term_among(option, "type|formula") ? value : STR("");
        }
        for (size_t i = 0; i < word.len; i++) {
            buf_add_char(&words, (char)(strchr("[]", word.data[i]) ? ' ' : word.data[i]));
        }
        buf_add_char(&words, ' ');
    }
    return str_collapse_spaces(arena, buf_str(&words));
}

/* Older links end in a name, as in "pf1.spells.Magic Missile". An id says nothing to a reader. */
static Str name_in_address(Str address)
{
    Str last = address;
    for (Str step; str_next(&address, '.', &step);) {
        last = step;
    }
    return last.len == ID_LENGTH && !str_contains(last, STR(" ")) ? STR("") : last;
}

static Str usual_words(Arena *arena, FoundryNotation notation)
{
    if (term_among(notation.kind, "UUID|Compendium|Item|Actor|JournalEntry|RollTable")) {
        return name_in_address(notation.content);
    }
    if (term_among(notation.kind, "Embed|lookup") || str_contains(notation.content, STR("@"))) {
        return STR("");
    }

    Str words = words_of_options(arena, notation.content);
    return str_starts_with(notation.kind, STR("/")) ? words : word_split_camel_case(arena, words);
}

static bool take_notation(Str *rest, FoundryNotation *notation)
{
    char first = rest->data[0];
    if (first == '[') {
        return take_roll(rest, notation);
    }
    return (first == '@' || first == '&') && take_reference(rest, notation);
}

static void warn_no_words(Import *import, Str notation, Span span)
{
    Diag *diag = diag_warning(import_diags(import), span,
                              "only Foundry knows the words for '" STR_FMT "', so it is left out",
                              STR_ARG(value_excerpt(notation)));
    diag_hint(diag, "put the words in braces right after it, as in @UUID[...]{fire shield}");
}

Str foundry_html(Import *import, const Field *html, FoundryWords *words, void *context)
{
    Arena *arena = import_arena(import);
    Str rest = html ? html->text : STR("");
    if (!str_contains(rest, STR("["))) {
        return rest;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, rest.len);
    while (rest.len) {
        Str start = rest;
        FoundryNotation notation = {0};
        if (!take_notation(&rest, &notation)) {
            buf_add_char(&out, rest.data[0]);
            rest = str_skip(rest, 1);
            continue;
        }

        Str shown = take_label(&rest);
        if (shown.len) {
            Field label = {.text = shown, .span = html->span};
            shown = foundry_html(import, &label, words, context);
        }
        if (!shown.data && words) {
            shown = words(context, notation);
        }
        if (!shown.data) {
            shown = usual_words(arena, notation);
            if (!shown.len) {
                warn_no_words(import, str_slice(start, 0, start.len - rest.len), html->span);
            }
        }
        buf_add(&out, shown);
    }
    return buf_str(&out);
}
