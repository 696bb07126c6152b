/* Runs each kind of action's patterns over each sentence. */
#include "systems/dcc/actions/parser.h"

#include "base/unicode.h"
#include "systems/dcc/actions/sentence.h"

struct DccGrammar {
    const Patterns *books[PATTERNS_COUNT];
};

static const DccPatternTable *const books[PATTERNS_COUNT] = {
    [PATTERNS_AMOUNTS] = &dcc_amount_patterns,
    [PATTERNS_STAT_BLOCKS] = &dcc_stat_block_patterns,
    [PATTERNS_MODIFIERS] = &dcc_modifier_patterns,
    [PATTERNS_TARGETS] = &dcc_target_patterns,
    [PATTERNS_HEALING] = &dcc_healing_patterns,
    [PATTERNS_DAMAGE] = &dcc_damage_patterns,
    [PATTERNS_SAVES] = &dcc_save_patterns,
    [PATTERNS_CONDITIONS] = &dcc_condition_patterns,
    [PATTERNS_DURATIONS] = &dcc_duration_patterns,
};

typedef void Finder(DccSentence *sentence);

const DccGrammar *dcc_grammar_new(Arena *arena)
{
    DccGrammar *grammar = NEW(arena, DccGrammar);
    for (size_t i = 0; i < PATTERNS_COUNT; i++) {
        grammar->books[i] = patterns_compile(arena, books[i]->phrases, books[i]->count);
    }
    return grammar;
}

const char *dcc_grammar_failing_example(const DccGrammar *grammar)
{
    const char *name = NULL;
    for (size_t i = 0; i < PATTERNS_COUNT && !name; i++) {
        name = patterns_failing_example(grammar->books[i]);
    }
    return name;
}

/* The first to claim some words has them: "heals 1d4 damage" is no damage, and "+2 to Will saves"
 * calls for no save. */
static void find_in_prose(DccSentence *sentence)
{
    dcc_skip_stat_blocks(sentence);
    dcc_find_modifiers(sentence);
    dcc_find_healing(sentence);
    dcc_find_damage(sentence);
    dcc_find_saves(sentence);
    dcc_find_conditions(sentence);
}

static void find_in_declaration(DccSentence *sentence)
{
    dcc_find_labels(sentence);
    find_in_prose(sentence);
}

/* Stable, so that the targets of one modifier keep their order. A sentence has few. */
static void sort_by_start(DccActionList actions)
{
    for (size_t i = 1; i < actions.len; i++) {
        DccAction moved = actions.items[i];
        size_t at = i;
        for (; at > 0 && actions.items[at - 1].start > moved.start; at--) {
            actions.items[at] = actions.items[at - 1];
        }
        actions.items[at] = moved;
    }
}

static void give_duration(DccActionList actions, size_t from, Str duration)
{
    for (size_t i = from; i < actions.len; i++) {
        DccAction *action = &actions.items[i];
        if (action->type == ACTION_EFFECT && !action->duration.len &&
            !str_is(action->label, "Prone")) {
            action->duration = duration;
        }
    }
}

static DccActionList run(Arena *arena, const DccGrammar *grammar, Finder *find, Str text, Span span,
                         Diags *diags)
{
    DccSentence sentence = {.arena = arena};
    for (size_t i = 0; i < PATTERNS_COUNT; i++) {
        sentence.scanners[i] = (Scanner){grammar->books[i], diags, span, false};
    }

    DccActionList actions = {0};
    size_t first_untimed = 0;
    for (size_t position = 0; dcc_sentence_next(&sentence, text, &position);) {
        find(&sentence);
        sort_by_start(sentence.found);

        Str stated = dcc_attach_durations(&sentence);
        if (stated.len) {
            give_duration(actions, first_untimed, stated);
            first_untimed = actions.len;
        }

        for (size_t i = 0; i < sentence.found.len; i++) {
            DccAction action = sentence.found.items[i];
            Str last = str_skip(text, sentence.origin[action.end - 1]);
            unicode_next(&last);
            action.start = sentence.origin[action.start];
            action.end = text.len - last.len;
            VEC_PUSH(arena, &actions, action);
        }
    }
    return actions;
}

DccActionList dcc_actions_find(Arena *arena, const DccGrammar *grammar, Str text, Span span,
                               Diags *diags)
{
    return run(arena, grammar, find_in_prose, text, span, diags);
}

DccActionList dcc_actions_declared(Arena *arena, const DccGrammar *grammar, Str list, Span span,
                                   Diags *diags)
{
    DccActionList actions = {0};
    StrList items = str_split(arena, list, ';');

    for (size_t i = 0; i < items.len; i++) {
        Str item = items.items[i];
        DccActionList found = run(arena, grammar, find_in_declaration, item, span, diags);
        dcc_actions_append(arena, &actions, found);

        if (found.len == 0 && !word_among(item, "none|false|no")) {
            Diag *diag = diag_warning(diags, span, "'" STR_FMT "' is not an action",
                                      STR_ARG(unicode_truncate(item, 60)));
            diag_hint(diag, "write 'none', or a list such as "
                            "'DC 12 Will save; 1d6 fire damage; ATK: -2 for 1 turn; prone'");
        }
    }
    return actions;
}

DccActionList dcc_actions_of_save_field(Arena *arena, const DccGrammar *grammar, Str text,
                                        Span span, Diags *diags)
{
    return dcc_actions_merged(arena, run(arena, grammar, dcc_find_save_names, text, span, diags));
}
