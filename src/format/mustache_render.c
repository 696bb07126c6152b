/* Filling a template with data. */
#include "format/mustache_tags.h"

#include "base/limits.h"
#include "text/html.h"

/* The values that names are looked up in, innermost first. */
typedef struct Context Context;
struct Context {
    const Json *value;
    const Context *outer;
};

/* The {{<parent}} tags whose blocks are in force, innermost first. */
typedef struct Overrides Overrides;
struct Overrides {
    const MustacheTag *parent;
    const Overrides *outer;
};

typedef struct {
    const Context *context;
    const Overrides *overrides;
    Str dedent; /* what each line loses, having been indented where it was written */
    int depth;  /* of partials and parents */
} Scope;

typedef struct {
    Buf *out;
    Diags *diags;
    const Labels *labels;
    size_t size_limit;
    size_t steps;
    Buf indent;         /* what each line of the template's own text gains */
    bool at_line_start; /* and the line has not gained it yet */
    bool failed;
} Renderer;

static void render_tags(Renderer *renderer, const MustacheTag *tag, const Scope *scope);

static const Json *look_up(Renderer *renderer, const Context *context, StrList path)
{
    if (!path.len) {
        return context->value;
    }

    const Json *value = NULL;
    for (; context && !value; context = context->outer) {
        value = json_get(context->value, path.items[0]);
        renderer->steps++;
    }
    for (size_t i = 1; value && i < path.len; i++) {
        value = json_get(value, path.items[i]);
    }
    return value;
}

/* Zero is true, since it is a spell level like any other. */
static bool is_true(const Json *value)
{
    int type = json_type(value);
    if (type == cJSON_String) {
        return value->valuestring[0] != '\0';
    }
    if (type == cJSON_Array) {
        return value->child != NULL;
    }
    return type == cJSON_True || type == cJSON_Number || type == cJSON_Object;
}

static bool within_limits(const Renderer *renderer)
{
    return renderer->steps <= LIMIT_EXPANSION_STEPS && renderer->out->len <= renderer->size_limit;
}

static Str dedented(Str line, Str dedent)
{
    size_t shared = 0;
    while (shared < line.len && shared < dedent.len && line.data[shared] == dedent.data[shared]) {
        shared++;
    }
    return str_skip(line, shared);
}

static void begin_writing(Renderer *renderer)
{
    if (renderer->at_line_start) {
        buf_add(renderer->out, (Str){renderer->indent.data, renderer->indent.len});
        renderer->at_line_start = false;
    }
}

static void write_reindented(Renderer *renderer, const MustacheTag *tag, Str dedent)
{
    bool starts_line = tag->starts_line;
    Str rest = tag->before;

    while (rest.len && within_limits(renderer)) {
        const char *newline = memchr(rest.data, '\n', rest.len);
        Str line = newline ? str_slice(rest, 0, (size_t)(newline - rest.data) + 1) : rest;
        Str kept = starts_line ? dedented(line, dedent) : line;
        if (kept.len) {
            begin_writing(renderer);
            buf_add(renderer->out, kept);
            renderer->at_line_start = kept.data[kept.len - 1] == '\n';
        }
        renderer->steps += line.len - kept.len;
        rest = str_skip(rest, line.len);
        starts_line = true;
    }
}

static void write_literal(Renderer *renderer, const MustacheTag *tag, Str dedent)
{
    if (renderer->indent.len || dedent.len) {
        write_reindented(renderer, tag, dedent);
    } else if (tag->before.len) {
        buf_add(renderer->out, tag->before);
        renderer->at_line_start = tag->before.data[tag->before.len - 1] == '\n';
    }
}

static void write_value(Renderer *renderer, const Json *value, bool escaped)
{
    begin_writing(renderer);
    if (json_type(value) == cJSON_String && escaped) {
        html_escape(renderer->out, str_from(value->valuestring));
    } else if (json_type(value) == cJSON_String) {
        buf_add(renderer->out, str_from(value->valuestring));
    } else if (cJSON_IsNumber(value) && value->valuedouble == value->valueint) {
        buf_add_int(renderer->out, value->valueint);
    } else if (cJSON_IsNumber(value) || cJSON_IsBool(value)) {
        json_write(renderer->out, value);
    }
}

static const Json *variable_named(Renderer *renderer, const Context *context, Str name)
{
    return look_up(renderer, context, (StrList){.items = &name, .len = 1});
}

/* The variable `count` picks the plural form. A placeholder's value is escaped even in a raw tag.
 */
static void write_label(Renderer *renderer, const MustacheTag *tag, const Context *context)
{
    Str rest = tag->label->forms[PLURAL_OTHER];
    const Json *count =
        tag->label->has_plurals ? variable_named(renderer, context, STR("count")) : NULL;
    if (count && cJSON_IsNumber(count)) {
        rest = label_form(renderer->labels, tag->label, count->valueint);
    }

    begin_writing(renderer);
    for (Str text, name; label_next_piece(&rest, &text, &name);) {
        (tag->kind == TAG_RAW ? buf_add : html_escape)(renderer->out, text);
        if (name.len) {
            write_value(renderer, variable_named(renderer, context, name), true);
        }
    }
}

