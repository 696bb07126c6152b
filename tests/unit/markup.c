/* Plain text, Markdown and HTML to rich text, seen through the HTML writer. */
#include "support/unit.h"
#include "support/well_formed.h"

#include "text/html.h"
#include "text/markup.h"
#include "text/plain.h"

#define TABLE(rows)                                                                                \
    "<div class=\"table\" tabindex=\"0\" role=\"group\" aria-label=\"Table\"><table>" rows         \
    "</table></div>"
#define HEAD_AB "<thead><tr><th scope=\"col\">a</th><th scope=\"col\">b</th></tr></thead>"
#define BODY(cells) "<tbody><tr>" cells "</tr></tbody>"

typedef struct {
    const char *input;
    const char *expected;
} Case;

static const Case PLAIN[] = {
    {"", ""},
    {" one  *two*\r\n<b>\r\n \r\n\r\nthree\n", "<p>one *two*<br>&lt;b&gt;</p><p>three</p>"},
};

static const Case MARKDOWN[] = {
    {"## a\n#### b\n## c", "<h2>a</h2><h3>b</h3><h2>c</h2>"},
    {"# Salt\n\n*a* **b**\n`c`  \nd",
     "<h2>Salt</h2><p><em>a</em> <strong>b</strong> <code>c</code><br>d</p>"},
    {"3. a\n   - b\n4. c", "<ol start=\"3\"><li>a<ul><li>b</li></ul></li><li>c</li></ol>"},
    {"> a\n\n---\n```\n x\n\n<y>\n```",
     "<blockquote><p>a</p></blockquote><hr><pre><code> x\n\n&lt;y&gt;</code></pre>"},
    {"<b>a *b*</b><br>c<sup>2</sup>", "<p><strong>a <em>b</em></strong><br>c<sup>2</sup></p>"},
    {"<div>\n\n*a*\n\n</div>\n\nb", "<p><em>a</em></p><p>b</p>"},
    {"a<script>x < y</script>b <style>p{}</style><!-- c -->", "<p>a b</p>"},
    {"~~a~~ ~~**b** c~~ `~~d~~`", "<p><s>a</s> <s><strong>b</strong> c</s> <code>~~d~~</code></p>"},
    {"a ~~ b ~~ c ~~~~ ~~d", "<p>a ~~ b ~~ c ~~~~ ~~d</p>"},
    {"say <name> if 1 < 2", "<p>say &lt;name&gt; if 1 &lt; 2</p>"},
    {"[a](javascript:x) [b](<JAVA\tSCRIPT:x>) ![c](data:image/png,x)", "<p>a b c</p>"},
    {"[a](https://a.example/é?b&c)",
     "<p><a href=\"https://a.example/%C3%A9?b&amp;c\" rel=\"noopener noreferrer\">a</a></p>"},
    {"`[[a]]` \\[\\[b]] \\[[c]] [[]] [[d", "<p><code>[[a]]</code> [[b]] [[c]] [[]] [[d</p>"},
};

static const Case PIPE_TABLES[] = {
    {"| a | b |\n|---|---|\n| 1 | 2 |", TABLE(HEAD_AB BODY("<td>1</td><td>2</td>"))},
    {"a|b\r\n-|-\r\n1|2\r\n", TABLE(HEAD_AB BODY("<td>1</td><td>2</td>"))},
    {"x\na|b\n-|-\ny", "<p>x</p>" TABLE(HEAD_AB) "<p>y</p>"},
    {"> a|b\n> -|-", "<blockquote>" TABLE(HEAD_AB) "</blockquote>"},
    {"- a|b\n  -|-\n- c", "<ul><li>" TABLE(HEAD_AB) "</li><li>c</li></ul>"},
    {"a|b\n-|-\n---\nc", TABLE(HEAD_AB) "<hr><p>c</p>"},
    {"a|b\n-|-\n|`x\\|y`|[[Fly|up]]|", TABLE(HEAD_AB BODY("<td><code>x|y</code></td><td>up</td>"))},
    {"a|b\n-|-\n|- 2|# of|*c*|",
     TABLE(HEAD_AB BODY("<td>- 2</td><td># of</td><td><em>c</em></td>"))},
    {"a|b\n-|-\n|1|", TABLE(HEAD_AB BODY("<td>1</td><td></td>"))},
    {"| | |\n|:-:|-:|\n|1|2|",
     TABLE(BODY("<td style=\"text-align:center\">1</td><td style=\"text-align:right\">2</td>"))},
    {"a|b\nc|d", "<p>a|b c|d</p>"},
    {"```\na|b\n-|-\n```", "<pre><code>a|b\n-|-</code></pre>"},
};

