/* Finds each weapon's name and its note, in a list or in a boxed panel. */
#include "systems/inq/fields/parse.h"

typedef struct {
    InqReader *reader;
    InqNpc *npc;
    Span span;    /* of the entry in hand */
    StrList bare; /* the names of weapons that have no profile */
    Span bare_span;
} WeaponReader;

/* "2 bombs" and "bombs x2" are "bombs" with the quality "x2", as if it stood in brackets. */
static void move_count(InqReader *reader, InqWeapon *weapon)
{
    Match match;
    if (inq_reader_find(reader, P_WEAPON_COUNT, weapon->name, &match)) {
        Str count = str_format(reader->arena, "x" STR_FMT, STR_ARG(match.group[1]));
        VEC_PUSH(reader->arena, &weapon->qualities, count);
        weapon->name = match.start ? str_slice(weapon->name, 0, match.start)
                                   : str_skip(weapon->name, match.end);
    }
}

/* "It is armed with a pike" names a pike. */
static Str without_lead_in(const WeaponReader *weapon_reader, Str name)
{
    InqReader *reader = weapon_reader->reader;
    Match match;
    if (!inq_reader_find(reader, P_WEAPON_LEAD_IN, name, &match)) {
        return name;
    }

    diag_warning(reader->diags, weapon_reader->span,
                 "left out '" STR_FMT "' before a weapon's name",
                 STR_ARG(inq_reader_excerpt(reader, str_trim(match.group[0]))));
    return str_skip(name, match.end);
}

static void add_weapon(WeaponReader *weapon_reader, Str name, Str note, bool in_panel)
{
    InqReader *reader = weapon_reader->reader;
    InqNpc *npc = weapon_reader->npc;
    InqWeapon weapon = {
        .name = inq_reader_replace(reader, P_WEAPON_GROUP, inq_tidy_value(reader, name), ""),
        .class = CLASS_UNKNOWN};
    if (inq_reader_has(reader, P_PROFILE, note)) {
        weapon.name = without_lead_in(weapon_reader, weapon.name);
    }

    /* A second note straight after the first is another way to use the same weapon. */
    if (weapon.name.len == 0 || inq_reader_has(reader, P_NONE, weapon.name)) {
        weapon.name = npc->weapons.len ? VEC_LAST(&npc->weapons).name : STR("Weapon");
        diag_warning(reader->diags, weapon_reader->span,
                     "guessed that a profile with no name is for '" STR_FMT "'",
                     STR_ARG(inq_reader_excerpt(reader, weapon.name)));
    } else if (note.len &&
               (inq_reads_as_prose(reader, weapon.name) || str_contains(weapon.name, STR(":")))) {
        diag_warning(reader->diags, weapon_reader->span,
                     "'" STR_FMT "' looks like a sentence, not the name of a weapon",
                     STR_ARG(inq_reader_excerpt(reader, weapon.name)));
    }

    inq_parse_weapon_note(reader, inq_tidy_signs(reader, note), in_panel, weapon_reader->span,
                          &weapon);
    if (weapon.class == CLASS_UNKNOWN) {
        weapon_reader->bare_span =
            weapon_reader->bare.len ? weapon_reader->bare_span : weapon_reader->span;
        VEC_PUSH(reader->arena, &weapon_reader->bare, weapon.name);
    } else {
        move_count(reader, &weapon);
    }
    VEC_PUSH(reader->arena, &npc->weapons, weapon);
}

static size_t find_bracket(Str text, size_t from)
{
    while (from < text.len && !is_opening_bracket(text.data[from])) {
        from++;
    }
    return from;
}

/* Reads a name and its brackets off the start of `text`, and returns what is left. Brackets that
 * hold no profile, such as "(Best Quality)", join the note as qualities. */
static Str read_bracketed(WeaponReader *weapon_reader, Str text)
{
    InqReader *reader = weapon_reader->reader;
    size_t at = find_bracket(text, 0);
    Str name = str_slice(text, 0, at);
    Buf note = buf_new(reader->arena);
    bool has_profile = false;

    while (at < text.len && is_opening_bracket(text.data[at])) {
        size_t end = inq_bracket_end(text, at);
        Str inside = str_slice(text, at + 1, end - 1);
        bool is_profile = inq_reader_has(reader, P_PROFILE, inside);
        if (is_profile && has_profile) {
            break;
        }
        has_profile |= is_profile;
        buf_format(&note, STR_FMT ";", STR_ARG(inside));
        at = end < text.len ? end + (text.data[end] == ' ') : text.len;
    }

    /* In "Lasgun (M36) with scope (100m...)" the name goes on after the first bracket. */
    Str rest = str_skip(text, at);
    if (!has_profile && rest.len && !inq_reader_has(reader, P_ALTERNATIVE, rest)) {
        size_t next = find_bracket(text, at);
        size_t end = next < text.len ? inq_bracket_end(text, next) : text.len;
        add_weapon(weapon_reader, str_slice(text, 0, next), str_slice(text, next + 1, end - 1),
                   false);
        return str_skip(text, end);
    }
    add_weapon(weapon_reader, name, buf_str(&note), false);
    return rest;
}

/* Tidied text with one weapon, or with several that "and" or "or" joins. */
static void read_weapons(WeaponReader *weapon_reader, Str text)
{
    InqReader *reader = weapon_reader->reader;

    while (text.len && !inq_reader_has(reader, P_NONE, text)) {
        text = inq_entry_without_conjunction(reader, text);
        Str rest = str_trim(read_bracketed(weapon_reader, text));

        /* "Lasgun (...) with a red-dot sight" is one weapon. */
        Match match;
        if (inq_reader_find(reader, P_ACCESSORY, rest, &match)) {
            VEC_PUSH(reader->arena, &VEC_LAST(&weapon_reader->npc->weapons).qualities,
                     match.group[0]);
            rest = str_trim(str_skip(rest, match.end));
        }
        text = rest;
    }
}

