/* Excel workbooks: every worksheet's cells, as the values that were last shown in them. */
#include "base/buf.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/os/path.h"
#include "read/formats/number_format.h"
#include "read/formats/sax.h"
#include "read/rows/sheet_rows.h"
#include "read/rows/unescape.h"

#define WORKBOOK STR("xl/workbook.xml")
#define RELATIONSHIPS STR("xl/_rels/workbook.xml.rels")

enum { ALPHABET_SIZE = 26, LONGEST_COLUMN_NAME = 3 };

typedef struct {
    Str name;
    Str relationship;
} Sheet;

typedef struct {
    Reader *reader;
    Archive *archive;
    VEC(Sheet) sheets;
    Map sheet_paths; /* C strings, by relationship */
    Str strings_path;
    StrList strings; /* which cells refer to by number */
    size_t copied;   /* bytes of them that cells have used */

    Str styles_path;
    Map format_codes; /* C strings, by number as written */
    StrList formats;  /* the code of each style that cells refer to by number */
    bool in_cell_styles;
    bool from_1904;

    Buf value;     /* of the current string or cell */
    bool in_value; /* whether text belongs to it */
    bool in_phonetic;

    Grid grid;
    size_t earlier_rows; /* from the sheets before this one */
    Cell cell;
    size_t next_column;
    char type; /* of the cell: 's' shared string, 'b' flag, 'e' error, 'n' number; or 0 */
    Str format;
    bool lacks_result;
} Workbook;

static void open_in_workbook(void *context, const XmlTag *tag)
{
    Workbook *book = context;
    Arena *scratch = book->reader->scratch;
    if (str_is(tag->name, "sheet") &&
        reader_check_width(book->reader, book->sheets.len + 1, tag->span)) {
        Sheet sheet = {str_copy(scratch, tag_attribute(tag, "name")),
                       str_copy(scratch, tag_attribute(tag, "id"))};
        VEC_PUSH(scratch, &book->sheets, sheet);
    } else if (str_is(tag->name, "workbookPr")) {
        str_to_bool(tag_attribute(tag, "date1904"), &book->from_1904);
    }
}

static void open_in_relationships(void *context, const XmlTag *tag)
{
    Workbook *book = context;
    Arena *scratch = book->reader->scratch;
    Str type = path_name(tag_attribute(tag, "Type"));
    Str target = tag_attribute(tag, "Target");
    if (!target.len || !reader_count_cell(book->reader, tag->span)) {
        return;
    }

    Str path = target.data[0] == '/' ? str_copy(scratch, str_skip(target, 1))
                                     : path_join(scratch, STR("xl"), target);
    if (str_is(type, "sharedStrings")) {
        book->strings_path = path;
    } else if (str_is(type, "styles")) {
        book->styles_path = path;
    } else if (str_is(type, "worksheet")) {
        map_put(scratch, &book->sheet_paths, str_copy(scratch, tag_attribute(tag, "Id")),
                path.data);
    }
}

static void open_in_styles(void *context, const XmlTag *tag)
{
    Workbook *book = context;
    Arena *scratch = book->reader->scratch;
    Str number = tag_attribute(tag, "numFmtId");

    if (str_is(tag->name, "numFmt") && reader_count_cell(book->reader, tag->span)) {
        Str code = tag_attribute(tag, "formatCode");
        map_put(scratch, &book->format_codes, str_copy(scratch, number),
                str_eq_nocase(code, STR("General")) ? "" : str_terminated(scratch, code));
    } else if (str_is(tag->name, "xf") && book->in_cell_styles &&
               reader_count_cell(book->reader, tag->span)) {
        int id = 0;
        const char *code = map_get(&book->format_codes, number);
        str_to_int(number, &id);
        VEC_PUSH(scratch, &book->formats, code ? str_from(code) : number_format_built_in(id));
    }
    book->in_cell_styles |= str_is(tag->name, "cellXfs");
}

