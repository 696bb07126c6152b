/* Line breaking, tables, columns, cards and sheets, measured on frames. */
#include "support/unit.h"

#include "base/buf.h"
#include "pdf/document/page.h"
#include "pdf/document/sheet.h"
#include "support/frames.h"
#include "text/markup.h"

#include <math.h>

#define A4                                                                                         \
    {                                                                                              \
        210 * MM, 297 * MM                                                                         \
    }
#define LETTER                                                                                     \
    {                                                                                              \
        8.5 * INCH, 11 * INCH                                                                      \
    }
#define POKER                                                                                      \
    {                                                                                              \
        63 * MM, 88 * MM                                                                           \
    }

#define assert_near(a, b) assert_true(fabs((a) - (b)) < 0.01)

static Article article_of(Arena *arena, Str markdown, Diags *diags)
{
    Node *body = node_new(arena, NODE_REGION);
    body->name = STR("body");
    node_add_copies(arena, body, markup_parse(arena, MARKUP_MARKDOWN, markdown, (Span){0}, diags));

    Node *document = node_new(arena, NODE_DOCUMENT);
    node_append(document, body);
    return (Article){.name = STR("Test"), .document = document};
}

static Galley galley_of(Arena *arena, Str markdown, Size column, Diags *diags)
{
    Typesetting job = default_typesetting(arena, MEDIUM_BOOK, diags);
    Article article = article_of(arena, markdown, diags);
    Setter setter = setter_new(&job, &article, column.height);
    Look root = setter_root(&setter);
    Galley galley = galley_new(arena);
    blocks_set(&setter, &galley, article.document, &root, (Measure){0, column.width});
    return galley;
}

static ShownLines lines_of(Arena *arena, Str markdown, double width, Diags *diags)
{
    Galley galley = galley_of(arena, markdown, (Size){width, 1000}, diags);
    Frame frame = galley_frame(&galley);
    return shown_lines(arena, &frame);
}

static Str repeated(Arena *arena, const char *start, const char *text, int count)
{
    Buf out = buf_new(arena);
    buf_add(&out, str_from(start));
    for (int i = 0; i < count; i++) {
        buf_add(&out, str_from(text));
    }
    return buf_str(&out);
}

