/* Decks of cards: those of saved queries, and those that the `cards` command asks for. */
#include "base/os/file.h"
#include "site/print/articles.h"
#include "site/print/reprint.h"

typedef struct {
    Str title;
    Span span;
    ArticleList articles; /* one for each entry of the selection, and then any licence */
} Deck;

static const Deck *deck_of(const PrintRun *run, const Selection *selection, Job *job,
                           Hasher *hasher)
{
    Deck *deck = NEW(job->arena, Deck);
    deck->title = selection->title;
    deck->span = selection_span(selection);
    for (size_t i = 0; i < selection->entries.len; i++) {
        VEC_PUSH(job->arena, &deck->articles,
                 run_article(run, &selection->entries.items[i], selection->caster, job, hasher));
    }

    Article licence = article_of_licence(run, true, job, hasher);
    if (licence.document && deck->articles.len) {
        VEC_PUSH(job->arena, &deck->articles, licence);
    }
    return deck;
}

static CardOptions card_options(const PrintRun *run, const Deck *deck)
{
    bool backs = run->options.sheet.backs != BACKS_NONE;
    return (CardOptions){
        .size = run->options.sheet.card,
        .least_size = run->options.least_size,
        .theme_limits_shrinking = !run->options.least_size_given,
        .safe = run->options.safe,
        .backs = backs,
        .text_on_backs = backs && run->options.overflow == OVERFLOW_BACK,
        .deck_title = deck->title,
    };
}

/* A deck on its way into a PDF, a sheet at a time. */
typedef struct {
    const PrintRun *run;
    Typesetting typesetting;
    PdfWriter *writer;
    CardList waiting; /* for the sheet to fill */
    DeckCounts tally;
} DeckBuilder;

static void write_sheet(DeckBuilder *builder)
{
    Arena *scratch = arena_new();
    SheetOptions options = builder->run->options.sheet;
    options.empty_message = labels_text(builder->run->printer->site->labels, "print.no_cards");
    FrameList pages = sheet_impose(&builder->typesetting, scratch, builder->waiting, &options);
    for (size_t i = 0; i < pages.len; i++) {
        writer_add_page(builder->writer, &pages.items[i]);
    }
    builder->tally.pages += pages.len;
    builder->tally.cards += builder->waiting.len;
    builder->waiting.len = 0;
    arena_free(scratch);
}

static void deal_cards(DeckBuilder *builder, CardList cards, Reprint *reprint)
{
    SheetGrid grid = sheet_grid(&builder->run->options.sheet);

    for (size_t i = 0; i < cards.len; i++) {
        if (reprint_needs(reprint, &cards.items[i])) {
            VEC_PUSH(builder->typesetting.arena, &builder->waiting, cards.items[i]);
        } else {
            builder->tally.unchanged++;
        }
        if (builder->waiting.len == grid.columns * grid.rows) {
            write_sheet(builder);
        }
    }
}

static DeckCounts write_deck(Buf *out, const PrintRun *run, const Deck *deck, Reprint *reprint,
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
    DeckBuilder builder = {.run = run, .typesetting = run_typesetting(run, job)};
    builder.writer = run_writer(run, document, job);

    Arena *frames = arena_new();
    CardOptions options = card_options(run, deck);
    for (size_t i = 0; i < deck->articles.len; i++) {
        const Article *article = &deck->articles.items[i];
        deal_cards(&builder,
                   cards_of_article(&builder.typesetting, frames, article, &options).cards,
                   reprint);
        if (!builder.waiting.len) {
            arena_reset(frames);
        }
    }
    if (builder.waiting.len || !builder.tally.pages) {
        write_sheet(&builder);
    }
    arena_free(frames);

    writer_add_memo(builder.writer, reprint_finish(reprint));
    writer_finish(builder.writer, out, job->diags);
    return builder.tally;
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

const PdfType deck_pdf_type = {MEDIUM_CARD, OUTPUT_CARDS, view_deck, render_deck};

DeckCounts printer_save_deck(Printer *printer, const DeckRequest *order, Diags *diags)
{
    Job job = {.arena = arena_child(printer->site->arena), .diags = diags};
    PrintRun *run = run_new(printer, MEDIUM_CARD, &order->settings, diags);
    Reprint reprint = reprint_new(job.arena);
    if (!run || !run_load_formatters(run, order->selection->records, diags) ||
        (order->earlier && !reprint_read(&reprint, order->earlier, diags))) {
        return (DeckCounts){0};
    }

    Buf out = buf_new(job.arena);
    const Deck *deck = deck_of(run, order->selection, &job, NULL);
    DeckCounts tally = write_deck(&out, run, deck, &reprint, &job);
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
    for (size_t i = 0; i < selection->entries.len; i++) {
        const Article *article = &deck->articles.items[i];
        note_fit(article, selection, cards_of_article(&typesetting, scratch, article, &options),
                 diags);
        arena_reset(scratch);
    }
    arena_free(job.arena);
}

void printer_note_cards(Printer *printer, Diags *diags)
{
    const SelectionList *selections = &printer->site->selections;
    for (size_t i = 0; i < selections->len; i++) {
        const Selection *selection = &selections->items[i];
        const PrintRun *run = selection->wants & WANTS_CARDS
                                  ? run_for_selection(printer, MEDIUM_CARD, selection, diags)
                                  : NULL;
        if (run) {
            note_deck(run, selection, diags);
        }
    }
}
