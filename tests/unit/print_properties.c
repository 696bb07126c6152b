/* Whatever the document, no word is lost, leaves its card or page, or lands on another. */
#include "support/unit.h"

#include "pdf/document/card.h"
#include "pdf/document/page.h"
#include "support/frames.h"

enum { ROUNDS = 60, DEEPEST = 3 };

typedef struct {
    Arena *arena;
    uint64_t seed;
    Map words; /* each is unique; to the bits of its bytes that have been seen */
} Author;

static size_t below(Author *author, size_t bound)
{
    return random_below(&author->seed, bound);
}

static void add_words(Author *author, Node *parent, size_t most)
{
    static const char *const stems[] = {
        "a",      "salt",
        "office", "incomprehensible",
        "Огонь",  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    static const NodeKind looks[] = {NODE_BOLD, NODE_ITALIC, NODE_SUPERSCRIPT, NODE_UNDERLINE};

    Arena *arena = author->arena;
    for (size_t count = 1 + below(author, most); count > 0; count--) {
        const char *stem = stems[below(author, COUNT_OF(stems) - (below(author, 8) > 0))];
        Str word = str_format(arena, "%s%zu", stem, author->words.entries.len);
        map_put(arena, &author->words, word, NEW(arena, uint64_t));

        size_t look = below(author, 30);
        node_add_text(arena, look < COUNT_OF(looks) ? node_add(arena, parent, looks[look]) : parent,
                      word);
        node_add_text(arena, parent, below(author, 30) ? STR(" ") : STR("\n"));
    }
}

static void add_blocks(Author *author, Node *parent, size_t most, int depth);

static void add_table(Author *author, Node *parent, int depth)
{
    Node *table = node_add(author->arena, parent, NODE_TABLE);
    size_t columns = 1 + below(author, below(author, 4) ? 4 : 12);
    for (size_t r = 0, rows = 1 + below(author, 6); r < rows; r++) {
        Node *row = node_add(author->arena, table, NODE_ROW);
        for (size_t c = 0; c < columns; c++) {
            Node *cell = node_add(author->arena, row, NODE_CELL);
            cell->cell.header = r == 0;
            cell->cell.columns += below(author, 12) == 0;
            cell->cell.rows += below(author, 12) == 0;
            if (below(author, 15) == 0) {
                add_blocks(author, cell, 2, depth + 1);
            } else {
                add_words(author, node_add(author->arena, cell, NODE_PARAGRAPH), 3);
            }
        }
    }
}

static Node *add_region(Author *author, Node *parent, const char *name)
{
    Node *region = node_add(author->arena, parent, NODE_REGION);
    region->name = str_from(name);
    return region;
}

static void add_pairs(Author *author, Node *region)
{
    for (size_t count = 1 + below(author, 6); count > 0; count--) {
        Node *pair = node_add(author->arena, region, NODE_PAIR);
        add_words(author, node_add(author->arena, pair, NODE_LABEL), 2);
        add_words(author, node_add(author->arena, pair, NODE_VALUE), below(author, 5) ? 2 : 60);
    }
}

static void add_list(Author *author, Node *parent, int depth)
{
    Node *list = node_add(author->arena, parent, NODE_LIST);
    list->list.ordered = below(author, 2);
    list->list.start = 98;
    for (size_t count = 1 + below(author, 3); count > 0; count--) {
        add_blocks(author, node_add(author->arena, list, NODE_ITEM), 1, depth + 1);
    }
}

static void add_blocks(Author *author, Node *parent, size_t most, int depth)
{
    for (size_t count = 1 + below(author, most); count > 0; count--) {
        switch (depth < DEEPEST ? below(author, 9) : SIZE_MAX) {
        case 0:
            add_table(author, parent, depth);
            break;
        case 1:
            add_list(author, parent, depth);
            break;
        case 2:
            add_pairs(author, add_region(author, parent, below(author, 3) ? "stats" : "grid"));
            break;
        case 3:
            add_blocks(author, add_region(author, parent, "note"), 2, depth + 1);
            break;
        case 4:
            add_words(author, node_add(author->arena, parent, NODE_HEADING), 4);
            break;
        default:
            add_words(author, node_add(author->arena, parent, NODE_PARAGRAPH), 90);
            break;
        }
    }
}

static Article random_article(Author *author)
{
    static const char *const places[] = {"title", "level", "footer"};

    Node *document = node_new(author->arena, NODE_DOCUMENT);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Node *region = add_region(author, document, places[i]);
        add_words(author, node_add(author->arena, region, NODE_PARAGRAPH),
                  below(author, 6) ? 1 : 80);
    }
    add_blocks(author, add_region(author, document, "body"), 7, 0);
    return (Article){.name = STR("Test"), .document = document};
}

