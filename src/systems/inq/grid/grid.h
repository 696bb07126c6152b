/* The head of a stat block: its title, and the grid of characteristics with their bonuses. */
#pragma once

#include "systems/inq/reader.h"

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_DASH, TOKEN_BRACKETED } InqGridTokenKind;

typedef struct {
    InqGridTokenKind kind;
    int value; /* the Stat of a name */
    Str text;
    size_t line;
} InqGridToken;

typedef VEC(InqGridToken) InqGridTokens;

/* A stretch of the text that holds only names of characteristics, numbers and dashes. */
typedef struct {
    InqGridTokens tokens;
    Str text;
} InqGrid;

/* A printed bonus. Pasting often loses the column that it stood over. */
typedef struct {
    int value;
    unsigned candidates; /* bit n is set if it may belong to Stat n */
    Span span;
} InqBonus;

typedef VEC(InqBonus) InqBonusList;

typedef struct {
    Str text; /* the whole title; empty if there is none */
    Str name;
    Str tier;
    Str wounds; /* the bare number of a boxed panel */
} InqTitle;

static inline bool token_is_plain(const InqGridToken *token)
{
    return token->kind == TOKEN_NUMBER || token->kind == TOKEN_DASH;
}

/* Finds the first grid at or after the offset `from`. */
bool inq_grid_find(InqReader *reader, size_t from, InqGrid *grid);

/* Sets the characteristics, and returns the printed bonuses in order. */
InqBonusList inq_grid_read(InqReader *reader, const InqGrid *grid, InqNpc *npc);

/* The title of a grid, looked for no further back than the offset `floor`. */
InqTitle inq_title_find(InqReader *reader, const InqGrid *grid, size_t floor);
