/* The formatter's own tags, and looking up the vocabulary's. */
#include "format/formatter_tags.h"

#include "base/unicode.h"

/* A word this long after a tag such as `desc-` is a mistake, and not a separator. */
enum { SHORTEST_WORD = 3 };

const Container tags_containers[] = {
    [TAG_IF] = {"if", "endif", PART_IF, 0},
    [TAG_IF_NOT] = {"if!", "endif", PART_IF, 0},
    [TAG_BOLD] = {"b", "/b", PART_STYLE, NODE_BOLD},
    [TAG_ITALIC] = {"i", "/i", PART_STYLE, NODE_ITALIC},
    [TAG_HEADING] = {"h", "/h", PART_HEADING, 0},
    [TAG_LABEL] = {"label", "/label", PART_PAIR, 0},
    [TAG_VALUE] = {"value", "/value", PART_PAIR, 0},
    [TAG_REGION] = {REGION_PREFIX "NAME", "/block", PART_REGION, 0},
    [TAG_MARK] = {MARK_PREFIX "NAME", "/mark", PART_STYLE, NODE_MARK},
};

static const struct {
    const char *name;
    PartKind kind;
    const char *text;
} simple_tags[] = {
    {"0", PART_TEXT, "["}, {"1", PART_TEXT, "]"},   {"u", PART_UPPER, ""},
    {"l", PART_LOWER, ""}, {"rule", PART_RULE, ""},
};

Structure tags_structure(Str name)
{
    for (size_t i = 0; i < COUNT_OF(simple_tags); i++) {
        if (str_is(name, simple_tags[i].name)) {
            return (Structure){STRUCTURE_SIMPLE, simple_tags[i].kind, .text = simple_tags[i].text};
        }
    }
    if (str_starts_with(name, STR(REGION_PREFIX))) {
        return (Structure){STRUCTURE_OPENING, .container = &tags_containers[TAG_REGION]};
    }
    if (str_starts_with(name, STR(MARK_PREFIX))) {
        return (Structure){STRUCTURE_OPENING, .container = &tags_containers[TAG_MARK]};
    }

    for (size_t i = 0; i < COUNT_OF(tags_containers); i++) {
        const Container *container = &tags_containers[i];
        if (str_is(name, container->opening)) {
            return (Structure){STRUCTURE_OPENING, .container = container};
        }
        if (str_is(name, container->closing)) {
            return (Structure){STRUCTURE_CLOSING, .container = container};
        }
    }
    return (Structure){.role = str_is(name, "else") ? STRUCTURE_ELSE : STRUCTURE_NONE};
}

/* Anything but what starts with a word, unless spaces part it from both sides, as in " and ". */
static bool is_separator(Str text)
{
    if (str_starts_with(text, STR(" ")) && str_ends_with(text, STR(" "))) {
        return true;
    }

    size_t letters = 0;
    for (Str rest = str_trim(text); rest.len && unicode_is_word(unicode_next(&rest));) {
        letters++;
    }
    return letters < SHORTEST_WORD;
}

static void report_unknown(const Vocabulary *vocabulary, const Bracket *bracket, Diags *diags)
{
    Arena *scratch = arena_new();
    StrList names = map_keys(scratch, &vocabulary->tags);
    for (size_t i = 0; i < COUNT_OF(tags_containers); i++) {
        VEC_PUSH(scratch, &names, str_from(tags_containers[i].opening));
        VEC_PUSH(scratch, &names, str_from(tags_containers[i].closing));
    }

    Diag *diag =
        diag_error(diags, bracket->span, "unknown tag [" STR_FMT "]", STR_ARG(bracket->inside));
    if (!diag_suggest(diag, bracket->name, names)) {
        diag_hint(diag, "[0] and [1] print square brackets");
    }
    arena_free(scratch);
}

void tags_find(const Vocabulary *vocabulary, const Bracket *bracket, Part *part, Diags *diags)
{
    part->tag = map_get(&vocabulary->tags, bracket->name);

    for (size_t i = 0; !part->tag && i < vocabulary->tag_prefixes.entries.len; i++) {
        const TagName *tag = vocabulary->tag_prefixes.entries.items[i].value;
        Str argument = str_skip(bracket->inside, tag->name.len);
        bool fits = tag->argument == ARGUMENT_NAME ? argument.len > 0 : is_separator(argument);
        if (fits && str_starts_with_nocase(bracket->inside, tag->name)) {
            part->tag = tag;
            part->text = argument;
        }
    }
    if (!part->tag) {
        report_unknown(vocabulary, bracket, diags);
    }
}
