/* Every format to rows. Most cases are text in tests/data/read/: a file, and its rows or a message.
 */
#include "support/unit.h"

#include "base/buf.h"
#include "base/limits.h"
#include "base/os/file.h"
#include "read/formats/positioned_xml.h"
#include "read/read.h"
#include "text/plain.h"

#include <zip.h>

static const FieldName names[] = {
    {"name", "title", ROLE_PLAIN},
    {"text", "description|body", ROLE_PLAIN},
    {"amends", NULL, ROLE_PLAIN},
    {"range", NULL, ROLE_PLAIN},
    {"school", NULL, ROLE_IDENTIFIES_KIND},
    {"level", "levels", ROLE_IDENTIFIES_KIND},
    {"casting_time", "cast time", ROLE_IDENTIFIES_KIND},
    {"id", "pk", ROLE_IGNORED},
    {"Other Game", "heightened", ROLE_FOREIGN},
    {0},
};

static RowList read_with(Arena *arena, SchemaSpec spec, Str path, Str bytes, Diags *diags)
{
    spec.noun = "spell";
    spec.own = names;
    return read_rows(arena, source_new(arena, path, bytes), schema_new(arena, spec), diags);
}

static RowList read_file(Arena *arena, const char *path, Str bytes, Diags *diags)
{
    return read_with(arena, (SchemaSpec){0}, str_from(path), bytes, diags);
}

static void dump_fields(Buf *out, const FieldList *fields, const char *separator)
{
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        Str label = field->known || separator[0] == ' ' ? field->key : field->name;
        buf_format(out, "%s" STR_FMT "%s%s", i ? separator : "", STR_ARG(label),
                   label.len ? "=" : "", field->markup == MARKUP_HTML ? "html:" : "");
        buf_add(out, str_replace(out->arena, field->text, STR("\n"), STR("\\n")));

        if (field->shape != FIELD_TEXT) {
            buf_add_char(out, field->shape == FIELD_LIST ? '[' : '{');
            dump_fields(out, &field->items, ", ");
            buf_add_char(out, field->shape == FIELD_LIST ? ']' : '}');
        }
    }
}

static Str dump(Arena *arena, RowList rows)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < rows.len; i++) {
        dump_fields(&out, &rows.items[i].fields, " | ");
        buf_add_char(&out, '\n');
    }
    return str_trim(buf_str(&out));
}

/* "PATH: title", the file, then "--- gives" and its rows, or "--- says" and part of a message. */
static void run_case(Arena *arena, Str text)
{
    Str title;
    Str path;
    str_cut(text, '\n', &title, &text);
    str_cut(title, ':', &path, &title);

    bool gives = str_contains(text, STR("--- gives\n"));
    Str divider = gives ? STR("--- gives\n") : STR("--- says\n");
    size_t at = str_find(text, divider);
    const char *expected = str_terminated(arena, str_trim(str_skip(text, at + divider.len)));

    Str input = str_replace(arena, str_slice(text, 0, at), STR("\\t"), STR("\t"));
    input = str_replace(arena, input, STR("\\r"), STR("\r"));

    Diags *diags = diags_new(arena);
    RowList rows = read_with(arena, (SchemaSpec){0}, path, input, diags);
    if (gives) {
        assert_quiet();
        assert_str(dump(arena, rows), expected);
    } else {
        assert_reported(expected);
    }
}

static void run_cases(Arena *arena, const char *name, Diags *diags)
{
    const Source *cases =
        file_load(arena, str_format(arena, "tests/data/read/%s.txt", name), diags);
    assert_quiet();

    Str rest = cases->text;
    while (rest.len) {
        rest = str_skip(rest, strlen("=== "));
        Str text = str_slice(rest, 0, str_find(rest, STR("=== ")));
        run_case(arena, text);
        rest = str_skip(rest, text.len);
    }
}

TEST(front_matter)
{
    run_cases(arena, "front_matter", diags);
}

TEST(sheets)
{
    run_cases(arena, "sheets", diags);
}

TEST(trees)
{
    run_cases(arena, "trees", diags);
}

TEST(a_body_knows_its_line)
{
    RowList rows = read_file(arena, "a.md", STR("\r\n---\r\nname: A\r\n---\r\n\r\nB\r\n"), diags);
    assert_int_equal(field_find(&rows.items[0].fields, "name")->span.line, 3);
    assert_int_equal(field_find(&rows.items[0].fields, "text")->span.line, 6);
}

