/* Writing rich text as RTF. Lengths are in twips, 20 to the point. */
#include "text/rtf.h"

#include "base/unicode.h"
#include "text/grid.h"
#include "text/plain.h"
#include "text/url.h"

enum {
    TEXT_WIDTH = 9360, /* fits between the margins of both A4 and Letter */
    INDENT = 400,
    DEEPEST_INDENT = TEXT_WIDTH / 2,
    PARAGRAPH_GAP = 120,
    TIGHT_GAP = 40,
    DOCUMENT_GAP = 400,
};

static const char PROLOGUE[] =
    "{\\rtf1\\ansi\\ansicpg1252\\deff0\\uc1\n"
    "{\\fonttbl{\\f0\\froman\\fcharset0 Times New Roman;}{\\f1\\fmodern\\fcharset0 Courier New;}}\n"
    "{\\colortbl;\\red20\\green70\\blue160;\\red232\\green232\\blue232;}\n"
    "\\margl1270\\margr1270\\margt1270\\margb1270\n";

static const char CELL_BORDERS[] = "\\clbrdrt\\brdrs\\brdrw10\\clbrdrl\\brdrs\\brdrw10"
                                   "\\clbrdrb\\brdrs\\brdrw10\\clbrdrr\\brdrs\\brdrw10";

static const char *const STYLES[NODE_IMAGE + 1] = {
    [NODE_LABEL] = "\\b ",           [NODE_BOLD] = "\\b ",        [NODE_ITALIC] = "\\i ",
    [NODE_UNDERLINE] = "\\ul ",      [NODE_STRIKE] = "\\strike ", [NODE_CODE] = "\\f1 ",
    [NODE_SUPERSCRIPT] = "\\super ", [NODE_SUBSCRIPT] = "\\sub ",
};

static const char *const HEADINGS[] = {
    "\\keepn\\outlinelevel0\\b\\fs32",
    "\\keepn\\outlinelevel1\\b\\fs26",
    "\\keepn\\outlinelevel2\\b\\fs22",
};

static const char *const ALIGNMENTS[] = {
    [ALIGN_DEFAULT] = "", [ALIGN_LEFT] = "\\ql", [ALIGN_CENTER] = "\\qc", [ALIGN_RIGHT] = "\\qr"};

static const struct {
    const char *name;
    const char *controls;
} REGIONS[] = {
    {"title", "\\keepn\\b\\fs32"},
    {"subtitle", "\\keepn\\i"},
    {"note", "\\cbpat2"},
    {"footer", "\\i\\fs18"},
};

/* What a block hands down to the paragraphs in it. */
typedef struct {
    int indent;
    int gap; /* after each */
    Align align;
    bool in_cell;
    bool bold;
    const char *region;
} RtfStyle;

typedef struct {
    Buf *out;
    bool in_paragraph; /* ended late, since the last in a cell ends differently */
    int gap_owed;      /* before the next paragraph */
    Str marker;        /* the bullet or number that it starts with */
} RtfWriter;

static void write_blocks(RtfWriter *writer, const Node *parent, RtfStyle look);

static void put(const RtfWriter *writer, const char *controls)
{
    buf_add(writer->out, str_from(controls));
}

/* ---- Inlines ---- */

/* RTF counts in signed UTF-16 units. The '?' is for readers that know no Unicode. */
static void write_unit(const RtfWriter *writer, int32_t unit)
{
    buf_format(writer->out, "\\u%d?", (int)(unit < 0x8000 ? unit : unit - 0x10000));
}

static void write_text(const RtfWriter *writer, Str text)
{
    while (text.len) {
        int32_t character = unicode_next(&text);
        if (character > 0xFFFF) {
            write_unit(writer, 0xD800 + (character - 0x10000) / 0x400);
            write_unit(writer, 0xDC00 + (character - 0x10000) % 0x400);
        } else if (character > '~') {
            write_unit(writer, character);
        } else if (character == '\\' || character == '{' || character == '}') {
            buf_format(writer->out, "\\%c", (char)character);
        } else if (character < ' ') {
            put(writer, character == '\t' ? "\\tab " : " ");
        } else {
            buf_add_char(writer->out, (char)character);
        }
    }
}

static void write_inline(const RtfWriter *writer, const Node *node)
{
    if (node->kind == NODE_TEXT) {
        write_text(writer, node->text);
        return;
    }
    if (node->kind == NODE_BREAK) {
        put(writer, "\\line ");
        return;
    }

    /* The file travels without the site, so only a link that leaves the site can be followed. */
    bool is_link = node->kind == NODE_LINK && node->target->kind == TARGET_EXTERNAL;
    if (is_link) {
        put(writer, "{\\field{\\*\\fldinst HYPERLINK \"");
        url_add_external(writer->out, node->target->address);
        put(writer, "\"}{\\fldrslt{\\ul\\cf1 ");
    } else {
        put(writer, "{");
        put(writer, STYLES[node->kind]);
    }
    for (const Node *child = node->first; child; child = child->next) {
        write_inline(writer, child);
    }
    put(writer, is_link ? "}}}" : "}");
}

