/* Armour by location: "All 6", "4 All", "Head 4, Arms 3", "Body and Legs 3". */
#include "systems/inq/fields/parse.h"

enum { EVERYWHERE = LOCATION_COUNT, POINTS, MOST_WORDS = 64 };

typedef struct {
    size_t kind; /* a Location, EVERYWHERE or POINTS */
    int points;  /* of a location, once they are known */
    Str text;
    Str gap; /* between the word before and this one */
    bool is_used;
} Word;

typedef VEC(Word) WordList;

static WordList find_words(InqReader *reader, Str text)
{
    WordList words = {0};
    Match match = {0};
    size_t end = 0;

    while (words.len < MOST_WORDS && scan_next(&reader->scanner, P_ARMOUR_TOKEN, text, &match)) {
        size_t kind = inq_match_choice(&match, POINTS);
        Word word = {.kind = kind,
                     .points = kind == POINTS ? inq_number_of(match.group[POINTS + 1]) : NPC_ABSENT,
                     .text = match.group[0],
                     .gap = str_slice(text, end, match.start)};
        VEC_PUSH(reader->arena, &words, word);
        end = match.end;
    }
    return words;
}

/* Passes points from one word to its neighbour, if only punctuation stands between them. */
static void pass_points(InqReader *reader, Word *from, Word *to, Str gap)
{
    InqPattern link = from->kind == POINTS ? P_ARMOUR_LINK : P_ARMOUR_JOIN;
    bool is_free = to->kind != POINTS && to->points == NPC_ABSENT && from->points != NPC_ABSENT;
    if (is_free && inq_reader_has(reader, link, gap)) {
        to->points = from->points;
        to->is_used = true;
        from->is_used = true;
    }
}

/* Whether it reads "4 Head, 3 Arms": a number comes first, and none is left for the end. */
static bool points_lead(InqReader *reader, WordList words)
{
    size_t leading = 0;
    size_t trailing = 0;
    for (size_t i = 1; i < words.len; i++) {
        bool is_number = words.items[i].kind == POINTS;
        if (is_number != (words.items[i - 1].kind == POINTS) &&
            inq_reader_has(reader, P_ARMOUR_LINK, words.items[i].gap)) {
            leading += !is_number;
            trailing += is_number;
        }
    }
    return leading > trailing;
}

/* "All 4 except head and arms" leaves those bare. */
static void clear_exceptions(InqReader *reader, WordList words)
{
    bool is_excepted = false;
    for (size_t i = 0; i < words.len; i++) {
        Word *word = &words.items[i];
        is_excepted = inq_reader_has(reader, P_ARMOUR_EXCEPTION, word->gap) ||
                      (is_excepted && inq_reader_has(reader, P_ARMOUR_JOIN, word->gap));
        if (is_excepted && word->kind < EVERYWHERE && !word->is_used) {
            word->points = 0;
            word->is_used = true;
        }
    }
}

static void pair_words(InqReader *reader, WordList words)
{
    if (points_lead(reader, words)) {
        for (size_t i = 1; i < words.len; i++) {
            pass_points(reader, &words.items[i - 1], &words.items[i], words.items[i].gap);
        }
        return;
    }
    for (size_t i = words.len; i-- > 1;) {
        pass_points(reader, &words.items[i], &words.items[i - 1], words.items[i].gap);
    }
}

/* A named location wins over "All". Returns whether there was any. */
static bool set_points(InqReader *reader, WordList words, Span span, InqNpc *npc)
{
    int points[EVERYWHERE + 1] = {0};
    bool is_given[EVERYWHERE + 1] = {0};
    bool has_any = false;

    for (size_t i = 0; i < words.len; i++) {
        const Word *word = &words.items[i];
        if (word->kind == POINTS || !word->is_used) {
            continue;
        }
        if (!is_given[word->kind]) {
            points[word->kind] = word->points;
        } else if (points[word->kind] != word->points) {
            diag_warning(reader->diags, span, "Armour gives '" STR_FMT "' twice; kept %d, not %d",
                         STR_ARG(word->text), points[word->kind], word->points);
        }
        is_given[word->kind] = true;
        has_any = true;
    }

    for (InqLocation at = 0; has_any && at < LOCATION_COUNT; at++) {
        npc->armour[at] = points[is_given[at] ? at : EVERYWHERE];
    }
    return has_any;
}

