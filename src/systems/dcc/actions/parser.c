/* Runs the finders over each sentence. */
#include "systems/dcc/actions/parser.h"

#include "base/unicode.h"
#include "systems/dcc/actions/sentence.h"

struct Grammar {
    const Patterns *books[BOOK_COUNT];
};

static const Phrasebook *const books[BOOK_COUNT] = {
    [BOOK_AMOUNTS] = &amount_book,     [BOOK_STAT_BLOCKS] = &stat_block_book,
    [BOOK_MODIFIERS] = &modifier_book, [BOOK_TARGETS] = &target_book,
    [BOOK_HEALING] = &healing_book,    [BOOK_DAMAGE] = &damage_book,
    [BOOK_SAVES] = &save_book,         [BOOK_CONDITIONS] = &condition_book,
    [BOOK_DURATIONS] = &duration_book,
};

typedef void Finder(Sentence *sentence);

const Grammar *grammar_new(Arena *arena)
{
    Grammar *grammar = NEW(arena, Grammar);
    for (size_t i = 0; i < BOOK_COUNT; i++) {
        grammar->books[i] = patterns_compile(arena, books[i]->phrases, books[i]->count);
    }
    return grammar;
}

const char *grammar_failing_example(const Grammar *grammar)
{
    const char *name = NULL;
    for (size_t i = 0; i < BOOK_COUNT && !name; i++) {
        name = patterns_failing_example(grammar->books[i]);
    }
    return name;
}

/* The first to claim some words has them: "heals 1d4 damage" is no damage, and "+2 to Will saves"
 * calls for no save. */
static void find_in_prose(Sentence *sentence)
{
    skip_stat_blocks(sentence);
    find_modifiers(sentence);
    find_healing(sentence);
    find_damage(sentence);
    find_saves(sentence);
    find_conditions(sentence);
}

static void find_in_declaration(Sentence *sentence)
{
    find_labels(sentence);
    find_in_prose(sentence);
}

/* Stable, so that the targets of one modifier keep their order. A sentence has few. */
static void sort_by_start(ActionList actions)
{
    for (size_t i = 1; i < actions.len; i++) {
        Action moved = actions.items[i];
        size_t at = i;
        for (; at > 0 && actions.items[at - 1].start > moved.start; at--) {
            actions.items[at] = actions.items[at - 1];
        }
        actions.items[at] = moved;
    }
}

static void give_duration(ActionList actions, size_t from, Str duration)
{
    for (size_t i = from; i < actions.len; i++) {
        Action *action = &actions.items[i];
        if (action->type == ACTION_EFFECT && !action->duration.len &&
            !str_is(action->label, "Prone")) {
            action->duration = duration;
        }
    }
}

static ActionList run(Arena *arena, const Grammar *grammar, Finder *find, Str text, Span span,
                      Diags *diags)
{
    Sentence sentence = {.arena = arena};
    for (size_t i = 0; i < BOOK_COUNT; i++) {
        sentence.scanners[i] = (Scanner){grammar->books[i], diags, span, false};
    }

    ActionList actions = {0};
    size_t first_untimed = 0;
    for (size_t position = 0; sentence_next(&sentence, text, &position);) {
        find(&sentence);
        sort_by_start(sentence.found);

        Str stated = attach_durations(&sentence);
        if (stated.len) {
            give_duration(actions, first_untimed, stated);
            first_untimed = actions.len;
        }

        for (size_t i = 0; i < sentence.found.len; i++) {
            Action action = sentence.found.items[i];
            Str last = str_skip(text, sentence.origin[action.end - 1]);
            unicode_next(&last);
            action.start = sentence.origin[action.start];
            action.end = text.len - last.len;
            VEC_PUSH(arena, &actions, action);
        }
    }
    return actions;
}

ActionList actions_find(Arena *arena, const Grammar *grammar, Str text, Span span, Diags *diags)
{
    return run(arena, grammar, find_in_prose, text, span, diags);
}

ActionList actions_declared(Arena *arena, const Grammar *grammar, Str list, Span span, Diags *diags)
{
    ActionList actions = {0};
    StrList items = str_split(arena, list, ';');

    for (size_t i = 0; i < items.len; i++) {
        Str item = items.items[i];
        ActionList found = run(arena, grammar, find_in_declaration, item, span, diags);
        actions_append(arena, &actions, found);

        if (found.len == 0 && !word_among(item, "none|false|no")) {
            Diag *diag = diag_warning(diags, span, "'" STR_FMT "' is not an action",
                                      STR_ARG(unicode_truncate(item, 60)));
            diag_hint(diag, "write 'none', or a list such as "
                            "'DC 12 Will save; 1d6 fire damage; ATK: -2 for 1 turn; prone'");
        }
    }
    return actions;
}

ActionList actions_of_save_field(Arena *arena, const Grammar *grammar, Str text, Span span,
                                 Diags *diags)
{
    return actions_merged(arena, run(arena, grammar, find_save_names, text, span, diags));
}