static Str format_of_cell(const Workbook *book, const XmlTag *cell)
{
    int style = 0;
    str_to_int(tag_attribute(cell, "s"), &style);
    return style >= 0 && (size_t)style < book->formats.len ? book->formats.items[style] : STR("");
}

static Str take_value(Workbook *book)
{
    Str text = buf_str(&book->value);
    book->value.len = 0;
    return unescape_microsoft(book->reader->scratch, text);
}

/* A string may be in several runs of formatting, beside a guide to pronouncing it. */
static void open_in_value(void *context, const XmlTag *tag)
{
    Workbook *book = context;
    book->in_phonetic |= str_is(tag->name, "rPh");
    book->in_value = !book->in_phonetic && (str_is(tag->name, "t") || str_is(tag->name, "v"));
}

static void close_in_value(Workbook *book, Str name)
{
    book->in_value = false;
    book->in_phonetic &= !str_is(name, "rPh");
}

static void on_text(void *context, Str text)
{
    Workbook *book = context;
    if (book->in_value) {
        buf_add(&book->value, text);
    }
}

static void close_in_strings(void *context, Str name)
{
    Workbook *book = context;
    Reader *reader = book->reader;
    close_in_value(book, name);
    if (str_is(name, "si") && book->strings.len == LIMIT_CELLS) {
        reader_refuse(reader, span_of_file(reader->source),
                      "the file is past the limit of %d cells", LIMIT_CELLS);
    } else if (str_is(name, "si")) {
        VEC_PUSH(reader->scratch, &book->strings, str_copy(reader->scratch, take_value(book)));
    }
}

/* "AB12" is column 27, from 0. A cell that does not say follows the one before. */
static size_t column_of(Str reference, size_t next)
{
    size_t number = 0;
    for (size_t i = 0; i < reference.len && i < LONGEST_COLUMN_NAME; i++) {
        if (!ascii_is_alpha(reference.data[i])) {
            break;
        }
        number = number * ALPHABET_SIZE + (size_t)(ascii_lower(reference.data[i]) - 'a') + 1;
    }
    return number > next ? number - 1 : next;
}

/* The row of "AB12"; 0 if it has none. */
static size_t row_of(Str reference)
{
    while (reference.len && !ascii_is_digit(reference.data[0])) {
        reference = str_skip(reference, 1);
    }
    int row = 0;
    return str_to_int(reference, &row) ? (size_t)row : 0;
}

/* A value that is shown beside several records is stored for the first alone. */
static void check_merge(Workbook *book, Str range)
{
    Reader *reader = book->reader;
    Str first;
    Str last;
    str_cut(range, ':', &first, &last);
    if (reader->rows.len == book->earlier_rows || row_of(last) <= row_of(first) ||
        row_of(last) < reader->rows.items[book->earlier_rows].span.line) {
        return;
    }

    Diag *diag = diag_warning(
        reader->diags, span_of_line(book->grid.source, row_of(first)),
        "the cells " STR_FMT " are merged, so only their first row has the value", STR_ARG(range));
    diag_hint(diag, "unmerge them, and fill the value down");
}

static void open_in_sheet(void *context, const XmlTag *tag)
{
    Workbook *book = context;
    open_in_value(book, tag);

    if (str_is(tag->name, "c")) {
        Str type = tag_attribute(tag, "t");
        book->type = (char)(type.len == 1 ? type.data[0] : '\0');
        book->type = (char)(type.len ? book->type : 'n');
        book->format = format_of_cell(book, tag);
        book->cell.column = column_of(tag_attribute(tag, "r"), book->next_column);
        book->next_column = book->cell.column + 1;
        book->lacks_result = false;
    } else if (str_is(tag->name, "f")) {
        book->lacks_result = true;
    } else if (str_is(tag->name, "v")) {
        book->lacks_result = false;
    } else if (str_is(tag->name, "row")) {
        int number = 0;
        bool is_numbered = str_to_int(tag_attribute(tag, "r"), &number) && number > 0;
        book->cell.line = is_numbered ? (size_t)number : book->cell.line + 1;
        book->next_column = 0;
    } else if (str_is(tag->name, "mergeCell")) {
        check_merge(book, tag_attribute(tag, "ref"));
    }
}

