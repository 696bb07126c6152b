/* Reads the profile in brackets after a weapon's name. Its parts come in any order, and their
 * separators are often missing. */
#include "systems/inq/fields/parse.h"

#include "base/unicode.h"

#include <stddef.h>

typedef struct {
    InqReader *reader;
    InqWeapon *weapon;
    Span span;
    bool in_panel;
} Note;

/* The parts that are kept as text, which each pattern catches in its first group. */
static const struct {
    InqPattern pattern;
    size_t member;
} text_parts[] = {
    {P_RATE, offsetof(InqWeapon, rate_of_fire)},
    {P_RANGE, offsetof(InqWeapon, range)},
    {P_CLIP, offsetof(InqWeapon, clip)},
    {P_RELOAD, offsetof(InqWeapon, reload)},
    {P_WEIGHT, offsetof(InqWeapon, weight)},
    {P_AVAILABILITY, offsetof(InqWeapon, availability)},
};

static bool has_word(Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if (!strchr("-/ ", text.data[i])) {
            return true;
        }
    }
    return false;
}

/* Without spaces, and in capitals but for the d of the dice and the x of a product. */
static Str compact(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < text.len; i++) {
        char c = ascii_lower(text.data[i]);
        if (ascii_is_alpha(c) && c != 'd' && c != 'x') {
            c = (char)(c - 'a' + 'A');
        }
        if (c != ' ') {
            buf_add_char(&out, c);
        }
    }
    return buf_str(&out);
}

/* A panel prints the total, then a superscript with its sum: "1d10+4" and "1+SB" run together. */
static bool read_fused_damage(Note *note, Str formula)
{
    InqReader *reader = note->reader;
    Match match;
    if (!note->in_panel || !inq_reader_find(reader, P_FUSED_DAMAGE, formula, &match)) {
        return false;
    }

    Str dice = inq_reader_group(reader, P_FUSED_DAMAGE, &match, "dice");
    Str total = inq_reader_group(reader, P_FUSED_DAMAGE, &match, "total");
    Str before = inq_reader_group(reader, P_FUSED_DAMAGE, &match, "before");
    Str after = inq_reader_group(reader, P_FUSED_DAMAGE, &match, "after");
    int base = inq_number_of(before) + inq_number_of(after);

    if (inq_reader_group(reader, P_FUSED_DAMAGE, &match, "plus").len && !before.len) {
        /* The base is the smaller number, so it has the smaller half of the digits. */
        size_t base_digits = (total.len - 1) / 2;
        if (base_digits == 0) {
            return false;
        }
        total.len -= base_digits;
        base += inq_number_of((Str){total.data + total.len, base_digits});
    }

    note->weapon->listed_damage = inq_damage_formula(reader->arena, dice, inq_number_of(total));
    note->weapon->base_damage = inq_damage_formula(reader->arena, dice, base);
    return true;
}

static void read_damage(Note *note, const Match *match)
{
    InqReader *reader = note->reader;
    InqWeapon *weapon = note->weapon;
    if (weapon->listed_damage.len) {
        diag_warning(reader->diags, note->span,
                     "'" STR_FMT "' has a second damage, '" STR_FMT "', which is kept as a quality",
                     STR_ARG(inq_reader_excerpt(reader, weapon->name)), STR_ARG(match->group[0]));
        VEC_PUSH(reader->arena, &weapon->qualities, match->group[0]);
        return;
    }

    Str formula = compact(reader->arena, inq_reader_group(reader, P_DAMAGE, match, "formula"));
    if (formula.data[0] == 'd') {
        formula = str_format(reader->arena, "1" STR_FMT, STR_ARG(formula));
    }
    if (!read_fused_damage(note, formula)) {
        weapon->listed_damage = formula;
        if (str_contains(formula, STR("SB"))) {
            weapon->base_damage = inq_reader_replace(reader, P_STRENGTH_TERM, formula, "");
        }
    }

    Str type = inq_reader_group(reader, P_DAMAGE, match, "type");
    bool is_explosive = str_eq_nocase(type, STR("explosive"));
    weapon->damage_type =
        is_explosive ? STR("X") : unicode_capitalize(reader->arena, str_slice(type, 0, 1));

    Str other =
        unicode_capitalize(reader->arena, inq_reader_group(reader, P_DAMAGE, match, "other"));
    if (other.len) {
        weapon->damage_type = str_format(reader->arena, STR_FMT " or " STR_FMT,
                                         STR_ARG(weapon->damage_type), STR_ARG(other));
    }
}

static void set_text_part(Note *note, size_t which, Str text)
{
    InqReader *reader = note->reader;
    Str *member = (Str *)((char *)note->weapon + text_parts[which].member);
    if (member->len || !has_word(text)) {
        return;
    }

    if (text_parts[which].pattern == P_RATE) {
        *member = inq_reader_replace(reader, P_HYPHENS, compact(reader->arena, text), "–");
    } else {
        *member = note->in_panel ? inq_tidy_name(reader, text) : text;
    }
}

