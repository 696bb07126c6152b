/* Deciding whether an element holds text, formatted text, a list or fields. */
#include "read/formats/xml_tree.h"

#include "base/buf.h"
#include "base/map.h"
#include "read/rows/unescape.h"
#include "read/secret_names.h"
#include "text/html.h"

typedef struct {
    const char *tag;
    const char *html;
    bool telling; /* whether it shows that its parent is formatted text, and not data */
} Formatting;

/* HTML's own, and those that Fantasy Grounds has in their place. Any other keeps its name. */
static const Formatting formattings[] = {
    {"p", "p", true},           {"b", "b", true},      {"i", "i", true},
    {"em", "em", true},         {"ul", "ul", true},    {"ol", "ol", true},
    {"strong", "strong", true}, {"div", "div", true},  {"br", "br", true},
    {"para", "p", true},        {"h", "h3", false},    {"frame", "blockquote", false},
    {"frameid", "p", false},    {"list", "ul", false}, {"linklist", "ul", false},
    {"listlink", "ul", false},  {"link", "li", false},
};

static const Formatting *formatting_of(const Element *element)
{
    for (size_t i = 0; i < COUNT_OF(formattings); i++) {
        if (str_is(element->tag.name, formattings[i].tag)) {
            return &formattings[i];
        }
    }
    return NULL;
}

static void add_html(Buf *out, const Element *parent)
{
    for (const Element *child = parent->first; child; child = child->next) {
        if (!child->tag.name.len) {
            html_escape(out, child->text);
            continue;
        }

        const Formatting *formatting = formatting_of(child);
        Str name = formatting ? str_from(formatting->html) : child->tag.name;
        buf_format(out, "<" STR_FMT, STR_ARG(name));
        for (size_t i = 0; i < child->tag.attribute_count; i++) {
            buf_format(out, " " STR_FMT "=\"", STR_ARG(child->tag.attributes[i].name));
            html_escape(out, child->tag.attributes[i].value);
            buf_add_char(out, '"');
        }
        buf_add_char(out, '>');

        add_html(out, child);
        if (!str_is(name, "br")) {
            buf_format(out, "</" STR_FMT ">", STR_ARG(name));
        }
    }
}

static bool has_elements(const Element *element)
{
    return element->first && (element->first->tag.name.len || element->first->next);
}

static bool is_formatted(const Reader *reader, const Element *element)
{
    bool has_text = false;
    bool has_formatting = false;
    for (const Element *child = element->first; child; child = child->next) {
        const Formatting *formatting = child->tag.name.len ? formatting_of(child) : NULL;
        has_text |= str_trim(child->text).len > 0;
        has_formatting |= formatting && formatting->telling;

        /* Stray text or a paragraph beside a record's fields does not make prose of them. */
        const Meaning *meaning = formatting ? NULL : schema_find(reader->schema, child->tag.name);
        if (meaning && str_is(meaning->key, "name")) {
            return false;
        }
    }

    bool holds_records = element->parent && !element->parent->parent;
    return str_is(tag_attribute(&element->tag, "type"), "formattedtext") ||
           (!holds_records && (has_text || has_formatting));
}

/* Attributes that describe the XML rather than the value. */
static bool is_plumbing(const Attribute *attribute)
{
    static const char *const names[] = {"lang", "nil", "space", "schemaLocation"};
    static const char *const types[] = {"string", "number", "integer", "boolean", "dice", "str",
                                        "int",    "float",  "bool",    "list",    "dict", "array"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (str_is(attribute->name, names[i])) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(types) && str_is(attribute->name, "type"); i++) {
        if (str_is(attribute->value, types[i])) {
            return true;
        }
    }
    return false;
}

/* In <field name="school">, as databases export it, the attribute names the field. */
static bool is_generic(const Element *element)
{
    Str tag = element->tag.name;
    return (str_is(tag, "field") || str_is(tag, "column")) &&
           tag_attribute(&element->tag, "name").len;
}

/* Around such fields, <table name="spells"> names the table and not the record. */
static bool has_generic_name(const Reader *reader, const Element *element)
{
    for (const Element *child = element->first; child; child = child->next) {
        const Meaning *meaning =
            is_generic(child) ? schema_find(reader->schema, tag_attribute(&child->tag, "name"))
                              : NULL;
        if (meaning && str_is(meaning->key, "name")) {
            return true;
        }
    }
    return false;
}

