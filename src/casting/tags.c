/* The formatter tags that print a caster's numbers, and the text of a base spell. */
#include "casting/tags.h"

#include "casting/marks.h"

static void add_words(Node *document, Str text, EvalContext *eval)
{
    node_add_text(eval->arena, document, text);
}

static void add_level(Node *document, int level, EvalContext *eval)
{
    if (level != NO_LEVEL) {
        add_words(document, str_format(eval->arena, "%d", level), eval);
    }
}

static void add_unless_zero(Node *document, int number, EvalContext *eval)
{
    if (number) {
        add_words(document, str_format(eval->arena, "%d", number), eval);
    }
}

static void print_caster(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    if (cast_applies(record, eval)) {
        add_words(document, caster_title(eval->arena, record->labels, eval->caster), eval);
    }
}

static void print_class(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    if (cast_level(record, eval).on_list) {
        add_words(document, labels_value(record->labels, "class", caster_class(eval->caster)),
                  eval);
    }
}

static void print_level(Node *document, const Record *record, Str part, EvalContext *eval)
{
    CastLevel level = cast_level(record, eval);
    if (str_is(part, "number")) {
        add_level(document, level.level, eval);
    } else {
        add_words(document, str_is(part, "whose") ? level.whose : level.mark, eval);
    }
}

static void print_prepared(Node *document, const Record *record, Str part, EvalContext *eval)
{
    const ListEntry *entry = eval->entry;
    if (!entry || entry->count == 0) {
        return;
    }

    if (str_is(part, "slot")) {
        add_level(document, entry->slot_level, eval);
    } else if (str_is(part, "copies")) {
        add_unless_zero(document, entry->count, eval);
    } else if (str_is(part, "boxes")) {
        cast_add_boxes(eval->arena, document, entry->count);
    } else {
        add_words(document, str_join(eval->arena, cast_feat_names(record, eval), STR(", ")), eval);
    }
}

static void print_number(Node *document, const Record *record, Str part, EvalContext *eval)
{
    Cast cast = cast_work_out(record, eval);
    if (str_is(part, "attack")) {
        add_words(document, cast.attack, eval);
    } else {
        add_unless_zero(document, str_is(part, "dc") ? cast.dc : cast.caster_level, eval);
    }
}

static void print_save(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    int dc = cast_work_out(record, eval).dc;
    if (dc) {
        cast_add_value(eval->arena, document,
                       LABEL(eval->arena, record->labels, "casting.dc", WITH_NUMBER("dc", dc)));
    }
}

static void print_line(Node *document, const Record *record, Str key, EvalContext *eval)
{
    for (CastLine line = 0; line < CAST_LINE_COUNT; line++) {
        if (str_is(key, cast_line_keys[line])) {
            cast_add_value(eval->arena, document, cast_work_out(record, eval).lines[line]);
        }
    }
}

static void print_amounts(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    CastAmounts amounts = cast_amounts(record, record->text, eval);
    for (size_t i = 0; i < amounts.len; i++) {
        add_words(document, i ? STR(", ") : STR(""), eval);
        cast_add_value(eval->arena, document, cast_amount_shown(&amounts.items[i]));
    }
}

static const Node *text_of(const Record *record, Str medium)
{
    return medium.len && record->card_text ? record->card_text : record->text;
}

static void print_text(Node *document, const Record *record, Str medium, EvalContext *eval)
{
    const Node *text = text_of(record, medium);
    node_add_copies(eval->arena, document, text);
    cast_mark_amounts(eval->arena, document, cast_amounts(record, text, eval));
}

/* NULL if it has none, or if showing it would give a secret away. */
static const Record *shown_base(const Record *spell, const Record *printed)
{
    const Record *base = spell->base;
    return base && base->published && (!base->secret || printed->secret) ? base : NULL;
}

static void print_base_name(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    const Record *base = shown_base(record, record);
    if (base) {
        add_words(document, base->name, eval);
    }
}

/* A spell that gives no number of its own cannot have changed those of its base. */
static bool keeps_base_amounts(Arena *arena, const Record *spell)
{
    Str text = cast_flat_text(arena, spell->text);
    for (size_t i = 0; i < text.len; i++) {
        if (ascii_is_digit(text.data[i])) {
            return false;
        }
    }
    return !str_contains(text, STR("level")) && !str_contains(text, STR("twice")) &&
           !str_contains(text, STR("double")) && !str_contains(text, STR("half"));
}

/* A card seldom has room for a whole second spell, so there each paragraph is optional by itself,
 * and the heading does not promise them all. */
static void add_base(Arena *arena, Node *document, const Record *base, const Node *text,
                     bool for_card)
{
    Node *region = node_add_region(arena, document, STR("optional"));
    bool in_parts = for_card && text->first != text->last;
    node_add_with_text(
        arena, region, NODE_HEADING,
        in_parts ? LABEL(arena, base->labels, "card.from_base", WITH_TEXT("name", base->name))
                 : base->name);
    if (base->amended.len) {
        Node *notice = node_add_region(arena, region, STR("house-rule"));
        Str title = labels_text(base->labels, "house_rules.title");
        node_add_with_text(arena, notice, NODE_PARAGRAPH,
                           str_format(arena, STR_FMT ": %s", STR_ARG(title),
                                      record_amended_text(arena, base).data));
    }

    bool may_end = false;
    for (const Node *block = text->first; block; block = block->next) {
        region = may_end ? node_add_region(arena, document, STR("optional")) : region;
        node_append(region, node_copy(arena, block));
        may_end = in_parts && block->kind != NODE_HEADING;
    }
}

/* The chain of base spells, in regions that are printed only where they fit. */
static void print_bases(Node *document, const Record *record, Str medium, EvalContext *eval)
{
    Arena *arena = eval->arena;
    bool worked_out = cast_applies(record, eval);

    for (const Record *spell = record; shown_base(spell, record); spell = spell->base) {
        const Record *base = spell->base;

        Node *text = node_copy(arena, text_of(base, medium));
        worked_out =
            worked_out && base->system == record->system && keeps_base_amounts(arena, spell);
        if (worked_out) {
            cast_mark_amounts(arena, text, base->system->casting->amounts(base, text, eval));
        }
        add_base(arena, document, base, text, medium.len > 0);
    }
}

const Tag cast_tags[] = {
    {"caster", .print = print_caster},
    {"caster-class", .print = print_class},
    {"caster-level", "caster_level", .print = print_number},

    {"cast-level", "number", .print = print_level},
    {"cast-class", "whose", .print = print_level},
    {"cast-mark", "mark", .print = print_level},

    {"slot-level", "slot", .print = print_prepared},
    {"feats", "feats", .print = print_prepared},
    {"copies", "copies", .print = print_prepared},
    {"boxes", "boxes", .print = print_prepared},

    {"dc", "dc", .print = print_number},
    {"attack-bonus", "attack", .print = print_number},
    {"cast-save", .print = print_save},
    {"cast-time", "casting_time", .print = print_line},
    {"cast-range", "range", .print = print_line},
    {"cast-area", "area", .print = print_line},
    {"cast-effect", "effect", .print = print_line},
    {"cast-targets", "targets", .print = print_line},
    {"cast-duration", "duration", .print = print_line},

    {"amounts", .print = print_amounts},
    {"cast-text", .print = print_text},
    {"cast-card-text", "card", .print = print_text},

    {"base", .print = print_base_name},
    {"base-text", .print = print_bases},
    {"base-card-text", "card", .print = print_bases},
    {0},
};
