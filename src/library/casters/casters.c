/* Reads a caster's fields, and finds the game whose rules accept them. */
#include "library/casters/casters.h"

#include "base/unicode.h"
#include "casting/cast.h"

enum { HIGHEST_CASTER_LEVEL = 40, LARGEST_DC_BONUS = 20 };

/* The class's key in the spelling that facts use; or empty. */
static Str read_class(const CasterReader *reader, const ConfEntry *entry)
{
    if (entry->value.len == 0) {
        return STR("");
    }

    Arena *arena = reader->arena;
    Str phrase = str_format(arena, "is " STR_FMT, STR_ARG(entry->value));
    const Query *of_class = query_parse(arena, reader->scope, phrase, (Span){0}, diags_new(arena));
    Str key = of_class ? query_focus(of_class) : STR("");
    if (key.len) {
        return key;
    }

    BuiltIns lists = query_built_ins(arena, reader->library->vocabulary);
    StrList known = {0};
    for (size_t i = 0; i < lists.len; i++) {
        if (lists.items[i].phrase) {
            VEC_PUSH(arena, &known, vocabulary_class(lists.items[i].phrase));
        }
    }
    Diag *diag = diag_error(reader->diags, entry->span, "unknown class '" STR_FMT "'",
                            STR_ARG(entry->value));
    diag_suggest(diag, entry->value, known);
    return key;
}

/* 0 if it is absent or wrong. */
static int read_number(const CasterReader *reader, const CasterFields *fields, CasterKey key,
                       int most)
{
    const ConfEntry *entry = &fields->of[key];
    int number = 0;
    if (entry->value.len && (!str_to_int(entry->value, &number) || number < 1 || number > most)) {
        diag_error(reader->diags, entry->span, "'%s' takes a whole number from 1 to %d",
                   caster_keys[key], most);
        return 0;
    }
    return number;
}

/* The pieces between commas, semicolons and line ends. They point into the text. */
static StrList items_of(Arena *arena, Str text)
{
    StrList items = {0};
    size_t start = 0;
    for (size_t i = 0; i <= text.len; i++) {
        if (i == text.len || strchr(",;\n", text.data[i])) {
            Str item = str_trim(str_slice(text, start, i));
            if (item.len) {
                VEC_PUSH(arena, &items, item);
            }
            start = i + 1;
        }
    }
    return items;
}

/* "1", "fire 1", "fire +1" or "+1 fire". */
static bool read_dc_bonus(Arena *arena, Str item, DcBonus *bonus)
{
    Str first;
    Str rest;
    str_cut(item, ' ', &first, &rest);
    if (!str_to_int(first, &bonus->bonus)) {
        size_t at = item.len;
        while (at > 0 && strchr("0123456789+-", item.data[at - 1])) {
            at--;
        }
        rest = str_slice(item, 0, at);
        if (!str_to_int(str_skip(item, at), &bonus->bonus)) {
            return false;
        }
    }
    bonus->subject = unicode_fold(arena, str_trim(rest));
    return bonus->bonus >= -LARGEST_DC_BONUS && bonus->bonus <= LARGEST_DC_BONUS;
}

static void read_dc_bonuses(const CasterReader *reader, Caster *caster)
{
    const ConfEntry *entry = &caster->fields.of[CASTER_DC_BONUS];
    StrList items = items_of(reader->arena, entry->value);

    for (size_t i = 0; i < items.len; i++) {
        DcBonus bonus = {.span = span_within(entry->span, entry->value, items.items[i])};
        if (read_dc_bonus(reader->arena, items.items[i], &bonus)) {
            VEC_PUSH(reader->arena, &caster->dc_bonuses, bonus);
        } else {
            Diag *diag = diag_error(reader->diags, bonus.span,
                                    "'" STR_FMT "' is no bonus to the DC", STR_ARG(items.items[i]));
            diag_hint(diag, "write a number up to %d, such as '1' or 'fire 1'", LARGEST_DC_BONUS);
        }
    }
}

/* Reports the first of the given fields that is of no use without another. */
static void check_needs(const CasterReader *reader, const CasterFields *fields)
{
    for (CasterKey key = CASTER_CLASS_LEVEL; key < CASTER_KEY_COUNT; key++) {
        bool needs_level =
            key == CASTER_STAT || key == CASTER_CASTER_LEVEL || key == CASTER_DC_BONUS;
        CasterKey needed =
            needs_level && fields->of[CASTER_CLASS].value.len ? CASTER_CLASS_LEVEL : CASTER_CLASS;

        if (fields->of[key].value.len && !fields->of[needed].value.len) {
            diag_error(reader->diags, fields->of[key].span, "'%s' needs the caster's '%s' too",
                       caster_keys[key], caster_keys[needed]);
            return;
        }
    }
}

/* The games that the caster may belong to, with the site's own first. */
static SystemList candidate_games(const CasterReader *reader, const ConfEntry *named)
{
    const Library *library = reader->library;
    SystemList games = {0};
    for (size_t i = 0; i <= library->systems.len; i++) {
        const System *game = i == 0 ? library->game : library->systems.items[i - 1];
        bool is_meant = !named->value.len || str_eq_nocase(named->value, str_from(game->id));
        if (game->casting && is_meant && (i == 0 || game != library->game)) {
            VEC_PUSH(reader->arena, &games, game);
        }
    }

    if (games.len == 0 && named->value.len) {
        diag_error(reader->diags, named->span, "this site has no spells of the game '" STR_FMT "'",
                   STR_ARG(named->value));
    }
    return games;
}

