/* LibreOffice spreadsheets: every table's cells, as the text that was last shown in them. */
#include "base/buf.h"
#include "read/formats/sax.h"
#include "read/rows/sheet_rows.h"

#define CONTENT STR("content.xml")

enum { MOST_SPACES = 100 };

typedef struct {
    Reader *reader;
    Grid grid;
    size_t tables;
    size_t row_count; /* that the current row stands for */

    Cell cell;
    size_t cell_count; /* that the current cell stands for */
    Buf text;
    size_t paragraph_depth;
    size_t skipped_depth; /* inside a comment or a drawing */
    Str flag;             /* "TRUE" or "FALSE", which the text says in the user's language */
    bool is_error;
} Spreadsheet;

static size_t count_in(const XmlTag *tag, const char *name)
{
    int count = 1;
    return str_to_int(tag_attribute(tag, name), &count) && count > 0 ? (size_t)count : 1;
}

static bool is_cell(Str name)
{
    return str_is(name, "table-cell") || str_is(name, "covered-table-cell");
}

/* Messages name any table but the first, and give the row as the line. */
static void open_table(Spreadsheet *sheet, const XmlTag *tag)
{
    Reader *reader = sheet->reader;
    reader_check_width(reader, ++sheet->tables, tag->span);
    sheet->grid = (Grid){
        .reader = reader,
        .source = sheet->tables == 1 ? reader->source
                                     : sax_inner_source(reader, tag_attribute(tag, "name")),
    };
    sheet->cell.line = 1;
}

static void open_cell(Spreadsheet *sheet, const XmlTag *tag)
{
    Str flag = tag_attribute(tag, "boolean-value");
    sheet->flag = flag.len ? str_from(str_is(flag, "true") ? "TRUE" : "FALSE") : flag;
    sheet->cell_count = count_in(tag, "number-columns-repeated");
    sheet->text.len = 0;

    /* Two namespaces each have an attribute of this name. */
    sheet->is_error = false;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const Attribute *attribute = &tag->attributes[i];
        sheet->is_error |=
            str_is(attribute->name, "value-type") && str_is(attribute->value, "error");
    }

    if (count_in(tag, "number-rows-spanned") > 1 && sheet->grid.header.len) {
        Diag *diag =
            diag_warning(sheet->reader->diags, span_of_line(sheet->grid.source, sheet->cell.line),
                         "cells of column %zu are merged, so only their first row has the value",
                         sheet->cell.column + 1);
        diag_hint(diag, "unmerge them, and fill the value down");
    }
}

static void open_in_cell(Spreadsheet *sheet, const XmlTag *tag)
{
    if (str_is(tag->name, "p")) {
        buf_add(&sheet->text, sheet->text.len ? STR("\n") : STR(""));
        sheet->paragraph_depth++;
    } else if (str_is(tag->name, "line-break") || str_is(tag->name, "tab")) {
        buf_add_char(&sheet->text, str_is(tag->name, "tab") ? '\t' : '\n');
    } else if (str_is(tag->name, "s")) {
        for (size_t i = 0; i < count_in(tag, "c") && i < MOST_SPACES; i++) {
            buf_add_char(&sheet->text, ' ');
        }
    }
}

static void on_open(void *context, const XmlTag *tag)
{
    Spreadsheet *sheet = context;
    Str name = tag->name;
    if (sheet->skipped_depth || str_is(name, "annotation") || str_is(name, "frame") ||
        str_is(name, "custom-shape") || str_is(name, "tracked-changes")) {
        sheet->skipped_depth++;
    } else if (str_is(name, "table")) {
        open_table(sheet, tag);
    } else if (str_is(name, "table-row")) {
        sheet->row_count = count_in(tag, "number-rows-repeated");
        sheet->cell.column = 0;
    } else if (is_cell(name)) {
        open_cell(sheet, tag);
    } else {
        open_in_cell(sheet, tag);
    }
}

static void close_cell(Spreadsheet *sheet)
{
    Cell cell = sheet->cell;
    cell.text = sheet->flag.len ? sheet->flag : buf_str(&sheet->text);
    sheet->cell.column += sheet->cell_count;
    if (sheet->is_error) {
        grid_warn_no_result(&sheet->grid, cell);
        return;
    }

    bool is_blank = !reader_trim(cell.text).len;
    for (; !is_blank && cell.column < sheet->cell.column && !sheet->reader->refused;
         cell.column++) {
        grid_add_cell(&sheet->grid, cell);
    }
}

/* A row that is repeated would only give the same record again. */
static void on_close(void *context, Str name)
{
    Spreadsheet *sheet = context;
    if (sheet->skipped_depth) {
        sheet->skipped_depth--;
    } else if (str_is(name, "p")) {
        sheet->paragraph_depth--;
    } else if (is_cell(name)) {
        close_cell(sheet);
    } else if (str_is(name, "table-row")) {
        grid_end_line(&sheet->grid);
        sheet->cell.line += sheet->row_count;
    } else if (str_is(name, "table")) {
        grid_finish(&sheet->grid);
    }
}

static void on_text(void *context, Str text)
{
    Spreadsheet *sheet = context;
    if (sheet->paragraph_depth && !sheet->skipped_depth) {
        buf_add(&sheet->text, text);
    }
}

void read_ods(Reader *reader)
{
    Spreadsheet sheet = {
        .reader = reader,
        .grid = {.reader = reader, .source = reader->source},
        .text = buf_new(reader->scratch),
    };
    Sax sax = {
        .reader = reader,
        .source = sax_inner_source(reader, CONTENT),
        .context = &sheet,
        .open = on_open,
        .close = on_close,
        .text = on_text,
    };

    Archive *archive = archive_open(reader);
    if (archive) {
        sax_parse_member(&sax, archive, CONTENT);
    }
}
