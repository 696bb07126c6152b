/* Turns 5etools' entries, which nest lists and tables and hold tags such as {@damage 2d6}, into
 * HTML. */
#include "base/limits.h"
#include "spells/terms.h"
#include "systems/dnd5e/import/import.h"
#include "text/html.h"

enum { MOST_PARTS = 6 };

/* How a tag is shown, if not as its third part or else its first. */
typedef struct {
    const char *names;
    size_t label; /* the part that is shown if it is given, from 0 */
    const char *before;
    const char *after;
} TagForm;

static const TagForm tag_forms[] = {
    {"b|bold", 0, "<b>", "</b>"},
    {"i|italic|note", 0, "<i>", "</i>"},
    {"u|underline", 0, "<u>", "</u>"},
    {"s|strike", 0, "<s>", "</s>"},
    {"spell", 2, "<i>", "</i>"},
    {"filter|book|adventure|link|5etools|footnote|color|highlight|help|style|font", 0, "", ""},
    {"damage|dice|autodice", 1, "", ""},
    {"chance", 1, "", " percent"},
    {"dc", 0, "DC ", ""},
    {"hit|d20", 0, "+", ""},
    {"h", 0, "<i>Hit:</i> ", ""},
    {"deity|card", 3, "", ""},
    {"quickref|subclass", 4, "", ""},
    {"classFeature", 5, "", ""},
    {NULL, 2, "", ""},
};

static void add_tagged(Buf *out, Str text, int depth);

/* Takes the parts of a tag off `rest`, which starts inside it, up to its closing brace. */
static void take_parts(Str *rest, Str parts[MOST_PARTS])
{
    size_t count = 0;
    size_t start = 0;
    size_t at = 0;

    for (int open = 1; open > 0; at++) {
        char c = (char)(at < rest->len ? rest->data[at] : '\0');
        open = at < rest->len ? open + (c == '{') - (c == '}') : 0;
        if ((open == 0 || (open == 1 && c == '|')) && count < MOST_PARTS) {
            parts[count++] = str_slice(*rest, start, at);
            start = at + 1;
        }
    }
    *rest = str_skip(*rest, at);
}

static void add_tag(Buf *out, Str *rest, int depth)
{
    Str parts[MOST_PARTS] = {0};
    take_parts(rest, parts);
    Str name;
    str_cut(parts[0], ' ', &name, &parts[0]);

    const TagForm *form = tag_forms;
    while (form->names && !term_among(name, form->names)) {
        form++;
    }

    Str shown = parts[form->label].len > 0 ? parts[form->label] : parts[0];
    bool has_sign = form->before[0] == '+' && shown.len > 0 && !ascii_is_digit(shown.data[0]);
    shown = term_among(name, "atk|atkr") ? STR("Attack:") : shown;
    bool has_words = str_is(name, "chance") && parts[1].len > 0;

    buf_add(out, str_from(has_sign ? "" : form->before));
    add_tagged(out, shown, depth + 1);
    buf_add(out, str_from(has_words ? "" : form->after));
}

static void add_tagged(Buf *out, Str text, int depth)
{
    while (text.len > 0 && depth < LIMIT_NESTING) {
        size_t at = str_find(text, STR("{@"));
        html_escape(out, str_slice(text, 0, at));
        if (at == STR_NOT_FOUND) {
            return;
        }
        text = str_skip(text, at + strlen("{@"));
        add_tag(out, &text, depth);
    }
}

static void add_element(Buf *out, const char *element, Str text)
{
    if (text.len > 0) {
        buf_format(out, "<%s>", element);
        add_tagged(out, text, 0);
        buf_format(out, "</%s>", element);
    }
}

static void add_entry(Buf *out, const Field *entry, Str *title);

