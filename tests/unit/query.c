/* The query language: what it selects, what it refuses, and the laws that it obeys. */
#include "query/query.h"
#include "base/limits.h"
#include "support/sample_records.h"
#include "support/unit.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    Samples samples;
    const QueryScope *scope;
} Bench;

static Bench bench_new(Arena *arena, Diags *diags)
{
    Samples samples = samples_new(arena);
    return (Bench){arena, diags, samples,
                   query_scope_new(arena, samples.vocabulary, (QueryDefinitions){0}, diags)};
}

static const Query *parse(const Bench *bench, Str text)
{
    const Source *source = source_new(bench->arena, STR("query"), text);
    return query_parse(bench->arena, bench->scope, text, span_of_start(source), bench->diags);
}

/* The initials of the records that match. */
static const char *selected(const Bench *bench, Str text)
{
    const Query *query = parse(bench, text);
    if (!query) {
        return reported(bench->diags);
    }

    EvalContext eval = {.arena = bench->arena, .diags = bench->diags};
    RecordList records = query_select(query, bench->samples.records, &eval);
    Buf initials = buf_new(bench->arena);
    for (size_t i = 0; i < records.len; i++) {
        buf_add_char(&initials, records.items[i]->sort_key.data[0]);
    }
    return buf_str(&initials).data;
}

static void define(Arena *arena, QueryDefinitions *definitions, const char *name, const char *where)
{
    Span span = span_of_start(source_of(arena, name, where));
    VEC_PUSH(arena, definitions,
             (QueryDefinition){str_from(name), span, str_from(where), .span = span});
}

static void use(Bench *bench, QueryDefinitions definitions)
{
    bench->scope =
        query_scope_new(bench->arena, bench->samples.vocabulary, definitions, bench->diags);
}

static Str repeated(Arena *arena, const char *piece, size_t count, const char *end)
{
    Buf text = buf_new(arena);
    for (size_t i = 0; i < count; i++) {
        buf_add(&text, str_from(piece));
    }
    buf_add(&text, str_from(end));
    return buf_str(&text);
}

TEST(queries_select)
{
    static const char *const cases[][2] = {
        {"is wizard", "ac"},
        {"is not wizard", "bde"},
        {"  IS\tWizard\n", "ac"},
        {"descriptor is Mind Affecting", "b"},
        {"descriptor\u00a0is mind\u2011affecting", "b"},
        {"descriptoris mindaffecting", "b"},
        {"is salt-and-smoke", "c"},
        {"wizard level=1", "a"},
        {"wizard level ≠ 1", "c"},
        {"wizard level != 1", "c"},
        {"wizard level ≤ 4 & wizard level ≥ 2", "c"},
        {"wizard level < 4", "a"},
        {"not wizard level < 4", "bcde"},
        {"gold cost >= 1,500", "b"},
        {"gold cost = 0", "ac"},
        {"level = 3", "bd"},
        {"range contains \"TOUCH\"", "bd"},
        {"range is touch", "b"},
        {"name contains “brine's  GIFT”", "b"},
        {"name contains \" art\"", ""},
        {"name contains \" ash \" | name contains \"gift\u00a0\"", "ab"},
        {"name begins with \"as \"", ""},
        {"name is \" ash  dart \"", "a"},
        {"tag is \"house–rule\"", "a"},
        {"text contains \"a -2 penalty\"", "c"},
        {"text contains \"a −2 penalty\"", "c"},
        {"range is \"Close\"", "a"},
        {"range is \"touch\"", "bd"},
        {"range is not \"touch\" & range is not \"close\"", "ce"},
        {"range is equal to \"close\"", ""},
        {"descriptor is “mind affecting”", "b"},
        {"wizard level =< 1 | cleric level => 3", "ab"},
        {"name ends with \"огонь\"", "c"},
        {"name begins with \"dart\"", ""},
        {"name = \"ash dart\"", "a"},
        {"name != \"ash dart\"", "bcde"},
        {"name is not equal to \"ash\"", "abcde"},
        {"name contains \"(a & b) | #c\"", ""},
        {"duration does not contain \"hour\"", "acde"},
        {"tag is \"house-rule\"", "a"},
        {"field \"found in\" contains \"wreck\"", "b"},
        {"field \"Casting Time\" contains \"standard\"", "a"},
        {"text contains \"of fire damage\"", "a"},
        {"is secret", "c"},
        {"kind is npc", "e"},
        {"wounds >= 20 & talents contains \"frenzy\"", "e"},
        {"has damage action", "d"},
        {"is cleric | is wizard & is secret", "bc"},
        {"(is cleric || is wizard) && is secret", "c"},
        {"is cleric OR is wizard And is secret", "bc"},
        {"not (is wizard | is cleric)", "de"},
        {"not is wizard & kind is spell", "b"},
        {"#sl_all#", "abcde"},
        {"#SL_Druid#", "a"},
        {"# sl_salt_and_smoke #", "c"},
    };

    Bench bench = bench_new(arena, diags);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *found = selected(&bench, str_from(cases[i][0]));
        if (strcmp(found, cases[i][1]) != 0) {
            fail_msg("%s gives '%s', not '%s'", cases[i][0], found, cases[i][1]);
        }
    }
}

