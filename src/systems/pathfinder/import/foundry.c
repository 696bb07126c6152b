/* Turns a spell from Foundry Virtual Tabletop's Pathfinder system into a plain row. Its stat block
 * is in a list of `actions`, or in older versions beside the spell's other data. */
#include "spells/foundry.h"
#include "spells/values.h"
#include "systems/pathfinder/import/foundry_amounts.h"
#include "systems/pathfinder/import/import.h"

/* The members that are read here, or are only Foundry's own business. */
static const char own_members[] =
    "name|actions|activation|cast time|range|duration|spell duration|target|area|spell area|effect|"
    "spell effect|save|sr|level|learned at|school|subschool|descriptors|types|components|materials|"
    "description|short description|source|sources|tag|tags|domain|type";

static const Choice saves[] = {
    {"Fortitude", "fort|fortitude"}, {"Reflex", "ref|reflex"}, {"Will", "will"}, {0}};

/* By the publisher's product codes. */
static const Choice books[] = {
    {"Core Rulebook", "PZO1110"},        {"Advanced Player's Guide", "PZO1115"},
    {"Ultimate Magic", "PZO1117"},       {"Ultimate Combat", "PZO1118"},
    {"Advanced Race Guide", "PZO1121"},  {"Mythic Adventures", "PZO1126"},
    {"Advanced Class Guide", "PZO1129"}, {"Occult Adventures", "PZO1132"},
    {"Ultimate Intrigue", "PZO1134"},    {"Horror Adventures", "PZO1135"},
    {"Ultimate Wilderness", "PZO1140"},  {0},
};

typedef struct {
    Import *import;
    Arena *arena;
    const Field *data;
} Spell;

/* Some exports put the data beside the name. */
static const Field *data_of(const Field *item)
{
    const Field *data = foundry_data(item);
    return data ? data : item;
}

static bool claims(const Field *item)
{
    const Field *data = data_of(item);
    if (!field_at(data, "school") || !field_at(item, "name")) {
        return false;
    }

    const Field *actions = field_at(data, "actions");
    if (field_at(data, "learnedAt.class") ||
        (actions && actions->items.len && value_member(actions->items.items, "activation|range"))) {
        return true;
    }

    Str activation = field_text_at(data, "activation.type");
    bool is_other_game = term_among(activation, "action|bonus|reaction") ||
                         value_member(data, "preparation|activities|properties|traits|scaling");
    bool is_item = foundry_spell_data(item) && field_at(data, "description.value");
    return value_member(data, "spellbook|spell duration")
               ? is_item || activation.len
               : !is_other_game && (is_item || activation.len);
}

static bool is_set(const Field *map, const char *path)
{
    bool flag = false;
    return str_to_bool(field_text_at(map, path), &flag) && flag;
}

/* The spell's actions, and then the spell itself; NULL after that. */
static const Field *action_number(const Spell *spell, size_t number)
{
    const Field *actions = field_at(spell->data, "actions");
    size_t count = actions ? actions->items.len : 0;
    if (number < count) {
        return &actions->items.items[number];
    }
    return number == count ? spell->data : NULL;
}

typedef Str Wording(Arena *arena, const Field *value);

static Str as_written(Arena *arena, const Field *value)
{
    (void)arena;
    return value->shape == FIELD_TEXT ? value->text : field_text_at(value, "value");
}

/* A later action is often a second use of the spell, so the first that says anything counts. */
static Str first_wording(const Spell *spell, const char *members, Wording *wording)
{
    for (size_t i = 0; action_number(spell, i); i++) {
        const Field *value = value_member(action_number(spell, i), members);
        Str text = value ? wording(spell->arena, value) : STR("");
        if (text.len) {
            return text;
        }
    }
    return STR("");
}

static bool names_save(Str description)
{
    for (Str word; str_next(&description, ' ', &word);) {
        if (term_find(saves, word) != TERM_UNKNOWN || term_among(word, "none|no")) {
            return true;
        }
    }
    return false;
}

