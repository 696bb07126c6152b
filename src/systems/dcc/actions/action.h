/* What a spell lets its caster roll or apply: a check, a save, damage, healing or an effect. */
#pragma once

#include "base/json.h"

typedef enum { ACTION_CHECK, ACTION_SAVE, ACTION_DAMAGE, ACTION_HEAL, ACTION_EFFECT } ActionType;

/* Parts that do not apply are empty. */
typedef struct {
    ActionType type;
    Str save; /* fortitude, reflex or willpower */
    int dc;
    Str dice; /* of damage or healing: "1d6+CL" */
    Str damage_type;
    bool temporary;
    Str label;    /* of an effect: "ATK: -2 melee", or a condition */
    Str duration; /* "1d4+CL rounds" */

    /* The words that it came from, as offsets into the text that was read. */
    size_t start;
    size_t end;
} Action;

typedef VEC(Action) ActionList;

const char *action_type_name(ActionType type);

/* For people: "DC 15 Will save", "1d6 fire damage", "Blinded for 1d4 rounds". */
Str action_text(Arena *arena, const Action *action);

Json *action_json(Arena *arena, const Action *action);
Json *actions_json(Arena *arena, ActionList actions);

void actions_append(Arena *arena, ActionList *into, ActionList more);

/* The first of each set of equal actions. */
ActionList actions_distinct(Arena *arena, ActionList actions);

/* The same, but a bare mention also gives way to the action with its DC or duration. */
ActionList actions_merged(Arena *arena, ActionList actions);
