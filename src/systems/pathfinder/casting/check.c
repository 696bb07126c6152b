/* Checks a caster's class, level, domains and school against the game and the site's spells. */
#include "base/map.h"
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/getters.h"
#include "systems/pathfinder/generator/casters.h"
#include "systems/pathfinder/spell.h"

/* The words that the site's spells use, besides those of the game's own lists. */
typedef struct {
    StrList domains;
    StrList subjects; /* schools, subschools and descriptors */
    bool has_class;
} SiteWords;

static SiteWords site_words(Arena *arena, const Caster *caster, RecordList records)
{
    SiteWords words = {0};
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        if (record->system->casting != &pf_casting) {
            continue;
        }

        const PfSpell *spell = pf_spell_of(record);
        FactValue domains = pf_get_domains(record, 0, &(EvalContext){.arena = arena});
        for (size_t d = 0; d < domains.len; d++) {
            str_list_add_new(arena, &words.domains, domains.items[d].key);
        }
        str_list_add_new(arena, &words.subjects, spell->school);
        for (size_t d = 0; d < spell->descriptors.len; d++) {
            str_list_add_new(arena, &words.subjects, spell->descriptors.items[d]);
        }
        words.has_class |= pf_spell_level_for(record, caster->class_key) != NO_LEVEL;
    }
    return words;
}

static void check_domains(Caster *caster, StrList known, Diags *diags)
{
    for (size_t i = 0; i < caster->extra_lists.len; i++) {
        Str *name = &caster->extra_lists.items[i];
        if (str_ends_with(*name, STR(" domain"))) {
            name->len -= strlen(" domain");
        }

        if (!str_list_has(known, *name)) {
            Diag *diag = diag_error(diags, caster->fields.of[CASTER_EXTRA_LISTS].span,
                                    "no spell is in the domain '" STR_FMT "'", STR_ARG(*name));
            if (!diag_suggest(diag, *name, known)) {
                diag_hint(diag, "put commas between domains, as in 'fire, healing'");
            }
        }
    }
}

/* Respells a word as its key in the first of the lists that has it. The lists end with NULL. */
static bool respell(Str *word, const Choice *const *lists)
{
    for (; *lists; lists++) {
        int found = term_find(*lists, *word);
        if (found != TERM_UNKNOWN) {
            *word = str_from((*lists)[found].key);
            return true;
        }
    }
    return false;
}

static void check_subjects(Caster *caster, StrList known, Diags *diags)
{
    const Choice *const schools[] = {pf_schools, NULL};
    Str *school = &caster->speciality;
    if (school->len && !respell(school, schools) && !str_list_has(known, *school)) {
        Diag *diag = diag_error(diags, caster->fields.of[CASTER_SPECIALITY].span,
                                "unknown school '" STR_FMT "'", STR_ARG(*school));
        diag_suggest(diag, *school, known);
    }

    const Choice *const subjects[] = {pf_schools, pf_descriptors, pf_subschools, NULL};
    for (size_t i = 0; i < caster->dc_bonuses.len; i++) {
        DcBonus *bonus = &caster->dc_bonuses.items[i];
        Str *word = &bonus->subject;
        if (word->len && !respell(word, subjects) && !str_list_has(known, *word)) {
            Diag *diag = diag_error(diags, bonus->span, "'" STR_FMT "' is no school or descriptor",
                                    STR_ARG(*word));
            diag_suggest(diag, *word, known);
        }
    }
}

static bool casts_anything(const Caster *caster)
{
    return pf_casting.slots(caster, 0).castable || pf_casting.slots(caster, 1).castable;
}

static void check_level(const Caster *caster, Diags *diags)
{
    if (!caster->class_level || casts_anything(caster)) {
        return;
    }

    Caster able = *caster;
    able.stat = 0;
    if (casts_anything(&able)) {
        Diag *diag = diag_error(diags, caster->fields.of[CASTER_STAT].span,
                                "a level %d " STR_FMT " with a score of %d cannot cast spells",
                                caster->class_level, STR_ARG(caster->class_key), caster->stat);
        diag_hint(diag, "'stat' is the ability's score, such as 18, and not its modifier");
        return;
    }

    while (able.class_level < HIGHEST_CLASS_LEVEL && !casts_anything(&able)) {
        able.class_level++;
    }
    Diag *diag = diag_error(diags, caster->fields.of[CASTER_CLASS_LEVEL].span,
                            "a level %d " STR_FMT " cannot cast spells yet", caster->class_level,
                            STR_ARG(caster->class_key));
    diag_hint(diag, "the first spells come at level %d", able.class_level);
}

void pf_check_caster(Arena *arena, Caster *caster, RecordList records, Diags *diags)
{
    SiteWords words = site_words(arena, caster, records);
    if (!words.has_class && !pf_caster_find(caster->class_key)) {
        diag_error(diags, caster->fields.of[CASTER_CLASS].span,
                   "no Pathfinder spell is for the class '" STR_FMT "'",
                   STR_ARG(caster->class_key));
    }
    check_domains(caster, words.domains, diags);
    check_subjects(caster, words.subjects, diags);
    check_level(caster, diags);
}
