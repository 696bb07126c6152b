/* Tells a grid's values from its bonuses, and puts each value under its characteristic. */
#include "systems/inq/grid/grid.h"

enum { FULL_ROW = STAT_INF, LARGEST_BONUS = 30, LARGEST_VALUE = 199, MOST_HEADER_PIECES = 3 };

/* Some characteristics, and the numbers that were printed for them. */
typedef struct {
    VEC(InqStat) columns;
    InqGridTokens tokens;
    bool *is_value; /* for each token; the rest are bonuses, or stray */
} GridValues;

typedef struct {
    InqReader *reader;
    InqNpc *npc;
    InqBonusList bonuses;
} Tally;

static unsigned column_bit(const GridValues *table, size_t column)
{
    return column < table->columns.len ? 1U << table->columns.items[column] : 0;
}

static bool touch(const InqGridToken *left, const InqGridToken *right)
{
    return left->text.data + left->text.len == right->text.data;
}

static size_t line_end(InqGridTokens tokens, size_t start)
{
    size_t end = start;
    while (end < tokens.len && tokens.items[end].line == tokens.items[start].line) {
        end++;
    }
    return end;
}

static size_t count_plain(InqGridTokens tokens, size_t start, size_t end)
{
    size_t count = 0;
    for (size_t i = start; i < end; i++) {
        count += token_is_plain(&tokens.items[i]);
    }
    return count;
}

/* A doubled dash can come out as "- -". That is one value, where a line has too many. */
static InqGridTokens merge_dashes(Arena *arena, InqGridTokens tokens, size_t wanted)
{
    InqGridTokens merged = {0};
    for (size_t start = 0; start < tokens.len;) {
        size_t end = line_end(tokens, start);
        size_t count = count_plain(tokens, start, end);
        for (; start < end; start++) {
            VEC_PUSH(arena, &merged, tokens.items[start]);
            if (count > wanted && start + 1 < end && tokens.items[start].kind == TOKEN_DASH &&
                tokens.items[start + 1].kind == TOKEN_DASH) {
                start++;
                count--;
            }
        }
    }
    return merged;
}

/* Why a number that is one too many might not be a value; the best reason first. */
typedef enum {
    DOUBT_SEPARATOR, /* the dash of "WS - 30" */
    DOUBT_ONE_DIGIT, /* values are printed with two, so "8" is a bonus where "08" is a value */
    DOUBT_RAISED,    /* small, and on a line of its own, as a superscript pastes */
    DOUBT_SECOND_DASH,
    DOUBT_SMALL,
    DOUBT_NONE,
} GridAmbiguity;

static GridAmbiguity doubt_of(const GridValues *table, size_t i)
{
    const InqGridToken *token = &table->tokens.items[i];
    bool starts_line = i == 0 || token[-1].line != token->line;
    bool ends_line = i + 1 < table->tokens.len && token[1].line != token->line;

    if (token->kind == TOKEN_DASH && table->columns.len == 1) {
        return DOUBT_SEPARATOR;
    }
    if (token->kind == TOKEN_DASH) {
        bool is_second = !starts_line && token[-1].kind == TOKEN_DASH && table->is_value[i - 1];
        return is_second ? DOUBT_SECOND_DASH : DOUBT_NONE;
    }
    if (token->text.len == 1) {
        return DOUBT_ONE_DIGIT;
    }
    if (token->value > LARGEST_BONUS || token->text.data[0] == '0') {
        return DOUBT_NONE;
    }
    return starts_line && ends_line ? DOUBT_RAISED : DOUBT_SMALL;
}

/* The line that has one number for each column; the largest, if there is a row of bonuses too. */
static bool mark_whole_line(GridValues *table)
{
    size_t best = STR_NOT_FOUND;
    int best_sum = -1;
    for (size_t start = 0; start < table->tokens.len; start = line_end(table->tokens, start)) {
        size_t end = line_end(table->tokens, start);
        int sum = 0;
        for (size_t i = start; i < end; i++) {
            sum += token_is_plain(&table->tokens.items[i]) ? table->tokens.items[i].value : 0;
        }
        if (count_plain(table->tokens, start, end) == table->columns.len && sum > best_sum) {
            best = start;
            best_sum = sum;
        }
    }

    for (size_t i = best; best_sum >= 0 && i < line_end(table->tokens, best); i++) {
        table->is_value[i] = token_is_plain(&table->tokens.items[i]);
    }
    return best_sum >= 0;
}

