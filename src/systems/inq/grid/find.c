/* Finds the characteristics in the text, in whatever shape they were pasted. */
#include "systems/inq/grid/grid.h"

enum { GROUP_BRACKETED = STAT_COUNT + 1, GROUP_NUMBER };
enum { FULL_ROW = STAT_INF, HALF_ROW = 5, MOST_TOKENS = 80, WIDEST_GAP = 200, PANEL_REACH = 400 };

static InqGridToken token_of(const InqReader *reader, const Match *match)
{
    InqGridToken token = {.kind = TOKEN_DASH,
                          .text = match->group[0],
                          .line = inq_reader_line_at(reader, match->start)};
    size_t stat = inq_match_choice(match, STAT_COUNT);

    if (stat < STAT_COUNT) {
        token.kind = TOKEN_NAME;
        token.value = (int)stat;
    } else if (match->group[GROUP_BRACKETED].data) {
        token.kind = TOKEN_BRACKETED;
        token.value = inq_number_of(match->group[GROUP_BRACKETED]);
    } else if (match->group[GROUP_NUMBER].data) {
        token.kind = TOKEN_NUMBER;
        token.value = inq_number_of(match->group[GROUP_NUMBER]);
    }
    return token;
}

static size_t end_of(const InqReader *reader, const InqGridToken *token)
{
    return inq_reader_offset(reader, token->text) + token->text.len;
}

static bool is_gap(InqReader *reader, size_t from, size_t to)
{
    return to <= from || (to - from <= WIDEST_GAP &&
                          inq_reader_has(reader, P_GRID_GAP, str_slice(reader->text, from, to)));
}

static void skip_tokens(InqGridTokens *run, size_t count)
{
    run->items += count;
    run->len -= count;
}

/* Whether the first token is the Wounds that a boxed panel prints after its title. */
static bool starts_with_wounds(InqReader *reader, InqGridTokens run)
{
    size_t start = inq_reader_offset(reader, run.items[0].text);
    Str before = str_slice(reader->text, start > PANEL_REACH ? start - PANEL_REACH : 0, start);
    return run.items[0].kind == TOKEN_NUMBER && run.items[1].line != run.items[0].line &&
           inq_reader_has(reader, P_ENDS_WITH_TIER, before) &&
           inq_reader_has(reader, P_PANEL_MOVEMENT,
                          str_slice(reader->text, start, start + PANEL_REACH));
}

/* Numbers at the end of a line of other text, as in "Wounds: 12", belong to that text. */
static void trim_start(InqReader *reader, InqGridTokens *run)
{
    const InqGridToken *first = &run->items[0];
    if (is_gap(reader, reader->lines.items[first->line].start,
               inq_reader_offset(reader, first->text))) {
        skip_tokens(run, starts_with_wounds(reader, *run));
        return;
    }

    size_t on_line = 0;
    while (on_line < run->len && run->items[on_line].line == first->line) {
        on_line++;
    }
    size_t before_name = 0;
    while (before_name < on_line && run->items[before_name].kind != TOKEN_NAME) {
        before_name++;
    }

    bool is_pair = on_line == 2 && before_name == 0 && token_is_plain(&run->items[1]);
    if (on_line <= 2 && !is_pair) {
        skip_tokens(run, on_line);
    } else if (before_name < FULL_ROW) {
        skip_tokens(run, before_name);
    }
}

/* So does a word or number at the start of one, as in "Strength of the Pack:". */
static void trim_end(InqReader *reader, InqGridTokens *run)
{
    const InqGridToken *last = &VEC_LAST(run);
    Str line = inq_reader_line(reader, last->line);
    if (is_gap(reader, end_of(reader, last), inq_reader_offset(reader, line) + line.len)) {
        return;
    }
    if (last->kind == TOKEN_NAME || last[-1].line != last->line) {
        run->len--;
    }
}

static bool is_grid(InqGridTokens run)
{
    size_t names = 0;
    size_t values = 0;
    size_t wide = 0;
    for (size_t i = 0; i < run.len; i++) {
        names += run.items[i].kind == TOKEN_NAME;
        values += token_is_plain(&run.items[i]);
        wide += run.items[i].kind == TOKEN_NUMBER && run.items[i].text.len > 1;
    }
    return names >= HALF_ROW ? values >= HALF_ROW : values >= FULL_ROW && wide >= HALF_ROW - 1;
}

static bool take_run(InqReader *reader, InqGridTokens run, InqGrid *grid)
{
    if (run.len < FULL_ROW || run.len > MOST_TOKENS) {
        return false;
    }
    trim_end(reader, &run);
    trim_start(reader, &run);
    if (!is_grid(run)) {
        return false;
    }

    grid->tokens = run;
    grid->text = str_slice(reader->text, inq_reader_offset(reader, run.items[0].text),
                           end_of(reader, &VEC_LAST(&run)));
    return true;
}

bool inq_grid_find(InqReader *reader, size_t from, InqGrid *grid)
{
    InqGridTokens run = {0};
    Match match = {.end = from};
    size_t end = from;

    while (scan_next(&reader->scanner, P_GRID_TOKEN, reader->text, &match)) {
        InqGridToken token = token_of(reader, &match);
        bool is_in_field = reader->lines.items[token.line].label.len;
        if (run.len && (is_in_field || !is_gap(reader, end, match.start))) {
            if (take_run(reader, run, grid)) {
                return true;
            }
            run.len = 0;
        }
        if (run.len <= MOST_TOKENS && !is_in_field) {
            VEC_PUSH(reader->arena, &run, token);
        }
        end = match.end;
    }
    return take_run(reader, run, grid);
}
