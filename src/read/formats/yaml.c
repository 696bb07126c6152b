/* Turns YAML files and front matter into fields, from libyaml's events. */
#include "read/formats/yaml.h"

#include "base/limits.h"
#include "base/map.h"
#include "read/read.h"
#include "read/rows/find_records.h"

#include <yaml.h>

/* What has been read so far, counting an alias as all that it repeats. */
typedef struct {
    size_t values;
    size_t bytes;
} Amount;

typedef struct {
    Field value;
    Amount amount;
    size_t height; /* levels of nesting inside it */
} Anchor;

typedef struct {
    Reader *reader;
    Str text;
    size_t first_line;
    bool is_file; /* and not front matter, which is a single record */
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    Map anchors;
    Amount total;
    Amount repeated;
} Loader;

static Span span_at(const Loader *loader, yaml_mark_t mark)
{
    Span span = span_of_line(loader->reader->source, loader->first_line + mark.line);
    span.column = (uint32_t)mark.column + 1;
    return span;
}

static void report_problem(Loader *loader)
{
    const yaml_parser_t *parser = &loader->parser;
    Span span = span_at(loader, parser->problem_mark);
    Str context = str_from(parser->context);
    const char *hint =
        "write each field as 'key: value', indent with spaces, and put a value in quotes if it has "
        "special characters or several lines";

    /* These are noticed only later, so they are shown where they began. */
    if (parser->error == YAML_READER_ERROR) {
        Str rest = str_skip(loader->text, parser->problem_offset);
        span = span_within(span, loader->text, str_slice(rest, 0, 0));
        hint = "remove the invisible character here";
    } else if (str_contains(context, STR("simple key"))) {
        span = span_at(loader, parser->context_mark);
        hint = "write 'key: value', or indent the line if it continues the one above";
    } else if (str_contains(context, STR("quoted scalar")) || str_contains(context, STR("flow"))) {
        span = span_at(loader, parser->context_mark);
        hint = "close this quote or bracket; in double quotes, write a backslash twice";
    }

    Diag *diag = reader_refuse(loader->reader, span, "%s is not valid YAML: %s",
                               loader->is_file ? "this" : "the front matter",
                               parser->problem ? parser->problem : "out of memory");
    diag_hint(diag, "%s", hint);
}

/* Moves to the next event, and returns false at `end` or once the file is refused. */
static bool advance(Loader *loader, yaml_event_type_t end)
{
    if (loader->reader->refused) {
        return false;
    }

    yaml_event_delete(&loader->event);
    if (!yaml_parser_parse(&loader->parser, &loader->event)) {
        report_problem(loader);
        return false;
    }
    return loader->event.type != end;
}

static Str scalar_of(const yaml_event_t *event)
{
    return (Str){(const char *)event->data.scalar.value, event->data.scalar.length};
}

static Str anchor_of(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return str_from((const char *)event->data.scalar.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return str_from((const char *)event->data.sequence_start.anchor);
    case YAML_MAPPING_START_EVENT:
        return str_from((const char *)event->data.mapping_start.anchor);
    default:
        return STR("");
    }
}

static size_t height_of(const Field *field)
{
    size_t height = 0;
    for (size_t i = 0; i < field->items.len; i++) {
        size_t below = 1 + height_of(&field->items.items[i]);
        height = below > height ? below : height;
    }
    return height;
}

static void load_value(Loader *loader, Field *field, size_t depth);

static void load_scalar(Loader *loader, Field *field)
{
    Str text = scalar_of(&loader->event);
    yaml_scalar_style_t style = loader->event.data.scalar.style;
    if (style == YAML_PLAIN_SCALAR_STYLE && (str_is(text, "~") || str_is(text, "null"))) {
        return;
    }
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        field->span = span_of_line(field->span.source, field->span.line + 1);
    }

    /* An escape can write a NUL, which no later stage expects. */
    reader_set_text(loader->reader, field, str_from(text.data));
    if (!loader->is_file || !str_starts_with(field->text, STR("<"))) {
        field->markup = MARKUP_MARKDOWN;
    }
    loader->total.bytes += text.len;
}