/* "Knife: 1d5+3 R, Pen 0", which commas do not end. */
static void read_unbracketed(WeaponReader *weapon_reader, Str entry)
{
    InqReader *reader = weapon_reader->reader;
    Str text = inq_tidy_signs(reader, inq_tidy_value(reader, entry));
    text = inq_reader_replace(reader, P_WEAPON_GROUP, text, "");
    Match match;

    weapon_reader->span = inq_reader_span(reader, entry);
    while (inq_reader_find(reader, P_PROFILE_START, text, &match) &&
           match.start < find_bracket(text, 0)) {
        Str name = str_slice(text, 0, match.start);
        Str note = str_skip(text, match.end);

        text = STR("");
        if (inq_reader_find(reader, P_DAMAGE_DICE, note, &match) &&
            scan_find(&reader->scanner, P_NEXT_WEAPON, note, match.end, &match)) {
            text = str_skip(note, match.end);
            note.len = match.start;
        }
        add_weapon(weapon_reader, name, note, false);
    }
    read_weapons(weapon_reader, text);
}

static bool has_dice_outside_brackets(InqReader *reader, Str text)
{
    Match match;
    if (!inq_reader_find(reader, P_DAMAGE_DICE, text, &match)) {
        return false;
    }

    long depth = 0;
    for (size_t i = 0; i < match.start; i++) {
        depth += is_opening_bracket(text.data[i]) - is_closing_bracket(text.data[i]);
    }
    return depth == 0;
}

/* A weapon starts on a new line, and has at least the lines as far as its damage. */
static Str read_by_lines(WeaponReader *weapon_reader, Str text)
{
    InqReader *reader = weapon_reader->reader;
    Str entry = str_slice(text, 0, 0);
    bool has_damage = false;
    Str rest = text;
    Str line;

    while (str_next_line(&rest, &line)) {
        Str words = str_trim(line);
        bool starts_anew =
            words.len && has_damage && !inq_reader_has(reader, P_PANEL_PART, words) &&
            (ascii_is_upper(words.data[0]) || str_starts_with(words, STR("•")) ||
             (ascii_is_alpha(words.data[0]) && inq_reader_has(reader, P_DAMAGE_DICE, words)));
        if (starts_anew) {
            read_unbracketed(weapon_reader, entry);
            entry = str_slice(line, 0, 0);
            has_damage = false;
        }
        if (starts_anew && inq_reads_as_prose(reader, words)) {
            return str_skip(text, (size_t)(line.data - text.data));
        }
        has_damage |= inq_reader_has(reader, P_DAMAGE_DICE, words);
        entry.len = (size_t)(line.data - entry.data) + line.len;
    }
    read_unbracketed(weapon_reader, entry);
    return STR("");
}

static void warn_of_bare_weapons(const WeaponReader *weapon_reader)
{
    InqReader *reader = weapon_reader->reader;
    if (weapon_reader->bare.len) {
        Str names = str_join(reader->arena, weapon_reader->bare, STR("', '"));
        Diag *diag = diag_warning(reader->diags, weapon_reader->bare_span,
                                  "found no weapon profile for '" STR_FMT "'",
                                  STR_ARG(inq_reader_excerpt(reader, names)));
        diag_hint(diag, "add one, such as (1d10+3 R; Pen 2), or move it to Gear");
    }
}

/* "Tools, e.g. picks, saws and tongs (1d10 R)" is one entry, which runs as far as its bracket. */
static StrList join_examples(InqReader *reader, StrList entries)
{
    StrList joined = {0};
    bool in_examples = false;
    for (size_t i = 0; i < entries.len; i++) {
        Str entry = entries.items[i];
        bool is_open = joined.len && !str_contains(VEC_LAST(&joined), STR("("));
        in_examples = is_open && (in_examples || inq_reader_has(reader, P_EXAMPLES, entry));
        if (in_examples) {
            Str *name = &VEC_LAST(&joined);
            name->len = (size_t)(entry.data - name->data) + entry.len;
        } else {
            VEC_PUSH(reader->arena, &joined, entry);
        }
    }
    return joined;
}

Str inq_parse_weapons(InqReader *reader, Str text, InqNpc *npc)
{
    WeaponReader weapon_reader = {.reader = reader, .npc = npc};
    Str rest;

    if (has_dice_outside_brackets(reader, text)) {
        rest = read_by_lines(&weapon_reader, text);
    } else {
        StrList entries = {0};
        rest = inq_entries_split(reader, text, &entries);
        entries = join_examples(reader, entries);
        for (size_t i = 0; i < entries.len; i++) {
            weapon_reader.span = inq_reader_span(reader, entries.items[i]);
            read_weapons(&weapon_reader, inq_tidy_value(reader, entries.items[i]));
            if (npc->weapons.len) {
                inq_reader_note_mark(reader, entries.items[i], VEC_LAST(&npc->weapons).name);
            }
        }
    }
    warn_of_bare_weapons(&weapon_reader);
    return rest;
}

Str inq_parse_panel_weapon(InqReader *reader, const InqSection *section, InqNpc *npc)
{
    /* The qualities come last, and end with their line unless it ends in a comma. */
    Match match;
    size_t end =
        inq_reader_find(reader, P_PANEL_END, section->text, &match) ? match.end : section->text.len;
    WeaponReader weapon_reader = {.reader = reader, .npc = npc, .span = section->span};
    add_weapon(&weapon_reader, inq_tidy_name(reader, section->label),
               inq_tidy_value(reader, str_slice(section->text, 0, end)), true);
    warn_of_bare_weapons(&weapon_reader);
    return str_skip(section->text, end);
}