static Str save_wording(Arena *arena, const Field *save)
{
    Str text = save->shape == FIELD_TEXT ? save->text : field_text_at(save, "description");
    int type = term_find(saves, field_text_at(save, "type"));
    if (type != TERM_UNKNOWN && !names_save(text) && !str_starts_with_nocase(text, STR("see "))) {
        text = str_trim(str_format(arena, "%s " STR_FMT, saves[type].key, STR_ARG(text)));
    }
    if (text.len && is_set(save, "harmless") &&
        !str_contains(str_lower(arena, text), STR("harmless"))) {
        text = str_format(arena, STR_FMT " (harmless)", STR_ARG(text));
    }
    return text;
}

static void add(const Spell *spell, const char *key, Str text)
{
    import_text(spell->import, key, text, spell->data->span);
}

/* Packs leave out what has its usual value: no save, and yes for spell resistance. A rulebook has
 * neither line for a personal spell. */
static void add_defences(const Spell *spell, Str range)
{
    bool has_lines = range.len && !str_eq_nocase(range, STR("personal"));
    Str save = first_wording(spell, "save", save_wording);
    add(spell, "saving_throw", save.len || !has_lines ? save : STR("none"));

    Str resistance = field_text_at(spell->data, "sr");
    add(spell, "spell_resistance", resistance.len || !has_lines ? resistance : STR("yes"));
}

static void add_lines(const Spell *spell)
{
    Str time = first_wording(spell, "activation", pf_foundry_casting_time);
    add(spell, "casting_time", time.len ? time : field_text_at(spell->data, "castTime"));

    Str range = first_wording(spell, "range", pf_foundry_range);
    add(spell, "range", range);
    add(spell, "area", first_wording(spell, "area|spell area", as_written));
    add(spell, "effect", first_wording(spell, "effect|spell effect", as_written));
    add(spell, "targets", first_wording(spell, "target", as_written));

    Str duration = first_wording(spell, "spell duration", as_written);
    add(spell, "duration",
        duration.len ? duration : first_wording(spell, "duration", pf_foundry_duration));
    if (is_set(action_number(spell, 0), "duration.dismiss")) {
        add(spell, "dismissible", STR("yes"));
    }
    add_defences(spell, range);
}

static void list_component(const Spell *spell, StrList *list, const char *letters, Str detail)
{
    VEC_PUSH(spell->arena, list,
             detail.len ? str_format(spell->arena, "%s (" STR_FMT ")", letters, STR_ARG(detail))
                        : str_from(letters));
}

/* `divineFocus` is 1 for one of its own, 2 if it replaces the material, and 3 the focus. */
static void add_components(const Spell *spell)
{
    const Field *flags = field_at(spell->data, "components");
    if (flags && flags->shape != FIELD_MAP) {
        import_value(spell->import, "components", flags);
        return;
    }

    Str divine = field_text_at(flags, "divineFocus");
    StrList list = {0};
    if (is_set(flags, "verbal")) {
        list_component(spell, &list, "V", STR(""));
    }
    if (is_set(flags, "somatic")) {
        list_component(spell, &list, "S", STR(""));
    }
    if (is_set(flags, "material") || str_is(divine, "2")) {
        list_component(spell, &list, str_is(divine, "2") ? "M/DF" : "M",
                       field_text_at(spell->data, "materials.value"));
    }
    if (is_set(flags, "focus") || str_is(divine, "3")) {
        list_component(spell, &list, str_is(divine, "3") ? "F/DF" : "F",
                       field_text_at(spell->data, "materials.focus"));
    }
    if (is_set(flags, "divineFocus")) {
        list_component(spell, &list, "DF", STR(""));
    }
    if (field_text_at(flags, "value").len) {
        VEC_PUSH(spell->arena, &list, field_text_at(flags, "value"));
    }
    add(spell, "components", str_join(spell->arena, list, STR(", ")));

    Str cost = field_text_at(spell->data, "materials.gpValue");
    add(spell, "material_costs", str_is(cost, "0") ? STR("") : cost);
}