static void load_alias(Loader *loader, Field *field, size_t depth)
{
    Str name = str_from((const char *)loader->event.data.alias.anchor);
    const Anchor *anchor = map_get(&loader->anchors, name);
    if (!anchor) {
        Diag *diag = reader_refuse(loader->reader, field->span,
                                   "no anchor &" STR_FMT " is complete here", STR_ARG(name));
        diag_hint(diag, "put the value in quotes if the * is part of it");
        return;
    }

    loader->total.values += anchor->amount.values;
    loader->total.bytes += anchor->amount.bytes;
    loader->repeated.values += anchor->amount.values;
    loader->repeated.bytes += anchor->amount.bytes;
    if (loader->repeated.values > LIMIT_YAML_ALIASES ||
        loader->repeated.bytes > LIMIT_EXPANSION_SIZE) {
        reader_refuse(loader->reader, field->span,
                      "YAML aliases repeat more than the limit of %d values or %d MiB",
                      LIMIT_YAML_ALIASES, LIMIT_EXPANSION_SIZE / MEBIBYTE);
    }

    reader_check_depth(loader->reader, depth + anchor->height, field->span);
    field->shape = anchor->value.shape;
    field->markup = anchor->value.markup;
    field->text = anchor->value.text;
    field->items = anchor->value.items;
}

/* `[[Link]]` among the items of a list reads as a list in a list. */
static void restore_link(Reader *reader, Field *field)
{
    const Field *inner = field->items.len == 1 ? field->items.items : NULL;
    if (inner && inner->shape == FIELD_LIST && inner->items.len == 1 &&
        inner->items.items[0].shape == FIELD_TEXT && inner->span.column == field->span.column + 1) {
        field->text =
            str_format(reader->arena, "[[" STR_FMT "]]", STR_ARG(inner->items.items[0].text));
        field->shape = FIELD_TEXT;
        field->markup = MARKUP_MARKDOWN;
        field->items = (FieldList){0};
    }
}

static void load_list(Loader *loader, Field *field, size_t depth)
{
    field->shape = FIELD_LIST;
    while (advance(loader, YAML_SEQUENCE_END_EVENT)) {
        Field item = {0};
        load_value(loader, &item, depth + 1);
        reader_push(loader->reader, &field->items, item);
    }
    restore_link(loader->reader, field);
}

/* `<<: *base` supplies the fields that the map does not give itself. */
static void merge(Reader *reader, FieldList *fields, const Field *base)
{
    if (base->shape == FIELD_MAP) {
        reader_supply(reader, fields, &base->items);
        return;
    }
    for (size_t i = 0; i < base->items.len; i++) {
        merge(reader, fields, &base->items.items[i]);
    }
}

static void load_map(Loader *loader, Field *field, size_t depth)
{
    Reader *reader = loader->reader;
    Field base = {0};

    field->shape = FIELD_MAP;
    while (advance(loader, YAML_MAPPING_END_EVENT)) {
        Span span = span_at(loader, loader->event.start_mark);
        if (loader->event.type != YAML_SCALAR_EVENT) {
            Diag *diag = reader_refuse(reader, span, "a field's name must be plain text");
            diag_hint(diag, "put it in quotes");
            return;
        }

        Field item = reader_field(reader, str_from(scalar_of(&loader->event).data), span);
        if (advance(loader, YAML_NO_EVENT)) {
            load_value(loader, &item, depth + 1);
        }
        if (str_is(item.name, "<<")) {
            base = item;
        } else {
            reader_push(reader, &field->items, item);
        }
        if (!loader->is_file) {
            reader_check_width(reader, field->items.len, span);
        }
    }

    /* A file's map may hold thousands of records by name. Each record is checked once found. */
    if (!loader->is_file) {
        reader_check_repeats(reader, &field->items);
    }
    merge(reader, &field->items, &base);
}

