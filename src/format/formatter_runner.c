/* Running a formatter on a record. */
#include "base/limits.h"
#include "format/formatter_flow.h"
#include "format/formatter_parts.h"
#include "text/plain.h"

/* A fact that a tag has asked for already. A formatter has few. */
typedef struct KnownFact {
    const Fact *fact;
    FactValue value;
    const struct KnownFact *earlier;
} KnownFact;

typedef struct {
    const Record *record;
    EvalContext *eval;
    Pen pen;
    const KnownFact *known;
    size_t size; /* of all that tags have printed */
} Runner;

static void run_parts(Runner *runner, Flow *flow, Parts parts);

static FactValue value_of(Runner *runner, const Fact *fact)
{
    for (const KnownFact *known = runner->known; known; known = known->earlier) {
        if (known->fact == fact) {
            return known->value;
        }
    }

    KnownFact *known = NEW(runner->eval->arena, KnownFact);
    *known = (KnownFact){fact, fact_get(fact, runner->record, runner->eval), runner->known};
    runner->known = known;
    return known->value;
}

static Str entry_text(const Runner *runner, const Fact *fact, const FactEntry *entry, bool with_key)
{
    Arena *arena = runner->eval->arena;
    switch (fact->type) {
    case FACT_FLAG:
        return str_from(fact->name);
    case FACT_TEXT:
        return entry->text;
    case FACT_SET:
        if (entry->text.len) {
            return entry->text;
        }
        /* [kind] and [game] print the names that queries use. */
        return fact->same_for_system ? entry->key
                                     : fact_value_name(fact, runner->record->labels, entry->key);
    default:
        return with_key && entry->key.len
                   ? str_format(arena, STR_FMT " %d", STR_ARG(entry->key), entry->number)
                   : str_format(arena, "%d", entry->number);
    }
}

/* By its key, or else by the name that the record's file gives the field. */
static const FactEntry *find_named(const Runner *runner, FactValue value, Str name)
{
    Arena *arena = runner->eval->arena;
    Str wanted = vocabulary_loose(arena, name);
    for (size_t i = 0; i < value.len; i++) {
        if (str_eq(vocabulary_loose(arena, value.items[i].key), wanted)) {
            return &value.items[i];
        }
    }

    const FieldList *fields = &runner->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        if (str_eq(vocabulary_loose(arena, fields->items[i].name), wanted)) {
            return fact_entry(value, fields->items[i].key);
        }
    }
    return NULL;
}

/* What a tag without a printer of its own prints. */
static Str tag_text(Runner *runner, const Part *part, const Sense *sense)
{
    Arena *arena = runner->eval->arena;
    FactValue value = value_of(runner, sense->fact);
    Str literal = str_from(sense->tag->literal);
    bool named = part->tag->argument == ARGUMENT_NAME;

    if (named || sense->key.len) {
        const FactEntry *entry =
            named ? find_named(runner, value, part->text) : fact_entry(value, sense->key);
        if (!entry) {
            return STR("");
        }
        return literal.len ? literal : entry_text(runner, sense->fact, entry, false);
    }
    if (literal.len) {
        return value.len ? literal : STR("");
    }

    if (value.len <= 1) {
        return value.len ? entry_text(runner, sense->fact, value.items, true) : STR("");
    }

    StrList texts = {0};
    for (size_t i = 0; i < value.len; i++) {
        VEC_PUSH(arena, &texts, entry_text(runner, sense->fact, &value.items[i], true));
    }
    bool separated = part->tag->argument == ARGUMENT_SEPARATOR;
    return str_join(arena, texts, separated ? part->text : STR(", "));
}

static size_t size_of(const Node *node)
{
    size_t size = sizeof *node + (node->kind == NODE_TEXT ? node->text.len : 0);
    for (const Node *child = node->first; child; child = child->next) {
        size += size_of(child);
    }
    return size;
}

/* NULL if the tag prints nothing but white space. */
static Node *print_tag(Runner *runner, const Part *part)
{
    Arena *arena = runner->eval->arena;
    Node *document = node_new(arena, NODE_DOCUMENT);
    const Sense *sense = vocabulary_sense(&part->tag->senses, runner->record->system);

    if (sense && sense->tag->print) {
        Str argument = part->tag->argument == ARGUMENT_NONE ? sense->key : part->text;
        sense->tag->print(document, runner->record, argument, runner->eval);
    } else if (sense) {
        node_add_text(arena, document, tag_text(runner, part, sense));
    }
    runner->size += size_of(document);
    return node_is_blank(document) ? NULL : document;
}

