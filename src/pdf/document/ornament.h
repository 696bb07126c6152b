/* The compass rose on the backs of cards and the title pages of books. */
#pragma once

#include "pdf/layout/frame.h"

/* `ground` is the colour behind it, if any. Its hub is a disc of `hub` times the radius, left
 * clear. */
void ornament_add_rose(Arena *arena, Frame *frame, Point centre, double radius, double hub,
                       Colour ink, Colour ground);

/* A line with a lozenge at each corner of the box. */
void ornament_add_border(Arena *arena, Frame *frame, Box box, double weight, Colour ink);
