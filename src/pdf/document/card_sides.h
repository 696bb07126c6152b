/* Draws the two kinds of side that a card has: a face with text, and a patterned back. */
#pragma once

#include "pdf/document/card.h"

/* All of an article's faces that does not depend on the size of its body. */
typedef struct {
    Setter setter;
    Size size;
    Parts parts;
    Frame banner;
    Frame bottom; /* at the foot of the first face's panel */
    Box inside;   /* the frame */
    Box panel;
    Box text;
} CardFace;

/* `number` is the widest that the footer must have room for. */
CardFace card_face_plan(const Setter *setter, const CardOptions *options, Str number);

/* The height that the text has on the first face, or on any other. */
double card_face_room(const CardFace *face, bool is_first);

/* A side with only the background or the picture of a style. */
CardSide card_side_new(const Setter *setter, const Style *style, Size size);

/* In both, `number` is "2/3" or empty. */
CardSide card_face(const CardFace *face, const Frame *text, bool is_first, Str number);
CardSide card_back(const Setter *setter, const Parts *parts, Str number,
                   const CardOptions *options);
