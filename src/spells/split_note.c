/* Decides whether a Markdown note holds one spell, several or none. */
#include "spells/split_note.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "spells/labelled_lines.h"
#include "spells/terms.h"

/* What a README or an index page may have too. */
static const char general_keys[] = "name|text|summary|tags|aliases|slug|secret";

/* A heading with a stat block right under it, and all up to the next such. */
typedef VEC(Field) Entries;

static bool is_heading(Str line)
{
    return str_starts_with(line, STR("#")) && str_contains(line, STR("# "));
}

/* An entry ends before any headings that only group those after it. */
static Entries find_entries(Arena *arena, Scanner *scanner, const Field *body)
{
    Entries entries = {0};
    Field here = *body;
    Field heading = {0};

    for (Str line, rest = body->text; entries.len <= LIMIT_ROWS && str_next_line(&rest, &line);
         here.span.line++) {
        if (str_trim(line).len == 0) {
            continue;
        }
        if (is_heading(line)) {
            heading = here;
            heading.text = line;
            continue;
        }

        Match match;
        if (heading.text.len > 0 && scan_find(scanner, NOTE_OPENING, line, 0, &match)) {
            if (match.group[1].data || match.group[2].data) {
                continue; /* the school may still come, as it does after the source */
            }
            VEC_PUSH(arena, &entries, heading);
        }
        if (entries.len > 0) {
            Str *text = &VEC_LAST(&entries).text;
            text->len = (size_t)(line.data - text->data) + line.len;
        }
        heading.text.len = 0;
    }
    return entries;
}

/* The front matter holds for every entry, but for what names the note itself. */
static Row row_of_entry(Arena *arena, const Row *note, Field entry)
{
    Row row = {.span = entry.span};
    for (size_t i = 0; i < note->fields.len; i++) {
        if (!term_among(note->fields.items[i].key, "name|text|summary|aliases|slug")) {
            VEC_PUSH(arena, &row.fields, note->fields.items[i]);
        }
    }
    VEC_PUSH(arena, &row.fields, entry);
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

static RowList split_collection(Arena *arena, const NoteReader *notes, Scanner *scanner,
                                const Row *note, Entries entries)
{
    RowList rows = {0};
    if (entries.len * note->fields.len > LIMIT_ROWS) {
        diag_error(scanner->diags, note->span,
                   "the note's spells, times the fields they share, are past the limit of %d",
                   LIMIT_ROWS);
        return rows;
    }

    for (size_t i = 0; i < entries.len; i++) {
        Row entry = row_of_entry(arena, note, entries.items[i]);
        VEC_PUSH(arena, &rows, labelled_lines_read(arena, notes, scanner, &entry));
    }
    return rows;
}

/* False, with a message, for a README, an index page or another game's spell. */
static bool check_is_spell(const NoteLayout *layout, const void *rules, Diags *diags,
                           const Row *note, const Row *labelled)
{
    const Field *body = row_body(note);
    if (has_spell_field(labelled)) {
        return true;
    }
    if (body && layout->refuse_other_game && layout->refuse_other_game(rules, body, diags)) {
        return false;
    }
    if (is_named(note) || !path_has_extension(note->span.source->path, "md|markdown")) {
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
    Scanner scanner = {.patterns = notes->patterns, .diags = diags, .span = row->span};
    const Field *body = row_body(row);

    if (body && may_be_collection(row)) {
        Entries entries = find_entries(arena, &scanner, body);
        if (entries.len > 1) {
            return split_collection(arena, notes, &scanner, row, entries);
        }
    }

    RowList rows = {0};
    Row labelled = body ? labelled_lines_read(arena, notes, &scanner, row) : *row;
    if (check_is_spell(notes->layout, rules, diags, row, &labelled)) {
        VEC_PUSH(arena, &rows, labelled);
    }
    return rows;
}
