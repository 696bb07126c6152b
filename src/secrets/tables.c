/* Finds what a Markdown table hides as a sheet would: a column such as "GM notes", and each row
 * that has a yes in a column such as "Secret". Also finds the marks that stand in one cell. */
#include "secrets/scan.h"

#include "text/grid.h"
#include "text/markup/pipes.h"

/* Takes the next cell off a row, with the bar after it. A bar in a [[link|label]] ends no cell. */
static bool next_cell(Str *row, Str *cell)
{
    size_t end = 0;
    bool in_link = false;
    for (; end < row->len && (in_link || row->data[end] != '|'); end++) {
        Str rest = str_skip(*row, end);
        in_link = str_starts_with(rest, STR("[[")) || (in_link && rest.data[0] != ']');
        end += rest.data[0] == '\\';
    }

    *cell = str_slice(*row, 0, end + 1);
    *row = str_skip(*row, end + 1);
    return cell->len > 0;
}

static Str cells_of(ScanLine line)
{
    return str_skip(line.content, str_starts_with(line.content, STR("|")));
}

static Str words_of(Str cell)
{
    return str_strip(cell, "| \t");
}

/* As "Secret: he lies" and "The cellar (GM only)" are. */
static bool is_marked(const Scan *scan, Str words)
{
    Str value;
    return labels_opens_cell(scan, words, &value) || titles_ends_in_mark(words);
}

/* Such a label hides all the lines under it, whether they are a table or not. */
static bool opens_with_label(const Scan *scan, ScanLine line)
{
    Str row = cells_of(line);
    Str cell;
    Str value;
    return next_cell(&row, &cell) && labels_opens_cell(scan, words_of(cell), &value) && value.len;
}

static bool read_header(Scan *scan, ScanLine line)
{
    ScanColumns columns = {0};
    bool hides = false;
    for (Str cell, row = cells_of(line); next_cell(&row, &cell);) {
        Str name = str_strip(cell, "|*_ \t");
        ScanColumn column = {.flag = secret_flag_named(name),
                             .is_secret = secret_field_named(name, scan->secret_fields),
                             .may_be_secret = secret_word_is_secret(name) ||
                                              titles_is_for_game_master(name) ||
                                              is_marked(scan, words_of(cell))};
        hides |= column.is_secret || column.may_be_secret || column.flag != FLAG_NONE;
        VEC_PUSH(scan->arena, &columns, column);
    }
    scan->columns = hides ? columns : (ScanColumns){0};
    return hides;
}

/* A row that is too wide for any table is not gone through cell by cell. */
static bool hides_row(const Scan *scan, ScanLine line)
{
    Str row = cells_of(line);
    Str cell;
    for (size_t i = 0; next_cell(&row, &cell); i++) {
        SecretFlag flag = i < scan->columns.len ? scan->columns.items[i].flag : FLAG_NONE;
        Field value = {.text = words_of(cell)};
        bool answer = false;
        if (i == GRID_COLUMNS ||
            (field_to_bool(&value, &answer) && secret_flag_hides(flag, answer))) {
            return true;
        }
    }
    return false;
}

static void add_part(Scan *scan, Str whole, Str words)
{
    size_t start = (size_t)(whole.data - scan->text.data);
    scan_add(scan,
             (Hidden){.start = start, .end = start + whole.len, .shown = words, .is_cells = true});
}

static void add_doubtful_cell(Scan *scan, ScanLine line, Str words)
{
    scan_warn(scan, line.start, "this cell looks like a secret field, so it is hidden",
              "put it in a column called 'GM notes'");
    add_part(scan, words, words);
}

static void add_row(Scan *scan, ScanLine line)
{
    add_part(scan, str_slice(scan->text, line.start, line.end), words_of(line.content));
}

/* Under "Secret", anything but a yes or a no is the secret itself. Its column stays, but empty. A
 * cell past the last column is the rest of one that has a bar in it. */
static void add_cells(Scan *scan, ScanLine line, bool is_body)
{
    Str row = cells_of(line);
    Str cell;
    for (size_t i = 0; next_cell(&row, &cell); i++) {
        ScanColumn column = scan->columns.items[i < scan->columns.len ? i : scan->columns.len - 1];
        Field value = {.text = words_of(cell)};
        bool answer = false;

        if (column.is_secret) {
            add_part(scan, cell, pipes_is_ruler(line.content) ? str_slice(cell, 0, 0) : value.text);
        } else if (column.may_be_secret && value.text.len && !field_to_bool(&value, &answer) &&
                   (is_body || is_marked(scan, value.text))) {
            add_doubtful_cell(scan, line, value.text);
        }
    }
}

bool tables_try_line(Scan *scan, ScanLine line)
{
    if (!str_contains(line.content, STR("|"))) {
        scan->columns.len = 0;
        return false;
    }

    bool is_header = !pipes_is_ruler(line.content) &&
                     pipes_is_ruler(scan_line(scan, line.end).content) && read_header(scan, line);
    bool is_body = !is_header && !pipes_is_ruler(line.content);
    if (scan->columns.len && !pipes_is_ruler(line.content) && hides_row(scan, line)) {
        add_row(scan, line);
    } else if (scan->columns.len) {
        add_cells(scan, line, is_body);
    }
    return is_header && !opens_with_label(scan, line);
}

/* A "GM only", or a label with no words after it, may be about the cells beside it. */
void tables_try_marks(Scan *scan, ScanLine line)
{
    if (!str_contains(line.content, STR("|"))) {
        return;
    }

    Str row = cells_of(line);
    Str cell;
    for (size_t i = 0; next_cell(&row, &cell); i++) {
        ScanColumn column = i < scan->columns.len ? scan->columns.items[i] : (ScanColumn){0};
        Str words = words_of(cell);
        Str value;

        bool is_hidden = column.is_secret || column.may_be_secret;
        bool has_label = !is_hidden && labels_opens_cell(scan, words, &value);
        if (has_label && value.len) {
            add_doubtful_cell(scan, line, words);
        } else if (has_label || titles_ends_in_mark(words) || titles_is_for_game_master(words)) {
            scan_warn(scan, line.start, "this row looks like a secret, so it is hidden",
                      "give it a yes in a column called 'Secret'");
            add_row(scan, line);
            return;
        }
    }
}