static const Case HTML[] = {
    {"<P>a <B> b </B> c<p>&nbsp;</p><i></i>", "<p>a <strong>b</strong> c</p>"},
    {"<b>a<div>b</div></b>c</i>", "<p><strong>a</strong></p><p><strong>b</strong></p><p>c</p>"},
    {"a</p>b</div>c</br>d<br><br>e", "<p>a b c<br>d</p><p>e</p>"},
    {"it&#146;s &#151; R&D &amp; é&eacute; &#x;", "<p>it’s — R&amp;D &amp; éé &amp;#x;</p>"},
    {"a<b and c>d <5 <", "<p>a&lt;b and c&gt;d &lt;5 &lt;</p>"},
    {"<html><head><title>x</title></head><body>a</body></html> b", "<p>a b</p>"},
    {"<p onclick=\"x\"><font color=red>a</font><o:p></o:p><iframe src=x>b</iframe>", "<p>a</p>"},
    {"<a href=\" java&#10;script:x\">a</a><img src=\"data:x\" onerror=\"y\">", "<p>a</p>"},
    {"<h>a</h><frame>b</frame><list><li>c<li>d</list>",
     "<h2>a</h2><blockquote><p>b</p></blockquote><ul><li>c</li><li>d</li></ul>"},
    {"<linklist><link class=\"x\">a</link><link class=\"x\">b</link></linklist>",
     "<p>a</p><p>b</p>"},
    {"<li>a</li> <li>b</li>c", "<ul><li>a</li><li>b</li></ul><p>c</p>"},
    {"<ul>a<li>b</li><ul><li>c</ul></ul>", "<ul><li>a</li><li>b<ul><li>c</li></ul></li></ul>"},
    {"<p>x<table><thead><tr><td>a<td>b</thead></table>y</p>", "<p>x</p>" TABLE(HEAD_AB) "<p>y</p>"},
    {"<table>x<td>1</td></table><td>y</td><td>z</td>",
     "<p>x</p>" TABLE(BODY("<td>1</td>")) "<p>y</p><p>z</p>"},
    {"<table><tr><td colspan=99999 rowspan=99999>1<td colspan=-1>2</table>",
     TABLE(BODY("<td colspan=\"32\">1</td><td>2</td>"))},
    {"<table><tr><th rowspan=2>a<tr><td>b</table>",
     TABLE("<tbody><tr><th scope=\"col\" rowspan=\"2\">a</th></tr><tr><td>b</td></tr></tbody>")},
    {"<table><tbody><tr><td>a</tbody><tfoot><tr><td>z</table>",
     TABLE("<tbody><tr><td>a</td></tr><tr><td>z</td></tr></tbody>")},
};

/* Each link or image as "line:column kind address=label;". */
static const Case LINKS[] = {
    {"[[Fly]] [[ Fly | up ]]", "1:3 wiki Fly=Fly;1:11 wiki Fly=up;"},
    {"a\n\n- _[[spells/Fly#Mythic]]_", "3:6 wiki spells/Fly#Mythic=Fly;"},
    {"[[table:Fly]]", "1:3 wiki table:Fly=Fly;"},
    {"[[Word: Sink]]", "1:3 wiki Word: Sink=Word: Sink;"},
    {"[[Ebb/Flow]]", "1:3 wiki Ebb/Flow=Ebb/Flow;"},
    {"[[Fly|the *high* road]]", "1:3 wiki Fly=the high road;"},
    {"`[[Fly]]`\n[[Fly]]", "2:3 wiki Fly=Fly;"},
    {"a\n[[Salt\nCircle]]\n\n[[Fly]]", "2:3 wiki Salt Circle=Salt Circle;5:3 wiki Fly=Fly;"},
    {"a|b\n-|-\n1|[[Fly\\|up]]", "3:5 wiki Fly=up;"},
    {"![[map.png|300]] ![[Fly]]", "1:4 wiki image map.png=;1:21 wiki Fly=Fly;"},
    {"a\n![Map](my%20map.png) [b](../c.html)",
     "2:8 relative image my map.png=Map;2:26 relative ../c.html=b;"},
    {"<b>a</b>\n<a href=\"mailto:x\">y</a>", "2:10 external mailto:x=y;"},
};

static Node *parse(Arena *arena, Markup markup, const char *text, Diags *diags)
{
    const Source *source = source_of(arena, "a.md", text);
    Node *document = markup_parse(arena, markup, source->text, span_of_start(source), diags);
    assert_true(is_well_formed(document));
    return document;
}

static void check_cases(Diags *diags, Markup markup, const Case *cases, size_t count)
{
    Arena *arena = diags->arena;
    for (size_t i = 0; i < count; i++) {
        Node *document = parse(arena, markup, cases[i].input, diags);
        assert_str(html_of(arena, document, STR("")), cases[i].expected);
    }
    assert_quiet();
}

static void list_links(Buf *out, const Node *node)
{
    static const char *const kinds[] = {"external", "wiki", "relative", "site", "none"};
    if (node->kind == NODE_LINK || node->kind == NODE_IMAGE) {
        const Target *target = node->target;
        buf_format(out, "%u:%u %s %s" STR_FMT "=", target->span.line, target->span.column,
                   kinds[target->kind], node->kind == NODE_IMAGE ? "image " : "",
                   STR_ARG(target->address));
        plain_write(out, node);
        buf_add_char(out, ';');
    }
    for (const Node *child = node->first; child; child = child->next) {
        list_links(out, child);
    }
}

static const char *links_in(Diags *diags, Markup markup, const char *text)
{
    Buf out = buf_new(diags->arena);
    list_links(&out, parse(diags->arena, markup, text, diags));
    return buf_str(&out).data;
}

