/* Works out the DC of a spell's saving throw. */
#include "casting/marks.h"
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/formulas/words.h"
#include "systems/pathfinder/spell.h"

enum { BASE_DC = 10, LARGEST_DC = 999 };

int pf_base_dc(const Caster *caster, int spell_level)
{
    return caster->stat ? BASE_DC + spell_level + caster_modifier(caster) : 0;
}

/* "a Will save" counts, but "a DC 20 Will save" has its own DC, and "on Will saves" is no save. */
static bool text_asks_for_save(Arena *arena, const Node *text)
{
    Str flat = cast_flat_text(arena, text);
    if (!phrases_occur(flat, "sav|negates|half|partial")) {
        return false;
    }

    PfWords words = pf_words_of(arena, flat);
    for (const PfWord *word = words.first; word < words.end; word++) {
        if (!pf_word_is(word, "fortitude|reflex|will")) {
            continue;
        }

        const PfWord *next = word + 1;
        bool is_save = pf_word_take(&next, "save|negates|half|partial") ||
                       (pf_word_take(&next, "saving") && pf_word_take(&next, "throw"));
        if (is_save && !pf_word_is(word - 2, "dc") && !pf_word_is(next + 1, "dc")) {
            return true;
        }
    }
    return false;
}

static bool allows_save(Arena *arena, const Record *record)
{
    const PfSpell *spell = pf_spell_of(record);
    Str line = spell->lines[LINE_SAVE];
    if (spell->keywords[KEYWORDS_SAVE]) {
        return true;
    }

    const Record *base = record->base;
    bool inherits = base && base->published && base->system == record->system &&
                    !(spell->keywords[KEYWORDS_RANGE] & BIT(RANGE_PERSONAL));
    if (line.len == 0) {
        return inherits && allows_save(arena, base);
    }

    return phrases_occur(line, "see |special") &&
           (text_asks_for_save(arena, record->text) || (inherits && allows_save(arena, base)));
}

static void add_all(Arena *arena, StrList *list, StrList more)
{
    for (size_t i = 0; i < more.len; i++) {
        VEC_PUSH(arena, list, more.items[i]);
    }
}

PfSave pf_save_of(const Record *record, EvalContext *eval)
{
    const PfSpell *spell = pf_spell_of(record);
    PfSave save = {.allowed = allows_save(eval->arena, record)};
    VEC_PUSH(eval->arena, &save.subjects, spell->school);
    add_all(eval->arena, &save.subjects, spell->subschools);
    add_all(eval->arena, &save.subjects, spell->descriptors);

    Str house_rule = pf_house_rule(record, "cast_dc", eval);
    int number = 0;
    if (house_rule.len) {
        save.allowed =
            str_to_int(house_rule, &number) && number < LARGEST_DC && number > -LARGEST_DC;
        *(ascii_is_digit(house_rule.data[0]) ? &save.fixed : &save.bonus) = number;
    }
    return save;
}

int pf_work_out_dc(const Record *record, int spell_level, EvalContext *eval)
{
    const Caster *caster = eval->caster;
    PfSave save = pf_save_of(record, eval);
    if (!save.allowed || (!save.fixed && !caster->stat)) {
        return 0;
    }
    return save.fixed ? save.fixed
                      : pf_base_dc(caster, spell_level) + save.bonus +
                            caster_dc_bonus(caster, save.subjects);
}