TEST(mistakes_are_named_and_placed)
{
    static const char *const cases[][3] = {
        {"", "1:1: error: syntax error: expected a phrase", ""},
        {"is wizard &", "1:12: error: syntax error: expected a phrase", ""},
        {"()", "1:2: error: syntax error: expected a phrase", ""},
        {"is wizzard", "1:4: error: syntax error", "did you mean 'is wizard'?"},
        {"shcool is evo", "1:1: error: syntax error", "did you mean 'school is evo'?"},
        {"school is fire", "1:11: error: syntax error", "did you mean 'descriptor is fire'?"},
        {"wizard levle <= 3", "1:8: error: syntax error", "did you mean 'wizard level <= 3'?"},
        {"name contians \"a\"", "1:6: error: syntax error", "did you mean 'name contains \"a\"'?"},
        {"name contains fire", "1:15: error: syntax error", "did you mean 'name contains \"...\"'"},
        {"range is", "'range is' is unfinished", "range is touch"},
        {"is wizard is cleric", "1:11: error: syntax error", "put '&' or '|' between"},
        {"#sl_all# is cleric", "1:10: error: syntax error: expected '&' or '|'", ""},
        {"wizard level = 12", "1:16: error: syntax error: the number must be from 0 to 9", ""},
        {"gold cost > -1", "the number must be 0 or more", ""},
        {"gold cost > 99999999999", "the number must be from 0 to", ""},
        {"gold cost >", "1:11: error: syntax error: a whole number must follow '>'", ""},
        {"name contains \"a", "1:15: error: syntax error: this quote is never closed", ""},
        {"#sl_wizrd#", "unknown saved query #sl_wizrd#", "did you mean 'sl_wizard'?"},
        {"((is wizard)", "1:1: error: bracket mismatch", ""},
        {"is wizard) & (", "1:10: error: bracket mismatch", ""},
        {"(is wizard\n& $", "2:3: error: invalid character: '$'", ""},
        {"name contains 'a'", "1:15: error: invalid character", "double quotes"},
        {"is wizard & -is cleric", "1:13: error: invalid character: '-'", "put 'not' before"},
        {"is wizard \"\"", "1:11: error: syntax error", ""},
        {"is not fire", "1:8: error: syntax error", "did you mean 'descriptor is not fire'?"},
        {"has no domains", "error: syntax error", "did you mean 'does not have domains'?"},
        {"wizard level 3", "1:14: error: syntax error", "did you mean 'wizard level = N'?"},
        {"name not contains \"a\"", "1:6: error: syntax error", "not contain \"a\"'?"},
        {"is \x01", "invalid character: U+0001", ""},
    };

    Bench bench = bench_new(arena, diags);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *diags = (Diags){.arena = arena};
        assert_null(parse(&bench, str_from(cases[i][0])));
        assert_reported(cases[i][1]);
        assert_reported(cases[i][2]);
        assert_int_equal(diags->errors, 1);
    }
}

TEST(a_field_that_no_record_has_earns_a_warning)
{
    static const char *const cases[][2] = {
        {"field \"scool\" is \"a\"", "did you mean 'school'?"},
        {"field \"text\" contains \"a\"", "write: text contains"},
        {"field \"Short Description\" contains \"a\"", "it is read as \"summary\""},
    };

    Bench bench = bench_new(arena, diags);
    assert_string_equal(selected(&bench, STR("field \"Summary\" contains \"pale\"")), "c");
    assert_quiet();

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *diags = (Diags){.arena = arena};
        assert_string_equal(selected(&bench, str_from(cases[i][0])), "");
        assert_reported("1:7: warning: no record has the field");
        assert_reported(cases[i][1]);
    }
}

TEST(a_query_may_be_about_one_class)
{
    static const char *const cases[][2] = {
        {"is wizard & school is evo", "wizard"},
        {"druid level = 1 | druid level = 2", "druid"},
        {"#sl_witch# & is not cleric & not is bard", "witch"},
        {"is wizard | school is evo", ""},
        {"is wizard & is druid & is wizard", ""},
        {"level = 2", ""},
    };

    Bench bench = bench_new(arena, diags);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(query_focus(parse(&bench, str_from(cases[i][0]))), cases[i][1]);
    }
}

