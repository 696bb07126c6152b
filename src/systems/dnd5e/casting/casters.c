/* The classes' slots, and a caster's DC and attack bonus. */
#include "base/unicode.h"
#include "systems/dnd5e/casting/casting.h"

enum { BASE_DC = 8, HIGHEST_PACT_SLOT = 5, LOWEST_LIKELY_SCORE = 8 };

/* For each class level, a digit for each spell level from the first. */
static const char *const full_slots[HIGHEST_CLASS_LEVEL + 1] = {
    "",        "2",        "3",        "42",        "43",        "432",       "433",
    "4331",    "4332",     "43331",    "43332",     "433321",    "433321",    "4333211",
    "4333211", "43332111", "43332111", "433321111", "433331111", "433332111", "433332211",
};

int dnd_character_level(const Caster *caster)
{
    return caster->caster_level ? caster->caster_level : caster->class_level;
}

int dnd_proficiency(const Caster *caster)
{
    int level = dnd_character_level(caster);
    return 2 + ((level < HIGHEST_CLASS_LEVEL ? level : HIGHEST_CLASS_LEVEL) - 1) / 4;
}

static int attack_bonus(const Caster *caster)
{
    return dnd_proficiency(caster) + caster_modifier(caster);
}

/* All of a warlock's slots have one level. From 6th level up, a Mystic Arcanum gives one spell of
 * each level, which takes no slot. */
static CastSlots pact_slots(int class_level, int spell_level)
{
    int reach = (class_level + 1) / 2;
    int slot_level = reach < HIGHEST_PACT_SLOT ? reach : HIGHEST_PACT_SLOT;
    int count = 1 + (class_level >= 2) + (class_level >= 11) + (class_level >= 17);

    return (CastSlots){.castable = spell_level <= reach,
                       .count = spell_level == slot_level ? count : 0,
                       .known = spell_level > HIGHEST_PACT_SLOT && spell_level <= reach};
}

static CastSlots table_slots(const Caster *caster, int spell_level, bool revised)
{
    Str class = caster->class_key;
    bool is_martial = term_among(class, "paladin|ranger");
    int level = caster->class_level;

    if (spell_level == 0) {
        return (CastSlots){.castable = !is_martial, .at_will = !is_martial};
    }
    if (str_is(class, "warlock")) {
        return pact_slots(level, spell_level);
    }
    if (term_find_key(dnd_classes, class) == TERM_UNKNOWN) {
        return (CastSlots){.castable = true}; /* a campaign's own class has no table */
    }

    if (is_martial && level == 1 && !revised) {
        level = 0;
    } else if (is_martial || str_is(class, "artificer")) {
        level = (level + 1) / 2;
    }
    Str digits = str_from(full_slots[level]);
    int count = (size_t)spell_level <= digits.len ? digits.data[spell_level - 1] - '0' : 0;
    return (CastSlots){.castable = count > 0, .count = count};
}

static CastSlots slots_of(const Caster *caster, int spell_level, bool revised)
{
    CastSlots slots = table_slots(caster, spell_level, revised);
    slots.dc = caster->stat && slots.castable ? BASE_DC + attack_bonus(caster) : 0;
    return slots;
}

static CastSlots slots_2014(const Caster *caster, int spell_level)
{
    return slots_of(caster, spell_level, false);
}

static CastSlots slots_2024(const Caster *caster, int spell_level)
{
    return slots_of(caster, spell_level, true);
}

static CastLevel level_of(Arena *arena, const Record *record, const Caster *caster)
{
    const DndSpell *spell = dnd_spell_of(record);
    CastLevel level = {.level = spell->level};
    if (!caster || spell->level == DND_NO_LEVEL) {
        return level;
    }

    level.is_assumed = dnd_is_for_everyone(spell);
    level.on_list = level.is_assumed || str_list_has(spell->classes, caster->class_key);
    for (size_t i = 0; i < caster->extra_lists.len; i++) {
        if (str_list_has(spell->subclasses, caster->extra_lists.items[i])) {
            level.mark = unicode_capitalize(
                arena, labels_value(record->labels, "subclass", caster->extra_lists.items[i]));
            level.on_list = true;
        }
    }
    return level;
}

