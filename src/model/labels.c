/* Looks labels up, and fills in their placeholders. */
#include "model/labels.h"

#include "base/buf.h"

/* No key in a file of labels is longer. */
enum { LONGEST_KEY = 120 };

const Label *labels_named(const Labels *labels, Str key, Span span, Diags *diags)
{
    const Label *label = map_get(&labels->by_key, key);
    if (!label) {
        StrList keys = map_keys(diags->arena, &labels->by_key);
        Diag *diag = diag_warning(diags, span, "there is no label '" STR_FMT "'", STR_ARG(key));
        if (!diag_suggest(diag, key, keys)) {
            diag_hint(diag, "labels of your own go under [own], in a file in templates/labels/");
        }
    }
    return label;
}

Str labels_text(const Labels *labels, const char *key)
{
    const Label *label = map_get(&labels->by_key, str_from(key));
    return label ? label->forms[PLURAL_OTHER] : str_from(key);
}

/* Writes a name as a file's keys are read: in lower case, and with underscores between words. */
static Str as_key(char key[LONGEST_KEY], size_t length, Str name)
{
    for (size_t i = 0; i < name.len && length < LONGEST_KEY; i++) {
        char c = name.data[i];
        key[length++] = (char)(c == ' ' || c == '-' || c == '.' ? '_' : ascii_lower(c));
    }
    return (Str){key, length};
}

Str labels_in(const Labels *labels, const char *section, Str name)
{
    char key[LONGEST_KEY];
    size_t length = as_key(key, 0, str_slice(str_from(section), 0, LONGEST_KEY - 1)).len;
    key[length++] = '.';

    const Label *label = map_get(&labels->by_key, as_key(key, length, name));
    return label ? label->forms[PLURAL_OTHER] : name;
}

Str labels_value(const Labels *labels, const char *group, Str word)
{
    char key[LONGEST_KEY];
    const Map *names = map_get(&labels->values, str_from(group));
    const Str *name = names ? map_get(names, as_key(key, 0, word)) : NULL;
    return name ? *name : word;
}

Str labels_values(Arena *arena, const Labels *labels, const char *group, StrList words)
{
    Buf names = buf_new(arena);
    for (size_t i = 0; i < words.len; i++) {
        buf_add(&names, i ? STR(", ") : STR(""));
        buf_add(&names, labels_value(labels, group, words.items[i]));
    }
    return buf_str(&names);
}

Str labels_words(Arena *arena, const Labels *labels, const char *group, Str text)
{
    Buf out = buf_new(arena);
    for (size_t start = 0, end = 0; start < text.len; start = end) {
        bool is_word = ascii_is_alpha(text.data[start]);
        while (end < text.len && ascii_is_alpha(text.data[end]) == is_word) {
            end++;
        }
        buf_add(&out, labels_value(labels, group, str_slice(text, start, end)));
    }
    return buf_str(&out);
}

Str label_form(const Labels *labels, const Label *label, int count)
{
    Str form = label->forms[plural_form(labels->language, count)];
    return form.data ? form : label->forms[PLURAL_OTHER];
}

bool label_next_piece(Str *rest, Str *text, Str *placeholder)
{
    if (rest->len == 0) {
        return false;
    }

    Str whole = *rest;
    if (!str_cut(whole, '{', text, rest) || !str_cut(*rest, '}', placeholder, rest)) {
        *text = whole;
        *placeholder = *rest = STR("");
    }
    return true;
}

static const LabelArgument *find_argument(const LabelArgument *arguments, Str name)
{
    while (arguments->name && !str_is(name, arguments->name)) {
        arguments++;
    }
    return arguments;
}

Str labels_fill(Arena *arena, const Labels *labels, const char *key, const LabelArgument *arguments)
{
    const Label *label = map_get(&labels->by_key, str_from(key));
    if (!label) {
        return str_from(key);
    }

    const LabelArgument *count = find_argument(arguments, STR("count"));
    Str rest = count->name ? label_form(labels, label, count->number) : label->forms[PLURAL_OTHER];

    Buf out = buf_new(arena);
    for (Str text, name; label_next_piece(&rest, &text, &name);) {
        const LabelArgument *argument = find_argument(arguments, name);
        buf_add(&out, text);
        if (argument->is_number) {
            buf_add_int(&out, argument->number);
        } else {
            buf_add(&out, argument->text);
        }
    }
    return buf_str(&out);
}
