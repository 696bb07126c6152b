/* Tests records against a query, one at a time, so that a costly fact is derived only for those
 * that the cheaper phrases before it leave undecided. */
#include "query/tree.h"

/* A fact of the current record. Its texts are folded when a phrase first compares them. */
typedef struct {
    const Fact *fact;
    FactValue value;
    Str *folded; /* by fold_between_spaces */
} CachedFact;

typedef struct {
    const Record *record; /* the last that was asked */
    bool matched;
} CachedAnswer;

typedef struct {
    const Record *record;
    EvalContext eval; /* whose arena is emptied after each record */
    VEC(CachedFact) known;
    CachedAnswer *verdicts; /* by the number of the saved query */
} Evaluation;

static bool matches(Evaluation *evaluation, const Query *query);

static CachedFact *recall(Evaluation *evaluation, const Fact *fact)
{
    for (size_t i = 0; i < evaluation->known.len; i++) {
        if (evaluation->known.items[i].fact == fact) {
            return &evaluation->known.items[i];
        }
    }

    Arena *arena = evaluation->eval.arena;
    FactValue value = fact_get(fact, evaluation->record, &evaluation->eval);
    VEC_PUSH(arena, &evaluation->known,
             (CachedFact){fact, value, NEW_ARRAY(arena, Str, value.len)});
    return &VEC_LAST(&evaluation->known);
}

static bool number_passes(const Question *question, int number)
{
    if (number == question->number) {
        return question->comparator & WHEN_EQUAL;
    }
    return question->comparator & (number < question->number ? WHEN_LESS : WHEN_GREATER);
}

static Str fold_between_spaces(Arena *arena, Str text)
{
    Buf spaced = buf_new(arena);
    buf_add_char(&spaced, ' ');
    buf_add(&spaced, vocabulary_fold(arena, text));
    buf_add_char(&spaced, ' ');
    return buf_str(&spaced);
}

/* The ends of a text count as spaces, so " ice" finds "Ice Storm" as well as "Wall of Ice". */
static bool text_passes(const Question *question, Str spaced)
{
    size_t from = !str_starts_with(question->text, STR(" "));
    size_t to = spaced.len - !str_ends_with(question->text, STR(" "));
    Str text = str_slice(spaced, from, to);

    switch (question->phrase->test) {
    case TEST_EQUALS:
        return str_eq(text, question->text);
    case TEST_BEGINS:
        return str_starts_with(text, question->text);
    case TEST_ENDS:
        return str_ends_with(text, question->text);
    default:
        return str_contains(text, question->text);
    }
}

static bool entry_passes(Arena *arena, const Question *question, CachedFact *known, size_t index)
{
    const FactEntry *entry = &known->value.items[index];
    if (question->phrase->test == TEST_HAS) {
        return true;
    }
    if (question->phrase->test == TEST_NUMBER) {
        return number_passes(question, entry->number);
    }

    /* A member of a set answers to its key as well as to how it prints. */
    bool is_text = known->fact->type == FACT_TEXT;
    if (!is_text && text_passes(question, fold_between_spaces(arena, entry->key))) {
        return true;
    }
    if (!known->folded[index].data) {
        known->folded[index] = fold_between_spaces(arena, entry->text);
    }
    return (is_text || entry->text.len) && text_passes(question, known->folded[index]);
}

static bool some_entry_passes(Evaluation *evaluation, const Question *question)
{
    Arena *arena = evaluation->eval.arena;
    const Phrase *phrase = question->phrase;
    const Sense *sense = vocabulary_sense(&phrase->senses, evaluation->record->system);
    if (!sense) {
        return false;
    }

    CachedFact *known = recall(evaluation, sense->fact);
    for (size_t i = 0; i < known->value.len; i++) {
        Str key = known->value.items[i].key;
        bool is_meant = phrase->keyed ? str_eq(vocabulary_loose(arena, key), question->key)
                                      : sense->key.len == 0 || str_eq(key, sense->key);
        if (is_meant && entry_passes(arena, question, known, i)) {
            return true;
        }
    }
    return false;
}

static bool some_part_gives(Evaluation *evaluation, const Query *query, bool answer)
{
    for (size_t i = 0; i < query->parts.len; i++) {
        if (matches(evaluation, query->parts.items[i]) == answer) {
            return true;
        }
    }
    return false;
}

static bool saved_matches(Evaluation *evaluation, const Query *query)
{
    const Record *record = evaluation->record;
    CachedAnswer *verdict = &evaluation->verdicts[query->number];

    if (verdict->record != record) {
        verdict->record = record;
        verdict->matched =
            !map_has(&query->exclude, record->path) &&
            (map_has(&query->include, record->path) || some_part_gives(evaluation, query, true));
    }
    return verdict->matched;
}

static bool matches(Evaluation *evaluation, const Query *query)
{
    switch (query->kind) {
    case QUERY_ALL:
        return !some_part_gives(evaluation, query, false);
    case QUERY_ANY:
        return some_part_gives(evaluation, query, true);
    case QUERY_NOT:
        return some_part_gives(evaluation, query, false);
    case QUERY_SAVED:
        return saved_matches(evaluation, query);
    default:
        return some_entry_passes(evaluation, &query->question) != query->question.phrase->negated;
    }
}

RecordList query_select(const Query *query, RecordList records, EvalContext *eval)
{
    CachedAnswer *verdicts = NEW_ARRAY(eval->arena, CachedAnswer, query->saved_bound);
    EvalContext scratch = *eval;
    scratch.arena = arena_new();

    RecordList selected = {0};
    for (size_t i = 0; i < records.len; i++) {
        Evaluation evaluation = {records.items[i], scratch, .verdicts = verdicts};
        if (matches(&evaluation, query)) {
            VEC_PUSH(eval->arena, &selected, records.items[i]);
        }
        arena_reset(scratch.arena);
    }

    arena_free(scratch.arena);
    return selected;
}
