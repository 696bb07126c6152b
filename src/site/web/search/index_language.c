/* Writes phrases and saved queries as JSON for the browser. A saved query's text may name a secret,
 * so only the set of its records is sent. */
#include "site/web/search/index_language.h"

#include "library/games.h"
#include "site/web/filters.h"

static const char *const test_names[] = {
    [TEST_HAS] = "has",       [TEST_NUMBER] = "number", [TEST_CONTAINS] = "contains",
    [TEST_EQUALS] = "equals", [TEST_BEGINS] = "begins", [TEST_ENDS] = "ends",
};

static void set_if_true(Arena *arena, Json *object, const char *key, bool flag)
{
    if (flag) {
        json_set_bool(arena, object, key, true);
    }
}

static Json *phrase_json(Arena *arena, const Phrase *phrase)
{
    Json *object = json_object(arena);
    json_set_str(arena, object, "words", phrase->words);
    json_set_str(arena, object, "test", str_from(test_names[phrase->test]));
    set_if_true(arena, object, "negated", phrase->negated);
    set_if_true(arena, object, "keyed", phrase->keyed);
    set_if_true(arena, object, "variant", phrase->variant);
    set_if_true(arena, object, "namesClass", vocabulary_class(phrase).len > 0);
    if (phrase->test == TEST_NUMBER) {
        json_set_int(arena, object, "least", phrase->least);
        json_set_int(arena, object, "most", phrase->most);
    }

    Json *senses = json_set(object, "senses", json_array(arena));
    for (size_t i = 0; i < phrase->senses.len; i++) {
        const Sense *sense = &phrase->senses.items[i];
        Json *parts = json_push(senses, json_array(arena));
        json_push(parts, json_str(arena, str_from(sense->system->kind->name)));
        json_push(parts, json_str(arena, str_from(sense->fact->name)));
        json_push(parts, json_str(arena, sense->key));
        json_push(parts, json_str(arena, str_from(sense->system->id)));
    }
    return object;
}

/* The distance of each member from the one before, among the published records. */
static Json *gaps_json(Arena *arena, const Library *library, RecordList members)
{
    bool *is_member = NEW_ARRAY(arena, bool, library->records.len);
    for (size_t i = 0; i < members.len; i++) {
        is_member[members.items[i]->index] = true;
    }

    Json *gaps = json_array(arena);
    int gap = 0;
    for (size_t i = 0; i < library->published.len; i++) {
        gap++;
        if (is_member[library->published.items[i]->index]) {
            json_push(gaps, json_int(arena, gap));
            gap = 0;
        }
    }
    return gaps;
}

static Json *saved_json(Arena *arena, const Site *site, const Vocabulary *vocabulary)
{
    Json *array = json_array(arena);
    Map classes = {0};

    BuiltIns built_ins = query_built_ins(arena, vocabulary);
    for (size_t i = 0; i < built_ins.len; i++) {
        const Phrase *phrase = built_ins.items[i].phrase;
        Json *object = json_push(array, json_object(arena));
        json_set_str(arena, object, "name", built_ins.items[i].name);
        if (phrase) {
            json_set_str(arena, object, "phrase", phrase->words);
            map_put(arena, &classes, vocabulary_class(phrase), NULL);
        }
    }

    for (size_t i = 0; i < site->lists.len; i++) {
        const Selection *selection = &site->lists.items[i];
        Json *object = json_push(array, json_object(arena));
        json_set_str(arena, object, "name", selection->saved->name);
        json_set(object, "gaps", gaps_json(arena, site->library, selection->records));

        /* Its class may be one that only a secret record has. */
        Str focus = query_focus(query_saved(site->library->scope, selection->saved->name));
        if (map_has(&classes, focus)) {
            json_set_str(arena, object, "focus", focus);
        }
    }
    return array;
}

Json *index_language(Arena *arena, const Site *site, const Vocabulary *vocabulary)
{
    Json *object = json_object(arena);

    /* By game, and by kind as well, which is what a site's own copy of the scripts may ask by. */
    Json *folders = json_set(object, "folders", json_object(arena));
    for (size_t i = 0; i < vocabulary->systems.len; i++) {
        const System *system = vocabulary->systems.items[i];
        Str folder = games_folder(arena, vocabulary->systems, system);
        json_set_str(arena, folders, system->id, folder);
        if (system_of_kind(vocabulary->systems, system->kind) == system) {
            json_set_str(arena, folders, system->kind->name, folder);
        }
    }
    json_set(object, "filters", filters_json(arena, site->library));

    Json *phrases = json_set(object, "phrases", json_array(arena));
    for (size_t i = 0; i < vocabulary->phrases.len; i++) {
        json_push(phrases, phrase_json(arena, vocabulary->phrases.items[i]));
    }

    json_set(object, "saved", saved_json(arena, site, vocabulary));
    return object;
}