/* If no game accepts the caster, the first one says why. */
static void choose_game(const CasterReader *reader, Caster *caster)
{
    SystemList games = candidate_games(reader, &caster->fields.of[CASTER_GAME]);
    if (games.len == 0) {
        return;
    }

    RecordList records = reader->library->records;
    caster->system = games.items[0];
    for (size_t i = 0; games.len > 1 && i < games.len; i++) {
        Caster copy = *caster;
        Diags *found = diags_new(reader->arena);
        games.items[i]->casting->check(reader->arena, &copy, records, found);
        if (found->errors == 0) {
            caster->system = games.items[i];
            break;
        }
    }
    caster->system->casting->check(reader->arena, caster, records, reader->diags);
}

Caster *casters_read(const CasterReader *reader, const CasterFields *fields)
{
    bool given = false;
    for (CasterKey key = 0; key < CASTER_KEY_COUNT; key++) {
        given = given || fields->of[key].value.len;
    }
    if (!given) {
        return NULL;
    }

    Arena *arena = reader->arena;
    size_t errors = reader->diags->errors;
    Caster *caster = NEW(arena, Caster);
    caster->fields = *fields;
    caster->class_key = read_class(reader, &fields->of[CASTER_CLASS]);
    caster->class_level = read_number(reader, fields, CASTER_CLASS_LEVEL, HIGHEST_CLASS_LEVEL);
    caster->stat = read_number(reader, fields, CASTER_STAT, HIGHEST_STAT);
    caster->caster_level = read_number(reader, fields, CASTER_CASTER_LEVEL, HIGHEST_CASTER_LEVEL);
    caster->extra_lists =
        items_of(arena, unicode_fold(arena, fields->of[CASTER_EXTRA_LISTS].value));
    caster->speciality = unicode_fold(arena, fields->of[CASTER_SPECIALITY].value);
    read_dc_bonuses(reader, caster);
    check_needs(reader, fields);

    if (reader->diags->errors == errors) {
        choose_game(reader, caster);
    }
    if (reader->diags->errors == errors && caster->system) {
        casters_read_prepared(reader, caster);
    } else {
        caster->class_level = 0;
    }
    return caster;
}

/* Adds every spell that the caster can cast. */
static void include_possible(const CasterReader *reader, const Caster *caster, RecordList *include)
{
    Arena *arena = reader->arena;
    RecordList records = reader->library->records;
    size_t assumed = 0;
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        if (record->system == caster->system && cast_is_possible(arena, record, caster)) {
            VEC_PUSH(arena, include, record);
            assumed += record->system->casting->level(arena, record, caster).is_assumed;
        }
    }

    if (assumed) {
        Diag *diag =
            diag_warning(reader->diags, caster->fields.of[CASTER_CLASS].span,
                         "this " STR_FMT " gets every spell that names no class, %zu in all",
                         STR_ARG(caster->class_key), assumed);
        diag_hint(diag, "add the class lists, such as 5etools' sources.json, or choose the "
                        "spells with 'include'");
    }
}

void casters_define(const CasterReader *reader, const SavedQuery *saved,
                    QueryDefinition *definition)
{
    Arena *arena = reader->arena;
    const Caster *caster = casters_read(reader, &saved->caster);
    if (!caster) {
        return;
    }

    definition->caster = caster;
    definition->focus = caster->class_key;
    definition->hand_picked |= saved->caster.of[CASTER_PREPARED].value.len > 0;
    for (size_t i = 0; i < caster->prepared.len; i++) {
        VEC_PUSH(arena, &definition->include, caster->prepared.items[i].record);
    }
    if (!caster->class_level || definition->hand_picked || definition->where.len) {
        return;
    }

    definition->hand_picked = true;
    include_possible(reader, caster, &definition->include);
}

const Caster *casters_of_query(Arena *arena, const Query *query)
{
    const Caster *saved = query_caster(query);
    Str class_key = query_focus(query);
    if (saved && str_eq(saved->class_key, class_key)) {
        return saved;
    }

    /* `cleric level <= 4 | domain is fire` is a cleric's, although one side names no class. */
    Str lists_fact = str_from(caster_keys[CASTER_EXTRA_LISTS]);
    StrList lists = {0};
    StrList classes = {0};
    query_add_keys_asked(arena, &lists, query, lists_fact);
    query_add_keys_asked(arena, &lists, query, STR_CONCAT(arena, lists_fact, STR("_level")));
    query_add_keys_asked(arena, &classes, query, STR("level"));
    if (class_key.len == 0 && lists.len && classes.len == 1) {
        class_key = classes.items[0];
    }
    if (class_key.len == 0) {
        return NULL;
    }

    Caster *caster = NEW(arena, Caster);
    caster->class_key = class_key;
    caster->extra_lists = lists;
    caster->fields.of[CASTER_CLASS].value = class_key;
    caster->fields.of[CASTER_EXTRA_LISTS].value = str_join(arena, lists, STR(", "));
    return caster;
}