static void work_out(Cast *cast, const Record *record, EvalContext *eval)
{
    const DndSpell *spell = dnd_spell_of(record);
    const Caster *caster = eval->caster;
    Str school = spell->school;

    cast->caster_level = dnd_character_level(caster);
    if (caster->stat && spell->keywords[DND_KEYS_SAVE]) {
        cast->dc = BASE_DC + attack_bonus(caster) +
                   caster_dc_bonus(caster, (StrList){.items = &school, .len = 1});
    }
    if (caster->stat && spell->keywords[DND_KEYS_ATTACK]) {
        cast->attack = str_format(eval->arena, "%+d", attack_bonus(caster));
    }
}

static void check_words(Arena *arena, Caster *caster, RecordList records, Diags *diags)
{
    StrList subclasses = {0};
    bool has_class = term_find_key(dnd_classes, caster->class_key) != TERM_UNKNOWN;
    for (size_t i = 0; i < records.len; i++) {
        if (records.items[i]->system->casting &&
            records.items[i]->system->casting->work_out == work_out) {
            const DndSpell *spell = dnd_spell_of(records.items[i]);
            has_class |= str_list_has(spell->classes, caster->class_key);
            for (size_t j = 0; j < spell->subclasses.len; j++) {
                VEC_PUSH(arena, &subclasses, spell->subclasses.items[j]);
            }
        }
    }

    if (!has_class) {
        diag_error(diags, caster->fields.of[CASTER_CLASS].span,
                   "no 5th edition spell is for the class '" STR_FMT "'",
                   STR_ARG(caster->class_key));
    }
    for (size_t i = 0; i < caster->extra_lists.len; i++) {
        Str *name = &caster->extra_lists.items[i];
        name->len -= str_ends_with(*name, STR(" domain")) ? strlen(" domain") : 0;
        if (!str_list_has(subclasses, *name)) {
            Diag *diag = diag_error(diags, caster->fields.of[CASTER_EXTRA_LISTS].span,
                                    "no spell is for the subclass '" STR_FMT "'", STR_ARG(*name));
            if (!diag_suggest(diag, *name, subclasses)) {
                diag_hint(diag, "many files do not say which subclass has a spell; take this line "
                                "out, or give each spell its 'subclasses' with a house rule");
            }
        }
    }
    for (size_t i = 0; i < caster->dc_bonuses.len; i++) {
        DcBonus *bonus = &caster->dc_bonuses.items[i];
        if (bonus->subject.len > 0 && term_find(dnd_schools, bonus->subject) == TERM_UNKNOWN) {
            diag_error(diags, bonus->span, "'" STR_FMT "' is no school", STR_ARG(bonus->subject));
        }
        bonus->subject = term_key(arena, dnd_schools, bonus->subject);
    }
}

static void check_caster(Arena *arena, Caster *caster, RecordList records, Diags *diags)
{
    check_words(arena, caster, records, diags);
    if (caster->stat && caster->stat < LOWEST_LIKELY_SCORE) {
        Diag *diag =
            diag_warning(diags, caster->fields.of[CASTER_STAT].span,
                         "a score of %d gives this " STR_FMT " a modifier of %d", caster->stat,
                         STR_ARG(caster->class_key), caster_modifier(caster));
        diag_hint(diag, "'stat' is the ability's score, such as 16, and not its modifier");
    }
}

static void check_2014(Arena *arena, Caster *caster, RecordList records, Diags *diags)
{
    check_caster(arena, caster, records, diags);
    if (caster->class_level && !slots_2014(caster, 1).castable) {
        Diag *diag = diag_error(diags, caster->fields.of[CASTER_CLASS_LEVEL].span,
                                "a level %d " STR_FMT " cannot cast spells yet",
                                caster->class_level, STR_ARG(caster->class_key));
        diag_hint(diag, "the first spells come at level 2");
    }
}

const CastingRules dnd_2014_casting = {
    .check = check_2014,
    .level = level_of,
    .slots = slots_2014,
    .work_out = work_out,
    .amounts = dnd_amounts,
    .spell_json = dnd_spell_json,
    .classes_json = dnd_classes_json,
};

const CastingRules dnd_2024_casting = {
    .check = check_caster,
    .level = level_of,
    .slots = slots_2024,
    .work_out = work_out,
    .amounts = dnd_amounts,
    .spell_json = dnd_spell_json,
    .classes_json = dnd_classes_json,
};
