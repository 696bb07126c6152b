/* Marks the rows of a secret record or file, and gives the game master's edition what was taken. */
#include "secrets/secrets.h"

#include "base/unicode.h"
#include "text/secret_marks.h"

/* No field of a user's has a space in its key. A secret field's own key follows this. */
#define NOTE_KEY "secret note "

bool secrets_is_note(const Field *field)
{
    return str_starts_with(field->key, STR(NOTE_KEY));
}

bool secrets_is_passage(const Field *field)
{
    return str_is(field->key, NOTE_KEY);
}

/* "gm_notes" as "GM notes". */
static Str title_of_field(Arena *arena, Str name)
{
    Str title = str_join(arena, str_split(arena, name, '_'), STR(" "));
    if (str_starts_with(title, STR("gm ")) || str_starts_with(title, STR("dm "))) {
        return str_format(arena, "%sM" STR_FMT, title.data[0] == 'g' ? "G" : "D",
                          STR_ARG(str_skip(title, 2)));
    }
    return unicode_capitalize(arena, title);
}

static void add_note(Arena *arena, Row *row, Field note, Str key, Str title)
{
    note.key = str_format(arena, NOTE_KEY STR_FMT, STR_ARG(key));
    note.name = title;
    note.known = true;
    note.role = ROLE_PLAIN;
    VEC_PUSH(arena, &row->fields, note);
}

/* A system may have made a secret field out of a line of the note. */
static void finish_fields(Arena *arena, const SecretsOptions *options, Row *row)
{
    FieldList given = row->fields;
    size_t kept = 0;
    for (size_t i = 0; i < given.len; i++) {
        Field field = row->fields.items[i];
        bool is_secret = secrets_is_field(&field, options->fields);
        if (is_secret && options->mode == SECRETS_MARKED) {
            add_note(arena, row, field, field.key, title_of_field(arena, field.name));
        } else if (!is_secret && options->mode == SECRETS_HIDDEN) {
            row->fields.items[kept++] = field;
        }
    }
    row->fields.len = options->mode == SECRETS_HIDDEN ? kept : row->fields.len;
}

static void give_passages(Arena *arena, Row *row, Passage *passages, size_t count)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        Field *field = &row->fields.items[i];
        if (field->shape == FIELD_TEXT && str_is(field->key, "text")) {
            cut_restore(arena, field, passages, count);
        }
    }

    for (size_t i = 0; i < count; i++) {
        const Passage *passage = &passages[i];
        Str title = passage->hidden.title;
        if (title.len == 0 && !str_is(passage->from.key, "text")) {
            title = title_of_field(arena, passage->from.name);
        }
        if (!passage->is_placed && (passage->hidden.shown.len || passage->hidden.title.len)) {
            add_note(arena, row, cut_alone(arena, passage), STR(""), title);
        }
    }
}

/* In a note with many records, a passage goes to the one that it stands under. */
static void share_passages(Arena *arena, Passages passages, RowList rows)
{
    size_t next = 0;
    for (size_t i = 0; i < rows.len && next < passages.len; i++) {
        size_t first = next;
        while (next < passages.len &&
               (i + 1 == rows.len || passages.items[next].line <= rows.items[i + 1].span.line)) {
            next++;
        }
        if (next > first) {
            give_passages(arena, &rows.items[i], passages.items + first, next - first);
        }
    }
}

static bool has_own_flag(const Row *row)
{
    const Field *field = field_find(&row->fields, "secret");
    bool answer = false;
    return field && (!field_to_bool(field, &answer) || answer);
}

static bool has_secret_tag(Arena *arena, const Row *row)
{
    const Field *tags = field_find(&row->fields, "tags");
    return tags && secret_tags_hide(field_text(arena, tags));
}

static void mark_secret(Arena *arena, Row *row)
{
    Field *flag = (Field *)field_find(&row->fields, "secret");
    if (!flag) {
        row_add(arena, row, "secret", STR("yes"), row->span);
    } else if (!has_own_flag(row)) {
        flag->text = STR("yes");
    }
}

/* `secret: true` in a house rule hides the record that it amends. Hidden in any other way, as a
 * draft or in a secret folder, it is the rule that the players must not see. False if it goes. */
static bool finish_hidden_row(Arena *arena, const SecretsOptions *options, Row *row)
{
    /* A hidden class list adds nothing for the players, and hides none of the spells on it. */
    if (field_find(&row->fields, "adds_to")) {
        return options->mode != SECRETS_HIDDEN;
    }

    const Field *is_secret = field_find(&row->fields, "is_secret");
    bool answer = false;
    bool says_secret = has_own_flag(row) || has_secret_tag(arena, row) ||
                       (is_secret && field_to_bool(is_secret, &answer) && answer);
    if (says_secret || !field_find(&row->fields, "amends")) {
        mark_secret(arena, row);
        return true;
    }

    if (options->mode == SECRETS_MARKED) {
        Field note = {.text = options->hidden_rule_note, .span = row->span};
        add_note(arena, row, note, STR(""), options->hidden_rule_title);
    }
    return options->mode != SECRETS_HIDDEN;
}

void secrets_finish(Arena *arena, const SecretsOptions *options, RowSecrets *secrets, RowList *rows)
{
    bool shows = options->mode != SECRETS_HIDDEN;
    if (shows) {
        share_passages(arena, secrets->passages, *rows);
    }

    size_t kept = 0;
    for (size_t i = 0; i < rows->len; i++) {
        Row row = rows->items[i];
        if (shows || options->fields.len) {
            finish_fields(arena, options, &row);
        }
        for (size_t j = 0; shows && j < secrets->notes.len; j++) {
            Field note = secrets->notes.items[j];
            add_note(arena, &row, note, STR(""), title_of_field(arena, note.name));
        }

        bool is_hidden =
            secrets->hides_record || options->file_is_secret || has_secret_tag(arena, &row);
        if (is_hidden) {
            secrets_count(options, hash_hex(arena, fields_hash(&row.fields)));
        }
        if (!is_hidden || finish_hidden_row(arena, options, &row)) {
            rows->items[kept++] = row;
        }
    }
    rows->len = kept;
}

void secrets_add_notes(Arena *arena, Node *document, const Row *row, Diags *diags)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        Field *field = &row->fields.items[i];
        if (secrets_is_note(field)) {
            Row alone = {.fields = {.items = field, .len = 1}};
            Node *region = secret_region_add(arena, document, field->name);
            node_add_copies(arena, region, row_prose(arena, &alone, field->key.data, diags));
        }
    }
}
