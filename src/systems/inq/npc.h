/* A 40k character: what a stat block is read into. It is a record's `data`. */
#pragma once

#include "model/fact.h"
#include "model/labels.h"

/* A number that the text does not give. Nothing is filled in by default. */
enum { NPC_ABSENT = -1 };

/* In the order of a printed profile. Only the later games have Influence. */
typedef enum {
    STAT_WS,
    STAT_BS,
    STAT_S,
    STAT_T,
    STAT_AG,
    STAT_INT,
    STAT_PER,
    STAT_WP,
    STAT_FEL,
    STAT_INF,
    STAT_COUNT,
} InqStat;

typedef enum { PACE_HALF, PACE_FULL, PACE_CHARGE, PACE_RUN, PACE_COUNT } InqPace;

typedef enum {
    LOCATION_HEAD,
    LOCATION_ARMS,
    LOCATION_BODY,
    LOCATION_LEGS,
    LOCATION_COUNT,
} InqLocation;

typedef enum {
    LIST_SKILLS,
    LIST_TALENTS,
    LIST_TRAITS,
    LIST_GEAR,
    LIST_POWERS,
    LIST_COUNT,
} InqListKind;

typedef enum {
    CLASS_MELEE,
    CLASS_THROWN,
    CLASS_PISTOL,
    CLASS_BASIC,
    CLASS_HEAVY,
    CLASS_UNKNOWN,
} InqWeaponClass;

/* One entry of a list: "Common Lore (Imperium) (Int) +10". */
typedef struct {
    Str name;
    Str text; /* the whole entry, to show */
    StrList groups;
    int quantity; /* or 0 */
    int bonus;
    Span span;
} InqItem;

typedef VEC(InqItem) InqItemList;

/* One that is only named has no class and no damage. */
typedef struct {
    Str name;
    InqWeaponClass class;
    bool is_class_assumed; /* from its name or its rate of fire */
    Str range;
    Str rate_of_fire;
    Str listed_damage; /* as printed: "1d10+7" */
    Str base_damage;   /* without what the wielder adds: "1d10+3" */
    Str damage_type;   /* E, I, R or X; or two, as in "I or R" */
    int penetration;
    bool has_penetration; /* if the text gives none, it is assumed to be 0 */
    Str clip;
    Str reload;
    Str weight;
    Str availability;
    StrList qualities;
} InqWeapon;

typedef struct {
    Str name;
    Node *text;
} InqSpecialRule;

/* A short field that plays no part in the adjustments: "Threat Rating: Hereticus Minoris". */
typedef struct {
    const char *key;
    Str text;
} InqDetail;

typedef struct {
    Str tier; /* "Elite" */
    int stats[STAT_COUNT];
    int unnatural[STAT_COUNT];
    int movement[PACE_COUNT];
    Str movement_text; /* with any remark: "3/6/9/18 (flying 6/12/18/36)" */
    int wounds;
    Str wounds_text; /* "20 per swarm" */
    int fatigue;
    int fate;
    int armour[LOCATION_COUNT];
    bool is_armour_assumed; /* the text gives points, but no location */
    Str armour_name;
    Str armour_text;
    InqItemList lists[LIST_COUNT];
    VEC(InqWeapon) weapons;
    VEC(InqSpecialRule) rules;
    VEC(InqDetail) details;
    Node *notes; /* footnotes: a document, never NULL */
} InqNpc;

/* A key for JSON and front matter, and the same word for readers. */
typedef struct {
    const char *key;
    const char *label;
} InqTerm;

extern const InqTerm inq_npc_stats[STAT_COUNT];
extern const InqTerm inq_npc_paces[PACE_COUNT];
extern const InqTerm inq_npc_locations[LOCATION_COUNT];
extern const InqTerm inq_npc_lists[LIST_COUNT];
extern const InqTerm inq_npc_classes[CLASS_UNKNOWN];

extern const FieldName inq_fields[];
extern const Fact inq_facts[];

/* A character of which nothing is known yet. */
InqNpc *inq_npc_new(Arena *arena);

/* The tens digit plus the unnatural part; NPC_ABSENT with the characteristic. */
int inq_npc_bonus(const InqNpc *npc, InqStat stat);

/* The first talent or trait whose name begins with these words, in any case; or NULL. */
const InqItem *inq_npc_ability(const InqNpc *npc, const char *name);

/* The number of "Fear 2", "Fear (2)", "Fear (+2)" or "Fear (2 levels)"; or NPC_ABSENT, for NULL
 * too. */
int inq_item_rating(const InqItem *item);

/* "1d10" and -2 make "1d10-2". */
Str inq_damage_formula(Arena *arena, Str dice, int modifier);

/* A list's entries, joined by commas. */
Str inq_npc_list_text(Arena *arena, const InqNpc *npc, InqListKind list);

/* A characteristic as a profile prints it: "07", or a dash for 0. */
Str inq_npc_stat_text(Arena *arena, int value);

/* The System's `describe` and `present`. */
void inq_describe(Json *object, const Record *record, EvalContext *eval);
void inq_present(Json *object, const Record *record, EvalContext *eval);

/* The site's words for a characteristic, a location, a list and so on, by its key. */
static inline Str inq_label(const Labels *labels, const char *key)
{
    return labels_in(labels, "npc", str_from(key));
}
