/* The tables of facts are consistent, and the manual has all that they hold. */
#include "base/os/file.h"
#include "support/sample_records.h"
#include "support/unit.h"

/* What the manual writes for each placeholder, besides any word in capitals for a {choice}. */
static const char *const stand_ins[][2] = {
    {"{number}", "= N"},    {"{text}", "contains \"…\""}, {"{string}", "\"…\""},
    {"{separator}", "SEP"}, {"{name}", "NAME"},
};

static FactList all_facts(Arena *arena)
{
    FactList facts = {0};
    SystemList systems = systems_all(arena);
    for (size_t i = 0; i <= systems.len; i++) {
        for (const Fact *fact = i < systems.len ? systems.items[i]->facts : common_facts;
             fact->name; fact++) {
            VEC_PUSH(arena, &facts, fact);
        }
    }
    return facts;
}

/* A code span with its stand-ins turned back into placeholders. */
static Str as_pattern(Arena *arena, Str code)
{
    Buf pattern = buf_new(arena);
    while (code.len) {
        size_t capitals = 0;
        while (capitals < code.len && code.data[capitals] >= 'A' && code.data[capitals] <= 'Z') {
            capitals++;
        }

        Str piece = capitals ? STR("{choice}") : str_slice(code, 0, 1);
        size_t length = capitals ? capitals : 1;
        for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
            if (str_starts_with(code, str_from(stand_ins[i][1]))) {
                piece = str_from(stand_ins[i][0]);
                length = strlen(stand_ins[i][1]);
            }
        }
        buf_add(&pattern, piece);
        code = str_skip(code, length);
    }
    return buf_str(&pattern);
}

/* Of the page, and of the 5th edition's, which has that game's own phrases and tags. */
static StrList code_spans(Arena *arena, const char *path, Diags *diags)
{
    const Source *page = file_load(arena, str_from(path), diags);
    const Source *fifth = file_load(arena, STR("docs/dnd5e.md"), diags);
    assert_quiet();

    StrList spans = {0};
    Str rest = str_format(arena, STR_FMT STR_FMT, STR_ARG(page->text), STR_ARG(fifth->text));
    Str line;
    while (str_next_line(&rest, &line)) {
        Str before;
        Str code;
        while (str_cut(line, '`', &before, &line) && str_cut(line, '`', &code, &line)) {
            VEC_PUSH(arena, &spans, as_pattern(arena, code));
        }
    }
    return spans;
}

static void note_if_missing(Buf *missing, StrList spans, Str wanted)
{
    if (wanted.len && !str_list_has(spans, wanted)) {
        buf_format(missing, "`" STR_FMT "` ", STR_ARG(wanted));
    }
}

TEST(the_manual_has_every_phrase_and_choice)
{
    StrList spans = code_spans(arena, "docs/queries.md", diags);
    StrList loose = {0};
    for (size_t i = 0; i < spans.len; i++) {
        VEC_PUSH(arena, &loose, vocabulary_loose(arena, spans.items[i]));
    }

    FactList facts = all_facts(arena);
    Buf missing = buf_new(arena);
    for (size_t i = 0; i < facts.len; i++) {
        const Fact *fact = facts.items[i];
        for (const PhrasePattern *wording = fact->phrases; wording && wording->yes; wording++) {
            note_if_missing(&missing, spans, str_from(wording->yes));
        }
        for (const Choice *choice = fact->choices; choice && choice->key; choice++) {
            note_if_missing(&missing, loose, vocabulary_loose(arena, str_from(choice->key)));
        }
    }
    assert_str(buf_str(&missing), "");
}

TEST(the_manual_has_every_tag)
{
    StrList spans = code_spans(arena, "docs/formatter.md", diags);
    FactList facts = all_facts(arena);
    Buf missing = buf_new(arena);

    for (size_t i = 0; i < facts.len; i++) {
        for (const Tag *tag = facts.items[i]->tags; tag && tag->name; tag++) {
            note_if_missing(&missing, spans, str_format(arena, "[%s]", tag->name));
        }
    }
    assert_str(buf_str(&missing), "");
}

TEST(facts_of_one_name_agree_in_type)
{
    FactList facts = all_facts(arena);
    for (size_t i = 0; i < facts.len; i++) {
        for (size_t j = 0; j < i; j++) {
            const Fact *a = facts.items[i];
            const Fact *b = facts.items[j];
            if (strcmp(a->name, b->name) == 0 && a->type != b->type) {
                fail_msg("two types of '%s'", a->name);
            }
        }
    }
}

/* The browser's index has a column for each name, so a phrase's fact must be the one found by it.
 */
TEST(each_phrase_asks_the_fact_that_its_name_finds)
{
    PhraseList phrases = samples_new(arena).vocabulary->phrases;
    for (size_t i = 0; i < phrases.len; i++) {
        for (size_t j = 0; j < phrases.items[i]->senses.len; j++) {
            const Sense *sense = &phrases.items[i]->senses.items[j];
            assert_ptr_equal(fact_find(sense->system, str_from(sense->fact->name)), sense->fact);
        }
    }
}

TEST(open_keys_come_only_from_the_records_given)
{
    Samples samples = samples_new(arena);
    const Vocabulary *bare = vocabulary_new(arena, samples.vocabulary->systems, (RecordList){0});

    assert_true(map_has(&samples.vocabulary->by_signature, STR("issaltandsmoke")));
    assert_true(map_has(&samples.vocabulary->tags, STR("lvl-salt-and-smoke")));
    assert_false(map_has(&bare->by_signature, STR("issaltandsmoke")));
    assert_true(map_has(&bare->by_signature, STR("kindisnpc")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_manual_has_every_phrase_and_choice),
        UNIT(the_manual_has_every_tag),
        UNIT(facts_of_one_name_agree_in_type),
        UNIT(each_phrase_asks_the_fact_that_its_name_finds),
        UNIT(open_keys_come_only_from_the_records_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
