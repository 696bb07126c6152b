/* Turns broken lines into frames: alignment, hyphens, underlines, links and images. */
#include "pdf/text/paragraph.h"

#include "pdf/text/line_breaking.h"

#include <math.h>

/* In type sizes. */
#define BASELINE_BELOW_MIDDLE 0.27
#define UNDERLINE_DROP 0.13
#define STRIKE_RISE 0.25
#define STROKE_WIDTH 0.05
#define IMAGE_MARGIN 0.3
#define BADGE_ASCENT 0.83
#define BADGE_HEIGHT 1.1

#define MOST_STRETCH 3.0   /* of a space; a line that needs more is left short */
#define TALLEST_IMAGE 0.55 /* of a column */

typedef struct {
    const Prose *prose;
    const Look *look;
    Measure measure;
    Frame frame;
    double baseline;
    Item *link;  /* the latest, which the next piece may extend */
    Item *badge; /* likewise */
} LineSetting;

static Frame image_frame(const Setter *setter, const Piece *piece, Measure measure)
{
    Size size = prose_image_size(piece);
    double tallest = setter->height * TALLEST_IMAGE;
    if (piece->look->tallest_picture > 0) {
        tallest = fmin(tallest, piece->look->tallest_picture);
    }
    double scale = fmin(fmin(measure.width / size.width, tallest / size.height), 1);

    double margin = piece->look->pen.size * IMAGE_MARGIN;
    Box box = {.y = margin, .width = size.width * scale, .height = size.height * scale};
    box.x = measure.x + (measure.width - box.width) / 2;

    Frame frame = {.height = box.height + 2 * margin};
    frame_add_image(setter->arena, &frame, box, piece->image);
    return frame;
}

static void add_badge(LineSetting *setting, const Piece *piece, double x, bool continues)
{
    double size = piece->look->pen.size;
    if (!continues) {
        double baseline = setting->baseline - piece->look->pen.rise;
        Box box = {x, baseline - size * BADGE_ASCENT, 0, size * BADGE_HEIGHT};
        setting->badge = frame_add_rectangle(setting->prose->setter->arena, &setting->frame, box,
                                             *piece->look->badge);
    }
    setting->badge->box.width = x + piece->width - setting->badge->box.x;
}

/* Adds what goes with the glyphs of a piece that runs from `x` for `width`. */
static void decorate(LineSetting *setting, const Look *look, double x, double width)
{
    Arena *arena = setting->prose->setter->arena;
    double size = look->pen.size;
    Box stroke = {x, setting->baseline - look->pen.rise, width, size * STROKE_WIDTH};
    if (look->underline) {
        Box box = stroke;
        box.y += size * UNDERLINE_DROP;
        frame_add_rectangle(arena, &setting->frame, box, paint_fill(look->pen.colour));
    }
    if (look->strike) {
        Box box = stroke;
        box.y -= size * STRIKE_RISE;
        frame_add_rectangle(arena, &setting->frame, box, paint_fill(look->pen.colour));
    }

    if (!look->link) {
        setting->link = NULL;
    } else if (setting->link && setting->link->link == look->link) {
        setting->link->box.width = x + width - setting->link->box.x;
    } else {
        Box box = {x, 0, width, setting->frame.height};
        setting->link = frame_add(arena, &setting->frame, ITEM_LINK, box);
        setting->link->link = look->link;
    }
}

static bool ends_in_hyphen(const Prose *prose, const Line *line)
{
    return line->to < prose->pieces.len && prose->pieces.items[line->to - 1].joint == JOINT_HYPHEN;
}

/* By how much of itself each space grows. */
static double stretch_of(const LineSetting *setting, const Line *line)
{
    const Prose *prose = setting->prose;
    if (setting->look->flush != FLUSH_BOTH || line->spaces <= 0) {
        return 0;
    }

    double stretch = (setting->measure.width - line->width) / line->spaces;
    bool is_last =
        line->to == prose->pieces.len || prose->pieces.items[line->to - 1].joint == JOINT_NEWLINE;
    return stretch > (is_last ? 0 : MOST_STRETCH) ? 0 : stretch;
}

static double start_of(const LineSetting *setting, const Line *line)
{
    double slack = fmax(setting->measure.width - line->width, 0);
    Flush flush = setting->look->flush;
    return setting->measure.x + (flush == FLUSH_RIGHT    ? slack
                                 : flush == FLUSH_CENTRE ? slack / 2
                                                         : 0);
}

static bool continues_word(const Piece *piece, const Line *line, size_t number)
{
    return number > line->from && piece->from > 0;
}