static Str shared_string(Workbook *book, Str number, Span span)
{
    int index = 0;
    if (!str_to_int(str_trim(number), &index) || index < 0 || (size_t)index >= book->strings.len) {
        reader_refuse(book->reader, span, "the workbook is damaged: a cell's text is missing");
        return STR("");
    }

    /* Many cells can share one long string. */
    book->copied += book->strings.items[index].len;
    if (book->copied > LIMIT_UNZIPPED_SIZE) {
        reader_refuse(book->reader, span, "the cells hold more than the limit of %d MiB",
                      LIMIT_UNZIPPED_SIZE / MEBIBYTE);
    }
    return book->strings.items[index];
}

static Str cell_text(Workbook *book)
{
    Str value = take_value(book);
    Span span = span_of_line(book->grid.source, book->cell.line);

    if (book->lacks_result || book->type == 'e') {
        grid_warn_no_result(&book->grid, book->cell);
        return STR("");
    }
    if (value.len && book->type == 'n') {
        return number_format_apply(book->reader->scratch, value, book->format, book->from_1904);
    }
    if (value.len && book->type == 'b') {
        return str_is(value, "0") ? STR("FALSE") : STR("TRUE");
    }
    return value.len && book->type == 's' ? shared_string(book, value, span) : value;
}

static void close_in_sheet(void *context, Str name)
{
    Workbook *book = context;
    close_in_value(book, name);

    if (str_is(name, "c")) {
        book->cell.text = cell_text(book);
        grid_add_cell(&book->grid, book->cell);
    } else if (str_is(name, "row")) {
        grid_end_line(&book->grid);
    }
}

static bool parse_part(Workbook *book, Str path, void (*open)(void *, const XmlTag *),
                       void (*close)(void *, Str))
{
    Sax sax = {
        .reader = book->reader,
        .source = sax_inner_source(book->reader, path),
        .context = book,
        .open = open,
        .close = close,
        .text = on_text,
    };
    return sax_parse_member(&sax, book->archive, path);
}

/* Messages name any sheet but the first, and give the row as the line. */
static void read_sheet(Workbook *book, const Sheet *sheet)
{
    Reader *reader = book->reader;
    const char *path = map_get(&book->sheet_paths, sheet->relationship);
    if (!path) {
        return; /* a chart */
    }

    bool is_first = sheet == book->sheets.items;
    book->grid = (Grid){
        .reader = reader,
        .source = is_first ? reader->source : sax_inner_source(reader, sheet->name),
    };
    book->cell.line = 0;
    book->earlier_rows = reader->rows.len;
    if (parse_part(book, str_from(path), open_in_sheet, close_in_sheet)) {
        grid_finish(&book->grid);
    }
}

void read_xlsx(Reader *reader)
{
    Workbook book = {
        .reader = reader,
        .archive = archive_open(reader),
        .value = buf_new(reader->scratch),
    };
    if (!book.archive || !parse_part(&book, WORKBOOK, open_in_workbook, NULL) ||
        !parse_part(&book, RELATIONSHIPS, open_in_relationships, NULL)) {
        return;
    }

    if (book.styles_path.len && archive_has(book.archive, book.styles_path)) {
        parse_part(&book, book.styles_path, open_in_styles, NULL);
    }
    if (book.strings_path.len) {
        parse_part(&book, book.strings_path, open_in_value, close_in_strings);
    }
    for (size_t i = 0; i < book.sheets.len; i++) {
        read_sheet(&book, &book.sheets.items[i]);
    }
}