static void write_variable(Renderer *renderer, const MustacheTag *tag, const Context *context)
{
    if (tag->label) {
        write_label(renderer, tag, context);
    } else {
        write_value(renderer, look_up(renderer, context, tag->path), tag->kind != TAG_RAW);
    }
}

static void render_with(Renderer *renderer, const MustacheTag *section, Scope scope,
                        const Json *value)
{
    Context context = {value, scope.context};
    scope.context = &context;
    render_tags(renderer, section->first, &scope);
}

static void render_section(Renderer *renderer, const MustacheTag *section, const Scope *scope)
{
    const Json *value = look_up(renderer, scope->context, section->path);
    if (json_type(value) == cJSON_Array) {
        for (const Json *item = value->child; item && !renderer->failed; item = item->next) {
            render_with(renderer, section, *scope, item);
        }
    } else if (is_true(value)) {
        render_with(renderer, section, *scope, value);
    }
}

/* Renders tags that were written elsewhere, indented to suit the place of `at`. */
static void render_moved(Renderer *renderer, const MustacheTag *at, const Scope *scope,
                         const MustacheTag *first, const Scope *inner)
{
    size_t outer_length = renderer->indent.len;
    buf_add(&renderer->indent, dedented(at->indent, scope->dedent));
    renderer->steps += at->indent.len;
    render_tags(renderer, first, inner);
    renderer->indent.len = outer_length;
}

static void render_included(Renderer *renderer, const MustacheTag *tag, const Scope *scope)
{
    if (scope->depth == LIMIT_NESTING) {
        Diag *diag =
            diag_error(renderer->diags, tag->span,
                       "templates include each other more than %d levels deep", LIMIT_NESTING);
        diag_hint(diag, "see whether '" STR_FMT "' includes itself", STR_ARG(tag->name));
        renderer->failed = true;
        return;
    }

    Overrides overrides = {tag, scope->overrides};
    Scope inner = {
        .context = scope->context,
        .overrides = tag->kind == TAG_PARENT ? &overrides : scope->overrides,
        .depth = scope->depth + 1,
    };
    renderer->at_line_start = renderer->at_line_start || tag->standalone;
    render_moved(renderer, tag, scope, tag->included, &inner);
}

/* The outermost override wins. It sees only those outside it, so it cannot call on itself. */
static void render_block(Renderer *renderer, const MustacheTag *block, const Scope *scope)
{
    const MustacheTag *content = block;
    Scope inner = *scope;
    for (const Overrides *level = scope->overrides; level; level = level->outer) {
        for (const MustacheTag *tag = level->parent->first; tag; tag = tag->next) {
            renderer->steps++;
            if (tag->kind == TAG_BLOCK && str_eq(tag->name, block->name)) {
                content = tag;
                inner.overrides = level->outer;
            }
        }
    }

    inner.dedent = content->indent;
    render_moved(renderer, block, scope, content->first, &inner);
}

static void render_tag(Renderer *renderer, const MustacheTag *tag, const Scope *scope)
{
    switch (tag->kind) {
    case TAG_ESCAPED:
    case TAG_RAW:
        write_variable(renderer, tag, scope->context);
        break;
    case TAG_SECTION:
        render_section(renderer, tag, scope);
        break;
    case TAG_INVERTED:
        if (!is_true(look_up(renderer, scope->context, tag->path))) {
            render_tags(renderer, tag->first, scope);
        }
        break;
    case TAG_PARTIAL:
    case TAG_PARENT:
        render_included(renderer, tag, scope);
        break;
    case TAG_BLOCK:
        render_block(renderer, tag, scope);
        break;
    default:
        break;
    }
}

static void report_limit(Renderer *renderer, const MustacheTag *tag)
{
    if (renderer->steps > LIMIT_EXPANSION_STEPS) {
        diag_error(renderer->diags, tag->span, "this template takes more than %d steps",
                   LIMIT_EXPANSION_STEPS);
    } else {
        diag_error(renderer->diags, tag->span, "this template prints more than %d MB",
                   LIMIT_EXPANSION_SIZE / MEBIBYTE);
    }
    renderer->failed = true;
}

static void render_tags(Renderer *renderer, const MustacheTag *tag, const Scope *scope)
{
    for (; tag && !renderer->failed; tag = tag->next) {
        renderer->steps++;
        write_literal(renderer, tag, scope->dedent);
        if (within_limits(renderer)) {
            render_tag(renderer, tag, scope);
        } else {
            report_limit(renderer, tag);
        }
    }
}

bool mustache_render(Buf *out, const Template *template, const Json *data, Diags *diags)
{
    Renderer renderer = {
        .out = out,
        .diags = diags,
        .labels = template->labels,
        .size_limit = out->len + LIMIT_EXPANSION_SIZE,
        .indent = buf_new(out->arena),
        .at_line_start = true,
    };
    render_tags(&renderer, template->first, &(Scope){.context = &(Context){.value = data}});
    return !renderer.failed;
}
