/* The built-in drawings. Each is written for a square of 100 units, much as SVG writes a path:
 * `M x y` starts a shape, `L x y` and `C x y x y x y` add a line and a curve to it, and `O x y r`
 * is a circle. A shape inside another makes a hole in it. */
#include "pdf/layout/drawing.h"

#define SIDE 100.0

static const struct {
    const char *name;
    const char *path;
} drawings[] = {
    {"circle", "O50 50 48 O50 50 40 M50 12 L83 69 L17 69 O50 50 11"},
    {"die", "M50 24 L76 68 L24 68 M50 2 L88 24 L50 18 L12 24 M92 30 L92 72 L81 66 L56 24 "
            "M8 30 L44 24 L19 66 L8 72 M12 77 L23 73 L77 73 L88 77 L50 98"},
    {"eye", "M1 50 C15 27 31 18 50 18 C69 18 85 27 99 50 C85 73 69 82 50 82 C31 82 15 73 1 50 "
            "O50 50 24 O50 50 14 O55 45 4"},
    {"flame", "M50 1 C54 20 70 30 72 48 C76 44 78 38 78 32 C86 44 88 54 88 64 C88 85 71 99 50 99 "
              "C29 99 12 85 12 64 C12 50 19 41 25 33 C26 41 29 46 33 49 C31 31 38 13 50 1 "
              "M51 52 C42 61 35 68 35 77 C35 86 42 91 50 91 C58 91 65 86 65 77 C65 67 54 64 51 52"},
    {"flask", "M34 2 L66 2 L66 11 L62 11 L62 36 L89 82 C94 91 89 98 80 98 L20 98 C11 98 6 91 11 82 "
              "L38 36 L38 11 L34 11 M45 11 L55 11 L55 38 L66 57 L34 57 L45 38 O41 80 7 O60 72 4.5"},
    {"heart", "M50 94 C30 77 3 60 3 34 C3 18 15 9 27 9 C37 9 45 14 50 24 C55 14 63 9 73 9 "
              "C85 9 97 18 97 34 C97 60 70 77 50 94 "
              "M50 32 C52 45 56 49 69 51 C56 53 52 57 50 72 C48 57 44 53 31 51 C44 49 48 45 50 32"},
    {"mask", "M10 6 C34 16 66 16 90 6 L90 46 C90 76 70 98 50 98 C30 98 10 76 10 46 "
             "M20 42 C25 31 38 31 44 44 C36 48 27 47 20 42 M80 42 C75 31 62 31 56 44 "
             "C64 48 73 47 80 42 M29 64 C42 71 58 71 71 64 C65 88 35 88 29 64"},
    {"shield", "M50 2 C62 10 76 14 90 14 L90 46 C90 71 73 88 50 99 C27 88 10 71 10 46 L10 14 "
               "C24 14 38 10 50 2 M50 13 C60 18 70 21 81 22 L81 48 L50 48 "
               "M19 48 L50 48 L50 89 C31 79 20 66 19 48"},
    {"skull", "M50 2 C75 2 91 19 91 42 C91 56 86 66 74 72 L74 90 C74 95 71 98 66 98 L62 98 L62 84 "
              "L56 84 L56 98 L44 98 L44 84 L38 84 L38 98 L34 98 C29 98 26 95 26 90 L26 72 "
              "C14 66 9 56 9 42 C9 19 25 2 50 2 O32 47 11.5 O68 47 11.5 M50 58 L57 73 L43 73"},
    {"star", "M50 0 L58 31 L79 21 L69 42 L100 50 L69 58 L79 79 L58 69 L50 100 L42 69 L21 79 "
             "L31 58 L0 50 L31 42 L21 21 L42 31 O50 50 9"},
    {"sword", "M96 4 L92 24 L48 66 L34 52 L76 8 M22 46 L54 78 L47 85 L35 73 L21 87 L22 92 L15 98 "
              "L2 85 L8 78 L13 79 L27 65 L15 53"},
};

static double take_number(const char **path)
{
    size_t length = strspn(*path += strspn(*path, " "), "0123456789.");
    double number = 0;
    str_to_double((Str){*path, length}, &number);
    *path += length;
    return number / SIDE;
}

static Point take_point(const char **path)
{
    double x = take_number(path);
    return (Point){x, take_number(path)};
}

static void add_circle(Arena *arena, Outline *outline, Point centre, double radius)
{
    Point from = {radius, 0};
    VEC_PUSH(arena, outline, (OutlineStep){STEP_MOVE, {{centre.x + radius, centre.y}}});
    for (int quarter = 0; quarter < 4; quarter++) {
        Point to = {-from.y, from.x};
        OutlineStep step = {.kind = STEP_CURVE};
        step.points[0] = (Point){centre.x + from.x + to.x * CIRCLE_HANDLE,
                                 centre.y + from.y + to.y * CIRCLE_HANDLE};
        step.points[1] = (Point){centre.x + to.x + from.x * CIRCLE_HANDLE,
                                 centre.y + to.y + from.y * CIRCLE_HANDLE};
        step.points[2] = (Point){centre.x + to.x, centre.y + to.y};
        VEC_PUSH(arena, outline, step);
        from = to;
    }
}

static const Outline *parse_path(Arena *arena, const char *path)
{
    Outline *outline = NEW(arena, Outline);
    while (*(path += strspn(path, " "))) {
        char command = *path++;
        OutlineStep step = {command == 'M' ? STEP_MOVE : STEP_LINE, {take_point(&path)}};
        if (command == 'O') {
            add_circle(arena, outline, step.points[0], take_number(&path));
            continue;
        }
        if (command == 'C') {
            step.kind = STEP_CURVE;
            step.points[1] = take_point(&path);
            step.points[2] = take_point(&path);
        }
        VEC_PUSH(arena, outline, step);
    }
    return outline;
}

const Outline *drawing_named(Arena *arena, Str name)
{
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        if (str_eq_nocase(name, str_from(drawings[i].name))) {
            return parse_path(arena, drawings[i].path);
        }
    }
    return NULL;
}

StrList drawing_names(Arena *arena)
{
    StrList names = {0};
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        VEC_PUSH(arena, &names, str_from(drawings[i].name));
    }
    return names;
}
