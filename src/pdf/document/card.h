/* Lays out a record as cards. Its text shrinks to fit, down to a smallest size, and then continues
 * on more cards. */
#pragma once

#include "pdf/document/banner.h"

typedef struct {
    Size size;
    double least_size; /* of type */
    bool backs;
    Str deck_title; /* for the backs */
} CardOptions;

typedef struct {
    Frame frame;
    Colour edge; /* what a bleed continues */
} CardSide;

typedef struct {
    CardSide front;
    CardSide back;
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

/* `number` is "2/3" or empty. */
CardSide card_back(const Setter *setter, const Parts *parts, Str number,
                   const CardOptions *options);