TEST(text_is_decoded_and_composed)
{
    SchemaSpec western = {.encoding = STR("windows-1252")};
    assert_str(dump(arena, read_with(arena, western, STR("a.txt"), STR("\xC9lan\rx"), diags)),
               "text=Élan\\nx");
    assert_str(dump(arena, read_file(arena, "a.txt", STR("\xEF\xBB\xBF’ E\xCC\x81lan x"), diags)),
               "text=’ Élan x");
    assert_quiet();

    read_file(arena, "a.csv", STR("name,level\n\xC9lan,1\n"), diags);
    assert_reported("a.csv:2:1: error: this line is not UTF-8");
    assert_reported("--encoding windows-1252");

    read_with(arena, (SchemaSpec){.encoding = STR("runes")}, STR("a.csv"), STR("x"), diags);
    assert_reported("unknown encoding 'runes'");
}

TEST(a_mapped_column_wins_where_it_has_a_value)
{
    SchemaSpec spec = {0};
    VEC_PUSH(arena, &spec.mappings, (FieldMapping){.key = STR("name"), .name = STR("Имя")});
    Str sheet = STR("name,ИМЯ,level\nAsh,Пепел,1\nBrine,,2\n");
    assert_str(dump(arena, read_with(arena, spec, STR("a.csv"), sheet, diags)),
               "name=Пепел | level=1\nname=Brine | level=2");
}

TEST(the_richest_description_wins)
{
    RowList rows = read_file(arena, "a.csv",
                             STR("name,level,description,body\nA,1,Plain words.,<b>Bold.</b>\n"
                                 "B,1,A plain text that says a great deal more.,<b>No.</b>"),
                             diags);
    assert_str(plain_of(arena, row_prose(arena, &rows.items[0], "text", diags)), "Bold.");
    assert_str(plain_of(arena, row_prose(arena, &rows.items[1], "text", diags)),
               "A plain text that says a great deal more.");
}

TEST(rows_are_equal_in_any_order_but_lists_are_not)
{
    RowList rows = read_file(arena, "a.json",
                             STR("{\"name\":\"A\",\"level\":[1,2]} {\"Levels\":[1,2],\"title\":"
                                 "\"A\"} {\"name\":\"A\",\"level\":[2,1]}"),
                             diags);
    assert_true(row_equals(&rows.items[0], &rows.items[1]));
    assert_false(row_equals(&rows.items[0], &rows.items[2]));
}

static Str repeated(Arena *arena, const char *before, const char *piece, size_t count)
{
    Buf out = buf_new(arena);
    buf_add(&out, str_from(before));
    for (size_t i = 0; i < count; i++) {
        buf_add(&out, str_from(piece));
    }
    return buf_str(&out);
}

TEST(depth_and_width_are_limited)
{
    Str yaml = str_format(arena, "%s\n---\n", repeated(arena, "---\na: ", "{a: ", 5000).data);
    read_file(arena, "a.md", yaml, diags);
    read_file(arena, "a.json", repeated(arena, "", "[", 5000), diags);
    read_file(arena, "a.xml", repeated(arena, "", "<a>", 5000), diags);
    assert_int_equal(diags->errors, 3);
    for (size_t i = 0; i < diags->list.len; i++) {
        assert_true(str_contains(diags->list.items[i]->message, STR("limit of 64 levels")));
    }

    read_file(arena, "a.csv", repeated(arena, "name,level", ",x", LIMIT_COLUMNS), diags);
    assert_reported("a.csv:1:1: error: this is past the limit of 1024 fields");
    read_file(arena, "a.xml", repeated(arena, "<a", " b='1'", 5000), diags);
    assert_reported("a.xml: error: this is past the limit of 1024 fields");
    read_file(arena, "a.xml", repeated(arena, "<a>", "<b/>", 2000001), diags);
    assert_reported("limit of 2000000 values");
}

/* `members` is names and contents in turn, then NULL. */
static Str zipped(Arena *arena, const char *const *members)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (; *members; members += 2) {
        zip_file_add(zip, members[0], zip_source_buffer(zip, members[1], strlen(members[1]), 0), 0);
    }
    assert_int_equal(zip_close(zip), 0);

    Buf bytes = buf_new(arena);
    zip_source_open(memory);
    bytes.len = (size_t)zip_source_read(memory, buf_reserve(&bytes, MEBIBYTE), MEBIBYTE);
    zip_source_close(memory);
    zip_source_free(memory);
    return buf_str(&bytes);
}