static size_t count_runs(const Prose *prose, const Line *line)
{
    size_t count = ends_in_hyphen(prose, line);
    for (size_t i = line->from; i < line->to; i++) {
        count += !continues_word(&prose->pieces.items[i], line, i);
    }
    return count;
}

static void set_runs(LineSetting *setting, const Line *line)
{
    const Prose *prose = setting->prose;
    Arena *arena = prose->setter->arena;
    Run *runs = NEW_ARRAY(arena, Run, count_runs(prose, line));
    Box box = {.x = start_of(setting, line), .height = setting->frame.height};

    double stretch = stretch_of(setting, line);
    double x = 0;
    size_t count = 0;
    for (size_t i = line->from; i < line->to; i++) {
        const Piece *piece = &prose->pieces.items[i];
        if (!continues_word(piece, line, i)) {
            runs[count++] = (Run){piece->word, &piece->look->pen, x, piece->from, 0, false};
        }
        Run *run = &runs[count - 1];
        run->to = piece->to;
        run->spaced = piece->joint == JOINT_SPACE && i + 1 < line->to;

        if (piece->look->badge) {
            bool continues = i > line->from && piece[-1].look->badge == piece->look->badge;
            add_badge(setting, piece, box.x + x, continues);
        }

        double gap = run->spaced ? piece->gap * (1 + stretch) : 0;
        bool gap_shares_look = run->spaced && piece[1].look == piece->look;
        decorate(setting, piece->look, box.x + x, piece->width + (gap_shares_look ? gap : 0));
        x += piece->width + gap;
    }

    if (ends_in_hyphen(prose, line)) {
        const Piece *last = &prose->pieces.items[line->to - 1];
        const Word *hyphen = setter_word(prose->setter, last->look, STR("-"));
        runs[count++] = (Run){hyphen, &last->look->pen, x, 0, hyphen->count, false};
        x += last->gap;
    }

    Item *text = frame_add(arena, &setting->frame, ITEM_TEXT, box);
    text->box.width = x;
    text->text.runs = runs;
    text->text.count = count;
    text->text.baseline = setting->baseline;
}

static Frame line_frame(const Prose *prose, const Line *line, const Look *look, Measure measure)
{
    const Piece *first = &prose->pieces.items[line->from];
    if (first->image) {
        return image_frame(prose->setter, first, measure);
    }

    double size = look->pen.size;
    for (size_t i = line->from; i < line->to; i++) {
        double piece_size = prose->pieces.items[i].look->pen.size;
        size = piece_size > size ? piece_size : size;
    }

    LineSetting setting = {.prose = prose, .look = look, .measure = measure};
    setting.frame.height = size * look->leading;
    setting.baseline = setting.frame.height / 2 + size * BASELINE_BELOW_MIDDLE;
    if (first->word) {
        set_runs(&setting, line);
    }
    return setting.frame;
}

void paragraph_set(Galley *galley, Prose *prose, const Look *look, Measure measure, double indent)
{
    double inset = fmin(fabs(indent), measure.width / 4);
    Measure narrow = {measure.x + inset, measure.width - inset};
    Measure first = indent > 0 ? narrow : measure;
    Measure others = indent > 0 ? measure : narrow;

    prose_loosen(prose, narrow.width);
    LineShape shape = {first.width, others.width, look->pen.size, look->flush == FLUSH_BOTH};
    LineList lines = break_lines(prose, shape);

    for (size_t i = 0; i < lines.len; i++) {
        const Line *line = &lines.items[i];
        Slice *slice = galley_add(galley, line_frame(prose, line, look, i ? others : first));

        /* Neither a lone line nor half a word is left at the edge of a column. */
        bool strands_line = i + 1 < lines.len && (i == 0 || i + 2 == lines.len);
        slice->keep = strands_line || ends_in_hyphen(prose, line);
        slice->is_line = true;
    }
    prose_free(prose);
}

static Frame frame_of_prose(Prose *prose, const Look *look, Measure measure)
{
    Galley galley = galley_new(prose->setter->arena);
    paragraph_set(&galley, prose, look, measure, 0);
    return galley_frame(&galley);
}

Frame paragraph_frame(const Setter *setter, const Node *node, const Look *look, Measure measure)
{
    Prose prose = prose_new(setter);
    prose_add(&prose, node, look);
    return frame_of_prose(&prose, look, measure);
}

Frame paragraph_of_text(const Setter *setter, Str text, const Look *look, Measure measure)
{
    Prose prose = prose_new(setter);
    prose_add_text(&prose, text, look);
    return frame_of_prose(&prose, look, measure);
}

double paragraph_text_width(const Setter *setter, Str text, const Look *look)
{
    Prose prose = prose_new(setter);
    prose_add_text(&prose, text, look);
    double width = prose_extent(&prose).most;
    prose_free(&prose);
    return width;
}