TEST(lines_end_where_they_may)
{
    static const struct {
        const char *text;
        double width;
        const char *lines;
    } cases[] = {
        {"incomprehensibility", 50, "incompre-|hensibility"},
        {"Zzzzzz\u00ADzzzzzz", 40, "Zzzzzz-|zzzzzz"},
        {"sorcerer/wizard", 45, "sorcerer/|wizard"},
        {"a -2 b\u00A0c", 14, "a|−2|b\u00A0c"},
        {"000000000000", 28, "000000|000000"},
        {"灰の海岸。灯台", 40, "灰の海|岸。灯台"},
        {"**bold**text and  \nmore", 200, "boldtext and|more"},
        {"difficult waffles", 200, "difficult waffles"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShownLines lines = lines_of(arena, str_from(cases[i].text), cases[i].width, diags);
        StrList texts = {0};
        for (size_t n = 0; n < lines.len; n++) {
            VEC_PUSH(arena, &texts, lines.items[n].text);
        }
        assert_str(str_join(arena, texts, STR("|")), cases[i].lines);
    }
    assert_quiet();
}

TEST(justified_lines_fill_the_measure_but_for_the_last)
{
    ShownLines lines =
        lines_of(arena, repeated(arena, "", "The tide goes out at noon. ", 12), 200, diags);
    assert_true(lines.len > 3);
    for (size_t i = 0; i + 1 < lines.len; i++) {
        assert_near(lines.items[i].box.width, 200);
    }
    assert_true(VEC_LAST(&lines).box.width < 200);
}

TEST(no_column_ends_with_a_heading_or_a_lone_first_line)
{
    Str text =
        repeated(arena, "", "# Heading\n\nFirst  \nsecond  \nthird  \nfourth  \nlast\n\n", 6);
    Galley galley = galley_of(arena, text, (Size){200, 100}, diags);
    for (int height = 90; height < 220; height += 3) {
        for (size_t from = 0, to = 0; from < galley.slices.len; from = to) {
            to = galley_break(&galley, from, height);
            Frame column = galley_column(arena, &galley, from, to);
            ShownLines lines = shown_lines(arena, &column);
            assert_true(column.height <= height + TOLERANCE);
            assert_string_not_equal(VEC_LAST(&lines).text.data, "Heading");
            assert_string_not_equal(VEC_LAST(&lines).text.data, "First");
            assert_string_not_equal(lines.items[0].text.data, "last");
        }
    }
}

TEST(a_table_breaks_between_rows_and_repeats_its_header)
{
    Str text = repeated(arena, "| Roll | Result |\n|-|-|\n", "| 1 | top<br>bottom |\n", 20);
    Galley galley = galley_of(arena, text, (Size){200, 150}, diags);
    size_t rows = 0;
    for (size_t from = 0, to = 0; from < galley.slices.len; from = to) {
        to = galley_break(&galley, from, 150);
        Frame column = galley_column(arena, &galley, from, to);
        ShownLines lines = shown_lines(arena, &column);
        assert_true(column.height <= 150);
        assert_str(lines.items[0].text, "Roll");
        assert_str(VEC_LAST(&lines).text, "bottom");
        rows += (lines.len - 2) / 3;
    }
    assert_int_equal(rows, 20);
}

TEST(cells_that_span_push_others_aside)
{
    ShownLines lines = lines_of(arena,
                                STR("<table><tr><td rowspan=2>tall<td>b1<td>c1<tr><td>b2<td>c2"
                                    "<tr><td colspan=2>wide<td>c3</table>"),
                                200, diags);
    assert_near(line_with(lines, "b2")->box.x, line_with(lines, "b1")->box.x);
    assert_near(line_with(lines, "c3")->box.x, line_with(lines, "c1")->box.x);
    assert_near(line_with(lines, "wide")->box.x, line_with(lines, "tall")->box.x);
    assert_true(line_with(lines, "b2")->box.y > line_with(lines, "b1")->box.y);
}

TEST(a_row_of_one_cell_spans_the_table_and_leaves_its_columns_alone)
{
    const char *rows = "<tr><td>1<td>The tide goes out at noon, and comes in again after dark.";
    const char *note = "<tr><td>Only at springs, and never while the lamp is lit.";
    ShownLines plain = lines_of(arena, str_format(arena, "<table>%s</table>", rows), 200, diags);
    ShownLines noted =
        lines_of(arena, str_format(arena, "<table>%s%s</table>", rows, note), 200, diags);
    assert_non_null(line_with(noted, "Only at springs, and never while"));
    assert_true(line_with(noted, "The tide")->box.x < line_with(plain, "The tide")->box.x + 10);
}

TEST(a_footnote_stays_with_the_row_above_it)
{
    Str rows = repeated(arena, "<table>", "<tr><td>1<td>ebb", 8);
    Str text = str_format(arena, STR_FMT "<tr><td colspan=2>note</table>", STR_ARG(rows));
    Galley galley = galley_of(arena, text, (Size){200, 200}, diags);
    size_t end = galley.slices.len;
    size_t from = galley_break(&galley, 0, galley_height(&galley, 0, end) - 3);
    Frame column = galley_column(arena, &galley, from, end);
    assert_non_null(line_with(shown_lines(arena, &column), "ebb"));
}

TEST(a_number_is_not_parted_from_its_word_in_ragged_text)
{
    Str text = STR("### bard 1, cleric 2, druid 3, inquisitor 4, magus 5, witch 6");
    for (int width = 80; width < 240; width += 4) {
        ShownLines lines = lines_of(arena, text, width, diags);
        for (size_t i = 0; i < lines.len; i++) {
            assert_false(ascii_is_digit(lines.items[i].text.data[0]));
        }
    }
}

TEST(no_line_ends_inside_a_sum_or_a_measure)
{
    Str text =
        STR("It has a save of DC = 11 + the bonus, reaches 30 ft. or a 20-ft. cone, and then "
            "deals 1d6 + 1 points of cold damage to all that it finds.");
    static const char *const phrases[] = {"DC = 11 + the", "30 ft.", "20-ft.", "1d6 + 1"};
    for (int width = 80; width < 300; width += 3) {
        ShownLines lines = lines_of(arena, text, width, diags);
        for (size_t i = 0; i < COUNT_OF(phrases); i++) {
            assert_non_null(line_with(lines, phrases[i]));
        }
    }
}

TEST(a_cell_of_two_words_stays_on_one_line)
{
    Str table = STR("| Size | Effect |\n|-|-|\n| Enormously large | The tide goes out at noon, and "
                    "comes in again after dark, and so on until the last lamp has gone out. |");
    for (int width = 130; width < 260; width += 10) {
        assert_non_null(line_with(lines_of(arena, table, width, diags), "Enormously large"));
    }
}

TEST(a_short_table_is_not_divided)
{
    Str rows = repeated(arena, "| Roll | Result |\n|-|-|\n", "| 1 | ebb |\n", 6);
    for (int before = 20; before < 30; before++) {
        Str text = str_format(arena, STR_FMT "\n" STR_FMT,
                              STR_ARG(repeated(arena, "", "Line.\n\n", before)), STR_ARG(rows));
        Galley galley = galley_of(arena, text, (Size){200, 450}, diags);
        Frame column = galley_column(arena, &galley, 0, galley_break(&galley, 0, 450));
        size_t cells = shown_lines(arena, &column).len - (size_t)before;
        assert_true(cells == 0 || cells == 14);
    }
}

TEST(a_marker_stands_beside_the_first_line_of_a_box)
{
    ShownLines lines = lines_of(arena, STR("1. > quoted"), 200, diags);
    assert_near(line_with(lines, "1.")->box.y, line_with(lines, "quoted")->box.y);
}

TEST(a_rule_has_space_on_both_sides)
{
    Galley galley = galley_of(arena, STR("above\n\n---\n\nbelow"), (Size){200, 200}, diags);
    assert_true(galley.slices.items[1].space > 0);
    assert_near(galley.slices.items[1].space, VEC_LAST(&galley.slices).space);
}

TEST(a_table_that_is_too_wide_becomes_labelled_lines)
{
    Str table = STR("| Strength | Breadth | Length |\n|-|-|-|\n| 1000 | 2000 | 3000 |");
    assert_null(line_with(lines_of(arena, table, 200, diags), "Breadth 2000"));
    assert_non_null(line_with(lines_of(arena, table, 62, diags), "Breadth 2000"));
}

TEST(text_shrinks_before_it_continues)
{
    Typesetting job = default_typesetting(arena, MEDIUM_CARD, diags);
    CardOptions options = {.size = POKER, .least_size = 6.5};
    CardSet sets[3];
    int sentences[] = {5, 62, 200};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        Str text = repeated(arena, "", "The tide goes out at noon. ", sentences[i]);
        Article article = article_of(arena, text, diags);
        sets[i] = cards_of_article(&job, arena, &article, &options);
        assert_true(sets[i].type_size >= 6.5);
    }

    assert_true(sets[0].cards.len == 1 && !sets[0].shrank);
    assert_true(sets[1].cards.len == 1 && sets[1].shrank);
    assert_int_equal(sets[2].cards.len, 4);
    assert_non_null(line_with(shown_lines(arena, &sets[2].cards.items[1].front.frame), "2/4"));
}