/* Reads the part that `text` starts with, and returns its length; 0 if it is a quality. */
static size_t read_part(Note *note, Str text)
{
    InqReader *reader = note->reader;
    InqWeapon *weapon = note->weapon;
    Match match;

    if (inq_reader_find(reader, P_DAMAGE, text, &match)) {
        read_damage(note, &match);
        return match.end;
    }
    if (weapon->class == CLASS_UNKNOWN && inq_reader_find(reader, P_CLASS, text, &match)) {
        weapon->class = (InqWeaponClass)inq_match_choice(&match, CLASS_UNKNOWN);
        return match.end;
    }
    if (!weapon->has_penetration && inq_reader_find(reader, P_PENETRATION, text, &match)) {
        weapon->has_penetration = true;
        weapon->penetration = inq_number_of(match.group[1]);
        return match.end;
    }
    for (size_t i = 0; i < COUNT_OF(text_parts); i++) {
        if (inq_reader_find(reader, text_parts[i].pattern, text, &match)) {
            set_text_part(note, i, match.group[1]);
            return match.end;
        }
    }
    return inq_reader_find(reader, P_QUALITIES, text, &match) ? match.end : 0;
}

static size_t read_quality(Note *note, Str text)
{
    InqReader *reader = note->reader;
    size_t end = 0;
    while (end < text.len && !strchr(",;)", text.data[end])) {
        if (end && text.data[end] == ' ' &&
            inq_reader_has(reader, P_KEYED_PART, str_skip(text, end))) {
            break;
        }
        size_t close = is_opening_bracket(text.data[end]) ? inq_bracket_end(text, end) : end + 1;
        end = close == STR_NOT_FOUND ? text.len : close;
    }

    Str quality = inq_tidy_value(reader, str_slice(text, 0, end));
    if (has_word(quality) && inq_reader_has(reader, P_UNREAD_PART, quality)) {
        diag_warning(reader->diags, note->span,
                     "could not read '" STR_FMT "' in the profile of '" STR_FMT "'",
                     STR_ARG(inq_reader_excerpt(reader, quality)),
                     STR_ARG(inq_reader_excerpt(reader, note->weapon->name)));
    }
    if (has_word(quality)) {
        quality = note->in_panel ? inq_tidy_name(reader, quality) : quality;
        VEC_PUSH(reader->arena, &note->weapon->qualities, quality);
    }
    return end;
}

static void infer_class(Note *note)
{
    enum { LONGEST_REACH = 5 };
    InqWeapon *weapon = note->weapon;
    Match match;

    bool has_profile = weapon->rate_of_fire.len || weapon->listed_damage.len;
    if (has_profile && inq_reader_has(note->reader, P_PISTOL, weapon->name)) {
        weapon->class = CLASS_PISTOL;
    } else if (weapon->rate_of_fire.len) {
        weapon->class = CLASS_BASIC;
    } else if (weapon->listed_damage.len && inq_reader_has(note->reader, P_GRENADE, weapon->name)) {
        weapon->class = CLASS_THROWN;
    } else if (weapon->listed_damage.len || weapon->has_penetration) {
        weapon->class = CLASS_MELEE;
    }

    bool reaches_far = inq_reader_find(note->reader, P_NUMBER, weapon->range, &match) &&
                       (match.start || inq_number_of(match.group[0]) > LONGEST_REACH);
    bool seems_ranged =
        reaches_far || weapon->clip.len || inq_reader_has(note->reader, P_GUN, weapon->name);
    if (weapon->class == CLASS_MELEE && seems_ranged) {
        Diag *diag = diag_warning(note->reader->diags, note->span,
                                  "took '" STR_FMT "' for melee, since it has no rate of fire",
                                  STR_ARG(inq_reader_excerpt(note->reader, weapon->name)));
        diag_hint(diag, "write its class in the profile: Melee, Thrown, Pistol, Basic or Heavy");
    }
}

void inq_parse_weapon_note(InqReader *reader, Str text, bool in_panel, Span span, InqWeapon *weapon)
{
    Note note = {.reader = reader, .weapon = weapon, .span = span, .in_panel = in_panel};
    text = inq_reader_replace(reader, P_STRENGTH_BONUS, text, "SB");
    text = inq_reader_replace(reader, P_SPACED_DASH, text, "; ");

    while (text.len) {
        size_t length = strchr(" ,;:.|()", text.data[0]) ? 1 : read_part(&note, text);
        text = str_skip(text, length ? length : read_quality(&note, text));
    }
    if (weapon->class == CLASS_UNKNOWN) {
        infer_class(&note);
        weapon->is_class_assumed = weapon->class != CLASS_UNKNOWN;
    }
}