/* Of the numbers still taken for values, the smallest of the most doubtful; or else the last. */
static size_t least_like_a_value(const GridValues *table)
{
    size_t worst = 0;
    GridAmbiguity worst_doubt = DOUBT_NONE;
    for (size_t i = 0; i < table->tokens.len; i++) {
        if (!table->is_value[i]) {
            continue;
        }
        GridAmbiguity doubt = doubt_of(table, i);
        bool is_smaller = table->tokens.items[i].value < table->tokens.items[worst].value;
        if (doubt < worst_doubt || (doubt == worst_doubt && (is_smaller || doubt == DOUBT_NONE))) {
            worst = i;
            worst_doubt = doubt;
        }
    }
    return worst;
}

static void mark_values(InqReader *reader, GridValues *table)
{
    table->is_value = NEW_ARRAY(reader->arena, bool, table->tokens.len + 1);
    if (mark_whole_line(table)) {
        return;
    }

    for (size_t i = 0; i < table->tokens.len; i++) {
        table->is_value[i] = token_is_plain(&table->tokens.items[i]);
    }
    size_t count = count_plain(table->tokens, 0, table->tokens.len);
    for (; count > table->columns.len; count--) {
        size_t i = least_like_a_value(table);
        const InqGridToken *token = &table->tokens.items[i];
        table->is_value[i] = false;
        if (token->value >= 10 && token->value <= LARGEST_BONUS) {
            diag_warning(reader->diags, inq_reader_span(reader, token->text),
                         "there are too many characteristics, so guessed that %d is a bonus",
                         token->value);
        }
    }
}

static void add_bonus(Tally *tally, const InqGridToken *token, int value, unsigned candidates)
{
    InqReader *reader = tally->reader;
    if (value > LARGEST_BONUS || !candidates) {
        inq_reader_drop(reader, token->text);
    } else if (value > 0) {
        InqBonus bonus = {value, candidates, inq_reader_span(reader, token->text)};
        VEC_PUSH(reader->arena, &tally->bonuses, bonus);
    }
}

/* The columns that a lone bonus may belong to, when `values` of them come before it. */
static unsigned neighbours(const GridValues *table, size_t i, size_t values)
{
    const InqGridToken *token = &table->tokens.items[i];
    bool has_next = i + 1 < table->tokens.len;
    unsigned next = column_bit(table, values);
    unsigned previous = values ? column_bit(table, values - 1) : 0;

    if (has_next && touch(token, token + 1)) {
        return next;
    }
    if (i && touch(token - 1, token)) {
        return previous;
    }
    return next && previous ? next | previous : 0;
}

/* The tokens from `start` to `end` are bonuses that stand together. */
static void add_bonus_row(Tally *tally, const GridValues *table, size_t start, size_t end,
                          size_t values)
{
    unsigned any = 0;
    for (size_t i = 0; i < table->columns.len; i++) {
        any |= column_bit(table, i);
    }

    /* Zeroes and dashes are there to hold places. */
    bool is_positioned = end - start == table->columns.len;
    for (size_t i = start; i < end && table->columns.len > 1; i++) {
        is_positioned |= table->tokens.items[i].value == 0;
    }

    unsigned near = end - start == 1 ? neighbours(table, start, values) : 0;
    unsigned loose = near ? near : any;
    for (size_t i = start; i < end; i++) {
        const InqGridToken *token = &table->tokens.items[i];
        add_bonus(tally, token, token->value, is_positioned ? column_bit(table, i - start) : loose);
    }
}

static void set_value(Tally *tally, const InqGridToken *token, InqStat stat)
{
    InqReader *reader = tally->reader;
    tally->npc->stats[stat] = token->value;
    if (token->value > LARGEST_VALUE) {
        tally->npc->stats[stat] = token->value % 100;
        add_bonus(tally, token, token->value / 100, 1U << stat);
        diag_warning(reader->diags, inq_reader_span(reader, token->text),
                     "guessed that %d is a bonus of %d run into %s %d", token->value,
                     token->value / 100, inq_npc_stats[stat].label, token->value % 100);
    }
}

static void read_table(Tally *tally, GridValues *table)
{
    if (table->columns.len == 0) {
        return;
    }
    mark_values(tally->reader, table);

    size_t values = 0;
    for (size_t i = 0; i < table->tokens.len;) {
        if (table->is_value[i]) {
            set_value(tally, &table->tokens.items[i++], table->columns.items[values++]);
            continue;
        }
        size_t end = i;
        while (end < line_end(table->tokens, i) && !table->is_value[end]) {
            end++;
        }
        add_bonus_row(tally, table, i, end, values);
        i = end;
    }
}

