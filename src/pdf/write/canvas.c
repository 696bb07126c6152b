/* Writes PDF's operators for shapes, images and text. */
#include "pdf/write/canvas.h"

#include <math.h>
#include <stdio.h>

/* Glyphs are placed to this many FONT_UNITS, which no eye can see, so that shifts are few and
 * compress well. The error does not add up. */
enum { SHIFT_STEP = 10 };

static long hundredths(double length)
{
    return (long)(length * 100 + (length < 0 ? -0.5 : 0.5));
}

/* Not printf, which is slow and heeds the locale. */
static void add_hundredths(Buf *out, long number)
{
    if (number < 0) {
        buf_add_char(out, '-');
        number = -number;
    }
    buf_add_int(out, number / 100);
    if (number % 100) {
        buf_add_char(out, '.');
        buf_add_char(out, (char)('0' + number / 10 % 10));
    }
    if (number % 10) {
        buf_add_char(out, (char)('0' + number % 10));
    }
    buf_add_char(out, ' ');
}

static void add_operator(Canvas *canvas, const char *name, const double *operands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_hundredths(canvas->out, hundredths(operands[i]));
    }
    buf_add(canvas->out, str_from(name));
    buf_add_char(canvas->out, '\n');
}

#define OPERATOR(canvas, name, ...)                                                                \
    add_operator((canvas), (name), (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

static void add_colour(Canvas *canvas, Colour colour, const char *name)
{
    for (int shift = 16; shift >= 0; shift -= 8) {
        int thousandths = ((colour >> shift & 0xFF) * 1000 + 127) / 255;
        char digits[] = {(char)('0' + thousandths / 1000),     '.',
                         (char)('0' + thousandths / 100 % 10), (char)('0' + thousandths / 10 % 10),
                         (char)('0' + thousandths % 10),       ' '};
        buf_add(canvas->out, (Str){digits, sizeof digits});
    }
    add_operator(canvas, name, NULL, 0);
}

static void end_string(Canvas *canvas)
{
    if (canvas->in_string) {
        buf_add_char(canvas->out, ')');
        canvas->in_string = false;
    }
}

static void end_array(Canvas *canvas)
{
    end_string(canvas);
    if (canvas->in_array) {
        buf_add(canvas->out, STR("]TJ\n"));
        canvas->in_array = false;
    }
}

static void end_text(Canvas *canvas)
{
    end_array(canvas);
    if (canvas->in_text) {
        buf_add(canvas->out, STR("ET\n"));
        canvas->in_text = false;
    }
}

Canvas canvas_new(Buf *out, HPDF_Dict page)
{
    return (Canvas){.out = out, .page = page, .state.fill = COLOUR_BLACK};
}

void canvas_finish(Canvas *canvas)
{
    end_text(canvas);
}

static void set_fill(Canvas *canvas, Colour colour)
{
    if (canvas->state.fill != colour) {
        end_array(canvas);
        add_colour(canvas, colour, "rg");
        canvas->state.fill = colour;
    }
}

static void start_shape(Canvas *canvas, Paint paint)
{
    end_text(canvas);
    if (paint.fill != COLOUR_NONE) {
        set_fill(canvas, paint.fill);
    }
    if (paint.stroke != COLOUR_NONE) {
        add_colour(canvas, paint.stroke, "RG");
        OPERATOR(canvas, "w", paint.line_width);
    }
}

static void end_shape(Canvas *canvas, Paint paint)
{
    const char *name = paint.stroke == COLOUR_NONE ? "f" : paint.fill == COLOUR_NONE ? "S" : "B";
    add_operator(canvas, name, NULL, 0);
}

/* Each edge is rounded, and not the size, so that no seam shows between shapes that touch. */
static void trace_square(Canvas *canvas, Point corner, Size size)
{
    long left = hundredths(corner.x);
    long bottom = hundredths(corner.y - size.height);
    add_hundredths(canvas->out, left);
    add_hundredths(canvas->out, bottom);
    add_hundredths(canvas->out, hundredths(corner.x + size.width) - left);
    add_hundredths(canvas->out, hundredths(corner.y) - bottom);
    add_operator(canvas, "re", NULL, 0);
}

static void trace_rounded(Canvas *canvas, Point corner, Size size, double radius)
{
    double left = corner.x;
    double right = left + size.width;
    double top = corner.y;
    double bottom = top - size.height;
    double handle = radius * (1 - CIRCLE_HANDLE);

    OPERATOR(canvas, "m", right - radius, top);
    OPERATOR(canvas, "c", right - handle, top, right, top - handle, right, top - radius);
    OPERATOR(canvas, "l", right, bottom + radius);
    OPERATOR(canvas, "c", right, bottom + handle, right - handle, bottom, right - radius, bottom);
    OPERATOR(canvas, "l", left + radius, bottom);
    OPERATOR(canvas, "c", left + handle, bottom, left, bottom + handle, left, bottom + radius);
    OPERATOR(canvas, "l", left, top - radius);
    OPERATOR(canvas, "c h", left, top - handle, left + handle, top, left + radius, top);
}

void canvas_rectangle(Canvas *canvas, Point corner, Size size, Paint paint)
{
    if (!paint_shows(paint)) {
        return;
    }

    start_shape(canvas, paint);
    if (paint.radius > 0) {
        trace_rounded(canvas, corner, size, fmin(paint.radius, fmin(size.width, size.height) / 2));
    } else {
        trace_square(canvas, corner, size);
    }
    end_shape(canvas, paint);
}

void canvas_polygon(Canvas *canvas, Point origin, const Point *points, size_t count, Paint paint)
{
    if (!paint_shows(paint)) {
        return;
    }

    start_shape(canvas, paint);
    for (size_t i = 0; i < count; i++) {
        OPERATOR(canvas, i ? "l" : "m", origin.x + points[i].x, origin.y - points[i].y);
    }
    if (count > 2) {
        add_operator(canvas, "h", NULL, 0);
    }
    end_shape(canvas, paint);
}

void canvas_outline(Canvas *canvas, Point corner, Size size, const Outline *outline, Colour fill)
{
    static const char *const names[] = {[STEP_MOVE] = "m", [STEP_LINE] = "l", [STEP_CURVE] = "c"};

    start_shape(canvas, paint_fill(fill));
    for (size_t i = 0; i < outline->len; i++) {
        const OutlineStep *step = &outline->items[i];
        for (size_t n = 0; n < (step->kind == STEP_CURVE ? COUNT_OF(step->points) : 1); n++) {
            add_hundredths(canvas->out, hundredths(corner.x + step->points[n].x * size.width));
            add_hundredths(canvas->out, hundredths(corner.y - step->points[n].y * size.height));
        }
        add_operator(canvas, names[step->kind], NULL, 0);
    }
    add_operator(canvas, "f*", NULL, 0);
}

static void list_resource(Canvas *canvas, const char *type, HPDF_Dict object)
{
    char name[sizeof "R4294967295"];
    snprintf(name, sizeof name, "R%u", object_number(object));
    HPDF_Dict resources = stream_dictionary(canvas->page, "Resources");
    HPDF_Dict_Add(stream_dictionary(resources, type), name, object);
}

static void add_resource_name(Canvas *canvas, HPDF_Dict object)
{
    buf_add(canvas->out, STR("/R"));
    buf_add_int(canvas->out, object_number(object));
    buf_add_char(canvas->out, ' ');
}

static void draw_object(Canvas *canvas, HPDF_Dict object)
{
    list_resource(canvas, "XObject", object);
    add_resource_name(canvas, object);
    add_operator(canvas, "Do", NULL, 0);
}

void canvas_image(Canvas *canvas, Point corner, Size box, Size size, HPDF_Dict image,
                  int orientation)
{
    /* Each matrix turns or mirrors the square of side 1 that an image fills. */
    static const double uprights[ORIENTATION_LAST + 1][6] = {
        [1] = {1, 0, 0, 1, 0, 0},  [2] = {-1, 0, 0, 1, 1, 0},  [3] = {-1, 0, 0, -1, 1, 1},
        [4] = {1, 0, 0, -1, 0, 1}, [5] = {0, -1, -1, 0, 1, 1}, [6] = {0, -1, 1, 0, 0, 1},
        [7] = {0, 1, 1, 0, 0, 0},  [8] = {0, 1, -1, 0, 1, 0},
    };

    end_text(canvas);
    add_operator(canvas, "q", NULL, 0);
    trace_square(canvas, corner, box);
    add_operator(canvas, "W n", NULL, 0);
    OPERATOR(canvas, "cm", size.width, 0, 0, size.height, corner.x + (box.width - size.width) / 2,
             corner.y - (box.height + size.height) / 2);
    add_operator(canvas, "cm", uprights[orientation], COUNT_OF(uprights[orientation]));
    draw_object(canvas, image);
    add_operator(canvas, "Q", NULL, 0);
}

void canvas_form(Canvas *canvas, double x, HPDF_Dict form)
{
    end_text(canvas);
    add_operator(canvas, "q", NULL, 0);
    OPERATOR(canvas, "cm", 1, 0, 0, 1, x, 0);
    draw_object(canvas, form);
    add_operator(canvas, "Q", NULL, 0);
}

CanvasState canvas_turn(Canvas *canvas, Point corner, Turn turn)
{
    end_text(canvas);
    double cosine = turn == TURN_HALF ? -1 : 0;
    double sine = turn == TURN_QUARTER ? 1 : 0;
    add_operator(canvas, "q", NULL, 0);
    OPERATOR(canvas, "cm", cosine, sine, -sine, cosine, corner.x, corner.y);
    return canvas->state;
}

void canvas_restore(Canvas *canvas, CanvasState state)
{
    end_text(canvas);
    add_operator(canvas, "Q", NULL, 0);
    canvas->state = state;
}

void canvas_start_line(Canvas *canvas, Point start)
{
    end_array(canvas);
    if (!canvas->in_text) {
        buf_add(canvas->out, STR("BT\n"));
        canvas->in_text = true;
        canvas->line_x = 0;
        canvas->line_y = 0;
    }

    long x = hundredths(start.x);
    long y = hundredths(start.y);
    add_hundredths(canvas->out, x - canvas->line_x);
    add_hundredths(canvas->out, y - canvas->line_y);
    buf_add(canvas->out, STR("Td\n"));
    canvas->line_x = x;
    canvas->line_y = y;
    canvas->pen_x = start.x;
}

static void set_font(Canvas *canvas, Embedding *font, long size)
{
    if (canvas->state.font != font || canvas->state.size != size) {
        end_array(canvas);
        if (font->last_page != canvas->page) {
            list_resource(canvas, "Font", font->dictionary);
            font->last_page = canvas->page;
        }
        add_resource_name(canvas, font->dictionary);
        add_hundredths(canvas->out, size);
        buf_add(canvas->out, STR("Tf\n"));
        canvas->state.font = font;
        canvas->state.size = size;
    }
}

static void set_rise(Canvas *canvas, long rise)
{
    if (canvas->state.rise != rise) {
        end_array(canvas);
        add_hundredths(canvas->out, rise);
        buf_add(canvas->out, STR("Ts\n"));
        canvas->state.rise = rise;
    }
}

/* Readies a string for a glyph at `x`. `unit` is the length of one of FONT_UNITS. */
static void move_pen(Canvas *canvas, double x, double unit)
{
    if (!canvas->in_array) {
        buf_add_char(canvas->out, '[');
        canvas->in_array = true;
    }

    long shift = (long)((canvas->pen_x - x) / unit) / SHIFT_STEP * SHIFT_STEP;
    if (shift) {
        end_string(canvas);
        buf_add_int(canvas->out, shift);
        canvas->pen_x -= (double)shift * unit;
    }

    if (!canvas->in_string) {
        buf_add_char(canvas->out, '(');
        canvas->in_string = true;
    }
}

static inline void show(Canvas *canvas, const Code *code, double x, double unit)
{
    if (!canvas->in_string || fabs(canvas->pen_x - x) > (SHIFT_STEP - 1) * unit) {
        move_pen(canvas, x, unit);
    }
    canvas->pen_x += code->width * unit;

    Buf *out = canvas->out;
    memcpy(buf_reserve(out, sizeof code->written), code->written, sizeof code->written);
    out->len += code->written_size;
}

void canvas_run(Canvas *canvas, const Run *run, Embedding *font, double x)
{
    const Pen *pen = run->pen;
    long size = hundredths(pen->size > 1 ? pen->size : 1);
    set_fill(canvas, pen->colour);
    set_font(canvas, font, size);

    double unit = (double)size / 100 / FONT_UNITS;
    long rise = hundredths(pen->rise);
    const Word *word = run->word;
    for (const Glyph *glyph = word->glyphs + run->from; glyph < word->glyphs + run->to; glyph++) {
        set_rise(canvas, glyph->y_offset ? hundredths(pen->rise + glyph->y_offset * unit) : rise);
        const Code *code = embedding_code(font, glyph->id, glyph_text(word, glyph));
        show(canvas, code, x + glyph->x_offset * unit, unit);
        x += glyph->advance * unit;
    }

    /* A gap alone would do on paper, but a real space is copied more reliably. */
    if (run->spaced && font->space) {
        show(canvas, embedding_code(font, (uint16_t)font->space, STR(" ")), canvas->pen_x, unit);
    }
}