/* ---- Paragraphs ---- */

static void end_paragraph(RtfWriter *writer)
{
    if (writer->in_paragraph) {
        put(writer, "\\par\n");
        writer->in_paragraph = false;
    }
}

static void begin_paragraph(RtfWriter *writer, RtfStyle look, const char *controls)
{
    end_paragraph(writer);
    put(writer, look.in_cell ? "\\pard\\plain\\intbl\\fs20" : "\\pard\\plain\\fs22");
    buf_format(writer->out, "\\li%d\\sb%d\\sa%d", look.indent, writer->gap_owed, look.gap);
    put(writer, ALIGNMENTS[look.align]);
    put(writer, look.bold ? "\\b" : "");
    put(writer, look.region);
    put(writer, controls);

    if (writer->marker.len) {
        buf_format(writer->out, "\\fi-%d\\tx%d " STR_FMT "\\tab", INDENT, look.indent,
                   STR_ARG(writer->marker));
    }
    put(writer, " ");
    *writer = (RtfWriter){.out = writer->out, .in_paragraph = true};
}

static void write_paragraph(RtfWriter *writer, const Node *node, RtfStyle look,
                            const char *controls)
{
    begin_paragraph(writer, look, controls);
    write_inline(writer, node);
}

static void write_pair(RtfWriter *writer, const Node *pair, RtfStyle look)
{
    if (pair->next && pair->next->kind == NODE_PAIR) {
        look.gap = TIGHT_GAP;
    }
    begin_paragraph(writer, look, "");
    for (const Node *part = pair->first; part; part = part->next) {
        write_inline(writer, part);
        put(writer, part->next && !node_is_blank(part) ? " " : "");
    }
}

static RtfStyle indented(RtfStyle look)
{
    look.indent += look.indent < DEEPEST_INDENT ? INDENT : 0;
    return look;
}

static void write_list(RtfWriter *writer, const Node *list, RtfStyle look)
{
    RtfStyle inner = indented(look);
    inner.gap = TIGHT_GAP;

    int number = list->list.start;
    for (const Node *item = list->first; item; item = item->next) {
        if (writer->marker.len) {
            begin_paragraph(writer, look, "");
        }
        Arena *arena = writer->out->arena;
        writer->marker = list->list.ordered ? str_format(arena, "%d.", number++) : STR("\\bullet");
        write_blocks(writer, item, inner);
        if (writer->marker.len) {
            begin_paragraph(writer, inner, "");
        }
    }
    writer->gap_owed = look.gap - inner.gap;
}

/* ---- Tables ---- */

typedef struct {
    int count;
    int right_edges[GRID_COLUMNS];
} Columns;

/* Shares out the width by the longest text in each column, within bounds. */
static Columns measure_columns(Arena *arena, const Node *first_row)
{
    enum { SHORTEST = 6, LONGEST = 40 };
    size_t lengths[GRID_COLUMNS] = {0};
    Grid grid = {0};
    for (const Node *row = first_row; row; row = row->next) {
        for (const Node *cell = row->first; cell && grid_place(&grid, cell); cell = cell->next) {
            size_t length = cell->cell.columns == 1 ? unicode_length(plain_of(arena, cell)) : 0;
            size_t *longest = &lengths[grid.column - 1];
            *longest = length > *longest ? length : *longest;
        }
        grid_next_row(&grid);
    }

    Columns columns = {.count = grid.width};
    int total = 0;
    for (int i = 0; i < columns.count; i++) {
        total += SHORTEST + (int)(lengths[i] < LONGEST ? lengths[i] : LONGEST);
        columns.right_edges[i] = total;
    }
    for (int i = 0; i < columns.count; i++) {
        columns.right_edges[i] = columns.right_edges[i] * TEXT_WIDTH / total;
    }
    return columns;
}

static void write_cell(RtfWriter *writer, const Node *cell)
{
    RtfStyle look = {.gap = TIGHT_GAP, .in_cell = true};
    writer->gap_owed = TIGHT_GAP;
    if (cell) {
        look.align = cell->cell.align;
        look.bold = cell->cell.header;
        write_blocks(writer, cell, look);
    }
    if (!writer->in_paragraph) {
        begin_paragraph(writer, look, "");
    }
    put(writer, "\\cell\n");
    writer->in_paragraph = false;
}

