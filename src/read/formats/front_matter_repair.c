/* Repairs front matter typed by people who have not read the YAML specification. Where a line has
 * one evident meaning that YAML would refuse or change, this rewrites it so that YAML agrees. */
#include "read/formats/yaml.h"

#include "base/buf.h"

typedef struct {
    Buf out;
    bool has_anchors;
    size_t value_indent; /* lines indented further continue a value; SIZE_MAX if none is open */
} YamlRepair;

static bool is_blank_at(Str text, size_t at)
{
    return at >= text.len || ascii_is_space(text.data[at]);
}

/* "#3" and "#fire" are text; only "# " starts a comment after a value. */
static Str without_comment(Str value)
{
    for (size_t i = 0; i < value.len; i++) {
        if (value.data[i] == '#' && (!i || is_blank_at(value, i - 1)) &&
            is_blank_at(value, i + 1)) {
            return str_trim(str_slice(value, 0, i));
        }
    }
    return value;
}

/* The offset of the quote that closes the one at the start, or the length. */
static size_t closing_quote(Str value)
{
    char quote = value.data[0];
    for (size_t i = 1; i < value.len; i++) {
        bool doubled = value.data[i] == '\'' && i + 1 < value.len && value.data[i + 1] == '\'';
        if (quote == '"' ? value.data[i] == '\\' : doubled) {
            i++;
        } else if (value.data[i] == quote) {
            return i;
        }
    }
    return value.len;
}

/* `"Old Salt" and crew`, as opposed to one quoted string. */
static bool goes_on_after_quote(Str value)
{
    Str after = str_trim(str_skip(value, closing_quote(value) + 1));
    return after.len && after.data[0] != '#';
}

/* `[[Link]]` or `[fire] only`, as opposed to a list. */
static bool is_bracketed_text(Str value)
{
    size_t close = str_find(value, STR("]"));
    if (close == STR_NOT_FOUND) {
        return false;
    }
    if (str_starts_with(value, STR("[[")) && !str_starts_with(value, STR("[[["))) {
        return str_starts_with(str_skip(value, close), STR("]]"));
    }
    return !ascii_is_one_of(value.data[value.len - 1], "],");
}

static bool is_block_header(Str value)
{
    for (size_t i = 1; i < value.len; i++) {
        if (!ascii_is_one_of(value.data[i], "+-123456789")) {
            return false;
        }
    }
    return ascii_is_one_of(value.data[0], "|>");
}

static bool is_anchor(Str value)
{
    return value.len > 1 && value.data[0] == '&' && ascii_is_alnum(value.data[1]);
}

static bool is_alias(const YamlRepair *repair, Str value)
{
    return repair->has_anchors && !str_contains(str_skip(value, 1), STR("*")) &&
           !str_contains(value, STR(" "));
}

/* Whether YAML would take the value for something other than the text that it is. */
static bool needs_quotes(const YamlRepair *repair, Str value)
{
    switch (value.data[0]) {
    case '"':
    case '\'':
        return goes_on_after_quote(value);
    case '[':
        return is_bracketed_text(value);
    case '{':
        return str_starts_with(value, STR("{{"));
    case '|':
    case '>':
        return !is_block_header(value);
    case '&':
        return !is_anchor(value);
    case '*':
        return !is_alias(repair, value);
    case '!':
        return !str_starts_with(value, STR("!!"));
    case '-':
    case '?':
        if (is_blank_at(value, 1)) {
            return true;
        }
        break;
    default:
        break;
    }
    return ascii_is_one_of(value.data[0], "@`%#,") || str_contains(value, STR(": ")) ||
           str_contains(value, STR(" #")) || str_ends_with(value, STR(":"));
}

static void add_quoted(Buf *out, Str value)
{
    buf_add_char(out, '\'');
    for (size_t i = 0; i < value.len; i++) {
        if (value.data[i] == '\'') {
            buf_add_char(out, '\'');
        }
        buf_add_char(out, value.data[i]);
    }
    buf_add_char(out, '\'');
}

/* Returns whether there is a value, which further lines may continue. */
static bool add_value(YamlRepair *repair, Str text)
{
    Str whole = str_trim(text);
    bool is_quoted = whole.len && ascii_is_one_of(whole.data[0], "\"'");
    Str value = is_quoted ? whole : without_comment(whole);

    if (value.len && needs_quotes(repair, value)) {
        buf_add(&repair->out, str_slice(text, 0, (size_t)(value.data - text.data)));
        add_quoted(&repair->out, value);
    } else {
        buf_add(&repair->out, text);
    }

    repair->has_anchors |= is_anchor(value);
    return value.len && !(is_anchor(value) && !str_contains(value, STR(" ")));
}

/* The length of the "key:" that the text starts with, or 0. */
static size_t key_length(Str text, bool needs_space)
{
    if (!text.len || ascii_is_one_of(text.data[0], "[{#")) {
        return 0;
    }
    size_t from = ascii_is_one_of(text.data[0], "\"'") ? closing_quote(text) : 0;
    for (size_t i = from; i < text.len; i++) {
        if (text.data[i] == ':' && (!needs_space || is_blank_at(text, i + 1))) {
            return i + 1;
        }
    }
    return 0;
}

/* Writes the indentation with spaces for tabs, takes it off the line and returns its width. */
static size_t take_indent(Buf *out, Str *line)
{
    size_t start = out->len;
    for (; str_starts_with(*line, STR("\t")); *line = str_skip(*line, 1)) {
        buf_add(out, STR("    "));
    }
    for (; str_starts_with(*line, STR(" ")); *line = str_skip(*line, 1)) {
        buf_add_char(out, ' ');
    }
    return out->len - start;
}

static void mend_line(YamlRepair *repair, Str line)
{
    Buf *out = &repair->out;
    size_t indent = take_indent(out, &line);
    if (!line.len || line.data[0] == '#' || indent > repair->value_indent) {
        buf_add(out, line);
        return;
    }

    size_t key_indent = indent;
    bool is_item = line.data[0] == '-' && is_blank_at(line, 1);
    if (is_item) {
        buf_add_char(out, '-');
        line = str_skip(line, 1);
        key_indent += 1 + take_indent(out, &line);
    }

    size_t key = key_length(line, is_item || indent > 0);
    if (!key && !is_item) {
        buf_add(out, line);
        return;
    }

    buf_add(out, str_slice(line, 0, key));
    if (key && !is_blank_at(line, key)) {
        buf_add_char(out, ' ');
    }
    bool has_value = add_value(repair, str_skip(line, key));
    size_t owner_indent = key ? key_indent : indent;
    repair->value_indent = has_value ? owner_indent : SIZE_MAX;
}

Str front_matter_mend(Arena *arena, Str text)
{
    YamlRepair repair = {.out = buf_new(arena), .value_indent = SIZE_MAX};
    buf_reserve(&repair.out, text.len);

    Str line;
    while (str_next_line(&text, &line)) {
        mend_line(&repair, line);
        buf_add_char(&repair.out, '\n');
    }
    return buf_str(&repair.out);
}
