/* Decides whether a Markdown note holds one spell, several or none. */
#include "spells/split_note.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "base/unicode.h"
#include "spells/labelled_lines.h"
#include "spells/terms.h"

/* What a README or an index page may have too. */
static const char general_keys[] = "name|text|summary|tags|aliases|slug|secret";

/* The front matter holds for every entry, but for what names the note itself. */
static Row row_of_entry(Arena *arena, const Row *note, const NoteEntry *entry)
{
    Row row = {.span = entry->span};
    for (size_t i = 0; i < note->fields.len; i++) {
        if (!term_among(note->fields.items[i].key, "name|text|summary|aliases|slug")) {
            VEC_PUSH(arena, &row.fields, note->fields.items[i]);
        }
    }

    Field body = *row_body(note);
    body.text = entry->text;
    body.span = entry->span;
    VEC_PUSH(arena, &row.fields, body);

    if (!entry->title.len) {
        Str name = row_text(arena, note, "name");
        name = name.len ? name : unicode_compose(arena, path_stem(note->span.source->path));
        row_add(arena, &row, "name", name, entry->span);
    }
    return row;
}

static bool has_spell_field(const Row *row)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (field->known && !term_among(field->key, general_keys)) {
            return true;
        }
    }
    return false;
}

/* `title` does not count, since any page may have one. */
static bool is_named(const Row *row)
{
    const Field *name = field_find(&row->fields, "name");
    return name && !str_eq_nocase(name->name, STR("title"));
}

/* Whether the front matter leaves the body free to hold several spells. */
static bool may_be_collection(const Row *row)
{
    return !is_named(row) && !field_find(&row->fields, "amends") &&
           !field_find(&row->fields, "school") && !field_find(&row->fields, "level");
}

static RowList split_collection(NoteScan *scan, const Row *note, NoteEntries entries)
{
    RowList rows = {0};
    if (entries.len * note->fields.len > LIMIT_ROWS) {
        diag_error(scan->scanner.diags, note->span,
                   "the note's spells, times the fields they share, are past the limit of %d",
                   LIMIT_ROWS);
        return rows;
    }

    for (size_t i = 0; i < entries.len; i++) {
        Row entry = row_of_entry(scan->arena, note, &entries.items[i]);
        VEC_PUSH(scan->arena, &rows, labelled_lines_read(scan, &entry, &entries.items[i]));
    }
    return rows;
}

/* False, with a message, for a README, an index page or another game's spell. */
static bool check_is_spell(const NoteLayout *layout, const void *rules, Diags *diags,
                           const Row *note, const Row *labelled)
{
    const Field *body = row_body(note);
    bool has_type = field_find(&labelled->fields, "school") ||
                    field_find(&labelled->fields, "level") ||
                    field_find(&labelled->fields, "amends");
    if (!has_type && body && layout->refuse_other_game &&
        layout->refuse_other_game(rules, body, diags)) {
        return false;
    }
    if (has_spell_field(labelled) || is_named(note) ||
        !path_has_extension(note->span.source->path, "md|markdown")) {
        return true;
    }

    Diag *diag = diag_warning(diags, span_of_file(note->span.source),
                              "this note has none of a spell's fields, so it is passed over");
    diag_hint(diag, "give it a school and a level, or move it to content/pages; a table with a "
                    "row for each spell must be saved as CSV");
    return false;
}

RowList split_note(Arena *arena, const NoteReader *notes, const void *rules, const Row *row,
                   Diags *diags)
{
    RowList rows = {0};
    Row labelled = *row;
    const Field *body = row_body(row);

    if (body) {
        NoteScan scan = {
            .arena = arena,
            .scratch = arena_new(),
            .layout = notes->layout,
            .scanner = {.patterns = notes->patterns, .diags = diags, .span = row->span},
        };
        NoteEntries entries = note_entries_find(&scan, body, !may_be_collection(row));
        if (entries.len > 1) {
            rows = split_collection(&scan, row, entries);
        } else {
            /* A block that restates the note's fields comes first. A later one is another spell's.
             */
            bool is_own = entries.len &&
                          !(entries.items->is_under_prose && field_find(&row->fields, "school"));
            labelled = labelled_lines_read(&scan, row, is_own ? entries.items : NULL);
        }
        arena_free(scan.scratch);
        if (entries.len > 1) {
            return rows;
        }
    }

    if (check_is_spell(notes->layout, rules, diags, row, &labelled)) {
        VEC_PUSH(arena, &rows, labelled);
    }
    return rows;
}