TEST(saved_queries_use_each_other_and_take_lists)
{
    Bench bench = bench_new(arena, diags);
    QueryDefinitions definitions = {0};
    define(arena, &definitions, "Outer one", "#inner# | kind is npc");
    define(arena, &definitions, "inner", "is wizard");
    VEC_PUSH(arena, &VEC_LAST(&definitions).include, bench.samples.records.items[1]);
    VEC_PUSH(arena, &VEC_LAST(&definitions).exclude, bench.samples.records.items[0]);
    define(arena, &definitions, "picked", "");
    VEC_LAST(&definitions).hand_picked = true;
    VEC_LAST(&definitions).focus = STR("witch");
    VEC_PUSH(arena, &VEC_LAST(&definitions).include, bench.samples.records.items[3]);
    define(arena, &definitions, "open", "");
    use(&bench, definitions);

    assert_string_equal(selected(&bench, STR("#outer-one#")), "bce");
    assert_string_equal(selected(&bench, STR("#inner# & not #inner#")), "");
    assert_string_equal(selected(&bench, STR("#picked#")), "d");
    assert_string_equal(selected(&bench, STR("#open#")), "abcde");
    assert_str(query_focus(parse(&bench, STR("#picked#"))), "witch");
    assert_quiet();
}

TEST(bad_saved_queries_name_the_chain)
{
    Bench bench = bench_new(arena, diags);
    QueryDefinitions definitions = {0};
    define(arena, &definitions, "a", "#b#");
    define(arena, &definitions, "b", "is wizard & #a#");
    define(arena, &definitions, "c", "#d#");
    define(arena, &definitions, "d", "#nowhere#");
    define(arena, &definitions, "SL_mine", "is wizard");
    define(arena, &definitions, "A", "is wizard");
    use(&bench, definitions);

    assert_reported("b:1:13: error: syntax error: circular saved queries: #a# -> #b# -> #a#");
    assert_reported("#c# -> #d# -> #nowhere#");
    assert_reported("the name 'SL_mine' is reserved");
    assert_reported("there is already a saved query 'a'");
    assert_int_equal(diags->errors, 4);
    assert_null(query_saved(bench.scope, STR("c")));
    assert_null(parse(&bench, STR("#a#")));
    assert_reported("the saved query #a# has an error");
}

