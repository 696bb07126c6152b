/* Cutting text into sentences, and tidying each so that phrases can be simple. */
#include "systems/dcc/actions/sentence.h"

enum { CLAUSE_MOST_BYTES = 160 };

static const struct {
    const char *written;
    char plain;
} plain_forms[] = {
    {"\u2010", '-'},  {"\u2011", '-'},  {"\u2013", '-'}, {"\u2212", '-'}, {"\u2014", ';'},
    {"\u2018", '\''}, {"\u2019", '\''}, {"\u201c", '"'}, {"\u201d", '"'}, {"\u00d7", 'x'},
    {"\u00a0", ' '},  {"\u2009", ' '},  {"\u202f", ' '},
};

static bool has_lower_at(Str text, size_t at)
{
    return at < text.len && ascii_is_lower(text.data[at]);
}

/* The first character of `rest` in its plain form, and how many bytes it takes. */
static char plain_character(Str rest, size_t *width)
{
    char first = rest.data[0];
    for (size_t i = 0; (unsigned char)first > 127 && i < COUNT_OF(plain_forms); i++) {
        Str written = str_from(plain_forms[i].written);
        if (str_starts_with(rest, written)) {
            *width = written.len;
            return plain_forms[i].plain;
        }
    }

    *width = 1;
    return (char)(ascii_is_space(first) ? ' ' : first);
}

static bool ends_sentence(Str so_far, Str rest)
{
    if (rest.data[0] == '\n') {
        return true;
    }
    if (rest.data[0] != '.' && rest.data[0] != '!' && rest.data[0] != '?') {
        return false;
    }

    size_t next = 1;
    while (next < rest.len && (rest.data[next] == ' ' || rest.data[next] == ')')) {
        next++;
    }
    bool is_decimal = next == 1 && next < rest.len && ascii_is_digit(rest.data[next]);
    return !is_decimal && !has_lower_at(rest, next) &&
           !word_among(word_at_end(so_far), "vs|e|g|i|pg|p|ft|fort|ref|max|min");
}

/* As in "dam- age". */
static bool is_leftover_hyphen(Str so_far, Str rest)
{
    return str_starts_with(rest, STR("- ")) && has_lower_at(rest, 2) && word_at_end(so_far).len > 1;
}

/* As in "additional1d6" and "1d6points". */
static bool lacks_space(Str so_far, Str rest)
{
    if (ascii_is_digit(rest.data[0])) {
        Str word = word_at_end(so_far);
        return word.len > 1 && !word_among(word, "CLd");
    }
    bool after_digit = so_far.len && ascii_is_digit(so_far.data[so_far.len - 1]);
    return after_digit && has_lower_at(rest, 0) && has_lower_at(rest, 1);
}

static void put(DccSentence *sentence, char c, size_t origin)
{
    size_t at = sentence->text.len;
    if (c == ' ' && (at == 0 || sentence->bytes[at - 1] == ' ')) {
        return;
    }
    sentence->bytes[at] = c;
    sentence->origin[at] = origin;
    sentence->claimed[at] = false;
    sentence->text.len++;
}

/* An overlong sentence is cut at a space if one comes in time. */
static bool is_full(const DccSentence *sentence, char next)
{
    return sentence->text.len >= SENTENCE_MOST_BYTES - (next == ' ' ? 100 : 2);
}

bool dcc_sentence_next(DccSentence *sentence, Str whole, size_t *position)
{
    sentence->text = (Str){sentence->bytes, 0};
    sentence->found.len = 0;
    if (*position >= whole.len) {
        return false;
    }

    while (*position < whole.len && !is_full(sentence, whole.data[*position])) {
        Str rest = str_skip(whole, *position);
        size_t width = 2;
        if (ends_sentence(sentence->text, rest)) {
            ++*position;
            break;
        }

        if (!is_leftover_hyphen(sentence->text, rest)) {
            if (lacks_space(sentence->text, rest)) {
                put(sentence, ' ', *position);
            }
            put(sentence, plain_character(rest, &width), *position);
        }
        *position += width;
    }
    sentence->text = str_trim(sentence->text);
    return true;
}

size_t dcc_sentence_offset(const DccSentence *sentence, Str part)
{
    return (size_t)(part.data - sentence->bytes);
}

bool dcc_sentence_claim(DccSentence *sentence, size_t start, size_t end)
{
    for (size_t i = start; i < end; i++) {
        if (sentence->claimed[i]) {
            return false;
        }
    }
    memset(sentence->claimed + start, true, end - start);
    return true;
}

void dcc_sentence_add(DccSentence *sentence, DccAction action, size_t start, size_t end)
{
    action.start = start;
    action.end = end;
    VEC_PUSH(sentence->arena, &sentence->found, action);
}

Str dcc_sentence_before(const DccSentence *sentence, size_t offset)
{
    size_t start = offset;
    while (start > 0 && offset - start < CLAUSE_MOST_BYTES && sentence->bytes[start - 1] != ';') {
        start--;
    }
    return str_slice(sentence->text, start, offset);
}