static Str workbook(Arena *arena, const char *second_sheet)
{
    const char *members[] = {
        "xl/workbook.xml",
        "<workbook xmlns:r='urn:r'><sheet name='Notes' r:id='a'/><sheet name='Spells' r:id='b'/>"
        "</workbook>",
        "xl/_rels/workbook.xml.rels",
        "<R><Relationship Id='a' Type='x/worksheet' Target='one.xml'/>"
        "<Relationship Id='b' Type='x/worksheet' Target='/xl/two.xml'/>"
        "<Relationship Id='c' Type='x/sharedStrings' Target='words.xml'/>"
        "<Relationship Id='d' Type='x/styles' Target='styles.xml'/></R>",
        "xl/styles.xml",
        "<s><numFmt numFmtId='164' formatCode='[$-409]d\\ mmm&quot;, &quot;yyyy h:mm AM/PM;@'/>"
        "<cellStyleXfs><xf numFmtId='9'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
        "<xf numFmtId='10'/><xf numFmtId='14'/><xf numFmtId='164'/><xf "
        "numFmtId='46'/></cellXfs></s>",
        "xl/words.xml",
        "<sst><si><t>Name</t></si><si><t>Level</t></si><si><r><t>Salt </t></r>"
        "<r><t>&amp; Ash</t></r><rPh><t>no</t></rPh></si></sst>",
        "xl/one.xml",
        "<w><row><c t='str'><v>Read me</v></c></row></w>",
        "xl/two.xml",
        str_format(arena,
                   "<w><row r='2'><c t='s'><v>0</v></c><c r='C2' t='s'><v>1</v></c>"
                   "<c t='inlineStr'><is><t>Mine</t></is></c></row>%s</w>",
                   second_sheet)
            .data,
        NULL,
    };
    return zipped(arena, members);
}

TEST(a_workbook_gives_the_values_that_its_cells_show)
{
    Str bytes = workbook(arena, "<row r='4'><c r='A4' t='s'><v>2</v></c><c r='B4'/>"
                                "<c r='C4'><f>1+1</f><v>2.0</v></c><c t='b'><v>1</v></c></row>"
                                "<row><c t='str'><v>Brine</v></c>"
                                "<c r='D5' t='inlineStr'><is><t>a_x000D_\nb</t></is></c></row>");
    RowList rows = read_file(arena, "a.xlsx", bytes, diags);
    assert_quiet();
    assert_str(dump(arena, rows), "name=Salt & Ash | level=2 | mine=TRUE\nname=Brine | mine=a\\nb");
    assert_str(span_describe(arena, rows.items[1].span), "a.xlsx/Spells:5");
}

TEST(a_number_is_read_as_its_cell_shows_it)
{
    static const char *const cells[][2] = {
        {"<c s='0'><v>0.30000000000000004</v></c>", "0.3"},
        {"<c s='1'><v>0.125</v></c>", "12.50%"},
        {"<c s='2'><v>45356</v></c>", "2024-03-05"},
        {"<c s='3'><v>45356.5625</v></c>", "5 Mar, 2024 1:30 PM"},
        {"<c s='4'><v>1.5</v></c>", "36:00:00"},
        {"<c s='2' t='str'><v>7</v></c>", "7"},
        {"<c t='str'><v>_x00E9__xD83D__xDE00__x005F_x0041__xD800_</v></c>", "é😀_x0041__xD800_"},
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        Str row =
            str_format(arena, "<row><c t='str'><v>Ash</v></c><c r='C3'/>%s</row>", cells[i][0]);
        RowList rows = read_file(arena, "a.xlsm", workbook(arena, row.data), diags);
        assert_str(row_text(arena, rows.items, "mine"), cells[i][1]);
    }
    assert_quiet();
}

TEST(a_libreoffice_sheet_gives_the_text_of_its_cells)
{
    const char *members[] = {
        "content.xml",
        "<d><table name='One'><table-row number-rows-repeated='2'><table-cell/></table-row>"
        "<table-row><table-cell><p>Name</p></table-cell><table-cell><p>Level</p></table-cell>"
        "<table-cell><p>Range</p></table-cell><table-cell><p>Mine</p></table-cell></table-row>"
        "<table-row><table-cell><annotation><p>No</p></annotation><p>Salt<s/><span>Ash</span></p>"
        "</table-cell><table-cell number-columns-repeated='2'><p>2</p></table-cell>"
        "<table-cell boolean-value='true'><p>WAHR</p></table-cell>"
        "<table-cell number-columns-repeated='16000'/></table-row></table></d>",
        NULL,
    };
    RowList rows = read_file(arena, "a.ods", zipped(arena, members), diags);
    assert_quiet();
    assert_str(dump(arena, rows), "name=Salt Ash | level=2 | range=2 | mine=TRUE");
    assert_int_equal(rows.items[0].span.line, 4);
}