static void tick_off(const Author *author, const Item *line)
{
    for (size_t r = 0; r < line->text.count; r++) {
        const Run *run = &line->text.runs[r];
        uint64_t *seen = map_get(&author->words, run->word->text);
        for (size_t i = run->from; seen && i < run->to; i++) {
            const Glyph *glyph = &run->word->glyphs[i];
            *seen |= ((UINT64_C(1) << glyph->text_size) - 1) << glyph->text_from;
        }
    }
}

static bool overlap(Box a, Box b)
{
    a = box_inset(a, 0.5);
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void check_frame(const Author *author, const Frame *frame, double margin)
{
    ShownLines lines = shown_lines(author->arena, frame);
    for (size_t i = 0; i < lines.len; i++) {
        const ShownLine *line = &lines.items[i];
        Box box = line->box;
        if (box.x < margin || box.x + box.width > frame->width - margin || box.y < margin ||
            box.y + box.height > frame->height - margin) {
            fail_msg("'%s' is at %.1f, %.1f: outside its frame", line->text.data, box.x, box.y);
        }
        for (size_t other = 0; other < i; other++) {
            if (overlap(box, lines.items[other].box)) {
                fail_msg("'%s' lies on '%s'", line->text.data, lines.items[other].text.data);
            }
        }
        tick_off(author, line->item);
    }
}

static void check_nothing_lost(const Author *author)
{
    for (size_t i = 0; i < author->words.entries.len; i++) {
        MapEntry word = author->words.entries.items[i];
        if (*(uint64_t *)word.value != (UINT64_C(1) << word.key.len) - 1) {
            fail_msg("'%s' is lost", word.key.data);
        }
    }
}

TEST(cards_hold_every_word)
{
    Typesetting job = default_typesetting(arena, MEDIUM_CARD, diags);
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        Author author = {.arena = arena_new(), .seed = round};
        Article article = random_article(&author);
        CardOptions options = {.least_size = (double)(4 + below(&author, 11))};
        options.size.width = (double)(40 + below(&author, 60)) * MM;
        options.size.height = (double)(40 + below(&author, 90)) * MM;

        CardList cards = cards_of_article(&job, author.arena, &article, &options).cards;
        for (size_t i = 0; i < cards.len; i++) {
            check_frame(&author, &cards.items[i].front.frame, 1.5 * MM);
        }
        check_nothing_lost(&author);
        arena_free(author.arena);
    }
    assert_quiet();
}

TEST(pages_hold_every_word)
{
    static const Medium media[] = {MEDIUM_PAGE, MEDIUM_BOOK};
    for (size_t m = 0; m < COUNT_OF(media); m++) {
        Typesetting job = default_typesetting(arena, media[m], diags);
        for (uint64_t round = 1; round <= ROUNDS; round++) {
            Author author = {.arena = arena_new(), .seed = round * 1000 + m};
            Article article = random_article(&author);
            job.arena = author.arena;

            FrameList pages = pages_of_article(&job, &article, (Size){210 * MM, 297 * MM}, STR(""));
            for (size_t i = 0; i < pages.len; i++) {
                check_frame(&author, &pages.items[i], 4 * MM - TOLERANCE);
            }
            check_nothing_lost(&author);
            arena_free(author.arena);
        }
    }
    assert_quiet();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(cards_hold_every_word),
        UNIT(pages_hold_every_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
