/* Reads the stat block of a spell exported from Foundry Virtual Tabletop. */
#include "systems/pathfinder/import/import.h"
#include "systems/pathfinder/read/steps.h"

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
static Str action_line(SpellLoader *loader, const Field *member)
{
    const Field *description = value_member(member, "description");
    if (description || member->shape != FIELD_MAP) {
        return value_text(loader, description ? description : member);
    }

    Arena *arena = loader->arena;
    Str amount = value_text(loader, value_member(member, "value|cost"));
    Str unit = value_text(loader, value_member(member, "units|type"));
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
void pf_foundry_read_lines(SpellLoader *loader)
{
    const Field *actions = value_field(loader, "actions");
    Field whole = {.shape = FIELD_MAP, .items = loader->record->row.fields};
    const Field *action = actions && actions->items.len > 0 ? actions->items.items : NULL;
    action = !action && value_field(loader, "activation") ? &whole : action;
    Str *lines = pf_loading(loader)->lines;

    for (PfLine line = 0; action && line < LINE_COUNT; line++) {
        const Field *member = value_member(action, action_members[line]);
        if (member && lines[line].len == 0) {
            lines[line] = action_line(loader, member);
        }
    }
}