TEST(a_cell_that_is_merged_down_is_reported)
{
    const char *rows = "<row r='4'><c t='str'><v>Ash</v></c><c r='C4'><v>2</v></c></row>"
                       "<mergeCell ref='A1:D1'/><mergeCell ref='C4:C9'/>";
    read_file(arena, "a.xlsx", workbook(arena, rows), diags);
    assert_reported("the cells C4:C9 are merged");
}

TEST(a_module_may_be_zipped_with_its_folder)
{
    const char *members[] = {
        "Tides/db.xml",
        "<root><spell><a><name>Ash</name><level>1</level></a></spell></root>",
        NULL,
    };
    assert_str(dump(arena, read_file(arena, "a.mod", zipped(arena, members), diags)),
               "name=Ash | level=1");
}

TEST(a_faulty_workbook_says_why)
{
    read_file(arena, "a.xlsx", workbook(arena, "<row><c t='s'><v>9</v></c></row>"), diags);
    assert_reported("a cell's text is missing");
    read_file(arena, "a.xlsx", workbook(arena, "<row><c><f>A1</f></c></row>"), diags);
    assert_reported("the formula in column 1 has no result");
    read_file(arena, "a.xlsx", STR("name,level"), diags);
    assert_reported("not a zip archive");
}

TEST(a_module_gives_its_own_spells_alone)
{
    const char *members[] = {
        "db.xml",
        "<?xml version='1.0' encoding='iso-8859-1'?>\n<root version=3>\n"
        "<npc><a><name>Witch</name><spells><s><name>No</name><level>1</level></s></spells></a></"
        "npc>"
        "<item><a><name>Wand</name><level>1</level></a></item>"
        "<lists><spells><index><a><name>No</name><level>1</level></a></index></spells></lists>"
        "<reference><spells><category name='Sea'><id-1><name type='string'>\xC9lan & Salt &amp; "
        "Ash</name><school>evocation</school><description type='formattedtext'><h>Tide</h>"
        "<list><li>One</li></list></description></id-1></category></spells></reference></root>",
        NULL,
    };
    assert_str(dump(arena, read_file(arena, "a.mod", zipped(arena, members), diags)),
               "name=Élan & Salt & Ash | school=evocation | "
               "text=html:<h3>Tide</h3><ul><li>One</li></ul>");
    assert_quiet();
}

TEST(a_module_is_read_past_its_faults)
{
    const char *members[] = {
        "client.xml",
        "<root>\n<a></b>\n<spell><x><name>A &amp; B</name><level>1</level></x></spell></root>",
        NULL,
    };
    assert_str(dump(arena, read_file(arena, "a.mod", zipped(arena, members), diags)),
               "name=A & B | level=1");
    assert_reported("a.mod/client.xml:2:1: warning: faulty XML");
}

TEST(an_archive_that_claims_too_much_is_refused_unread)
{
    const char *members[] = {"db.xml", "<root/>", NULL};
    Str bytes = zipped(arena, members);
    size_t top_byte_of_size = str_find(bytes, STR("PK\1\2")) + 27;
    ((char *)bytes.data)[top_byte_of_size] = 0x7F;

    read_file(arena, "a.mod", bytes, diags);
    assert_reported("unzips to more than the limit of 256 MiB");
}

TEST(escaped_quotes_in_an_attribute_are_its_own)
{
    const Source *source = source_new(arena, STR("a.xml"), STR("<a name=\"&quot; b=&quot;1\"/>"));
    const PositionedElement *root = positioned_xml_parse(arena, source, diags);
    assert_quiet();
    assert_str(root->attributes.items[0].value, "\" b=\"1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(front_matter),
        UNIT(escaped_quotes_in_an_attribute_are_its_own),
        UNIT(sheets),
        UNIT(trees),
        UNIT(a_body_knows_its_line),
        UNIT(text_is_decoded_and_composed),
        UNIT(a_mapped_column_wins_where_it_has_a_value),
        UNIT(the_richest_description_wins),
        UNIT(rows_are_equal_in_any_order_but_lists_are_not),
        UNIT(depth_and_width_are_limited),
        UNIT(a_workbook_gives_the_values_that_its_cells_show),
        UNIT(a_number_is_read_as_its_cell_shows_it),
        UNIT(a_libreoffice_sheet_gives_the_text_of_its_cells),
        UNIT(a_cell_that_is_merged_down_is_reported),
        UNIT(a_module_may_be_zipped_with_its_folder),
        UNIT(a_faulty_workbook_says_why),
        UNIT(a_module_gives_its_own_spells_alone),
        UNIT(a_module_is_read_past_its_faults),
        UNIT(an_archive_that_claims_too_much_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
