/* Goes through the fields of a row, at any depth, and takes out what they hide. */
#include "secrets/secrets.h"

#include "base/bytes.h"
#include "base/os/path.h"
#include "text/plain.h"
#include "text/word.h"

#define FLAG_HINT "write 'secret: true' among the record's own fields"

typedef struct {
    Arena *arena;
    Diags *diags;
    const SecretsOptions *options;
    RowSecrets secrets;
    bool unclosed; /* in the last text */
} Taker;

static void warn(Taker *taker, const Field *field, const char *what)
{
    Diag *diag = diag_warning(taker->diags, field->span,
                              "'" STR_FMT "' looks like a secret flag, so %s is hidden",
                              STR_ARG(field->name), what);
    diag->about_secrets = true;
    diag_hint(diag, FLAG_HINT);
}

void secrets_count(const SecretsOptions *options, Str hidden)
{
    if (options->checksum) {
        *options->checksum += hash_short(hidden);
    }
}

/* ---- Text ---- */

static void cut(Taker *taker, Field *field, const Scan *scan, Passages *passages)
{
    for (size_t i = 0; i < scan->found.len; i++) {
        Hidden part = scan->found.items[i];
        secrets_count(taker->options, str_slice(field->text, part.start, part.end));
    }
    cut_hidden(taker->arena, field, scan->found, passages);
}

/* Most values have none of the signs that a marker needs. */
static bool may_hide(Str text)
{
    return bytes_has_any(text, STR("<%[{:&\n")) || titles_ends_in_mark(text);
}

static void take_comments(Taker *taker, Field *field)
{
    Scan scan = scan_new(taker->arena, field, taker->options->fields, taker->diags);
    comments_find(&scan);
    cut(taker, field, &scan, NULL);
    taker->unclosed = scan.unclosed;
}

static bool has_flag_line(const Taker *taker, const Field *field)
{
    Scan scan = scan_new(taker->arena, field, taker->options->fields, taker->diags);
    return field->markup != MARKUP_HTML && labels_hide_note(&scan);
}

static void take_passages(Taker *taker, Field *field, bool is_description)
{
    Scan scan = scan_new(taker->arena, field, taker->options->fields, taker->diags);
    scan.is_description = is_description;
    passages_find(&scan);
    cut(taker, field, &scan, &taker->secrets.passages);
    taker->unclosed |= scan.unclosed;
}

/* A cell counts as HTML if it has a tag, which may have gone with the passage. */
static void take_from_text(Taker *taker, Field *field, int depth)
{
    size_t length = field->text.len;
    size_t first = taker->secrets.passages.len;
    bool is_description = depth == 0 && str_is(field->key, "text") && field->markup != MARKUP_HTML;
    take_comments(taker, field);

    /* A line may end in "(GM only)" only now that the comment after that is gone. */
    if (is_description && field->text.len != length) {
        taker->secrets.hides_record |= has_flag_line(taker, field);
    }
    take_passages(taker, field, is_description);

    bool shows_passages =
        taker->secrets.passages.len > first && taker->options->mode != SECRETS_HIDDEN;
    if (field->text.len != length && field->markup == MARKUP_HTML && !shows_passages &&
        !markup_is_html(field->text) && !str_contains(field->text, STR("&"))) {
        field->markup = MARKUP_PLAIN;
    }
}

/* ---- Flags ---- */

/* Whether the field hides its record. `secret` itself is read with the record's other fields. */
static bool is_hiding_flag(const Field *field, SecretFlag *flag)
{
    bool may_be_flag = !field->known || str_is(field->key, "secret");
    *flag = may_be_flag ? secret_flag_named(field->key) : FLAG_NONE;
    if (*flag == FLAG_NONE) {
        return false;
    }

    /* Obsidian's property editor may make a list of one value. */
    const Field *value = field->shape == FIELD_LIST ? field->items.items : field;
    bool answer = false;
    if (!value || !field_to_bool(value, &answer)) {
        return *flag == FLAG_OWN && !field->known;
    }
    return secret_flag_hides(*flag, answer);
}

static void read_flag(Taker *taker, const Field *field)
{
    /* As in XML's <spell class="secret">, or `visibility: gm`. */
    bool says_who_sees = !field->known && word_among(field->key, "visibility|audience|access");
    if ((str_is(field->name, "class") && secret_word_is_marker(field->text)) ||
        (says_who_sees && (secret_word_may_be_marker(field->text) ||
                           secret_flag_named(field->text) == FLAG_HIDES))) {
        taker->secrets.hides_record = true;
        warn(taker, field, "the record");
    }

    SecretFlag flag;
    if (!is_hiding_flag(field, &flag)) {
        return;
    }
    taker->secrets.hides_record = true;

    bool answer = false;
    if (flag == FLAG_LOOKALIKE || !field_to_bool(field, &answer)) {
        warn(taker, field, "the record");
    }
}

