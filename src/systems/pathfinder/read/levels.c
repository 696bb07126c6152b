/* Reads a spell's class levels from text, maps, lists and columns. */
#include "base/map.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

/* Classes that are not in the table are printed after those that are. */
enum { UNKNOWN_RANK = 1000 };

enum { LONGEST_CODE = 4 };

/* Published lists that are too rare to have a code or a column. */
static const char minor_classes[] = "elementalist wizard|red mantis assassin|sahir-afiyun";

/* What a cell holds when the class does not have the spell. */
static const char no_level_marks[] = "-|–|—|no|none|n/a|false|null";

/* What may follow the digit of a level. */
static const char ordinal_marks[] = "st|nd|rd|th";

/* One class that the spell names. */
typedef struct {
    Str key;
    int level; /* or NO_LEVEL, if the class was only listed */
    bool from_column;
    const Field *field;
    size_t rank; /* in the order of printing */
} ClassLevel;

typedef struct {
    SpellLoader *loader;
    Map claims;
    bool has_level_field;
    bool in_columns;
    int bare_level; /* one that came without a class, as in "level: 3" */
    const Field *bare_field;
    size_t shared; /* how many of the claims have had their chance of a bare level */
} Levels;

static void warn_unreadable(Levels *levels, const Field *field, Str text)
{
    Diag *diag = diag_warning(levels->loader->diags, field->span,
                              "cannot read a spell level from '" STR_FMT "'",
                              STR_ARG(value_excerpt(str_trim(text))));
    diag_hint(diag, "give each class a level from 0 to 9: 'sorcerer/wizard 2, druid 3'");
}

/* NO_LEVEL unless the text is a level. */
static int level_of(Str text)
{
    if (text.len == 1 && ascii_is_digit(text.data[0])) {
        return text.data[0] - '0';
    }
    if (text.len > 1 && ascii_is_alpha(text.data[1]) &&
        term_among(str_skip(text, 1), ordinal_marks)) {
        text.len = 1;
    }

    double number = 0;
    bool in_range = str_to_double(text, &number) && number >= 0 && number <= HIGHEST_SPELL_LEVEL;
    return in_range && number == (int)number ? (int)number : NO_LEVEL;
}

/* A column beats the text; otherwise the lower level counts, as it does in the game. */
static bool outranks(const ClassLevel *claim, const ClassLevel *old)
{
    if (claim->level == NO_LEVEL || old->level == NO_LEVEL) {
        return claim->level != NO_LEVEL;
    }
    return claim->from_column != old->from_column ? claim->from_column : claim->level < old->level;
}

static void add_claim(Levels *levels, const Field *field, Str key, int level)
{
    Arena *arena = levels->loader->scratch;
    ClassLevel claim = {key, level, levels->in_columns, field, 0};
    ClassLevel *old = map_get(&levels->claims, key);

    if (old && outranks(&claim, old)) {
        claim.rank = old->rank;
        *old = claim;
    } else if (!old) {
        int known = term_find_key(pf_classes, key);
        claim.rank =
            known == TERM_UNKNOWN ? UNKNOWN_RANK + levels->claims.entries.len : (size_t)known;

        ClassLevel *kept = NEW(arena, ClassLevel);
        *kept = claim;
        map_put(arena, &levels->claims, key, kept);
    }
}

/* The class in "and Wizard level ", say. */
static Str key_of_name(Arena *arena, Str name)
{
    Str key = pf_class_key(arena, name);
    if (str_starts_with(key, STR("and "))) {
        key = pf_class_key(arena, str_skip(key, strlen("and ")));
    }
    if (str_is(key, "level") || str_ends_with(key, STR(" level"))) {
        key = pf_class_key(arena, str_slice(key, 0, key.len - strlen("level")));
    }
    return key;
}

/* `names` may hold several classes, as "sorcerer/wizard" does, or none. */
static void add_claims(Levels *levels, const Field *field, Str names, int level)
{
    bool named = false;

    for (Str group; str_next(&names, ',', &group);) {
        for (Str name; str_next(&group, '/', &name);) {
            Str key = key_of_name(levels->loader->arena, name);
            if (key.len > 0) {
                add_claim(levels, field, key, level);
                named = true;
            }
        }
    }

    if (!named && level != NO_LEVEL) {
        levels->bare_level = level;
        levels->bare_field = field;
    }
}

