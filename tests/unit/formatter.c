/* The bracket formatter: its text, its trees and its messages. */
#include "format/formatter.h"
#include "base/buf.h"
#include "support/sample_records.h"
#include "support/unit.h"
#include "support/well_formed.h"
#include "text/html.h"

enum { DART, GIFT, GLOW, BELL, KEEPER };

typedef struct {
    int record;
    const char *template;
    const char *expected;
} Case;

static const Formatter *parse(Arena *arena, const Samples *samples, const char *text, Diags *diags)
{
    const Source *source = source_of(arena, "a.fmt", text);
    return formatter_parse(arena, samples->vocabulary, source->text, span_of_start(source), diags);
}

static Str without_newlines(Arena *arena, Str text)
{
    return str_join(arena, str_split(arena, text, '\n'), STR(""));
}

TEST(text_is_exactly_what_the_template_says)
{
    static const Case cases[] = {
        {DART, "", ""},
        {DART, "[0][name][1] ] [NAME]", "[Ash Dart] ] Ash Dart"},
        {DART, "\n\n  [name] \t\n\n\n\n [subs]\n[sch]\n", "\n\n  Ash Dart \t\n\n\n\n \nevo\n"},
        {DART, "  [subs]  [sch]  ", "    evo  "},
        {DART, "a\r\nb\rc", "a\nb\nc"},
        {DART, "[u][school] [l][name] [u]é[l]É [u][subs]x [l]“", "Evocation ash Dart Éé X “"},
        {GLOW, "[l][name]", "čarovný Огонь"},
        {DART, "[desc-fire]|[desc-cold]|[desc-,]|[desc- and ]|[desc-]",
         "fire||fire,light|fire and light|firelight"},
        {GIFT, "[desc-mind]|[desc-Mind Affecting]", "mind-affecting|mind-affecting"},
        {DART, "[desc-<br>]|[desc-, and ]|[desc–fire]", "fire<br>light|fire, and light|fire"},
        {GLOW, "[field-short-description] [field-summary]", "A pale glow. A pale glow."},
        {DART, "[dmn-\n]", "Fire (1)\nSun (2)"},
        {DART, "[if][v]a[if!][m]b[else]c[endif][else]d[endif][if] [m]e[else]f[endif]", "abf"},
        {DART, "[if][gold]a[endif][if][gold0]b[endif][if][text]c[endif]", "bc"},
        {DART, "[if][v]\na\n[endif]\nb", "\na\n\nb"},
        {DART, "a[# not [name] ]b\n  [# a line\nor two]\nc", "ab\nc"},
        {GIFT, "[field-found-in]|[field-Found In]|[field-none]", "[b]the wreck|[b]the wreck|"},
        {GIFT, "[name]: [text] (end)", "Brine’s Gift: First.\n\none\ntwo\n\nLast. (end)"},
        {DART,
         "[h][name][/h]\n[label]A[/label][value]1[/value]\n[label]B[/label][value]2[/value]\n",
         "Ash Dart\n\nA 1\nB 2"},
        {KEEPER, "[kind] [wounds][sch][lvl-wiz]", "npc 22"},
        {BELL, "[level] [rge] [tags][secret]", "3 Touch "},
    };

    Samples samples = samples_new(arena);
    EvalContext eval = {.arena = arena, .diags = diags};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Formatter *formatter = parse(arena, &samples, cases[i].template, diags);
        assert_quiet();
        assert_str(formatter_text(formatter, samples.records.items[cases[i].record], &eval),
                   cases[i].expected);
    }
}

TEST(layout_makes_no_empty_paragraphs)
{
    static const Case cases[] = {
        {DART, "\n\na\nb\n\n\n\nc\n\n", "<p>a<br>b</p><p>c</p>"},
        {DART, "a\n[subs]\n  [if][m]x[endif]\n[if][v]\nb\n[endif]\nc", "<p>a<br>b<br>c</p>"},
        {DART,
         "[block-note]\n  [name]\n  [sch]\n[/block]\n[block-empty]\n [subs]\n[/block]\n[rule]\n",
         "<div class=\"block-note\"><p>Ash Dart<br>evo</p></div><hr>"},
        {DART, "[h][subs][/h][h]a [i]b[/i][/h]", "<h2>a <em>b</em></h2>"},
        {DART,
         "[label]A[/label] [value][sch][/value]\n[label]B[/label][value][subs][/value]\n"
         "[value]c[/value]",
         "<dl><div><dt>A</dt><dd>evo</dd></div><div><dt></dt><dd>c</dd></div></dl>"},
        {DART, "[b]a\n\nb[/b]c[i][subs][/i]",
         "<p><strong>a</strong></p><p><strong>b</strong>c</p>"},
        {DART, "[l][text]", "<p>the dart deals 1d6 points of <em>fire</em> damage.</p>"},
        {DART, "[text]", "<p>The dart deals 1d6 points of <em>fire</em> damage.</p>"},
        {GIFT, "[h][text][/h]", "<h2>First.<br>one<br>two<br>Last.</h2>"},
        {GIFT, "<i>[field-found-in]", "<p>&lt;i&gt;[b]the wreck</p>"},
    };

    Samples samples = samples_new(arena);
    EvalContext eval = {.arena = arena, .diags = diags};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Formatter *formatter = parse(arena, &samples, cases[i].template, diags);
        assert_quiet();
        Node *document = formatter_run(formatter, samples.records.items[cases[i].record], &eval);
        assert_str(without_newlines(arena, html_of(arena, document, STR(""))), cases[i].expected);
    }
}