/* A cell or an item of plain words needs no paragraph. */
static void add_items(Buf *out, const char *element, const Field *list)
{
    for (size_t i = 0; list && i < list->items.len; i++) {
        const Field *item = &list->items.items[i];
        buf_format(out, "<%s>", element);
        if (item->shape == FIELD_TEXT) {
            add_tagged(out, item->text, 0);
        } else {
            add_entry(out, item, &(Str){0});
        }
        buf_format(out, "</%s>", element);
    }
}

static void add_table(Buf *out, const Field *table)
{
    buf_add(out, STR("<table>"));
    add_element(out, "caption", field_text_at(table, "caption"));
    if (field_at(table, "colLabels")) {
        buf_add(out, STR("<tr>"));
        add_items(out, "th", field_at(table, "colLabels"));
        buf_add(out, STR("</tr>"));
    }

    const Field *rows = field_at(table, "rows");
    for (size_t i = 0; rows && i < rows->items.len; i++) {
        const Field *row = &rows->items.items[i];
        buf_add(out, import_is_secret(row) ? STR("<tr class=\"secret\">") : STR("<tr>"));
        add_items(out, "td", row->shape == FIELD_MAP ? field_at(row, "row") : row);
        buf_add(out, STR("</tr>"));
    }
    buf_add(out, STR("</table>"));
    add_entry(out, field_at(table, "footnotes"), &(Str){0});
}

static void add_roll(Buf *out, const Field *roll)
{
    html_escape(out, field_text_at(roll, "exact"));
    if (field_at(roll, "min")) {
        html_escape(out, field_text_at(roll, "min"));
        buf_add(out, STR("–"));
        html_escape(out, field_text_at(roll, "max"));
    }
}

/* A pending title runs in at the start of the next paragraph. */
static void add_paragraph(Buf *out, Str text, Str *title)
{
    buf_add(out, STR("<p>"));
    if (title->len > 0) {
        buf_add(out, STR("<b><i>"));
        add_tagged(out, *title, 0);
        buf_add(out, strchr(".:?!", title->data[title->len - 1]) ? STR("") : STR("."));
        buf_add(out, STR("</i></b> "));
    }
    add_tagged(out, text, 0);
    buf_add(out, STR("</p>"));
    *title = (Str){0};
}

static void add_map(Buf *out, const Field *entry)
{
    Str title = field_text_at(entry, "name");
    if (field_at(entry, "rows")) {
        add_table(out, entry);
    } else if (field_at(entry, "items")) {
        buf_add(out, STR("<ul>"));
        add_items(out, "li", field_at(entry, "items"));
        buf_add(out, STR("</ul>"));
    } else if (field_at(entry, "roll") && !field_at(entry, "entry")) {
        add_roll(out, field_at(entry, "roll"));
    } else {
        bool is_quote = term_among(field_text_at(entry, "type"), "quote|inset|insetReadaloud");
        buf_add(out, is_quote ? STR("<blockquote>") : STR(""));
        add_entry(out, field_at(entry, "entry"), &title);
        add_entry(out, field_at(entry, "entries"), &title);
        buf_add(out, is_quote ? STR("</blockquote>") : STR(""));
    }
}

static void add_entry(Buf *out, const Field *entry, Str *title)
{
    if (!entry) {
        return;
    }

    if (entry->shape == FIELD_LIST) {
        for (size_t i = 0; i < entry->items.len; i++) {
            add_entry(out, &entry->items.items[i], title);
        }
        return;
    }

    if (entry->shape == FIELD_TEXT || title->len > 0) {
        add_paragraph(out, entry->text, title);
    }
    if (entry->shape == FIELD_MAP) {
        bool hides = import_is_secret(entry) || import_is_secret(field_at(entry, "roll"));
        buf_add(out, hides ? STR("<div class=\"secret\">") : STR(""));
        add_map(out, entry);
        buf_add(out, hides ? STR("</div>") : STR(""));
    }
}

Str dnd_fivetools_html(Arena *arena, const Field *entries)
{
    Buf out = buf_new(arena);
    add_entry(&out, entries, &(Str){0});
    return buf_str(&out);
}