/* RTF describes a row's boxes and then fills them. A cell from above needs an empty box here. */
static void write_row(RtfWriter *writer, const Node *row, const Grid *grid, const Columns *columns)
{
    const Node *contents[GRID_COLUMNS];
    int count = 0;
    const Node *next_own = row->first;

    for (int i = 0; i < columns->count; i++) {
        const Node *cell = grid_cell_at(grid, i);
        if (i + 1 < columns->count && cell == grid_cell_at(grid, i + 1)) {
            continue;
        }

        bool own = cell && cell == next_own;
        contents[count++] = own ? cell : NULL;
        next_own = own ? cell->next : next_own;
        if (cell && cell->cell.rows > 1) {
            put(writer, own ? "\\clvmgf" : "\\clvmrg");
        }
        put(writer, CELL_BORDERS);
        put(writer, cell && cell->cell.header ? "\\clcbpat2" : "");
        buf_format(writer->out, "\\cellx%d\n", columns->right_edges[i]);
    }

    for (int i = 0; i < count; i++) {
        write_cell(writer, contents[i]);
    }
    put(writer, "\\row\n");
}

static void write_table(RtfWriter *writer, const Node *table, RtfStyle look)
{
    const Node *row = table->first;
    if (row && row->kind == NODE_CAPTION) {
        write_paragraph(writer, row, look, "\\keepn\\b");
        row = row->next;
    } else if (writer->marker.len) {
        begin_paragraph(writer, look, "");
    }
    end_paragraph(writer);

    Columns columns = measure_columns(writer->out->arena, row);
    Grid grid = {0};
    for (bool in_head = true; row && columns.count; row = row->next) {
        in_head = in_head && grid_is_header_row(row);
        for (const Node *cell = row->first; cell; cell = cell->next) {
            grid_place(&grid, cell);
        }
        put(writer, in_head ? "\\trowd\\trgaph80\\trhdr" : "\\trowd\\trgaph80");
        write_row(writer, row, &grid, &columns);
        grid_next_row(&grid);
    }

    /* Without a paragraph between them, two tables would be read as one. */
    writer->gap_owed = 0;
    begin_paragraph(writer, (RtfStyle){0}, "\\fs12");
}

/* ---- Blocks ---- */

static RtfStyle look_in_region(RtfStyle look, Str name)
{
    for (size_t i = 0; i < COUNT_OF(REGIONS); i++) {
        if (str_is(name, REGIONS[i].name)) {
            look.region = REGIONS[i].controls;
        }
    }
    return look;
}

static void write_heading(RtfWriter *writer, const Node *heading, RtfStyle look)
{
    size_t level = (size_t)heading->level;
    size_t rank = level < COUNT_OF(HEADINGS) ? level : COUNT_OF(HEADINGS);
    writer->gap_owed += PARAGRAPH_GAP;
    write_paragraph(writer, heading, look, HEADINGS[rank - 1]);
}

static void write_block(RtfWriter *writer, const Node *node, RtfStyle look)
{
    switch (node->kind) {
    case NODE_REGION:
        write_blocks(writer, node, look_in_region(look, node->name));
        break;
    case NODE_QUOTE:
        write_blocks(writer, node, indented(look));
        break;
    case NODE_LIST:
        write_list(writer, node, look);
        break;
    case NODE_TABLE:
        /* Word processors disagree on tables within tables, so an inner one becomes lines. */
        if (look.in_cell) {
            write_blocks(writer, node, look);
        } else {
            write_table(writer, node, look);
        }
        break;
    case NODE_ROW:
        begin_paragraph(writer, look, "");
        write_text(writer, plain_of(writer->out->arena, node));
        break;
    case NODE_PAIR:
        write_pair(writer, node, look);
        break;
    case NODE_HEADING:
        write_heading(writer, node, look);
        break;
    case NODE_CODE_BLOCK:
        write_paragraph(writer, node, look, "\\f1\\fs20");
        break;
    case NODE_RULE:
        begin_paragraph(writer, look, "\\brdrb\\brdrs\\brdrw10\\fs4");
        break;
    case NODE_DOCUMENT:
        write_blocks(writer, node, look);
        break;
    default:
        write_paragraph(writer, node, look, "");
        break;
    }
}

static void write_blocks(RtfWriter *writer, const Node *parent, RtfStyle look)
{
    for (const Node *child = parent->first; child; child = child->next) {
        write_block(writer, child, look);
    }
}

void rtf_write(Buf *out, NodeList documents)
{
    RtfWriter writer = {.out = out};
    put(&writer, PROLOGUE);
    for (size_t i = 0; i < documents.len; i++) {
        writer.gap_owed = i ? DOCUMENT_GAP : 0;
        write_blocks(&writer, documents.items[i], (RtfStyle){.gap = PARAGRAPH_GAP});
    }
    end_paragraph(&writer);
    put(&writer, "}\n");
}