static void run_tag(Runner *runner, Flow *flow, const Part *part)
{
    Node *document = print_tag(runner, part);
    if (document) {
        flow_document(flow, document);
    }
}

static bool holds(Runner *runner, const Part *condition)
{
    return (print_tag(runner, condition) != NULL) != condition->negated;
}

static Node *fill(Runner *runner, NodeKind kind, Parts parts)
{
    Flow inner = {.pen = &runner->pen, .container = node_new(runner->pen.arena, kind)};
    run_parts(runner, &inner, parts);
    return inner.container;
}

/* A block that is left out still takes the line breaks around it with it. */
static void add_unless_blank(Flow *flow, Node *block, const Node *contents)
{
    if (node_is_blank(contents)) {
        flow_end_paragraph(flow);
    } else {
        flow_block(flow, block);
    }
}

static void run_block(Runner *runner, Flow *flow, const Part *part)
{
    if (part->kind == PART_PAIR) {
        Node *pair = node_new(runner->pen.arena, NODE_PAIR);
        node_append(pair, fill(runner, NODE_LABEL, part->first));
        add_unless_blank(flow, pair, node_append(pair, fill(runner, NODE_VALUE, part->second)));
    } else if (part->kind == PART_REGION) {
        Node *region = fill(runner, NODE_REGION, part->first);
        region->name = part->text;
        add_unless_blank(flow, region, region);
    } else {
        Node *heading = fill(runner, NODE_HEADING, part->first);
        add_unless_blank(flow, heading, heading);
    }
}

static void run_styled(Runner *runner, Flow *flow, const Part *part)
{
    VEC_PUSH(runner->pen.arena, &runner->pen.styles, (InlineStyle){part->style, part->text});
    flow_restyle(flow);
    run_parts(runner, flow, part->first);
    runner->pen.styles.len--;
    flow_restyle(flow);
}

static void run_part(Runner *runner, Flow *flow, const Part *part)
{
    switch (part->kind) {
    case PART_TEXT:
        flow_text(flow, part->text);
        break;
    case PART_LINE_END:
    case PART_BLANK_LINE:
        flow_line_end(flow, part->kind == PART_BLANK_LINE);
        break;
    case PART_TAG:
        run_tag(runner, flow, part);
        break;
    case PART_UPPER:
    case PART_LOWER:
        runner->pen.next_case = part->kind == PART_UPPER ? CASE_UPPER : CASE_LOWER;
        break;
    case PART_RULE:
        flow_block(flow, node_new(runner->pen.arena, NODE_RULE));
        break;
    case PART_IF:
        run_parts(runner, flow, holds(runner, part) ? part->first : part->second);
        break;
    case PART_STYLE:
        run_styled(runner, flow, part);
        break;
    default:
        run_block(runner, flow, part);
        break;
    }
}

static void run_parts(Runner *runner, Flow *flow, Parts parts)
{
    for (size_t i = 0; i < parts.len && runner->size <= LIMIT_EXPANSION_SIZE; i++) {
        run_part(runner, flow, parts.items[i]);
    }
}

static Node *run(const Formatter *formatter, const Record *record, EvalContext *eval, bool exact)
{
    Runner runner = {record, eval, .pen = {.arena = eval->arena, .exact = exact}};
    Flow flow = {.pen = &runner.pen, .container = node_new(eval->arena, NODE_DOCUMENT)};
    run_parts(&runner, &flow, formatter->parts);
    flow_finish(&flow);

    if (runner.size > LIMIT_EXPANSION_SIZE) {
        diag_error(eval->diags, formatter->start,
                   "the formatter's output for '" STR_FMT "' is past the limit of %d MiB",
                   STR_ARG(record->name), LIMIT_EXPANSION_SIZE / MEBIBYTE);
        return node_new(eval->arena, NODE_DOCUMENT);
    }
    return flow.container;
}

Node *formatter_run(const Formatter *formatter, const Record *record, EvalContext *eval)
{
    return run(formatter, record, eval, false);
}

Str formatter_text(const Formatter *formatter, const Record *record, EvalContext *eval)
{
    return plain_of(eval->arena, run(formatter, record, eval, true));
}
