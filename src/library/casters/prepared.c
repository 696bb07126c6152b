/* Reads the spells that a caster has prepared: "Magic Missile x2; Fireball +empower". */
#include "casting/cast.h"
#include "library/casters/casters.h"

enum { MOST_COPIES = 99 };

/* Takes "x2" or "×2" off the end of the text, and multiplies the count by it. */
static Str take_count(Str text, int *count)
{
    size_t digits = text.len;
    while (digits > 0 && ascii_is_digit(text.data[digits - 1])) {
        digits--;
    }

    static const char *const signs[] = {" x", " X", "×", "*"};
    Str before = str_trim(str_slice(text, 0, digits));
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        Str sign = str_from(signs[i]);
        if (str_ends_with(before, sign) && str_to_int(str_skip(text, digits), count)) {
            return str_trim(str_slice(before, 0, before.len - sign.len));
        }
    }
    return text;
}

/* Only a spell that is worked out by the rules of the caster's game, in any edition. */
static const Record *find_spell(const CasterReader *reader, const Caster *caster, Str name,
                                Span span)
{
    const Record *record = library_find(reader->arena, reader->library, name, caster->system);
    if (record && record->system->casting &&
        record->system->casting->work_out == caster->system->casting->work_out) {
        return record;
    }

    Diag *diag = diag_error(reader->diags, span, "no spell is called '" STR_FMT "'", STR_ARG(name));
    diag_hint(diag, "write a list such as 'Magic Missile x2; Fireball +empower'");
    library_suggest(diag, reader->library, name);
    return NULL;
}

static void add_feats(ListEntry *entry, StrList names, Span span, EvalContext *eval)
{
    const CastingRules *rules = entry->record->system->casting;
    if (names.len && rules->add_feats) {
        rules->add_feats(entry, names, span, eval);
    } else if (names.len) {
        diag_error(eval->diags, span, "no feat changes the spells of this game");
    }
}

static void check_slot(const ListEntry *entry, Span span, EvalContext *eval)
{
    const Caster *caster = eval->caster;
    const CastingRules *rules = entry->record->system->casting;
    bool fits = entry->slot_level < SPELL_LEVELS &&
                (!caster->class_level || rules->slots(caster, entry->slot_level).castable);
    if (!fits) {
        diag_error(eval->diags, span,
                   "'" STR_FMT "' needs a slot of level %d, and this " STR_FMT " has none",
                   STR_ARG(entry->record->name), entry->slot_level, STR_ARG(caster->class_key));
    }
}

static void read_item(const CasterReader *reader, Caster *caster, Str item, Span span)
{
    ListEntry entry = {.count = 1};
    Str name;
    Str feats;
    str_cut(item, '+', &name, &feats);
    name = take_count(str_trim(name), &entry.count);
    feats = take_count(str_trim(feats), &entry.count);
    if (entry.count < 1 || entry.count > MOST_COPIES) {
        diag_error(reader->diags, span, "a spell is prepared from 1 to %d times", MOST_COPIES);
        return;
    }

    entry.record = find_spell(reader, caster, name, span);
    if (!entry.record) {
        return;
    }

    EvalContext eval = {.arena = reader->arena, .diags = reader->diags, .caster = caster};
    CastLevel level = cast_level(entry.record, &eval);
    if (!level.on_list) {
        Diag *diag =
            diag_error(reader->diags, span, "'" STR_FMT "' is not on the " STR_FMT "'s list",
                       STR_ARG(entry.record->name), STR_ARG(caster->class_key));
        diag_hint(diag, "name the caster's '%s', or give the spell a level with a house rule",
                  caster_keys[CASTER_EXTRA_LISTS]);
        return;
    }

    size_t errors = reader->diags->errors;
    entry.level = level.level;
    entry.slot_level = level.level;
    add_feats(&entry, str_split(reader->arena, feats, '+'), span, &eval);
    check_slot(&entry, span, &eval);
    if (reader->diags->errors == errors) {
        entries_add(reader->arena, &caster->prepared, entry);
    }
}

static int copies_at(const Caster *caster, int slot_level)
{
    int copies = 0;
    for (size_t i = 0; i < caster->prepared.len; i++) {
        const ListEntry *entry = &caster->prepared.items[i];
        copies += entry->slot_level == slot_level ? entry->count : 0;
    }
    return copies;
}

/* A spell may take a spare slot of a higher level. Without a score, the bonus slots are unknown. */
static void check_counts(const Caster *caster, Span span, Diags *diags)
{
    int spare = 0;
    for (int level = SPELL_LEVELS - 1; level >= 0 && caster->class_level && caster->stat; level--) {
        CastSlots slots = caster->system->casting->slots(caster, level);
        int own = slots.count + (slots.extra.len > 0);
        int copies = copies_at(caster, level);

        spare += own - copies;
        if (slots.is_filled && spare < 0) {
            Diag *diag = diag_warning(
                diags, span, "%d spells are prepared at level %d, where this " STR_FMT " has %d %s",
                copies, level, STR_ARG(caster->class_key), own, own == 1 ? "slot" : "slots");
            diag_hint(diag, "all are printed; a specialist's '%s' adds a slot of each level",
                      caster_keys[CASTER_SPECIALITY]);
        }
        spare = spare < 0 ? 0 : spare;
    }
}

void casters_read_prepared(const CasterReader *reader, Caster *caster)
{
    const ConfEntry *list = &caster->fields.of[CASTER_PREPARED];
    Str lines = list->value;
    Str line;

    while (str_next_line(&lines, &line)) {
        StrList items = str_split(reader->arena, line, ';');
        for (size_t i = 0; i < items.len; i++) {
            read_item(reader, caster, items.items[i],
                      span_within(list->span, list->value, items.items[i]));
        }
    }
    if (caster->prepared.len) {
        check_counts(caster, list->span, reader->diags);
    }
}
