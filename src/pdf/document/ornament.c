/* Ornaments, drawn from a few shapes so that no image has to be shipped. */
#include "pdf/document/ornament.h"

#include <math.h>

enum { ROSE_POINTS = 16 };

static Point on_circle(double angle, double radius)
{
    return (Point){radius * sin(angle), -radius * cos(angle)};
}

static void add_disc(Arena *arena, Frame *frame, Point centre, double radius, Paint paint)
{
    paint.radius = radius;
    frame_add_rectangle(arena, frame, box_inset((Box){centre.x, centre.y, 0, 0}, -radius), paint);
}

/* A ray is two slim triangles: one inked, one open. */
static void add_ray(Arena *arena, Frame *frame, Point centre, double angle, double length,
                    Paint open)
{
    for (int side = -1; side <= 1; side += 2) {
        Point *corners = NEW_ARRAY(arena, Point, 3);
        corners[1] = on_circle(angle, length);
        corners[2] = on_circle(angle + side * M_PI / 4, length * 0.26);

        Paint paint = open;
        paint.fill = side > 0 ? open.stroke : open.fill;
        frame_add_polygon(arena, frame, centre, corners, 3, paint);
    }
}

void ornament_add_rose(Arena *arena, Frame *frame, Point centre, double radius, Colour ink,
                       Colour ground)
{
    static const struct {
        int first;
        int step;
        double length;
    } tiers[] = {{1, 2, 0.62}, {2, 4, 0.8}, {0, 4, 1}};

    ground = ground == COLOUR_NONE ? COLOUR_WHITE : ground;
    Paint open = {.fill = ground, .stroke = ink, .line_width = radius / 150};
    add_disc(arena, frame, centre, radius * 0.74, paint_stroke(ink, open.line_width * 2));
    add_disc(arena, frame, centre, radius * 0.69, paint_stroke(ink, open.line_width));
    for (size_t t = 0; t < COUNT_OF(tiers); t++) {
        for (int i = tiers[t].first; i < ROSE_POINTS; i += tiers[t].step) {
            add_ray(arena, frame, centre, 2 * M_PI * i / ROSE_POINTS, radius * tiers[t].length,
                    open);
        }
    }
}

void ornament_add_ring(Arena *arena, Frame *frame, Point centre, double radius, Colour ink)
{
    add_disc(arena, frame, centre, radius * 0.8, paint_stroke(ink, radius / 45));
    add_disc(arena, frame, centre, radius * 0.75, paint_stroke(ink, radius / 130));
    for (int i = 0; i < ROSE_POINTS; i++) {
        double angle = 2 * M_PI * i / ROSE_POINTS;
        Point *corners = NEW_ARRAY(arena, Point, 3);
        corners[0] = on_circle(angle - 0.06, radius * 0.8);
        corners[1] = on_circle(angle, radius * (i % 2 ? 0.9 : 1));
        corners[2] = on_circle(angle + 0.06, radius * 0.8);
        frame_add_polygon(arena, frame, centre, corners, 3, paint_fill(ink));
    }
}

void ornament_add_emblem(Arena *arena, Frame *frame, Emblem emblem, Point centre, double side,
                         Colour ink)
{
    Size size = {side, side};
    if (emblem.picture) {
        double scale = side / fmax(emblem.picture->width, emblem.picture->height);
        size = (Size){emblem.picture->width * scale, emblem.picture->height * scale};
    }

    Box box = {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    frame_add_image(arena, frame, box, emblem.picture);
    if (emblem.outline && ink != COLOUR_NONE) {
        Item *item = frame_add(arena, frame, ITEM_OUTLINE, box);
        item->shape.outline = emblem.outline;
        item->shape.paint = paint_fill(ink);
    }
}

void ornament_add_border(Arena *arena, Frame *frame, Box box, double weight, Colour ink)
{
    Box inner = box_inset(box, weight * 3);
    frame_add_rectangle(arena, frame, box, paint_stroke(ink, weight));
    frame_add_rectangle(arena, frame, inner, paint_stroke(ink, weight / 3));

    Point *lozenge = NEW_ARRAY(arena, Point, 4);
    for (int i = 0; i < 4; i++) {
        lozenge[i] = on_circle(i * M_PI / 2, weight * 3);
    }

    inner = box_inset(inner, weight * 6);
    for (int i = 0; i < 4; i++) {
        Point corner = {inner.x + (i & 1 ? inner.width : 0), inner.y + (i & 2 ? inner.height : 0)};
        frame_add_polygon(arena, frame, corner, lozenge, 4, paint_fill(ink));
    }
}