TEST(what_is_past_a_limit_is_refused)
{
    Bench bench = bench_new(arena, diags);
    assert_string_equal(selected(&bench, repeated(arena, "not ", LIMIT_NESTING, "is druid")), "a");
    assert_string_equal(
        selected(&bench, repeated(arena, "is bard | ", LIMIT_QUERY_PHRASES - 1, "is druid")), "a");

    const struct {
        Str text;
        const char *message;
    } cases[] = {
        {repeated(arena, "not ", LIMIT_NESTING + 1, "is druid"), "nested past the limit"},
        {repeated(arena, "(", 50000, repeated(arena, ")", 50000, "").data),
         "nested past the limit"},
        {repeated(arena, "is bard | ", LIMIT_QUERY_PHRASES, "is druid"), "limit of 10000 phrases"},
        {repeated(arena, "(", 1000000, ""), "past the limit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        *diags = (Diags){.arena = arena};
        assert_null(parse(&bench, cases[i].text));
        assert_reported(cases[i].message);
    }
}

TEST(limits_count_saved_queries_written_out)
{
    Bench bench = bench_new(arena, diags);
    QueryDefinitions definitions = {0};
    for (int i = 0; i < 5000; i++) {
        define(arena, &definitions, str_format(arena, "long%d", i).data,
               str_format(arena, "#long%d#", i + 1).data);
    }
    define(arena, &definitions, "long5000", "is druid");
    define(arena, &definitions, "wide0", "is druid");
    for (int i = 1; i < 40; i++) {
        define(arena, &definitions, str_format(arena, "wide%d", i).data,
               str_format(arena, "#wide%d# & #wide%d#", i - 1, i - 1).data);
    }
    use(&bench, definitions);

    assert_null(query_saved(bench.scope, STR("long0")));
    assert_null(query_saved(bench.scope, STR("wide14")));
    assert_string_equal(selected(&bench, STR("#wide13#")), "a");
}

static FactValue count_calls(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    ++*(int *)record->data;
    return fact_of_flag(eval->arena, true);
}

TEST(a_fact_is_derived_once_and_only_if_needed)
{
    const Fact facts[] = {{"slow", FACT_FLAG, count_calls, .phrases = PHRASES({.yes = "is slow"})},
                          {0}};
    const System system = {.id = "thing", .kind = &spell_kind, .facts = facts};
    int calls = 0;
    Record record = {.system = &system, .sort_key = STR("x"), .data = &calls};

    Bench bench = {arena, diags, .scope = NULL};
    SystemList systems = {0};
    VEC_PUSH(arena, &systems, &system);
    VEC_PUSH(arena, &bench.samples.records, &record);
    bench.samples.vocabulary = vocabulary_new(arena, systems, bench.samples.records);
    use(&bench, (QueryDefinitions){0});

    assert_string_equal(selected(&bench, STR("is secret & is slow")), "");
    assert_int_equal(calls, 0);
    assert_string_equal(selected(&bench, STR("is slow & is slow & is slow")), "x");
    assert_int_equal(calls, 1);
}

/* A phrase with its blanks filled in. */
static Str typed(Arena *arena, const Phrase *phrase)
{
    StrList words = str_split(arena, phrase->words, ' ');
    for (size_t i = 0; i < words.len; i++) {
        if (str_is(words.items[i], NUMBER_PLACEHOLDER)) {
            words.items[i] = STR(">= 2");
        } else if (str_is(words.items[i], STRING_PLACEHOLDER)) {
            words.items[i] = i + 1 < words.len ? STR("\"range\"") : STR("\"o\"");
        }
    }
    return str_join(arena, words, STR(" "));
}

static bool asks_the_same(const Phrase *a, const Phrase *b)
{
    const Sense *first = &a->senses.items[0];
    const Sense *second = &b->senses.items[0];
    return a->test == b->test && a->keyed == b->keyed && first->fact == second->fact &&
           str_eq(first->key, second->key);
}

TEST(every_phrase_parses_and_splits_the_records_with_its_negation)
{
    Bench bench = bench_new(arena, diags);
    PhraseList phrases = bench.samples.vocabulary->phrases;

    for (size_t i = 0; i < phrases.len; i++) {
        const Phrase *phrase = phrases.items[i];
        const Phrase *positive = NULL;
        for (size_t j = 0; j < phrases.len && !positive; j++) {
            bool fits = !phrases.items[j]->negated && asks_the_same(phrases.items[j], phrase);
            positive = fits ? phrases.items[j] : NULL;
        }

        const char *yes = typed(arena, positive ? positive : phrase).data;
        const char *no =
            str_format(arena, "%s%s", phrase->negated ? "" : "not ", typed(arena, phrase).data)
                .data;
        assert_string_equal(selected(&bench, str_format(arena, "%s | %s", yes, no)), "abcde");
        assert_string_equal(selected(&bench, str_format(arena, "%s & %s", yes, no)), "");
    }
}

TEST(the_laws_of_logic_hold)
{
    static const char *const laws[][2] = {
        {"not (A & B)", "not A | not B"},      {"not (A | B)", "not A & not B"},
        {"A | B & C", "A | (B & C)"},          {"A & B | C", "(A & B) | C"},
        {"A & (B | C)", "A and B or A and C"}, {"not not A", "A"},
    };
    static const char *const terms[] = {
        "is wizard",         "kind is spell",          "level >= 3", "range contains \"touch\"",
        "is not verbal",     "name contains \"e\"",    "#sl_witch#", "(is secret | wounds > 1)",
        "school is not evo", "not descriptor is fire", "is somatic",
    };

    Bench bench = bench_new(arena, diags);
    uint64_t seed = 3;
    for (size_t round = 0; round < 600; round++) {
        const char *chosen[3];
        for (size_t i = 0; i < COUNT_OF(chosen); i++) {
            chosen[i] = terms[random_below(&seed, COUNT_OF(terms))];
        }

        Buf sides[2] = {buf_new(arena), buf_new(arena)};
        for (size_t side = 0; side < 2; side++) {
            for (const char *c = laws[round % COUNT_OF(laws)][side]; *c; c++) {
                buf_add(&sides[side],
                        *c >= 'A' && *c <= 'C' ? str_from(chosen[*c - 'A']) : (Str){c, 1});
            }
        }
        assert_string_equal(selected(&bench, buf_str(&sides[0])),
                            selected(&bench, buf_str(&sides[1])));
    }
    assert_quiet();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(queries_select),
        UNIT(mistakes_are_named_and_placed),
        UNIT(a_field_that_no_record_has_earns_a_warning),
        UNIT(a_query_may_be_about_one_class),
        UNIT(saved_queries_use_each_other_and_take_lists),
        UNIT(bad_saved_queries_name_the_chain),
        UNIT(what_is_past_a_limit_is_refused),
        UNIT(limits_count_saved_queries_written_out),
        UNIT(a_fact_is_derived_once_and_only_if_needed),
        UNIT(every_phrase_parses_and_splits_the_records_with_its_negation),
        UNIT(the_laws_of_logic_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