/* From {Fire: 3}, or in older versions [["Fire", 3]]. */
static void add_grants(const Spell *spell, const char *key, const char *path)
{
    const Field *grants = field_at(spell->data, path);
    StrList list = {0};
    for (size_t i = 0; grants && i < grants->items.len; i++) {
        const Field *grant = &grants->items.items[i];
        bool is_pair = grant->items.len == 2;
        Str name = is_pair ? grant->items.items[0].text : grant->name;
        Str level = is_pair ? grant->items.items[1].text : grant->text;
        if (name.len && level.len) {
            VEC_PUSH(
                spell->arena, &list,
                str_format(spell->arena, STR_FMT " (" STR_FMT ")", STR_ARG(name), STR_ARG(level)));
        }
    }
    add(spell, key, str_join(spell->arena, list, STR(", ")));
}

static void add_levels(const Spell *spell)
{
    const Field *classes = field_at(spell->data, "learnedAt.class");
    import_value(spell->import, "level", classes ? classes : field_at(spell->data, "level"));
    add_grants(spell, "domains", "learnedAt.domain");
    add_grants(spell, "domains", "learnedAt.subDomain");
    add_grants(spell, "bloodlines", "learnedAt.bloodline");
}

static void add_source(const Spell *spell)
{
    const Field *source = value_member(spell->data, "sources|source");
    if (source && source->shape == FIELD_LIST) {
        source = source->items.items;
    }

    const Field *name =
        source && source->shape == FIELD_MAP ? value_member(source, "title|name") : source;
    Str text = name ? name->text : field_text_at(source, "id");
    int book = name ? TERM_UNKNOWN : term_find(books, text);
    add(spell, "source", book == TERM_UNKNOWN ? text : str_from(books[book].key));
}

static Str words_of_roll(void *context, FoundryNotation notation)
{
    const Spell *spell = context;
    bool is_roll = !notation.kind.len || notation.kind.data[0] == '/';
    return is_roll && str_contains(notation.content, STR("@cl"))
               ? pf_foundry_formula(spell->arena, notation.content)
               : (Str){0};
}

/* Older versions keep the text in `shortDescription`, and the whole entry in `description`. */
static void add_description(Spell *spell)
{
    const Field *html = field_at(spell->data, "shortDescription");
    html = html ? html : field_at(spell->data, "description.value");
    html = html ? html : field_at(spell->data, "description");
    if (html) {
        import_prose(spell->import, "text", foundry_html(spell->import, html, words_of_roll, spell),
                     html->markup == MARKUP_PLAIN ? MARKUP_PLAIN : MARKUP_HTML, html->span);
    }
}

static void read_spell(Import *import, const Field *item)
{
    Spell spell = {.import = import, .arena = import_arena(import), .data = data_of(item)};
    Arena *arena = spell.arena;

    import_value(import, "name", field_at(item, "name"));
    import_value(import, "school", field_at(spell.data, "school"));
    add(&spell, "subschool", field_text(arena, field_at(spell.data, "subschool")));
    Str descriptors = field_text(arena, field_at(spell.data, "descriptors"));
    add(&spell, "descriptors",
        descriptors.len ? descriptors : field_text(arena, field_at(spell.data, "types")));
    add_levels(&spell);
    add_components(&spell);
    add_lines(&spell);
    add_source(&spell);
    add_description(&spell);

    for (size_t i = 0; i < spell.data->items.len; i++) {
        const Field *member = &spell.data->items.items[i];
        bool is_wanted = (member->known || spell.data == item) && member->shape == FIELD_TEXT;
        if (is_wanted && !term_among(member->name, own_members)) {
            import_value(import, str_terminated(arena, member->name), member);
        }
    }
    import_row(import, item);
}

const Importer pf_foundry_importer = {.claims = claims, .read = read_spell};
