/* What a spell lets its caster roll or apply: a check, a save, damage, healing or an effect. */
#pragma once

#include "model/labels.h"

typedef enum { ACTION_CHECK, ACTION_SAVE, ACTION_DAMAGE, ACTION_HEAL, ACTION_EFFECT } DccActionType;

/* Parts that do not apply are empty. */
typedef struct {
    DccActionType type;
    Str save; /* fortitude, reflex or willpower */
    int dc;
    Str dc_formula; /* in place of a DC that grows with the caster: "10+CL" */
    Str dice;       /* of damage or healing: "1d6+CL" */
    Str damage_type;
    bool temporary;
    Str label;    /* of an effect: "ATK: -2 melee", or a condition */
    Str duration; /* "1d4+CL rounds" */

    /* The words that it came from, as offsets into the text that was read. */
    size_t start;
    size_t end;
} DccAction;

typedef VEC(DccAction) DccActionList;

const char *dcc_action_type_name(DccActionType type);

/* For people: "DC 15 Will save", "1d6 fire damage", "Blinded for 1d4 rounds". */
Str dcc_action_text(Arena *arena, const DccAction *action);

/* The same for a reader, in the site's language. Authors and queries use the English. */
Str dcc_action_shown(Arena *arena, const Labels *labels, const DccAction *action);

Json *dcc_action_json(Arena *arena, const DccAction *action);
Json *dcc_actions_json(Arena *arena, DccActionList actions);

void dcc_actions_append(Arena *arena, DccActionList *into, DccActionList more);

/* The first of each set of equal actions. */
DccActionList dcc_actions_distinct(Arena *arena, DccActionList actions);

/* The same, but a bare mention also gives way to the action with its DC or duration. */
DccActionList dcc_actions_merged(Arena *arena, DccActionList actions);
