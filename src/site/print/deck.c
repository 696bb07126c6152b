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

/* A deck on its way into a PDF, a sheet at a time. */
typedef struct {
    const PrintRun *run;
    Typesetting typesetting;
    Writer *writer;
    CardList waiting; /* for the sheet to fill */
    DeckTally tally;
} Dealer;

static void write_sheet(Dealer *dealer)
{
    Arena *scratch = arena_new();
    FrameList pages =
        sheet_impose(&dealer->typesetting, scratch, dealer->waiting, &dealer->run->options.sheet);
    for (size_t i = 0; i < pages.len; i++) {
        writer_add_page(dealer->writer, &pages.items[i]);
    }
    dealer->tally.pages += pages.len;
    dealer->tally.cards += dealer->waiting.len;
    dealer->waiting.len = 0;
    arena_free(scratch);
}

static void deal_cards(Dealer *dealer, CardList cards, Reprint *reprint)
{
    SheetGrid grid = sheet_grid(&dealer->run->options.sheet);

    for (size_t i = 0; i < cards.len; i++) {
        if (reprint_needs(reprint, &cards.items[i])) {
            VEC_PUSH(dealer->typesetting.arena, &dealer->waiting, cards.items[i]);
        } else {
            dealer->tally.unchanged++;
        }
        if (dealer->waiting.len == grid.columns * grid.rows) {
            write_sheet(dealer);
        }
    }
}

static DeckTally write_deck(Buf *out, const PrintRun *run, const Deck *deck, Reprint *reprint,
                            Job *job)
{
    static const char *const duplex_names[] = {[BACKS_LONG_EDGE] = "DuplexFlipLongEdge",
                                               [BACKS_SHORT_EDGE] = "DuplexFlipShortEdge",
                                               [BACKS_FOLD] = "Simplex"};

    Document document = {
        .title = deck->title,
        .span = deck->span,
        .for_cutting = true,
        .duplex = duplex_names[run->options.sheet.backs],
    };
    Dealer dealer = {.run = run, .typesetting = run_typesetting(run, job)};
    dealer.writer = run_writer(run, document, job);

    Arena *frames = arena_new();
    CardOptions options = card_options(run, deck);
    for (size_t i = 0; i < deck->articles.len; i++) {
        const Article *article = &deck->articles.items[i];
        deal_cards(&dealer, cards_of_article(&dealer.typesetting, frames, article, &options).cards,
                   reprint);
        if (!dealer.waiting.len) {
            arena_reset(frames);
        }
    }
    if (dealer.waiting.len || !dealer.tally.pages) {
        write_sheet(&dealer);
    }
    arena_free(frames);

    writer_add_memo(dealer.writer, reprint_finish(reprint));
    writer_finish(dealer.writer, out, job->diags);
    return dealer.tally;
}

static const void *view_deck(const Output *output, Job *job, Hasher *hasher)
{
    const Selection *selection = output->subject;
    hasher_add(hasher, selection->title);
    return deck_of(output->context, selection, job, hasher);
}

static void render_deck(Buf *out, const Output *output, const void *view, Job *job)
{
    Reprint reprint = reprint_new(job->arena);
    write_deck(out, output->context, view, &reprint, job);
}

const Product deck_product = {MEDIUM_CARD, OUTPUT_CARDS, view_deck, render_deck};

DeckTally press_save_deck(Press *press, const DeckOrder *order, Diags *diags)
{
    Job job = {.arena = arena_child(press->site->arena), .diags = diags};
    PrintRun *run = run_new(press, MEDIUM_CARD, &order->settings, diags);
    Reprint reprint = reprint_new(job.arena);
    if (!run || !run_load_formatters(run, order->selection->records, diags) ||
        (order->earlier && !reprint_read(&reprint, order->earlier, diags))) {
        return (DeckTally){0};
    }

    Buf out = buf_new(job.arena);
    const Deck *deck = deck_of(run, order->selection, &job, NULL);
    DeckTally tally = write_deck(&out, run, deck, &reprint, &job);
    if (!diags->errors) {
        file_save(order->path, buf_str(&out), diags);
    }
    return tally;
}

static void note_fit(const Article *article, const Selection *selection, CardSet set, Diags *diags)
{
    if (set.cards.len > 1) {
        Diag *diag = diag_note(diags, article->span,
                               "'" STR_FMT "' takes %zu cards at %.4g pt in the deck '" STR_FMT "'",
                               STR_ARG(article->name), set.cards.len, set.type_size,
                               STR_ARG(selection->slug));
        diag_hint(diag, "a shorter card_text would replace its description on cards");
    } else if (set.shrank) {
        diag_note(diags, article->span, "'" STR_FMT "' shrank to %.4g pt in the deck '" STR_FMT "'",
                  STR_ARG(article->name), set.type_size, STR_ARG(selection->slug));
    }
}

static void note_deck(const PrintRun *run, const Selection *selection, Diags *diags)
{
    Job job = {.arena = arena_new(), .diags = diags};
    const Deck *deck = deck_of(run, selection, &job, NULL);
    Typesetting typesetting = run_typesetting(run, &job);
    CardOptions options = card_options(run, deck);

    Arena *scratch = arena_child(job.arena);
    for (size_t i = 0; i < deck->articles.len; i++) {
        const Article *article = &deck->articles.items[i];
        note_fit(article, selection, cards_of_article(&typesetting, scratch, article, &options),
                 diags);
        arena_reset(scratch);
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