TEST(mistakes_are_named_and_placed)
{
    static const char *const cases[][2] = {
        {"a\n b [nmae]", "a.fmt:2:4: error: unknown tag [nmae]"},
        {"[nmae]", "did you mean 'name'?"},
        {"[desc-fier]", "did you mean 'desc-fire'?"},
        {"[if][desc-language dependant]a[endif]", "did you mean 'desc-language-dependent'?"},
        {"[desc- cold]", "did you mean 'desc-cold'?"},
        {"[desc-cold,]", "did you mean 'desc-cold'?"},
        {"[field-]", "unknown tag [field-]"},
        {"a [name", "1:3: error: this '[' is never closed"},
        {"[# a [b]", "1:1: error: this '[' is never closed"},
        {"x[if][v]a", "1:2: error: this [if] has no [endif]"},
        {"[if]a[endif]", "a tag must follow [if]"},
        {"[if][b]a[endif]", "[b] cannot be a condition"},
        {"[if][v][b]a[endif]", "1:8: error: this [b] has no [/b]"},
        {"[endif]", "this [endif] has nothing to close"},
        {"[else]", "this [else] has no [if]"},
        {"[if][v][else][else][endif]", "1:14: error: this [if] already has an [else]"},
        {"[label]a[/label]b", "a [value] must follow this label"},
        {"[h][rule][/h]", "[rule] cannot stand inside [h]"},
        {"[block-a\"b][/block]", "a block's name is made of"},
    };

    Samples samples = samples_new(arena);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *diags = (Diags){.arena = arena};
        assert_null(parse(arena, &samples, cases[i][0], diags));
        assert_reported(cases[i][1]);
        assert_int_equal(diags->errors, 1);
    }

    *diags = (Diags){.arena = arena};
    assert_null(parse(arena, &samples, "[one] [two] [b]", diags));
    assert_int_equal(diags->errors, 3);
}

TEST(what_is_past_a_limit_is_refused)
{
    Samples samples = samples_new(arena);
    Buf deep = buf_new(arena);
    Buf wide = buf_new(arena);
    for (int i = 0; i < 120000; i++) {
        buf_add(&deep, STR("[if][v]"));
        buf_add(&wide, STR("[text]"));
    }
    assert_null(parse(arena, &samples, buf_str(&deep).data, diags));
    assert_reported("nested past the limit of 64 levels");

    EvalContext eval = {.arena = arena, .diags = diags};
    formatter_run(parse(arena, &samples, buf_str(&wide).data, diags), samples.records.items[GIFT],
                  &eval);
    assert_reported("is past the limit of 64 MiB");

    assert_null(parse(arena, &samples, str_format(arena, "%*s", 2000000, "").data, diags));
    assert_reported("a.fmt: error: a formatter may be at most 1 MiB");
}

static void add_random_parts(Buf *out, const Samples *samples, uint64_t *seed, int depth,
                             bool blocks)
{
    static const char *const plain[] = {"a", " ", "\n", "\n\n", "[u]", "[text]", "[subs]"};
    static const struct {
        const char *opening;
        const char *closing;
        bool is_block;
        bool holds_blocks;
    } nests[] = {
        {"[b]", "[/b]", false, true},
        {"[if][v]", "[endif]", false, true},
        {"[block-a]", "[/block][rule]", true, true},
        {"[h]", "[/h]", true, false},
        {"[label]a[/label][value]", "[/value]", true, false},
    };

    const Map *tags = &samples->vocabulary->tags;
    for (size_t count = random_below(seed, 6); count > 0; count--) {
        size_t which = random_below(seed, COUNT_OF(nests) * 3);
        if (which < COUNT_OF(nests) && depth > 0 && (blocks || !nests[which].is_block)) {
            buf_add(out, str_from(nests[which].opening));
            add_random_parts(out, samples, seed, depth - 1, blocks && nests[which].holds_blocks);
            buf_add(out, str_from(nests[which].closing));
        } else if (which % 2) {
            buf_add(out, str_from(plain[random_below(seed, COUNT_OF(plain))]));
        } else {
            Str tag = tags->entries.items[random_below(seed, tags->entries.len)].key;
            buf_format(out, "[" STR_FMT "]", STR_ARG(tag));
        }
    }
}

TEST(any_formatter_makes_a_well_formed_tree)
{
    Samples samples = samples_new(arena);
    EvalContext eval = {.arena = arena, .diags = diags};
    uint64_t seed = 11;

    for (int round = 0; round < 3000; round++) {
        Buf template = buf_new(arena);
        add_random_parts(&template, &samples, &seed, 4, true);
        const Formatter *formatter = parse(arena, &samples, buf_str(&template).data, diags);
        assert_quiet();

        for (size_t i = 0; i < samples.records.len; i++) {
            if (!is_well_formed(formatter_run(formatter, samples.records.items[i], &eval))) {
                fail_msg("record %zu with %s", i, buf_str(&template).data);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(text_is_exactly_what_the_template_says), UNIT(layout_makes_no_empty_paragraphs),
        UNIT(mistakes_are_named_and_placed),          UNIT(what_is_past_a_limit_is_refused),
        UNIT(any_formatter_makes_a_well_formed_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
