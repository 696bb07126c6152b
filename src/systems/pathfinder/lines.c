/* Reads the lines of a spell's stat block as text, whatever shape the file gave them. */
#include "systems/pathfinder/values.h"

const Heading line_headings[LINE_COUNT] = {
    [LINE_CASTING_TIME] = {"casting_time", "Casting Time"},
    [LINE_COMPONENTS] = {"components", "Components"},
    [LINE_RANGE] = {"range", "Range"},
    [LINE_AREA] = {"area", "Area"},
    [LINE_EFFECT] = {"effect", "Effect"},
    [LINE_TARGETS] = {"targets", "Target"},
    [LINE_DURATION] = {"duration", "Duration"},
    [LINE_SAVE] = {"saving_throw", "Saving Throw"},
    [LINE_RESISTANCE] = {"spell_resistance", "Spell Resistance"},
    [LINE_SOURCE] = {"source", "Source"},
    [LINE_DEITY] = {"deity", "Deity"},
};

static void add_listed(Buf *list, Str text)
{
    if (list->len > 0 && text.len > 0) {
        buf_add(list, STR(", "));
    }
    buf_add(list, text);
}

static void add_component(Buf *list, Str letters, Str detail)
{
    add_listed(list, letters);
    if (detail.len > 0) {
        buf_format(list, " (" STR_FMT ")", STR_ARG(detail));
    }
}

/* From fields named after the components, each a flag or else the thing itself. */
static Str components_of_flags(Loading *loading, const FieldList *fields)
{
    Buf list = buf_new(loading->arena);

    for (int component = 0; components[component].key; component++) {
        for (size_t i = 0; i < fields->len; i++) {
            const Field *field = &fields->items[i];
            if (term_find_key(components, field->key) != component) {
                continue;
            }

            bool needed = true;
            int code = 0;
            Str letters = str_from(component_letters[component]);
            bool is_flag = field_to_bool(field, &needed) || str_to_int(field->text, &code) ||
                           str_eq_nocase(field->text, letters);
            Str detail = is_flag ? (Str){0} : value_text(loading, field);
            if (needed) {
                add_component(&list, letters, detail);
            }
        }
    }
    return buf_str(&list);
}

/* From items such as "V" or {type: M, text: a coal}. */
static Str components_of_list(Loading *loading, const FieldList *items)
{
    Buf list = buf_new(loading->arena);

    for (size_t i = 0; i < items->len; i++) {
        const Field *item = &items->items[i];
        const Field *type = value_member(item, "type");
        add_component(&list, value_text(loading, type ? type : item),
                      value_text(loading, value_member(item, "text|description")));
    }
    return buf_str(&list);
}

static Str read_components(Loading *loading)
{
    const Field *field = value_field(loading, "components");
    Str line;

    if (!field || (field->shape == FIELD_MAP && !value_member(field, "text|raw"))) {
        line = components_of_flags(loading, field ? &field->items : &loading->record->row.fields);
    } else if (field->shape == FIELD_LIST) {
        line = components_of_list(loading, &field->items);
    } else {
        line = value_text(loading, field);
    }

    const Field *listed = value_field(loading, "materials");
    bool is_map = listed && listed->shape == FIELD_MAP;
    Str materials = value_text(loading, is_map ? value_member(listed, "value|focus") : listed);
    if (materials.len == 0 || str_contains(line, STR("("))) {
        return line;
    }
    return str_format(loading->arena, STR_FMT " (" STR_FMT ")", STR_ARG(line), STR_ARG(materials));
}

static Line line_named(Str name)
{
    if (str_starts_with(name, STR("target"))) {
        return LINE_TARGETS;
    }
    return str_starts_with(name, STR("area")) ? LINE_AREA : LINE_EFFECT;
}

/* Some files list the three together, as [{name: Target, text: one creature}]. */
static void sort_out_effects(Loading *loading)
{
    const Field *field = value_field(loading, "effect");
    if (!field || field->items.len == 0 || !value_member(&field->items.items[0], "text")) {
        return;
    }

    Str *lines = loading->spell->lines;
    lines[LINE_EFFECT] = (Str){0};
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        Str name = str_lower(loading->arena, value_text(loading, value_member(item, "name")));
        lines[line_named(name)] = value_text(loading, value_member(item, "text"));
    }
}

/* The names that the members of an action go by. */
static const char *const action_members[LINE_COUNT] = {
    [LINE_CASTING_TIME] = "activation",
    [LINE_RANGE] = "range",
    [LINE_AREA] = "area|spell area",
    [LINE_EFFECT] = "effect|spell effect",
    [LINE_TARGETS] = "target",
    [LINE_DURATION] = "duration",
    [LINE_SAVE] = "save",
};

static const Choice action_units[] = {
    {"standard action", "standard"},
    {"move action", "move"},
    {"swift action", "swift"},
    {"immediate action", "immediate"},
    {"free action", "free"},
    {"full-round action", "full"},
    {"instantaneous", "inst"},
    {"permanent", "perm"},
    {"see text", NULL},
    {"ft.", NULL},
    {"miles", "mi"},
    {0},
};

/* Text, {description: ...}, or an amount and a unit. "10 * @cl" is ten for each caster level. */
static Str action_line(Loading *loading, const Field *member)
{
    const Field *description = value_member(member, "description");
    if (description || member->shape != FIELD_MAP) {
        return value_text(loading, description ? description : member);
    }

    Arena *arena = loading->arena;
    Str amount = value_text(loading, value_member(member, "value|cost"));
    Str unit = value_text(loading, value_member(member, "units|type"));
    unit = term_among(unit, "spec|special") ? STR("") : term_key(arena, action_units, unit);

    Str factor;
    Str variable;
    bool multiplies = str_cut(amount, '*', &factor, &variable);
    bool per_level = str_is(multiplies ? str_trim(variable) : amount, "@cl");
    if (per_level) {
        amount = multiplies ? str_trim(factor) : STR("1");
    } else if (amount.len == 0 && str_ends_with(unit, STR(" action"))) {
        amount = STR("1");
    }
    return str_trim(str_format(arena, STR_FMT " " STR_FMT "%s", STR_ARG(amount), STR_ARG(unit),
                               per_level ? "/level" : ""));
}

/* Foundry keeps most of the stat block in the first of a list of actions, or else beside the
 * spell's other fields. */
static void fill_from_action(Loading *loading)
{
    const Field *actions = value_field(loading, "actions");
    Field whole = {.shape = FIELD_MAP, .items = loading->record->row.fields};
    const Field *action = actions && actions->items.len > 0 ? actions->items.items : NULL;
    action = !action && value_field(loading, "activation") ? &whole : action;
    Str *lines = loading->spell->lines;

    for (Line line = 0; action && line < LINE_COUNT; line++) {
        const Field *member = value_member(action, action_members[line]);
        if (member && lines[line].len == 0) {
            lines[line] = action_line(loading, member);
        }
    }
}

void lines_read(Loading *loading)
{
    Str *lines = loading->spell->lines;
    for (Line line = 0; line < LINE_COUNT; line++) {
        lines[line] = line == LINE_COMPONENTS ? read_components(loading)
                                              : value_line(loading, line_headings[line].key);
    }
    sort_out_effects(loading);
    fill_from_action(loading);

    bool resisted = false;
    if (!term_among(lines[LINE_RESISTANCE], "yes|no") &&
        str_to_bool(lines[LINE_RESISTANCE], &resisted)) {
        lines[LINE_RESISTANCE] = resisted ? STR("yes") : STR("no");
    }
}