/* How many columns the numbers themselves suggest: ten if there is an Influence. */
static size_t count_columns(InqGridTokens tokens)
{
    size_t wide = 0;
    for (size_t start = 0; start < tokens.len; start = line_end(tokens, start)) {
        size_t end = line_end(tokens, start);
        if (count_plain(tokens, start, end) == FULL_ROW) {
            return FULL_ROW;
        }
        for (size_t i = start; i < end; i++) {
            const InqGridToken *token = &tokens.items[i];
            bool is_second_dash = i > start && token[-1].kind == TOKEN_DASH;
            wide += token->kind == TOKEN_DASH ? !is_second_dash
                                              : token->kind == TOKEN_NUMBER && token->text.len > 1;
        }
    }
    return wide == STAT_COUNT ? STAT_COUNT : FULL_ROW;
}

static size_t last_line_size(InqGridTokens tokens)
{
    size_t start = 0;
    while (line_end(tokens, start) < tokens.len) {
        start = line_end(tokens, start);
    }
    return count_plain(tokens, start, tokens.len);
}

/* One header for all the numbers. If it is broken or missing, the usual order stands in. */
static void read_single_table(Tally *tally, const InqGrid *grid)
{
    Arena *arena = tally->reader->arena;
    GridValues table = {0};
    for (size_t i = 0; i < grid->tokens.len; i++) {
        const InqGridToken *token = &grid->tokens.items[i];
        if (token->kind == TOKEN_NAME) {
            VEC_PUSH(arena, &table.columns, (InqStat)token->value);
        } else {
            VEC_PUSH(arena, &table.tokens, *token);
        }
    }

    size_t numbers = count_plain(table.tokens, 0, table.tokens.len);
    bool has_influence = table.columns.len && VEC_LAST(&table.columns) == STAT_INF;
    bool is_broken = table.columns.len < FULL_ROW + (size_t)has_influence && numbers >= FULL_ROW;
    if (is_broken || table.columns.len > STAT_COUNT) {
        size_t count = has_influence ? STAT_COUNT : count_columns(table.tokens);
        table.columns.len = 0;
        for (InqStat stat = 0; stat < count; stat++) {
            VEC_PUSH(arena, &table.columns, stat);
        }
    }

    /* Influence may be left blank. */
    if (has_influence && table.columns.len == STAT_COUNT &&
        last_line_size(table.tokens) == FULL_ROW && table.tokens.items[0].value <= LARGEST_BONUS) {
        table.columns.len--;
    }

    table.tokens = merge_dashes(arena, table.tokens, table.columns.len);
    read_table(tally, &table);
}

/* Names and numbers take turns: "WS 20, BS 25", or a row of three over a row of three. */
static void read_alternating(Tally *tally, const InqGrid *grid)
{
    Arena *arena = tally->reader->arena;
    bool numbers_lead = VEC_LAST(&grid->tokens).kind == TOKEN_NAME;
    GridValues table = {0};

    for (size_t i = 0; i < grid->tokens.len; i++) {
        const InqGridToken *token = &grid->tokens.items[i];
        bool is_name = token->kind == TOKEN_NAME;
        if (is_name) {
            VEC_PUSH(arena, &table.columns, (InqStat)token->value);
        } else if (numbers_lead || table.columns.len) {
            VEC_PUSH(arena, &table.tokens, *token);
        } else {
            inq_reader_drop(tally->reader, token->text);
        }

        bool turns = i + 1 == grid->tokens.len || (token[1].kind == TOKEN_NAME) != is_name;
        if (turns && is_name == numbers_lead) {
            read_table(tally, &table);
            table = (GridValues){0};
        }
    }
}

InqBonusList inq_grid_read(InqReader *reader, const InqGrid *grid, InqNpc *npc)
{
    size_t headers = 0;
    for (size_t i = 0; i < grid->tokens.len; i++) {
        const InqGridToken *token = &grid->tokens.items[i];
        headers += token->kind == TOKEN_NAME && (i == 0 || token[-1].kind != TOKEN_NAME);
    }

    /* A bonus can fall into the middle of a header, and break it in two. */
    bool has_whole_row = false;
    for (size_t start = 0; start < grid->tokens.len; start = line_end(grid->tokens, start)) {
        size_t end = line_end(grid->tokens, start);
        has_whole_row |=
            count_plain(grid->tokens, start, end) >= FULL_ROW && headers <= MOST_HEADER_PIECES;
    }

    Tally tally = {.reader = reader, .npc = npc};
    if (headers <= 1 || has_whole_row) {
        read_single_table(&tally, grid);
    } else {
        read_alternating(&tally, grid);
    }
    return tally.bonuses;
}
