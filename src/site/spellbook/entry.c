/* Formats a record for My spellbook, and adds the formulas that give a caster's numbers. */
#include "site/spellbook/entry.h"

#include "base/unicode.h"
#include "casting/cast.h"
#include "format/formatter_blanks.h"

enum { OPENING = 16 };

/* assets/spellbook/cards.parts/blanks.js fills in the same tags. */
#define CASTER_TAGS                                                                                \
    "caster|caster-class|caster-level|cast-level|cast-class|cast-mark|slot-level|copies|boxes|"    \
    "dc|attack-bonus|cast-save|cast-time|cast-range|cast-area|cast-effect|cast-targets|"           \
    "cast-duration|amounts|cast-text|cast-card-text|higher-slots"

const BookFormatters *book_formatters(const Site *site, const System *system, Diags *diags)
{
    const Formatter *copy = site_system_formatter(site, system, "copy", "pdf", diags);
    const Formatter *card = site_system_formatter(site, system, "card", "pdf", diags);
    if (!copy || !card) {
        return NULL;
    }

    BookFormatters *formatters = NEW(site->arena, BookFormatters);
    formatters->copy = copy;
    formatters->card = formatter_with_blanks(site->arena, card, system, CASTER_TAGS);
    return formatters;
}

/* The length that JavaScript gives the text. */
static long long utf16_length(Str text)
{
    if (unicode_is_ascii(text)) {
        return (long long)text.len;
    }

    long long length = 0;
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        length += ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
    }
    return length;
}

/* The description is most of an entry, so it is written again only if `html` does not hold it. */
static void add_description(Json *object, const Record *record, Str html, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Str description = record_html(record, record->text, eval);

    /* To search for the whole of it would take far longer. */
    Str opening = str_slice(description, 0, description.len < OPENING ? description.len : OPENING);
    size_t at = str_find(html, opening);
    if (at == STR_NOT_FOUND || !str_starts_with(str_skip(html, at), description)) {
        json_set_str(arena, object, "description", description);
        return;
    }

    long long start = utf16_length(str_slice(html, 0, at));
    Json *place = json_set(object, "descriptionAt", json_array(arena));
    json_push(place, json_int(arena, start));
    json_push(place, json_int(arena, start + utf16_length(description)));
}

static void add_casting(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const CastingRules *rules = record->system->casting;

    CastLevel level = cast_level(record, eval);
    if (level.level != NO_LEVEL) {
        json_set_int(arena, object, "level", level.level);
    }
    json_set_nonempty(arena, object, "whose", level.whose);
    if (!rules->spell_json) {
        return;
    }

    json_set(object, "casting", rules->spell_json(record, eval));
    if (record->card_text) {
        Record shortened = *record;
        shortened.text = record->card_text;
        Json *amounts = json_get(rules->spell_json(&shortened, eval), STR("amounts"));
        json_set(object, "cardAmounts", json_share(arena, amounts));
    }
}

Json *book_entry_json(const BookEntry *entry, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Record *record = entry->record;
    Str html = record_html(record, formatter_run(entry->formatters->copy, record, eval), eval);
    Str card = record_html(record, formatter_run(entry->formatters->card, record, eval), eval);

    Json *object = json_object(arena);
    json_set_str(arena, object, "id", record->path);
    json_set_str(arena, object, "name", record->name);
    json_set_str(arena, object, "kind", str_from(record->system->kind->name));
    json_set_str(arena, object, "game", str_from(record->system->id));
    json_set_str(arena, object, "category", unicode_slug(arena, record->category));
    json_set_str(arena, object, "subtitle", record->subtitle);
    json_set_str(arena, object, "summary", record->summary);
    json_set(object, "html", json_built_str(arena, html));
    json_set(object, "card", json_built_str(arena, card));
    json_set_nonempty(arena, object, "cardText", record_html(record, record->card_text, eval));
    if (entry->needs_path) {
        json_set_bool(arena, object, "needsPath", true);
    }

    if (record->system->casting) {
        add_description(object, record, html, eval);
        add_casting(object, record, eval);
    }
    return object;
}
