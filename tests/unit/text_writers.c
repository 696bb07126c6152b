/* Rich text to plain text, HTML and RTF. */
#include "support/unit.h"

#include "text/html.h"
#include "text/markup.h"
#include "text/plain.h"
#include "text/rtf.h"

#define assert_holds(text, part)                                                                   \
    assert_string_equal(str_contains((text), STR(part)) ? part : (text).data, part)

static Node *from_html(Diags *diags, const char *html)
{
    return markup_parse(diags->arena, MARKUP_HTML, str_from(html), (Span){0}, diags);
}

static Node *stat_block(Arena *arena)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    Node *stats = node_add(arena, document, NODE_REGION);
    stats->name = STR("stats");
    for (int i = 0; i < 2; i++) {
        Node *pair = node_add(arena, stats, NODE_PAIR);
        node_add_with_text(arena, pair, NODE_LABEL, i ? STR("Save") : STR("Range"));
        node_add_with_text(arena, pair, NODE_VALUE, i ? STR("none") : STR("touch"));
    }

    Node *paragraph = node_add(arena, document, NODE_PARAGRAPH);
    node_add_with_text(arena, paragraph, NODE_MARK, STR("1d6"))->name = STR("a\"b");
    return document;
}

static Str rtf_of(Arena *arena, Node *document)
{
    Buf out = buf_new(arena);
    rtf_write(&out, (NodeList){.items = &document, .len = 1});
    return buf_str(&out);
}

TEST(plain_text_keeps_blocks_items_and_cells_apart)
{
    Node *document = from_html(diags, "<h1>a</h1>b<br>c<hr><ul><li>d<li>e</ul>"
                                      "<table><tr><td><td>f<br>g<tr><td>h<td></table>i");
    assert_str(plain_of(arena, document), "a\n\nb\nc\n\nd\ne\n\n\tf g\nh\t\n\ni");
    assert_str(plain_of(arena, stat_block(arena)), "Range touch\nSave none\n\n1d6");
    assert_str(plain_of(arena, NULL), "");
}

TEST(html_has_regions_pairs_and_marks)
{
    assert_str(html_of(arena, stat_block(arena), STR("")),
               "<div class=\"block-stats\"><dl><div><dt>Range</dt><dd>touch</dd></div>"
               "<div><dt>Save</dt><dd>none</dd></div></dl></div>"
               "<p><mark class=\"mark-a&quot;b\">1d6</mark></p>");
}

TEST(a_caption_names_its_table_and_a_side_header_heads_its_row)
{
    Node *document = from_html(diags, "<table><caption>\"Tides\"</caption><tr><th>a<td>b</table>");
    Str html = html_of(arena, document, STR(""));
    assert_holds(html, "aria-label=\"&quot;Tides&quot;\"><table><caption>");
    assert_holds(html, "<th scope=\"row\">a</th>");
}

TEST(site_links_are_relative_and_encoded)
{
    Node *image = node_new(arena, NODE_IMAGE);
    node_add_text(arena, image, STR("a \"map\""));
    assert_str(html_of(arena, image, STR("../")), "a &quot;map&quot;");

    *image->target = (Target){.kind = TARGET_SITE, .address = STR("my map.png")};
    assert_str(html_of(arena, image, STR("../")),
               "<img src=\"../my%20map.png\" alt=\"a &quot;map&quot;\" loading=\"lazy\">");
    assert_str(html_url(arena, STR("../"), STR("spells/яд.html#a b#")),
               "../spells/%D1%8F%D0%B4.html#a%20b%23");
    assert_str(html_url(arena, STR(""), STR("a:b?\"%")), "a%3Ab%3F%22%25");
}

TEST(rtf_escapes_its_own_signs_and_all_but_ascii)
{
    Str rtf = rtf_of(arena, from_html(diags, "{\\b} é 龍 𝔘"));
    assert_holds(rtf, "\\{\\\\b\\} \\u233?"
                      " \\u-24691?"
                      " \\u-10187?\\u-8936?");
}

TEST(rtf_has_pairs_lists_and_links)
{
    assert_holds(rtf_of(arena, stat_block(arena)), "{\\b Range} {touch}");

    Str rtf =
        rtf_of(arena, from_html(diags, "<ol start=4><li>a<li><a href='http://b/\"}'>c</a></ol>"));
    assert_holds(rtf, " 5.\\tab ");
    assert_holds(rtf, "HYPERLINK \"http://b/%22%7D\"");
}

TEST(rtf_tables_merge_cells_that_span)
{
    Str rtf = rtf_of(arena, from_html(diags, "<table><tr><th rowspan=2>a<th colspan=2>b"
                                             "<tr><td>c<td>d</table>"));
    Buf outline = buf_new(arena);
    for (Str word; str_next(&rtf, '\\', &word);) {
        if (str_starts_with(word, STR("cellx")) || str_starts_with(word, STR("clvm")) ||
            str_starts_with(word, STR("tr"))) {
            buf_format(&outline, STR_FMT " ", STR_ARG(str_trim(word)));
        }
    }
    assert_str(buf_str(&outline), "trowd trgaph80 trhdr clvmgf cellx3120 cellx9360 "
                                  "trowd trgaph80 clvmrg cellx3120 cellx6240 cellx9360 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(plain_text_keeps_blocks_items_and_cells_apart),
        UNIT(html_has_regions_pairs_and_marks),
        UNIT(a_caption_names_its_table_and_a_side_header_heads_its_row),
        UNIT(site_links_are_relative_and_encoded),
        UNIT(rtf_escapes_its_own_signs_and_all_but_ascii),
        UNIT(rtf_has_pairs_lists_and_links),
        UNIT(rtf_tables_merge_cells_that_span),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
