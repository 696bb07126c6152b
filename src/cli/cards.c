/* spellpress cards: a deck of the records that match, ready to cut. */
#include "base/os/file.h"
#include "base/os/path.h"
#include "cli/caster_options.h"
#include "cli/command.h"
#include "site/print/options.h"
#include "site/print/printer.h"

/* The options that are print settings, by their keys in site.conf. */
static const struct {
    const char *option;
    const char *key;
} setting_options[] = {
    {"--paper", "paper"},        {"--size", "size"},         {"--backs", "backs"},
    {"--marks", "marks"},        {"--bleed", "bleed"},       {"--offset", "offset"},
    {"--ruler", "ruler"},        {"--min-size", "min_size"}, {"--theme", "print_theme"},
    {"--safe", "safe"},          {"--sides", "sides"},       {"--overflow", "overflow"},
    {"--format", "card_format"},
};

static ConfEntry entry_of(const Invocation *call, const char *option, const char *key)
{
    return (ConfEntry){.key = str_from(key), .value = command_value(call, option)};
}

/* False after reporting a bad value as misuse. */
static bool read_settings(Invocation *call, ConfEntries *settings)
{
    for (size_t i = 0; i < COUNT_OF(setting_options); i++) {
        const char *option = setting_options[i].option;
        if (!command_has(call, option)) {
            continue;
        }
        VEC_PUSH(call->arena, settings, entry_of(call, option, setting_options[i].key));

        PrintOptions options = print_options_default();
        Diags *found = diags_new(call->arena);
        if (!print_options_read(&options, *settings, found)) {
            command_misuse(call, "%s cannot be '" STR_FMT "': " STR_FMT, option,
                           STR_ARG(command_value(call, option)),
                           STR_ARG(found->list.items[0]->hint));
            return false;
        }
    }
    return true;
}

static Selection select_records(Invocation *call, const Site *site, const Query *query,
                                const Caster *caster)
{
    Selection selection = {.title = site->settings->title, .caster = caster};
    const Source *title = command_source(call, "title", command_value(call, "--title"));
    if (title && title->text.len) {
        selection.title = title->text;
    }

    EvalContext eval = {.arena = call->arena, .diags = call->diags};
    RecordList records = query_select(query, site->library->records, &eval);
    if (!records.len) {
        diag_warning(call->diags, (Span){0}, "the query matches nothing");
    }

    ConfEntry sort = entry_of(call, "--sort", "sort");
    if (!sort.value.len && caster) {
        sort.value = STR("level");
    }
    selection_arrange(call->arena, &selection, site->library, records, &sort, &(ConfEntry){0},
                      call->diags);
    return selection;
}

static void save_sheet(Invocation *call, Printer *printer, const DeckRequest *order)
{
    size_t pages = printer_save_sheet(printer, order, call->diags);
    if (!call->diags->errors) {
        command_print(call, str_format(call->arena, STR_FMT ": %zu page%s\n", STR_ARG(order->path),
                                       pages, pages == 1 ? "" : "s"));
    }
}

static void save_deck(Invocation *call, Printer *printer, const DeckRequest *order)
{
    DeckCounts tally = printer_save_deck(printer, order, call->diags);
    if (call->diags->errors) {
        return;
    }

    Buf out = buf_new(call->arena);
    buf_format(&out, STR_FMT ": %zu card%s on %zu page%s", STR_ARG(order->path), tally.cards,
               tally.cards == 1 ? "" : "s", tally.pages, tally.pages == 1 ? "" : "s");
    if (order->earlier) {
        buf_format(&out, ", %zu unchanged", tally.unchanged);
    }
    buf_add_char(&out, '\n');
    command_print(call, buf_str(&out));
}

static Status run(Invocation *call)
{
    DeckRequest order = {.path = command_value(call, "-o")};
    if (!order.path.len) {
        return command_misuse(call, "say where the deck goes with -o FILE");
    }
    if (path_has_extension(order.path, "png|jpg|jpeg|tif|tiff|webp|gif|bmp|svg|avif")) {
        return command_misuse(call, "a deck is a PDF; for pictures, write -o deck.pdf and then run "
                                    "'pdftoppm -r 300 -png deck.pdf card'");
    }
    if (!read_settings(call, &order.settings)) {
        return STATUS_USAGE;
    }
    if (command_has(call, "--changed-since")) {
        order.earlier = file_load(call->arena, command_value(call, "--changed-since"), call->diags);
    }

    SecretsMode passages = command_has(call, "--secrets") ? SECRETS_MARKED : SECRETS_HIDDEN;
    const Site *site = command_site_showing(call, passages);
    const Query *query = site ? command_query(call, site, call->operands.items[0]) : NULL;
    Printer *printer =
        query ? printer_open(site, installed_fonts_new(call->arena), 1, call->diags) : NULL;
    if (!printer) {
        return STATUS_FAILED;
    }

    const Caster *caster = NULL;
    if (!caster_options_read(call, site, query, &caster)) {
        return STATUS_USAGE;
    }

    Selection selection = select_records(call, site, query, caster);
    order.selection = &selection;
    if (command_has(call, "--sheet")) {
        save_sheet(call, printer, &order);
    } else {
        save_deck(call, printer, &order);
    }
    return call->diags->errors ? STATUS_FAILED : STATUS_OK;
}

const Command cards_command = {
    .name = "cards",
    .operands = "QUERY",
    .summary = "Make a deck of cards of the records that match a query",
    .options = OPTIONS(
        SITE_OPTION, {"-o", "FILE", "the PDF to write"},
        {"--paper", "PAPER", "a4 (default), letter, 6x9in, or card: one a page"},
        {"--size", "SIZE", "poker (default), bridge, tarot, 3x5, or WxHmm"},
        {"--backs", "HOW", "none (default), long-edge, short-edge or fold"},
        {"--sides", "SIDES", "both (default), or only the fronts or the backs"},
        {"--marks", "MARKS", "crop (default), lines or none"},
        {"--bleed", "MM", "colour beyond the cut, such as 2mm (default: 0)"},
        {"--safe", "MM", "how far inside the cut all text stays"},
        {"--offset", "X,Y", "move the backs right and down, in mm"},
        {"--ruler", "yes|no", "a ruler to check the printer's scale (default: yes)"},
        {"--min-size", "PT", "the smallest type before text continues (default: 6.5)"},
        {"--overflow", "WHERE", "long text goes on more cards (default), or the back"},
        {"--format", "NAME", "a formatter in templates/ for these cards"},
        {"--theme", "NAME", "a theme such as low-ink"},
        {"--sort", "FACTS", "the order (default: name; for one class, level)"},
        {"--title", "TEXT", "the deck's title (default: the site's)"},
        {"--secrets", NULL, "print secret passages and fields too"},
        {"--changed-since", "FILE", "only the cards that differ from this deck's"}, CASTER_OPTIONS,
        {"--sheet", NULL, "a sheet of the spells by level, in place of cards"}),
    .examples = EXAMPLES("spellpress cards 'is wizard & wizard level <= 2' -o wizard.pdf",
                         "spellpress cards '#sl_druid#' -o druid.pdf --paper letter --backs fold",
                         "spellpress cards '#sl_druid#' -o new.pdf --changed-since druid.pdf"),
    .run = run,
};
