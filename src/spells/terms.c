/* Compares words with the terms of a list, whatever their case and punctuation. */
#include "spells/terms.h"

#include "base/unicode.h"

enum { CODE_LENGTH = 3 };

static bool is_punctuation(char c)
{
    return (unsigned char)c < 0x80 && !ascii_is_alnum(c);
}

static inline size_t skip_punctuation(Str text, size_t at)
{
    while (at < text.len && is_punctuation(text.data[at])) {
        at++;
    }
    return at;
}

static Str trim_punctuation(Str text)
{
    text = str_skip(text, skip_punctuation(text, 0));
    while (text.len > 0 && is_punctuation(text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

static Str without_book_initials(Str text)
{
    size_t end = text.len;
    while (end > 0 && ascii_is_upper(text.data[end - 1])) {
        end--;
    }

    bool glued = end > 0 && text.data[end - 1] >= 'a' && text.data[end - 1] <= 'z';
    return glued && text.len - end >= 2 ? str_slice(text, 0, end) : text;
}

bool term_equals(Str a, Str b)
{
    size_t i = skip_punctuation(a, 0);
    size_t j = skip_punctuation(b, 0);

    while (i < a.len && j < b.len && ascii_lower(a.data[i]) == ascii_lower(b.data[j])) {
        i = skip_punctuation(a, i + 1);
        j = skip_punctuation(b, j + 1);
    }
    return i == a.len && j == b.len;
}

/* term_equals, for the name at the start of a list. The text starts with no punctuation. */
static bool is_first_name(Str text, const char *names)
{
    size_t at = 0;
    for (; *names && *names != '|'; names++) {
        if (is_punctuation(*names)) {
            continue;
        }
        if (at == text.len || ascii_lower(text.data[at]) != ascii_lower(*names)) {
            return false;
        }
        at = skip_punctuation(text, at + 1);
    }
    return at == text.len;
}

bool term_among(Str text, const char *names)
{
    text = str_skip(text, skip_punctuation(text, 0));
    while (names && *names) {
        if (is_first_name(text, names)) {
            return true;
        }
        names = strchr(names, '|');
        names = names ? names + 1 : NULL;
    }
    return false;
}

int term_find_key(const Choice *terms, Str key)
{
    if (key.len < 2) {
        return TERM_UNKNOWN;
    }

    /* Every column of every row comes this way, and two letters rule out nearly all. */
    char first = ascii_lower(key.data[0]);
    char second = ascii_lower(key.data[1]);
    for (int i = 0; terms[i].key; i++) {
        if (terms[i].key[0] == first && terms[i].key[1] == second &&
            (str_is(key, terms[i].key) || term_equals(key, str_from(terms[i].key)))) {
            return i;
        }
    }
    return TERM_UNKNOWN;
}

int term_find(const Choice *terms, Str text)
{
    text = without_book_initials(trim_punctuation(text));

    int found = term_find_key(terms, text);
    for (int i = 0; found == TERM_UNKNOWN && terms[i].key; i++) {
        if (term_among(text, terms[i].spellings)) {
            found = i;
        }
    }
    return found;
}

Str term_key(Arena *arena, const Choice *terms, Str text)
{
    int found = term_find(terms, text);
    if (found != TERM_UNKNOWN) {
        return str_from(terms[found].key);
    }
    return unicode_fold(arena, trim_punctuation(text));
}

Str term_code(const Choice *terms, Str key)
{
    int found = term_find_key(terms, key);
    if (found != TERM_UNKNOWN) {
        Str code;
        Str others;
        str_cut(str_from(terms[found].spellings), '|', &code, &others);
        return code;
    }

    Str rest = key;
    for (int i = 0; i < CODE_LENGTH && rest.len > 0; i++) {
        unicode_next(&rest);
    }
    return str_slice(key, 0, key.len - rest.len);
}

StrList term_keys(Arena *arena, const Choice *terms)
{
    StrList keys = {0};
    for (const Choice *term = terms; term->key; term++) {
        VEC_PUSH(arena, &keys, str_from(term->key));
    }
    return keys;
}