/* Whether one of its members hides a map. */
static bool warn_of_inner_flag(Taker *taker, const Field *map, bool is_deep, const char *hidden)
{
    for (size_t i = 0; map->shape == FIELD_MAP && i < map->items.len; i++) {
        SecretFlag flag;
        const Field *member = &map->items.items[i];
        if (is_hiding_flag(member, &flag) &&
            (!is_deep || secret_flag_counts_anywhere(member->key))) {
            warn(taker, member, hidden);
            return true;
        }
    }
    return false;
}

/* One such as `gm_only: yes %%for now%%` turns out to be a flag. In one that is not named as the
 * manual says, such as `gm_info`, a flag may be about the record. */
static void read_flags_of_secret_field(Taker *taker, const Field *field)
{
    read_flag(taker, field);
    if (!secret_field_named(field->key, taker->options->fields) &&
        warn_of_inner_flag(taker, field, false, "the whole record")) {
        taker->secrets.hides_record = true;
    }
}

/* ---- Fields ---- */

StrList secrets_split_names(Arena *arena, Str list)
{
    StrList names = {0};
    size_t start = 0;
    for (size_t at = 0; at <= list.len; at++) {
        if (at == list.len || strchr(",;|\n", list.data[at])) {
            VEC_PUSH(arena, &names, str_trim(str_slice(list, start, at)));
            start = at + 1;
        }
    }
    return list.len ? names : (StrList){0};
}

bool secrets_is_field(const Field *field, StrList more)
{
    bool is_list_item = field->name.len == 0 && field->key.len == 0;
    if (is_list_item || (field->known && !field->mapped && more.len == 0)) {
        return false;
    }
    bool answer = false;
    bool may_be_secret = str_is(field->key, "secrets") || titles_is_for_game_master(field->name) ||
                         titles_is_for_game_master(field->key);
    return secret_field_named(field->name, more) || secret_field_named(field->key, more) ||
           (may_be_secret && !field_to_bool(field, &answer));
}

static void take_comments_within(Taker *taker, Field *field)
{
    secrets_count(taker->options, field->text);
    take_comments(taker, field);
    for (size_t i = 0; i < field->items.len; i++) {
        take_comments_within(taker, &field->items.items[i]);
    }
}

static void empty(Field *field)
{
    field->text = STR("");
    field->items.len = 0;
}

static void drop_empty(FieldList *fields)
{
    size_t kept = 0;
    for (size_t i = 0; i < fields->len; i++) {
        if (fields->items[i].text.len || fields->items[i].items.len) {
            fields->items[kept++] = fields->items[i];
        }
    }
    fields->len = kept;
}

/* A file may give its description twice, and the copy without tags has lost the markers. Beside a
 * note's body, a description that is far shorter is a summary, and stays. */
static void drop_plain_copies(FieldList *fields, const Field *marked)
{
    bool is_description = str_is(marked->key, "text") || str_is(marked->key, "html");
    size_t shortest_copy = marked->name.len ? 0 : marked->text.len / 2;

    for (size_t i = 0; is_description && i < fields->len; i++) {
        Field *other = &fields->items[i];
        if (other != marked && other->name.len && other->markup != MARKUP_HTML &&
            str_is(other->key, "text") && other->text.len >= shortest_copy) {
            other->text = STR("");
        }
    }
}

static void take_from_field(Taker *taker, FieldList *siblings, Field *field, int depth);

/* In a list of paragraphs, a marker that its own paragraph does not close hides those after it. */
static void take_from_items(Taker *taker, Field *parent, int depth)
{
    bool rest_is_hidden = false;
    for (size_t i = 0; i < parent->items.len; i++) {
        Field *item = &parent->items.items[i];
        bool is_flagged = parent->shape == FIELD_LIST &&
                          warn_of_inner_flag(taker, item, true, "the item that has it");

        if (is_flagged || rest_is_hidden || secrets_is_field(item, taker->options->fields)) {
            take_comments_within(taker, item);
            VEC_PUSH(taker->arena, &taker->secrets.notes, *item);
            empty(item);
        } else {
            taker->unclosed = false;
            take_from_field(taker, &parent->items, item, depth + 1);
            rest_is_hidden = taker->unclosed && parent->shape == FIELD_LIST;
        }
    }
    drop_empty(&parent->items);
}

