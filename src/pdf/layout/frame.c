/* Building frames. */
#include "pdf/layout/frame.h"

#include <math.h>

Colour colour_tint(Colour colour, double strength)
{
    Colour tint = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int ink = 0xFF - (colour >> shift & 0xFF);
        tint |= (0xFF - (int)lround(ink * strength)) << shift;
    }
    return tint;
}

Box box_inset(Box box, double margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

Item *frame_add(Arena *arena, Frame *frame, ItemKind kind, Box box)
{
    Item *item = NEW(arena, Item);
    item->kind = kind;
    item->box = box;

    *(frame->last ? &frame->last->next : &frame->first) = item;
    frame->last = item;
    return item;
}

Item *frame_add_rectangle(Arena *arena, Frame *frame, Box box, Paint paint)
{
    Item *item = frame_add(arena, frame, ITEM_RECTANGLE, box);
    item->shape.paint = paint;
    return item;
}

void frame_add_polygon(Arena *arena, Frame *frame, Point origin, const Point *points, size_t count,
                       Paint paint)
{
    Item *item = frame_add(arena, frame, ITEM_POLYGON, (Box){.x = origin.x, .y = origin.y});
    item->shape.paint = paint;
    item->shape.points = points;
    item->shape.count = count;
}

void frame_add_line(Arena *arena, Frame *frame, Point from, Point to, Paint paint)
{
    Point *points = NEW_ARRAY(arena, Point, 2);
    points[1] = (Point){to.x - from.x, to.y - from.y};
    frame_add_polygon(arena, frame, from, points, 2, paint);
}

void frame_add_image(Arena *arena, Frame *frame, Box box, const Image *image)
{
    if (image) {
        frame_add(arena, frame, ITEM_IMAGE, box)->image = image;
    }
}

Item *frame_place(Arena *arena, Frame *frame, const Frame *part, double x, double y)
{
    Item *item = frame_add(arena, frame, ITEM_GROUP, (Box){x, y, part->width, part->height});
    item->group.first = part->first;
    return item;
}

static void hash_length(Hasher *hasher, double length)
{
    hasher_add_int(hasher, lround(length * 10));
}

static void hash_run(Hasher *hasher, const Run *run)
{
    hasher_add(hasher, run->word->text);
    hasher_add(hasher, face_name(run->word->face));
    hasher_add_int(hasher, run->to);
    hasher_add_int(hasher, run->pen->colour);
    hash_length(hasher, run->pen->size);
}

static void hash_items(Hasher *hasher, const Item *first)
{
    for (const Item *item = first; item; item = item->next) {
        if (item->kind == ITEM_LINK || item->kind == ITEM_ANCHOR) {
            continue;
        }
        hash_length(hasher, item->box.x);
        hash_length(hasher, item->box.y);
        hash_length(hasher, item->box.width);
        hash_length(hasher, item->box.height);

        if (item->kind == ITEM_TEXT) {
            for (size_t i = 0; i < item->text.count; i++) {
                hash_run(hasher, &item->text.runs[i]);
            }
        } else if (item->kind == ITEM_IMAGE) {
            hasher_add_hash(hasher, item->image->hash);
        } else if (item->kind == ITEM_GROUP) {
            hash_items(hasher, item->group.first);
        } else {
            hasher_add_int(hasher, item->shape.paint.fill);
            hasher_add_int(hasher, item->shape.paint.stroke);
            const Outline *outline = item->shape.outline;
            for (size_t i = 0; outline && i < outline->len; i++) {
                hash_length(hasher, outline->items[i].points[0].x * item->box.width);
            }
        }
    }
}

Hash frame_hash(Arena *arena, const Frame *frame)
{
    Hasher *hasher = hasher_new(arena);
    hash_items(hasher, frame->first);
    return hasher_result(hasher);
}