static void set_everywhere(InqNpc *npc, int points)
{
    for (InqLocation at = 0; at < LOCATION_COUNT; at++) {
        npc->armour[at] = points;
    }
}

/* A location's word before any number is part of the name: "Mesh body glove". */
static const Word *first_unused(WordList words)
{
    bool after_number = false;
    for (size_t i = 0; i < words.len; i++) {
        after_number |= words.items[i].kind == POINTS;
        if (after_number && !words.items[i].is_used) {
            return &words.items[i];
        }
    }
    return NULL;
}

/* Returns whether it raised no doubt. */
static bool read_points(InqReader *reader, WordList words, Span span, InqNpc *npc)
{
    bool has_locations = set_points(reader, words, span, npc);
    const Word *unused = first_unused(words);
    Diag *diag = NULL;

    if (has_locations && unused) {
        diag = diag_warning(reader->diags, span, "could not place '" STR_FMT "' in Armour",
                            STR_ARG(unused->text));
    } else if (unused) {
        set_everywhere(npc, unused->points);
        npc->is_armour_assumed = true;
        diag = diag_warning(reader->diags, span,
                            "Armour names no location, so guessed that %d is for all of them",
                            unused->points);
    } else if (!has_locations) {
        diag = diag_warning(reader->diags, span, "Armour gives no armour points");
    }
    if (diag) {
        diag_hint(diag, "write them as (All 4) or (Head 4, Arms 3, Body 5, Legs 3)");
    }
    return !diag;
}

/* "Flak (Body 3) or carapace (All 5)" and "Body 4+2" may be a choice or a sum. */
static void check_layers(InqReader *reader, Str text, Span span)
{
    if (inq_reader_has(reader, P_ARMOUR_LAYERS, text)) {
        Diag *diag = diag_warning(
            reader->diags, span, "Armour seems to give a choice or a sum, which is not worked out");
        diag_hint(diag, "write one total for each location, as (Head 4, Arms 3, Body 5, Legs 3)");
    }
}

static Str name_of(InqReader *reader, Str text, WordList words)
{
    Str name;
    Str rest;
    str_cut(text, '(', &name, &rest);
    for (size_t i = 0; i < words.len; i++) {
        if (words.items[i].is_used) {
            name = str_slice(name, 0, (size_t)(words.items[i].text.data - text.data));
            break;
        }
    }
    return inq_tidy_value(reader, name);
}

Str inq_parse_armour(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    StrList entries = {0};
    Str rest = inq_entries_split(reader, section->text, &entries);
    for (size_t i = 0; i < entries.len; i++) {
        entries.items[i] = inq_tidy_value(reader, entries.items[i]);
    }
    Str text = inq_tidy_value(reader, str_join(reader->arena, entries, STR(", ")));
    Str plain =
        inq_reader_replace(reader, P_ARMOUR_LIMBS, inq_tidy_signs(reader, text), "arms/legs");
    WordList words = find_words(reader, plain);
    pair_words(reader, words);
    clear_exceptions(reader, words);

    npc->armour_text = text;
    npc->armour_name = name_of(reader, plain, words);
    if (inq_reader_has(reader, P_NONE, npc->armour_name)) {
        npc->armour_name = STR("");
        if (!first_unused(words) && !set_points(reader, words, section->span, npc)) {
            set_everywhere(npc, 0);
            return rest;
        }
    }
    if (inq_reader_has(reader, P_NO_ARMOUR, plain)) {
        set_everywhere(npc, 0);
    } else if (read_points(reader, words, section->span, npc)) {
        check_layers(reader, plain, section->span);
    }

    /* "Armour (Machine): All 7" */
    Str before;
    Str aside;
    if (npc->armour_name.len == 0 && str_cut(section->label, '(', &before, &aside)) {
        npc->armour_name = inq_tidy_value(reader, str_slice(aside, 0, aside.len - 1));
        npc->armour_text = str_format(reader->arena, STR_FMT " (" STR_FMT ")",
                                      STR_ARG(npc->armour_name), STR_ARG(text));
    }
    return rest;
}
