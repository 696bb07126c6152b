/* Decks of cards: those of saved queries, and those that the `cards` command asks for. */
#include "base/file.h"
#include "site/print/reprint.h"
#include "site/print/run.h"

typedef struct {
    Str title;
    Span span;
    ArticleList articles;
} Deck;

static const Deck *deck_of(const PrintRun *run, const Selection *selection, Job *job,
                           Hasher *hasher)
{
    Deck *deck = NEW(job->arena, Deck);
    deck->title = selection->title;
    deck->span = selection_span(selection);
    for (size_t i = 0; i < selection->records.len; i++) {
        VEC_PUSH(job->arena, &deck->articles,
                 run_article(run, selection->records.items[i], selection->focus, job, hasher));
    }
    return deck;
}

static CardOptions card_options(const PrintRun *run, const Deck *deck)
{
    return (CardOptions){
        .size = run->options.sheet.card,
        .least_size = run->options.least_size,
        .backs = run->options.sheet.backs != BACKS_NONE,
        .deck_title = deck->title,
    };
}

/* `printed` holds the fingerprints of the cards to leave out. */
static DeckTally write_deck(Buf *out, const PrintRun *run, const Deck *deck, const Map *printed,
                            Job *job)
{
    static const char *const duplex_names[] = {[BACKS_LONG_EDGE] = "DuplexFlipLongEdge",
                                               [BACKS_SHORT_EDGE] = "DuplexFlipShortEdge",
                                               [BACKS_FOLD] = "Simplex"};

    Typesetting typesetting = run_typesetting(run, job);
    CardOptions options = card_options(run, deck);
    CardList cards = {0};
    for (size_t i = 0; i < deck->articles.len; i++) {
        cards_add(&typesetting, &cards, &deck->articles.items[i], &options);
    }

    size_t all = cards.len;
    Document document = {
        .title = deck->title,
        .for_cutting = true,
        .duplex = duplex_names[run->options.sheet.backs],
        .memo = reprint_sift(job->arena, &cards, printed),
    };
    document.pages = sheets_impose(&typesetting, cards, &run->options.sheet);
    run_write(out, run, &document, deck->span, job);
    return (DeckTally){
        .cards = cards.len, .unchanged = all - cards.len, .pages = document.pages.len};
}

static const void *view_deck(const Output *output, Job *job, Hasher *hasher)
{
    const Selection *selection = output->subject;
    hasher_add(hasher, selection->title);
    return deck_of(output->context, selection, job, hasher);
}

static void render_deck(Buf *out, const Output *output, const void *view, Job *job)
{
    write_deck(out, output->context, view, &(Map){0}, job);
}

void deck_plan(Plan *plan, Press *press, const Selection *selection, Diags *diags)
{
    Arena *arena = press->site->arena;
    const PrintRun *run = run_for_selection(press, MEDIUM_CARD, selection, diags);
    if (run) {
        Str path = str_format(arena, "cards/" STR_FMT ".pdf", STR_ARG(selection->slug));
        Output output = run_output(run, path, OUTPUT_CARDS, selection);
        output.view = view_deck;
        output.render = render_deck;
        VEC_PUSH(arena, &plan->outputs, output);
    }
}

DeckTally press_save_deck(Press *press, const DeckOrder *order, Diags *diags)
{
    Job job = {.arena = arena_child(press->site->arena), .diags = diags};
    PrintRun *run = run_new(press, MEDIUM_CARD, &order->settings, diags);
    Map printed = {0};
    if (!run || !run_load_formatters(run, order->selection->records, diags) ||
        (order->earlier && !reprint_read(job.arena, order->earlier, &printed, diags))) {
        return (DeckTally){0};
    }

    Buf out = buf_new(job.arena);
    const Deck *deck = deck_of(run, order->selection, &job, NULL);
    DeckTally tally = write_deck(&out, run, deck, &printed, &job);
    if (!diags->errors) {
        file_save(order->path, buf_str(&out), diags);
    }
    return tally;
}

static void note_fit(const Article *article, const Selection *selection, CardFit fit, Diags *diags)
{
    if (fit.cards > 1) {
        Diag *diag =
            diag_note(diags, article->span,
                      "'" STR_FMT "' takes %zu cards at %.4g pt in the deck '" STR_FMT "'",
                      STR_ARG(article->name), fit.cards, fit.type_size, STR_ARG(selection->slug));
        diag_hint(diag, "a shorter card_text would replace its description on cards");
    } else if (fit.shrank) {
        diag_note(diags, article->span, "'" STR_FMT "' shrank to %.4g pt in the deck '" STR_FMT "'",
                  STR_ARG(article->name), fit.type_size, STR_ARG(selection->slug));
    }
}

static void note_deck(const PrintRun *run, const Selection *selection, Diags *diags)
{
    Job job = {.arena = arena_new(), .diags = diags};
    const Deck *deck = deck_of(run, selection, &job, NULL);
    Typesetting typesetting = run_typesetting(run, &job);
    CardOptions options = card_options(run, deck);

    CardList cards = {0};
    for (size_t i = 0; i < deck->articles.len; i++) {
        const Article *article = &deck->articles.items[i];
        note_fit(article, selection, cards_add(&typesetting, &cards, article, &options), diags);
    }
    arena_free(job.arena);
}

void press_note_cards(Press *press, Diags *diags)
{
    const SelectionList *selections = &press->site->selections;
    for (size_t i = 0; i < selections->len; i++) {
        const Selection *selection = &selections->items[i];
        const PrintRun *run = selection->wants & WANTS_CARDS
                                  ? run_for_selection(press, MEDIUM_CARD, selection, diags)
                                  : NULL;
        if (run) {
            note_deck(run, selection, diags);
        }
    }
}