static void read_text(Levels *levels, const Field *field)
{
    Scanner *scanner = &levels->loader->scanner;
    Str text = pf_grants_take(levels->loader, field, value_text(levels->loader, field));
    Match match = {0};
    bool had_level = false;

    if (text.len <= strlen("cantrips") &&
        term_among(text, "cantrip|cantrips|orison|orisons|knack")) {
        text = STR("0");
    }

    while (match.end < text.len && scan_next(scanner, FIND_CLASS_LEVEL, text, &match)) {
        Str names = match.group[1];
        Str number = match.group[2];
        int level = level_of(number);

        /* "wizard -1", and the second number of "wizard 2-3" or "wizard 2 or 3". */
        bool negative = str_ends_with(names, STR(" -"));
        bool stray = had_level && (term_equals(names, STR("")) || term_among(names, "or|to"));

        if (number.data && (level == NO_LEVEL || negative || stray)) {
            warn_unreadable(levels, field, match.group[0]);
        } else {
            add_claims(levels, field, names, level);
        }
        had_level |= number.data != NULL;
    }
}

/* A level that stands apart from its classes' names: in a column, or as a map's value. */
static void read_cell(Levels *levels, const Field *cell, Str names)
{
    Str text = field_text(levels->loader->arena, cell);
    int level = level_of(text);

    if (level != NO_LEVEL) {
        add_claims(levels, cell, names, level);
    } else if (!term_among(text, no_level_marks) && !str_is(text, "-1")) {
        warn_unreadable(levels, cell,
                        str_format(levels->loader->arena, STR_FMT " " STR_FMT, STR_ARG(names),
                                   STR_ARG(value_excerpt(text))));
    }
}

static void read_value(Levels *levels, const Field *field);

/* `wizard: 3`, or `3: [wizard, bard]`. */
static void read_entry(Levels *levels, const Field *entry)
{
    int level = level_of(entry->name);
    if (level == NO_LEVEL) {
        read_cell(levels, entry, entry->name);
    } else {
        add_claims(levels, entry, value_text(levels->loader, entry), level);
    }
}

/* Of a map with two members, the text that is not `one`; else NULL. */
static const Field *other_member(const Field *map, const Field *one)
{
    if (map->items.len != 2) {
        return NULL;
    }
    const Field *other = &map->items.items[one == map->items.items];
    return other->shape == FIELD_TEXT ? other : NULL;
}

/* Classes that were only listed take the bare level. */
static void share_bare_level(Levels *levels)
{
    for (size_t i = levels->shared; i < levels->claims.entries.len; i++) {
        ClassLevel *claim = levels->claims.entries.items[i].value;
        claim->level = claim->level == NO_LEVEL ? levels->bare_level : claim->level;
    }
    levels->shared = levels->claims.entries.len;
}

/* One of the spell's several rows. Its bare level is for its own classes alone. */
static void read_part(Levels *levels, const Field *part)
{
    levels->bare_level = NO_LEVEL;
    for (size_t i = 0; i < part->items.len; i++) {
        read_value(levels, &part->items.items[i]);
    }

    share_bare_level(levels);
}

/* {class: wizard, level: 3}, a map of entries, or either under a "class" member. */
static void read_map(Levels *levels, const Field *map)
{
    const Field *name = value_member(map, "class|classes|class name|name|key");
    const Field *level = value_member(map, "level|spell level|lvl");

    /* In <level class="wizard">3</level>, the text is whichever the attribute is not. */
    const Field *text = value_member(map, "text|value");
    if (name && !level) {
        level = text;
    } else if (level && !name) {
        name = text ? text : other_member(map, level);
    }

    if (name && level) {
        read_cell(levels, level, value_text(levels->loader, name));
    } else if (name) {
        read_value(levels, name);
    } else {
        for (size_t i = 0; i < map->items.len; i++) {
            read_entry(levels, &map->items.items[i]);
        }
    }
}

static void read_list(Levels *levels, const Field *list)
{
    const Field *items = list->items.items;
    bool is_pair =
        list->items.len == 2 && items[0].shape == FIELD_TEXT && level_of(items[1].text) != NO_LEVEL;
    if (is_pair) {
        read_cell(levels, &items[1], items[0].text);
        return;
    }

    for (size_t i = 0; i < list->items.len; i++) {
        read_value(levels, &items[i]);
    }
}

/* The readers bound the depth. */
static void read_value(Levels *levels, const Field *field)
{
    switch (field->shape) {
    case FIELD_TEXT:
        read_text(levels, field);
        break;
    case FIELD_LIST:
        read_list(levels, field);
        break;
    case FIELD_MAP:
        if (field->role == ROLE_ROW_PER_VALUE && field->name.len == 0) {
            read_part(levels, field);
        } else {
            read_map(levels, field);
        }
        break;
    }
}

