/* Emblems, and the compass rose and borders on the backs of cards and the title pages of books. */
#pragma once

#include "pdf/layout/setter.h"

/* `ground` is the colour behind it, if any. */
void ornament_add_rose(Arena *arena, Frame *frame, Point centre, double radius, Colour ink,
                       Colour ground);

/* Two circles, with small rays around them, for an emblem to stand in. */
void ornament_add_ring(Arena *arena, Frame *frame, Point centre, double radius, Colour ink);

static inline bool emblem_shows(Emblem emblem)
{
    return emblem.outline || emblem.picture;
}

/* In a square of this side. A picture keeps its own colours. */
void ornament_add_emblem(Arena *arena, Frame *frame, Emblem emblem, Point centre, double side,
                         Colour ink);

/* A line with a lozenge at each corner of the box. */
void ornament_add_border(Arena *arena, Frame *frame, Box box, double weight, Colour ink);
