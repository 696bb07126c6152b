/* Mustache templates. */
#include "support/unit.h"

#include "format/mustache.h"

typedef struct {
    const char *template;
    const char *expected;
} Case;

static const char DATA[] =
    "{\"name\": \"Salt & <Ash>\", \"level\": 0, \"cost\": 2.5, \"blank\": \"\", \"none\": [],"
    " \"no\": false, \"lines\": \"a\\nb\", \"tags\": [\"x\", \"y\"], \"range\": {\"feet\": 30},"
    " \"kin\": [{\"name\": \"p\", \"kin\": [{\"name\": \"q\", \"kin\": []}]}]}";

static const struct {
    const char *name;
    const char *text;
} FILES[] = {
    {"lines", "1\n{{lines}}\n2\n"},
    {"family", "{{#kin}}({{name}}{{>family}}){{/kin}}"},
    {"page",
     "<h1>{{$title}}Untitled{{/title}}</h1>\n<main>\n  {{$body}}\n  Empty\n  {{/body}}\n</main>\n"},
    {"titled", "{{<page}}{{$title}}Spell{{/title}}{{/page}}"},
    {"loop", "{{>loop}}"},
    {"broken", "\n {{#a}}"},
};

static const Case RENDERED[] = {
    {"", ""},
    {"{{name}}|{{{name}}}|{{& name }}", "Salt &amp; &lt;Ash&gt;|Salt & <Ash>|Salt & <Ash>"},
    {"{{level}} {{cost}} {{range.feet}} [{{range.name}}{{missing}}]", "0 2.5 30 []"},
    {"{{#level}}level {{.}}{{/level}}", "level 0"},
    {"{{#blank}}a{{/blank}}{{#none}}b{{/none}}{{#no}}c{{/no}}{{^blank}}d{{/blank}}", "d"},
    {"{{ #no }}a{{ /no }}{{ ^no }}b{{ /no }}{{ ! c }}{{ >family }}", "b(p(q))"},
    {"{{#range}}{{feet}} {{level}}{{/range}}", "30 0"},
    {" {{#tags}} \r\n- {{.}}\r\n {{/tags}}\r\n{{! two\nlines }}\n.", "- x\r\n- y\r\n."},
    {"{{=[ ]=}}[level] {{level}}", "0 {{level}}"},
    {"  {{>lines}}\n3", "  1\n  a\nb\n  2\n3"},
    {"{{>family}}", "(p(q))"},
    {"{{<titled}}\n{{$body}}\n    a\n      b\n{{/body}}\n{{/titled}}\n",
     "<h1>Spell</h1>\n<main>\n  a\n    b\n</main>\n"},
    {"{{<titled}}{{$title}}{{$title}}Mine{{/title}}{{/title}}{{/titled}}",
     "<h1>Mine</h1>\n<main>\n  Empty\n</main>\n"},
};

static const Case MISTAKES[] = {
    {"a\n {{name} {{level}}", "t.html:2:2: error: this tag has no closing '}}'"},
    {"{{{name}}", "t.html:1:1: error: this tag has no closing '}}}'"},
    {"{{#a}}\n{{/b}}", "t.html:2:1: error: '{{/b}}' does not close '{{#a}}'"},
    {"{{/a}}", "'{{/a}}' closes nothing"},
    {"{{ }}", "this tag has no name"},
    {"{{#if a}}{{/if}}", "a tag's name cannot hold a space"},
    {"{{#a}}b{{else}}c{{/a}}", "t.html:1:8: error: Mustache has no {{else}}"},
    {"\ncaf\xE9", "t.html:2:4: error: this template is not UTF-8"},
    {"{{=[=}}", "expected two short delimiters"},
    {"{{>broken}}", "broken:2:2: error: '{{#a}}' is never closed"},
    {"{{>loop}}", "loop:1:1: error: templates include each other more than 64 levels deep"},
};

static const Source *find_file(const void *arena, Str name)
{
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (str_is(name, FILES[i].name)) {
            return source_of((Arena *)arena, FILES[i].name, FILES[i].text);
        }
    }
    return NULL;
}

static const Source *find_always(const void *source, Str name)
{
    (void)name;
    return source;
}

static const Template *compile(Diags *diags, const char *text)
{
    Arena *arena = diags->arena;
    return mustache_compile(arena, source_of(arena, "t.html", text),
                            (TemplateFinder){.find = find_file, .context = arena}, diags);
}

/* NULL after an error. */
static const char *render(Diags *diags, const char *text)
{
    const Template *template = compile(diags, text);
    Json *data = cJSON_Parse(DATA);
    Buf out = buf_new(diags->arena);
    bool rendered = template && mustache_render(&out, template, data, diags);
    cJSON_Delete(data);
    return rendered ? buf_str(&out).data : NULL;
}

/* Sections that each run twice, around `width` spaces. */
static const char *nested(Arena *arena, int depth, int width)
{
    Str text = str_format(arena, "x%*s", width, "");
    for (int i = 0; i < depth; i++) {
        text = str_format(arena, "{{#tags}}" STR_FMT "{{/tags}}", STR_ARG(text));
    }
    return text.data;
}

TEST(templates_render)
{
    for (size_t i = 0; i < COUNT_OF(RENDERED); i++) {
        const char *output = render(diags, RENDERED[i].template);
        assert_quiet();
        assert_string_equal(output, RENDERED[i].expected);
    }
}

TEST(mistakes_are_reported_with_their_place)
{
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        diags = diags_new(arena);
        assert_null(render(diags, MISTAKES[i].template));
        assert_reported(MISTAKES[i].expected);
    }
}

TEST(a_missing_partial_is_only_a_warning)
{
    assert_string_equal(render(diags, "a{{>gone}}b"), "ab");
    assert_reported("t.html:1:2: warning: there is no template called 'gone'");
}

TEST(runaway_templates_are_stopped)
{
    assert_null(render(diags, nested(arena, 65, 0)));
    assert_reported("sections are nested more than 64 levels deep");
    assert_null(render(diags, nested(arena, 40, 0)));
    assert_reported("takes more than 20000000 steps");
    assert_null(render(diags, nested(arena, 10, 100000)));
    assert_reported("prints more than 64 MB");
}

TEST(the_hash_follows_included_files)
{
    const char *const partials[] = {"one", "one", "two"};
    Hash hashes[COUNT_OF(partials)];
    for (size_t i = 0; i < COUNT_OF(partials); i++) {
        TemplateFinder finder = {.find = find_always,
                                 .context = source_of(arena, "p", partials[i])};
        hashes[i] =
            mustache_hash(mustache_compile(arena, source_of(arena, "t", "{{>p}}"), finder, diags));
    }
    assert_true(hash_eq(hashes[0], hashes[1]));
    assert_false(hash_eq(hashes[0], hashes[2]));
}

TEST(names_are_listed_once_from_every_file)
{
    const Template *template =
        compile(diags, "{{#level}}{{{level}}}{{/level}}{{>lines}}{{>loop}}{{a}}");
    assert_str(str_join(arena, mustache_names(arena, template, STR("l")), STR(" ")), "level lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(templates_render),
        UNIT(mistakes_are_reported_with_their_place),
        UNIT(a_missing_partial_is_only_a_warning),
        UNIT(runaway_templates_are_stopped),
        UNIT(the_hash_follows_included_files),
        UNIT(names_are_listed_once_from_every_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
