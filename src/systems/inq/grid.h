/* The head of a stat block: its title, and the grid of characteristics with their bonuses. */
#pragma once

#include "systems/inq/reader.h"

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_DASH, TOKEN_BRACKETED } GridTokenKind;

typedef struct {
    GridTokenKind kind;
    int value; /* the Stat of a name */
    Str text;
    size_t line;
} GridToken;

typedef VEC(GridToken) GridTokens;

/* A stretch of the text that holds only names of characteristics, numbers and dashes. */
typedef struct {
    GridTokens tokens;
    Str text;
} Grid;

/* A printed bonus. Pasting often loses the column that it stood over. */
typedef struct {
    int value;
    unsigned candidates; /* bit n is set if it may belong to Stat n */
    Span span;
} Bonus;

typedef VEC(Bonus) BonusList;

typedef struct {
    Str text; /* the whole title; empty if there is none */
    Str name;
    Str tier;
    Str wounds; /* the bare number of a boxed panel */
} Title;

static inline bool token_is_plain(const GridToken *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_DASH;
}

/* Finds the first grid at or after the offset `from`. */
bool grid_find(Reader *reader, size_t from, Grid *grid);

/* Sets the characteristics, and returns the printed bonuses in order. */
BonusList grid_read(Reader *reader, const Grid *grid, Npc *npc);

/* The title of a grid, looked for no further back than the offset `floor`. */
Title title_find(Reader *reader, const Grid *grid, size_t floor);
