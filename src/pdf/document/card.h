/* Lays out a record as cards. Its body shrinks to fit, down to a smallest size, and then continues
 * on the back or on more cards. */
#pragma once

#include "pdf/document/banner.h"

typedef struct {
    Size size;
    double least_size;           /* of type */
    bool theme_limits_shrinking; /* the theme may keep the body larger than that */
    double safe;                 /* how far inside the cut all text stays, at least */
    bool backs;
    bool text_on_backs; /* long text goes on to a card's back before it takes another card */
    Str deck_title;     /* for the backs */
} CardOptions;

typedef struct {
    Frame frame;
    Colour edge;          /* what a bleed continues */
    const Image *picture; /* goes behind the frame, and fills the bleed too; or NULL */
} CardSide;

typedef struct {
    CardSide front;
    CardSide back;
    bool back_has_text;
} Card;

typedef VEC(Card) CardList;

typedef struct {
    CardList cards; /* at least one */
    double type_size;
    bool shrank;
} CardSet;

/* The cards live in `arena`, so that those of a large deck can be freed as it is written. */
CardSet cards_of_article(Typesetting *job, Arena *arena, const Article *article,
                         const CardOptions *options);