static const char *repeated(Arena *arena, const char *start, const char *piece, int count)
{
    Buf out = buf_new(arena);
    buf_add(&out, str_from(start));
    for (int i = 0; i < count; i++) {
        buf_add(&out, str_from(piece));
    }
    buf_add_char(&out, 'x');
    return buf_str(&out).data;
}

TEST(plain_text_has_only_paragraphs_and_lines)
{
    check_cases(diags, MARKUP_PLAIN, PLAIN, COUNT_OF(PLAIN));
}

TEST(markdown_is_read_with_its_html)
{
    check_cases(diags, MARKUP_MARKDOWN, MARKDOWN, COUNT_OF(MARKDOWN));
}

TEST(pipe_tables_are_read_as_people_type_them)
{
    check_cases(diags, MARKUP_MARKDOWN, PIPE_TABLES, COUNT_OF(PIPE_TABLES));
}

TEST(html_is_mended_and_cut_down_to_the_allow_list)
{
    check_cases(diags, MARKUP_HTML, HTML, COUNT_OF(HTML));
}

TEST(links_know_their_place_address_and_label)
{
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        assert_string_equal(links_in(diags, MARKUP_MARKDOWN, LINKS[i].input), LINKS[i].expected);
    }
    assert_string_equal(links_in(diags, MARKUP_PLAIN, "a\n[[Fly]]"), "2:3 wiki Fly=Fly;");
    assert_string_equal(links_in(diags, MARKUP_HTML, "<p>\n[[Fly]]"), "2:3 wiki Fly=Fly;");
}

TEST(html_is_told_from_a_stray_bracket)
{
    assert_true(markup_is_html(STR("one<BR/>two")));
    assert_true(markup_is_html(STR("1 < 2 <p class=x>")));
    assert_false(markup_is_html(STR("HD < 5 or > 9")));
    assert_false(markup_is_html(STR("say <name> to <object> if a<b and c>d")));
}

TEST(deep_nesting_is_refused)
{
    const char *const pieces[] = {"> ", "- ", "<div>", "<b>", "<table><td>"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        diags = diags_new(arena);
        Node *document = parse(arena, MARKUP_MARKDOWN, repeated(arena, "", pieces[i], 500), diags);
        assert_null(document->first);
        assert_reported("a.md:1:1: error: this text is nested more than 64 levels deep");
    }
}

TEST(a_flood_of_markup_is_refused)
{
    Buf text = buf_new(arena);
    for (int i = 0; i < 300000; i++) {
        buf_add(&text, STR("*a* "));
    }
    assert_null(markup_parse(arena, MARKUP_MARKDOWN, buf_str(&text), (Span){0}, diags)->first);
    assert_reported("limit of 500000 lines and markup signs");
}

TEST(a_table_that_is_too_wide_is_refused)
{
    parse(arena, MARKUP_HTML, repeated(arena, "<table><tr>", "<td>", 64), diags);
    assert_quiet();
    parse(arena, MARKUP_HTML, repeated(arena, "<table><tr>", "<td>", 65), diags);
    assert_reported("more than 64 columns");
}

TEST(any_jumble_of_tags_keeps_its_words)
{
    static const char *const pieces[] = {
        "<p>",        "</p>",   "<b>",       "</b>",  "<table>",    "</table>",
        "<tr>",       "</tr>",  "<td>",      "</td>", "<ul>",       "</ul>",
        "<li>",       "</li>",  "<caption>", "<h2>",  "<br>",       "<pre>",
        "<hr>",       "<i>",    "<thead>",   "\n\n",  "a|b\n-|-\n", "<td rowspan=3>",
        "<a href=x>", "</div>", "<frame>",   "<",     "*",          "\n> ",
    };
    enum { WORDS = 14 };
    uint64_t seed = 1;

    for (int round = 0; round < 3000; round++) {
        Buf text = buf_new(arena);
        for (int word = 0; word < WORDS; word++) {
            buf_format(&text, "%s 7%02d ", pieces[random_below(&seed, COUNT_OF(pieces))], word);
        }

        Markup markup = round % 2 ? MARKUP_HTML : MARKUP_MARKDOWN;
        Str plain = plain_of(arena, parse(arena, markup, buf_str(&text).data, diags));
        for (int word = 0; word < WORDS; word++) {
            if (!str_contains(plain, str_format(arena, "7%02d", word))) {
                fail_msg("word %d is lost from: %s", word, text.data);
            }
        }
    }
    assert_quiet();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(plain_text_has_only_paragraphs_and_lines),
        UNIT(markdown_is_read_with_its_html),
        UNIT(pipe_tables_are_read_as_people_type_them),
        UNIT(html_is_mended_and_cut_down_to_the_allow_list),
        UNIT(links_know_their_place_address_and_label),
        UNIT(html_is_told_from_a_stray_bracket),
        UNIT(deep_nesting_is_refused),
        UNIT(a_flood_of_markup_is_refused),
        UNIT(a_table_that_is_too_wide_is_refused),
        UNIT(any_jumble_of_tags_keeps_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