static void take_from_field(Taker *taker, FieldList *siblings, Field *field, int depth)
{
    if (field->shape != FIELD_TEXT) {
        if (warn_of_inner_flag(taker, field, depth > 0, "the whole record")) {
            taker->secrets.hides_record = true;
        }
        take_from_items(taker, field, depth);
    } else if (may_hide(field->text)) {
        Str before = field->text;
        bool was_html = field->markup == MARKUP_HTML;
        take_from_text(taker, field, depth);
        if (was_html && !str_eq(before, field->text)) {
            drop_plain_copies(siblings, field);
        }
    }
}

/* A record cannot do without its name, so to hide all of that is to hide the record. */
static void take_from_name(Taker *taker, Row *row, Field *name)
{
    Passages *passages = &taker->secrets.passages;
    size_t first = passages->len;
    take_from_field(taker, &row->fields, name, 0);

    if (name->shape == FIELD_TEXT && name->text.len == 0) {
        taker->secrets.is_commented_out = passages->len == first;
        taker->secrets.hides_record = true;
        *name = passages->len > first ? cut_alone(taker->arena, &passages->items[first]) : *name;
        passages->len = first;
    }

    /* A name that was copied from a web page may have its tags and links still around it. */
    if (name->markup == MARKUP_HTML) {
        Str plain =
            str_trim(plain_of(taker->arena, markup_parse(taker->arena, MARKUP_HTML, name->text,
                                                         name->span, taker->diags)));
        name->text = plain.len ? plain : name->text;
        name->markup = MARKUP_PLAIN;
    }
}

static void take_from_body(Taker *taker, Row *row, Field *body)
{
    taker->secrets.hides_record |= has_flag_line(taker, body);

    size_t passages = taker->secrets.passages.len;
    Str before = body->text;
    take_from_text(taker, body, 0);
    if (body->text.len && !str_eq(before, body->text)) {
        drop_plain_copies(&row->fields, body);
    }
    taker->secrets.lost_body = body->text.len == 0;
    taker->secrets.is_commented_out |=
        body->text.len == 0 && row->fields.len == 1 && taker->secrets.passages.len == passages;
}

RowSecrets secrets_take(Arena *arena, const SecretsOptions *options, Row *row, Diags *diags)
{
    Taker taker = {.arena = arena, .diags = diags, .options = options};
    const Field *body = row_body(row);
    const Field *name = field_find(&row->fields, "name");

    for (size_t i = 0; i < row->fields.len; i++) {
        Field *field = &row->fields.items[i];
        if (secrets_is_field(field, options->fields)) {
            take_comments_within(&taker, field);
            read_flags_of_secret_field(&taker, field);
            if (options->mode == SECRETS_HIDDEN) {
                empty(field);
            }
        } else if (field == body) {
            take_from_body(&taker, row, field);
        } else if (field == name) {
            take_from_name(&taker, row, field);
        } else {
            taker.secrets.hides_record |=
                str_is(field->key, "text") && has_flag_line(&taker, field);

            /* A flag may have a comment after it. */
            take_from_field(&taker, &row->fields, field, 0);
            read_flag(&taker, field);
        }
    }
    drop_empty(&row->fields);
    return taker.secrets;
}

bool secrets_title_hides_sheet(Arena *arena, const Row *first, Diags *diags)
{
    const Source *source = first->span.source;
    if (first->span.line <= 2 || !path_has_extension(source->path, "csv|tsv")) {
        return false;
    }

    Str rest = source->text;
    Str line;
    for (size_t number = 2; number < first->span.line && str_next_line(&rest, &line); number++) {
    }
    Field title = {.text = str_slice(source->text, 0, source->text.len - rest.len),
                   .span = span_of_line(source, 1)};
    title.text =
        str_skip(title.text, str_starts_with(title.text, STR("\uFEFF")) ? strlen("\uFEFF") : 0);
    Scan scan = scan_new(arena, &title, (StrList){0}, diags);
    return labels_hide_note(&scan);
}

Str secrets_remove(Arena *arena, Str text, Span span, Diags *diags)
{
    Field field = {.name = STR("text"), .text = text, .span = span};
    Taker taker = {.arena = arena, .diags = diags, .options = &(SecretsOptions){0}};
    take_from_text(&taker, &field, 0);
    return field.text;
}