static void load_value(Loader *loader, Field *field, size_t depth)
{
    Reader *reader = loader->reader;
    field->span = span_at(loader, loader->event.start_mark);
    if (!reader_check_depth(reader, depth, field->span) ||
        !reader_count_value(reader, field->span)) {
        return;
    }

    Str name = anchor_of(&loader->event);
    name = name.len ? str_copy(reader->scratch, name) : name;
    Amount before = loader->total;
    loader->total.values++;

    if (loader->event.type == YAML_SCALAR_EVENT) {
        load_scalar(loader, field);
    } else if (loader->event.type == YAML_ALIAS_EVENT) {
        load_alias(loader, field, depth);
    } else if (loader->event.type == YAML_SEQUENCE_START_EVENT) {
        load_list(loader, field, depth);
    } else {
        load_map(loader, field, depth);
    }

    if (name.len && !reader->refused) {
        Anchor *anchor = NEW(reader->scratch, Anchor);
        anchor->value = *field;
        anchor->amount.values = loader->total.values - before.values;
        anchor->amount.bytes = loader->total.bytes - before.bytes;
        anchor->height = height_of(field);
        map_put(reader->scratch, &loader->anchors, name, anchor);
    }
}

/* A list of the text's documents. */
static Field load_documents(Loader *loader)
{
    Field documents = {.shape = FIELD_LIST};
    while (advance(loader, YAML_STREAM_END_EVENT)) {
        if (loader->event.type != YAML_DOCUMENT_START_EVENT || !advance(loader, YAML_NO_EVENT)) {
            continue;
        }
        if (loader->is_file || loader->event.type == YAML_MAPPING_START_EVENT) {
            Field document = {0};
            load_value(loader, &document, 1);
            reader_push(loader->reader, &documents.items, document);
        } else {
            Diag *diag = reader_refuse(loader->reader, span_at(loader, loader->event.start_mark),
                                       "the front matter holds no fields");
            diag_hint(diag, "write each field as 'key: value'");
        }
    }
    return documents;
}

static Field parse_documents(Loader *loader)
{
    must_allocate(yaml_parser_initialize(&loader->parser) ? loader : NULL);
    yaml_parser_set_input_string(&loader->parser, (const unsigned char *)loader->text.data,
                                 loader->text.len);

    Field documents = load_documents(loader);
    yaml_event_delete(&loader->event);
    yaml_parser_delete(&loader->parser);
    return documents;
}

bool front_matter_read(Reader *reader, Str text, size_t first_line, FieldList *fields)
{
    Loader loader = {.reader = reader, .first_line = first_line};
    loader.text = front_matter_mend(reader->scratch, text);

    Field documents = parse_documents(&loader);
    *fields = documents.items.len ? documents.items.items[0].items : (FieldList){0};
    return !reader->refused;
}

void read_yaml(Reader *reader)
{
    Loader loader = {.reader = reader, .first_line = 1, .is_file = true};
    if (read_text(reader->scratch, reader->source, schema_spec(reader->schema)->text_encoding,
                  &loader.text, reader->diags)) {
        Field documents = parse_documents(&loader);
        records_find(reader, &documents, TREE_JSON);
    }
}

static bool looks_like_literal(Str text)
{
    size_t start = 0;
    while (start < text.len && strchr("[{ ", text.data[start])) {
        start++;
    }
    return start > 0 && start < text.len && strchr("'\"", text.data[start]) &&
           strchr("]}", text.data[text.len - 1]);
}

static void place_at(Field *field, Span span)
{
    field->span = span;
    for (size_t i = 0; i < field->items.len; i++) {
        place_at(&field->items.items[i], span);
    }
}

bool yaml_read_literal(Reader *reader, Str text, Field *field)
{
    if (!looks_like_literal(text)) {
        return str_is(text, "[]");
    }

    /* Text that only starts like a literal is no fault. */
    Reader trial = *reader;
    trial.diags = diags_new(reader->scratch);
    Loader loader = {.reader = &trial, .text = text, .is_file = true};
    Field documents = parse_documents(&loader);
    if (trial.refused || documents.items.len != 1) {
        return false;
    }

    reader->values = trial.values;
    field->shape = documents.items.items[0].shape;
    field->items = documents.items.items[0].items;
    place_at(field, field->span);
    return true;
}
