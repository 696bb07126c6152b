/* Reads whose spell it is: from a list of classes, a column for each class, the brackets after the
 * school, or tags. */
#include "base/unicode.h"
#include "systems/dnd5e/read/steps.h"

/* Other things that programs put among the classes. */
static const char not_classes[] = "ritual|ritual caster|touch spells|concentration|none";

bool dnd_is_class(const DndRules *rules, Str name)
{
    for (size_t i = 0; i < rules->own_classes.len; i++) {
        if (term_equals(name, rules->own_classes.items[i])) {
            return true;
        }
    }
    return term_find(dnd_classes, name) != TERM_UNKNOWN;
}

/* "bard wizard", with only spaces between. */
static bool is_run_of_classes(const DndRules *rules, Str text)
{
    for (Str word; str_next(&text, ' ', &word);) {
        if (!dnd_is_class(rules, word)) {
            return false;
        }
    }
    return true;
}

static void add_class(SpellLoader *loader, const Field *field, Str name)
{
    const DndRules *rules = dnd_rules_of(loader->record);
    StrList *classes = &dnd_loading(loader)->classes;

    if (is_run_of_classes(rules, name)) {
        for (Str word; str_next(&name, ' ', &word);) {
            str_list_add_new(loader->arena, classes, term_key(loader->arena, dnd_classes, word));
        }
    } else if (dnd_is_class(rules, name) || term_among(name, "barbarian|fighter|monk|rogue")) {
        str_list_add_new(loader->arena, classes, term_key(loader->arena, dnd_classes, name));
    } else if (field && !term_among(name, not_classes) && !str_contains(name, STR(":"))) {
        Diag *diag = value_warn_unknown(loader, field, "class", name, dnd_classes);
        if (diag) {
            diag_hint(diag, "if it is your own, add it to 'classes' under [site] in site.conf");
        }
        str_list_add_new(loader->arena, classes, term_key(loader->arena, dnd_classes, name));
    }
}

/* Of "Life", "Cleric: Life" and "Life Domain", the key is "life". */
static void add_subclass(SpellLoader *loader, Str name)
{
    Str owner;
    Str own;
    name = unicode_fold(loader->arena, str_cut(name, ':', &owner, &own) ? own : name);
    name.len -= str_ends_with(name, STR(" domain")) ? strlen(" domain") : 0;
    str_list_add_new(loader->arena, &dnd_loading(loader)->subclasses, name);
}

/* "Bard, Cleric (Life)": only one kind of cleric has the spell. Without a field to point at,
 * unknown names are passed over. */
static void read_list(SpellLoader *loader, const Field *field, Str text, bool of_subclasses)
{
    for (Match match = {0}; scan_next(&loader->scanner, DND_FIND_CLASS, text, &match);) {
        Str name = str_trim(match.group[1]);
        Str bracketed = match.group[2];

        if (bracketed.len > 0 && !scan_has(&loader->scanner, DND_FIND_BOOK_NOTE, bracketed)) {
            for (Str each; str_next(&bracketed, ',', &each);) {
                add_subclass(loader, each);
            }
        } else if (of_subclasses) {
            add_subclass(loader, name);
        } else {
            add_class(loader, field, name);
        }
    }
}

/* For spells that no field gives a class. */
static void read_elsewhere(SpellLoader *loader)
{
    Str before;
    Str bracketed;
    str_cut(dnd_type_text(loader), '(', &before, &bracketed);
    read_list(loader, NULL, bracketed, false);

    for (const Choice *class = dnd_classes; class->key; class ++) {
        if (dnd_has_tag(loader, class->key)) {
            add_class(loader, NULL, str_from(class->key));
        }
    }
}

void dnd_classes_read(SpellLoader *loader)
{
    DndSpell *spell = dnd_loading(loader);
    const FieldList *fields = &loader->record->row.fields;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        bool is_ticked = true;

        if (str_is(field->key, "classes") || str_is(field->key, "subclasses")) {
            read_list(loader, field, dnd_value(loader, field), str_is(field->key, "subclasses"));
        } else if (dnd_is_class(dnd_rules_of(loader->record), field->key) &&
                   (!field_to_bool(field, &is_ticked) || is_ticked) &&
                   term_find(dnd_classes, field->key) == term_find_key(dnd_classes, field->key)) {
            add_class(loader, NULL, field->key);
        }
    }
    if (spell->classes.len == 0) {
        read_elsewhere(loader);
    }

    str_list_sort(&spell->classes);
    str_list_sort(&spell->subclasses);
}