TEST(the_back_of_a_small_card_has_room_for_a_name)
{
    Typesetting job = default_typesetting(arena, MEDIUM_CARD, diags);
    CardOptions options = {.size = {40 * MM, 40 * MM}, .least_size = 6, .backs = true};
    Article article = article_of(arena, STR("Short."), diags);
    article.name = STR("Vigil of the Last Lamp, Greater Communal");

    CardSet set = cards_of_article(&job, arena, &article, &options);
    assert_non_null(line_with(shown_lines(arena, &set.cards.items[0].back.frame), "Communal"));
}

TEST(grids_are_as_full_as_can_be_and_centred)
{
    static const struct {
        SheetOptions options;
        size_t columns;
        size_t rows;
    } cases[] = {
        {{.paper = A4, .card = POKER}, 3, 3},
        {{.paper = LETTER, .card = POKER}, 3, 3},
        {{.paper = A4, .card = POKER, .bleed = 3 * MM}, 4, 2},
        {{.paper = A4, .card = POKER, .backs = BACKS_FOLD}, 2, 2},
        {{.paper = LETTER, .card = {3 * INCH, 5 * INCH}}, 2, 2},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SheetGrid grid = sheet_grid(&cases[i].options);
        assert_int_equal(grid.columns, cases[i].columns);
        assert_int_equal(grid.rows, cases[i].rows);

        Box last = sheet_cell(&grid, grid.columns * grid.rows - 1);
        assert_near(grid.paper.width - last.x - last.width, grid.origin.x);
        assert_near(grid.paper.height - last.y - last.height, grid.origin.y);
    }
    assert_int_equal(sheet_grid(&(SheetOptions){.paper = A4, .card = {205 * MM, 205 * MM}}).columns,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(lines_end_where_they_may),
        UNIT(justified_lines_fill_the_measure_but_for_the_last),
        UNIT(no_column_ends_with_a_heading_or_a_lone_first_line),
        UNIT(a_table_breaks_between_rows_and_repeats_its_header),
        UNIT(cells_that_span_push_others_aside),
        UNIT(a_row_of_one_cell_spans_the_table_and_leaves_its_columns_alone),
        UNIT(a_footnote_stays_with_the_row_above_it),
        UNIT(a_number_is_not_parted_from_its_word_in_ragged_text),
        UNIT(no_line_ends_inside_a_sum_or_a_measure),
        UNIT(a_cell_of_two_words_stays_on_one_line),
        UNIT(a_short_table_is_not_divided),
        UNIT(a_marker_stands_beside_the_first_line_of_a_box),
        UNIT(a_rule_has_space_on_both_sides),
        UNIT(a_table_that_is_too_wide_becomes_labelled_lines),
        UNIT(text_shrinks_before_it_continues),
        UNIT(the_back_of_a_small_card_has_room_for_a_name),
        UNIT(grids_are_as_full_as_can_be_and_centred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