static void add_attributes(Reader *reader, const Element *element, FieldList *fields)
{
    if (is_generic(element) || has_generic_name(reader, element)) {
        return;
    }

    for (size_t i = 0; i < element->tag.attribute_count; i++) {
        const Attribute *attribute = &element->tag.attributes[i];
        if (!is_plumbing(attribute)) {
            Field field = reader_field(reader, attribute->name, element->tag.span);
            reader_set_text(reader, &field, attribute->value);
            reader_push(reader, fields, field);
        }
    }
}

static Field as_item(Field field)
{
    return (Field){
        .shape = field.shape,
        .markup = field.markup,
        .text = field.text,
        .items = field.items,
        .span = field.span,
    };
}

typedef struct {
    Field first;
    FieldList repeats; /* all of them, once there are two */
} Group;

/* Children that share a tag become one list, in the place of the first. */
static void add_children(Reader *reader, const Element *element, FieldList *fields)
{
    Arena *groups_arena = arena_new();
    Map groups = {0};

    for (const Element *child = element->first; child; child = child->next) {
        Field field = child->tag.name.len ? element_to_field(reader, child) : (Field){0};
        if (!field.text.len && !field.items.len) {
            continue;
        }

        Group *group = map_get(&groups, field.name);
        if (!group) {
            group = NEW(groups_arena, Group);
            group->first = field;
            map_put(groups_arena, &groups, field.name, group);
            continue;
        }
        if (!group->repeats.len) {
            reader_push(reader, &group->repeats, as_item(group->first));
        }
        reader_push(reader, &group->repeats, as_item(field));
    }

    reader_reserve(reader, fields, groups.entries.len);
    for (size_t i = 0; i < groups.entries.len; i++) {
        const Group *group = groups.entries.items[i].value;
        Field field = group->first;
        if (group->repeats.len) {
            field.shape = FIELD_LIST;
            field.text = STR("");
            field.items = group->repeats;
        }
        reader_push(reader, fields, field);
    }
    arena_free(groups_arena);
}

/* <levels><level/><level/></levels> is a list, as it would be in JSON, even with one item. */
static void unwrap_list(Field *field)
{
    if (field->items.len != 1) {
        return;
    }

    Field *only = field->items.items;
    bool is_item = str_is(only->name, "item") || str_is(only->name, "li") ||
                   str_is(only->name, "string") ||
                   str_eq_nocase(only->name, str_slice(field->name, 0, field->name.len - 1));
    if (only->shape == FIELD_LIST) {
        field->shape = FIELD_LIST;
        field->items = only->items;
    } else if (is_item) {
        field->shape = FIELD_LIST;
        *only = as_item(*only);
    }
}

/* As in <description class="secret">, whose attributes would otherwise be lost. */
static bool is_marked_secret(const Element *element)
{
    bool is_secret = false;
    str_to_bool(tag_attribute(&element->tag, "secret"), &is_secret);
    return is_secret || secret_word_may_be_marker(tag_attribute(&element->tag, "class"));
}

Field element_to_field(Reader *reader, const Element *element)
{
    Span span = element->tag.span;
    Str name = is_generic(element) ? tag_attribute(&element->tag, "name") : element->tag.name;
    Field field = reader_field(reader, unescape_microsoft(reader->scratch, name), span);
    if (field.known && is_marked_secret(element)) {
        field = reader_field(
            reader, str_format(reader->scratch, "secret notes on " STR_FMT, STR_ARG(name)), span);
    }

    if (has_elements(element) && is_formatted(reader, element)) {
        Buf html = buf_new(reader->scratch);
        add_html(&html, element);
        reader_set_text(reader, &field, buf_str(&html));
        field.markup = MARKUP_HTML;
        return field;
    }

    add_attributes(reader, element, &field.items);
    if (has_elements(element)) {
        add_children(reader, element, &field.items);
        field.shape = FIELD_MAP;
        unwrap_list(&field);
        return field;
    }

    Str text = element->first ? element->first->text : STR("");
    if (!element->first && field.items.len == 1 && str_is(field.items.items[0].key, "value")) {
        text = field.items.items[0].text; /* <school value="evocation"/> */
        field.items.len = 0;
    }

    bool is_plain = str_eq_nocase(field.name, STR("name")) || str_is(field.key, "text");
    if (!field.items.len || (is_plain && str_trim(text).len)) {
        field.items = (FieldList){0};
        reader_set_text(reader, &field, text);
        return field;
    }

    /* <level class="wizard">3</level> has the fields `class` and `text`. */
    Field inner = reader_field(reader, STR("text"), span);
    reader_set_text(reader, &inner, text);
    reader_push(reader, &field.items, inner);
    field.shape = FIELD_MAP;
    return field;
}
