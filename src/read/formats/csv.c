/* Delimited text through libcsv, whatever separator it was saved with. */
#include "base/buf.h"
#include "base/unicode.h"
#include "read/rows/decode.h"
#include "read/rows/importing.h"
#include "read/rows/sheet_rows.h"

#include <csv.h>

enum { MOST_TITLE_LINES = 5, NAMES_OF_HEADER = 3 };
enum { LINES_SAMPLED = 100, BYTES_SAMPLED = 256 * 1024, BUFFER_STEP = 1024 * 1024 };

typedef struct {
    Grid grid;
    size_t line; /* on which the current cell begins */
    size_t column;
    bool after_return; /* then a line feed ends no further line */
} CsvTable;

static Str without_quotes(Str cell)
{
    cell = str_trim(cell);
    bool is_quoted = str_starts_with(cell, STR("\"")) && str_ends_with(cell, STR("\""));
    return is_quoted ? str_slice(cell, 1, cell.len - 1) : cell;
}

/* Whether an importer claims the line, if it is split at `separator`. */
static bool is_imported(const Reader *reader, Str text, char separator)
{
    Field line = {.shape = FIELD_LIST};
    for (Str cell; line.items.len < LIMIT_COLUMNS && str_next(&text, separator, &cell);) {
        VEC_PUSH(reader->scratch, &line.items, (Field){.text = without_quotes(cell)});
    }
    return importing_find(reader, &line) != NULL;
}

/* The most field names that one of the first lines holds, if it is split at `separator`. Yes/no
 * columns do not count, since a cell such as "V, S, M" or "fire, light" lists their names. */
static size_t names_between(const Schema *schema, Str sample, char separator)
{
    size_t most = 0;
    Str line;
    for (size_t i = 0; i < LINES_SAMPLED && str_next_line(&sample, &line); i++) {
        size_t names = 0;
        Str cell;
        while (str_next(&line, separator, &cell)) {
            const Meaning *meaning = schema_find(schema, without_quotes(cell));
            names += meaning && meaning->role != ROLE_FLAG;
        }
        most = names > most ? names : most;
    }
    return most;
}

/* The separator with which an importer claims one of the first lines, or NUL. */
static char imported_separator(const Reader *reader, Str sample, Str separators)
{
    Str line;
    for (size_t i = 0; i <= MOST_TITLE_LINES && str_next_line(&sample, &line); i++) {
        for (size_t j = 0; j < separators.len; j++) {
            if (is_imported(reader, line, separators.data[j])) {
                return separators.data[j];
            }
        }
    }
    return '\0';
}

/* The header shows the separator. Excel's "sep=;" line above it then reads as a title. */
static char find_separator(const Reader *reader, Str text)
{
    static const char separators[] = {',', ';', '\t', '|'};
    Str sample = decode_normalize(reader->scratch, unicode_truncate(text, BYTES_SAMPLED));

    char imported =
        imported_separator(reader, str_trim(sample), (Str){separators, COUNT_OF(separators)});
    char best = separators[0];
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        size_t names = names_between(reader->schema, sample, separators[i]);
        if (names > most) {
            best = separators[i];
            most = names;
        }
    }
    if (imported && most < NAMES_OF_HEADER) {
        return imported;
    }
    return best;
}

static void on_cell(void *data, size_t size, void *context)
{
    CsvTable *table = context;
    Str text = {data, size};
    grid_add_cell(&table->grid, (Cell){table->column++, table->line, text});

    Str line;
    while (str_cut(text, '\n', &line, &text)) {
        table->line++;
    }
}

static void on_line_end(int terminator, void *context)
{
    CsvTable *table = context;
    grid_end_line(&table->grid);
    table->line += terminator == '\r' || table->column || !table->after_return;
    table->after_return = terminator == '\r';
    table->column = 0;
}

/* Strict mode catches a quote that is left open, but would also refuse the inch mark in an
 * unquoted `6" rod`. That one byte is parsed leniently. False at a faulty quote. */
static bool parse(struct csv_parser *parser, Str text, CsvTable *table)
{
    const int lenient = CSV_REPALL_NL;
    const int strict = lenient | CSV_STRICT | CSV_STRICT_FINI;

    while (text.len && !table->grid.reader->refused) {
        Str part = str_slice(text, 0, BUFFER_STEP);
        csv_set_opts(parser, strict);
        size_t done = csv_parse(parser, part.data, part.len, on_cell, on_line_end, table);

        if (done < part.len) {
            must_allocate(csv_error(parser) == CSV_EPARSE ? parser : NULL);
            if (parser->quoted) {
                return false;
            }
            csv_set_opts(parser, lenient);
            done += csv_parse(parser, part.data + done, 1, on_cell, on_line_end, table);
        }
        text = str_skip(text, done);
    }

    csv_set_opts(parser, strict);
    return csv_fini(parser, on_cell, on_line_end, table) == 0;
}

static bool is_strictly_valid(Str text, char separator)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, BUFFER_STEP);

    bool valid = csv_parse(&parser, text.data, text.len, NULL, NULL, NULL) == text.len &&
                 csv_fini(&parser, NULL, NULL, NULL) == 0;
    csv_free(&parser);
    return valid;
}

/* MySQL puts a backslash before a quote, a backslash or a line end in a cell. The text is taken
 * that way only if it makes a valid file of an invalid one. */
static Str without_backslashes(Arena *arena, Str text, char separator)
{
    if (!str_contains(text, STR("\\\"")) || is_strictly_valid(text, separator)) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] == '\\' && i + 1 < text.len && strchr("\"\\\n", text.data[i + 1])) {
            i++;
            buf_add(&out, text.data[i] == '"' ? STR("\"") : STR(""));
        }
        buf_add_char(&out, text.data[i]);
    }
    return is_strictly_valid(buf_str(&out), separator) ? buf_str(&out) : text;
}

/* Google Sheets and databases write tabs between cells, and never quote one. The text is taken
 * that way only if it is otherwise invalid, and no cell leaves a quote open. */
static bool has_bare_quotes(Str text, char separator)
{
    if (separator != '\t') {
        return false;
    }

    bool is_open = false;
    for (size_t i = 0; i < text.len; i++) {
        if (is_open && (text.data[i] == '\n' || text.data[i] == separator)) {
            return false;
        }
        is_open ^= text.data[i] == '"';
    }
    return !is_open && !is_strictly_valid(text, separator);
}

void read_csv(Reader *reader)
{
    Str text;
    Str encoding = schema_spec(reader->schema)->encoding;
    if (!decode_bytes(reader->scratch, reader->source, encoding, &text, reader->diags)) {
        return;
    }

    char separator = find_separator(reader, text);
    text = without_backslashes(reader->scratch, text, separator);

    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, BUFFER_STEP);
    if (has_bare_quotes(text, separator)) {
        csv_set_quote(&parser, '\0');
    }

    CsvTable table = {
        .grid = {.reader = reader, .source = reader->source, .delimited = true},
        .line = 1,
    };
    if (!parse(&parser, text, &table) && !reader->refused) {
        Diag *diag = diag_error(reader->diags, span_of_line(reader->source, table.line),
                                "the quote that opens cell %zu is not closed at the cell's end",
                                table.column + 1);
        diag_hint(diag, "end the cell with a quote, and write each quote inside it twice");
    }

    grid_finish(&table.grid);
    csv_free(&parser);
}