/* A code such as "arc" or "rng" may mean something else, so it heads a class's column only if it
 * holds a level, and the spell has no other field for them. Empty if there is no class. */
static Str class_of_own_field(const Levels *levels, const Field *field)
{
    bool may_be_code = !levels->has_level_field && field->key.len <= LONGEST_CODE &&
                       level_of(field->text) != NO_LEVEL;
    int found = may_be_code ? term_find(pf_classes, field->key) : TERM_UNKNOWN;
    return found == TERM_UNKNOWN ? pf_class_of_column(field->key) : str_from(pf_classes[found].key);
}

static void read_field(Levels *levels, const Field *field)
{
    levels->in_columns = !str_is(field->key, "level");

    if (!levels->in_columns) {
        read_value(levels, field);
    } else if (str_is(field->key, "sorcerer_wizard")) {
        read_cell(levels, field, STR("sorcerer/wizard"));
    } else if (str_is(field->key, "cleric_oracle")) {
        read_cell(levels, field, STR("cleric/oracle"));
    } else if (field->role == ROLE_PLAIN) {
        Str name = field->known ? pf_class_of_key(field->key) : class_of_own_field(levels, field);
        if (name.len > 0) {
            read_cell(levels, field, name);
        }
    }
}

static bool is_unlisted_class(const SpellLoader *loader, Str key)
{
    const PfRules *rules = loader->record->rules;
    for (size_t i = 0; i < rules->own_classes.len; i++) {
        if (term_equals(key, pf_class_key(loader->arena, rules->own_classes.items[i]))) {
            return true;
        }
    }
    return term_among(key, minor_classes);
}

static void check_claim(SpellLoader *loader, const ClassLevel *claim)
{
    if (claim->rank >= UNKNOWN_RANK && !is_unlisted_class(loader, claim->key)) {
        Diag *diag = value_warn_unknown(loader, claim->field, "class", claim->key, pf_classes);
        if (diag) {
            diag_hint(diag, "if it is one of your own, add it to 'classes' under [site]; "
                            "if it is another word for a known one, say which under [terms]");
        }
    }

    /* Files often copy a parent's whole list to the class that borrows part of it. */
    int highest = pf_class_highest_level(claim->key);
    if (claim->level > highest && !pf_class_borrows(claim->key)) {
        Diag *diag =
            diag_warning(loader->diags, claim->field->span,
                         "a spell is above level %d, the highest that the " STR_FMT " casts",
                         highest, STR_ARG(claim->key));
        diag->once = true;
        diag_hint(diag,
                  "'" STR_FMT "' keeps level %d all the same, as does any later spell like it",
                  STR_ARG(loader->record->name), claim->level);
    }
}

static int compare_claims(const void *a, const void *b)
{
    const ClassLevel *first = ((const MapEntry *)a)->value;
    const ClassLevel *second = ((const MapEntry *)b)->value;
    return (first->rank > second->rank) - (first->rank < second->rank);
}

/* Sorting spoils the map, so this comes last. */
static FactValue settle(Levels *levels)
{
    SpellLoader *loader = levels->loader;
    FactValue settled = {0};
    share_bare_level(levels);
    VEC_SORT(&levels->claims.entries, compare_claims);

    for (size_t i = 0; i < levels->claims.entries.len; i++) {
        const ClassLevel *claim = levels->claims.entries.items[i].value;
        if (claim->level == NO_LEVEL) {
            warn_unreadable(levels, claim->field, claim->key);
            continue;
        }
        check_claim(loader, claim);
        VEC_PUSH(loader->arena, &settled, (FactEntry){.key = claim->key, .number = claim->level});
    }

    if (settled.len == 0 && levels->bare_field) {
        Diag *diag = diag_warning(loader->diags, levels->bare_field->span,
                                  "a spell has a level but no class");
        diag->once = true;
        diag_hint(diag, "write 'wizard 3', or add a field named 'class'; the name of a file or "
                        "worksheet does not count");
        VEC_PUSH(loader->arena, &settled, (FactEntry){.number = levels->bare_level});
    }
    return settled;
}

void pf_levels_read(SpellLoader *loader)
{
    const Row *row = &loader->record->row;
    Levels levels = {.loader = loader, .bare_level = NO_LEVEL};
    levels.has_level_field = field_find(&row->fields, "level") != NULL;

    for (size_t i = 0; i < row->fields.len; i++) {
        read_field(&levels, &row->fields.items[i]);
    }

    PfSpell *spell = pf_loading(loader);
    spell->levels = settle(&levels);
    spell->given_levels = spell->levels.len;
    pf_classes_borrow(loader->arena, &spell->levels);
}
