/* XML files, and Fantasy Grounds modules, which are zipped XML. */
#include "base/buf.h"
#include "read/formats/xml_tree.h"
#include "read/rows/find_records.h"

enum { READ_STEP = 64 * 1024 };

static bool has_child(const Element *element, const char *name)
{
    for (const Element *child = element->first; child; child = child->next) {
        if (str_is(child->tag.name, name)) {
            return true;
        }
    }
    return false;
}

/* A module keeps each kind of record in a section named for it: spell, reference/spells,
 * spelldesc. Creatures, items and index pages have such sections too, but they have names. */
static void find_sections(Reader *reader, const Element *parent, FieldList *sections)
{
    Str noun = str_from(reader->noun);
    for (const Element *child = parent->first; child; child = child->next) {
        if (!child->tag.name.len || has_child(child, "name") || has_child(child, "groups") ||
            has_child(child, "index")) {
            continue;
        }
        if (str_starts_with_nocase(child->tag.name, noun)) {
            reader_push(reader, sections, element_to_field(reader, child));
        } else {
            find_sections(reader, child, sections);
        }
    }
}

/* Whether it is a module's db.xml, unzipped. */
static bool is_module_root(const Element *root)
{
    return str_is(root->tag.name, "root") && tag_attribute(&root->tag, "version").len;
}

static bool is_spreadsheet(const Element *root)
{
    return str_is(root->tag.name, "Workbook") && has_child(root, "Worksheet");
}

void read_xml(Reader *reader)
{
    if (!str_trim(reader->source->text).len) {
        return;
    }
    const Element *root = element_parse(reader, reader->source, reader->source->text, false);
    if (!root) {
        return;
    }

    if (is_spreadsheet(root)) {
        Diag *diag = reader_refuse(reader, root->tag.span,
                                   "this is a spreadsheet in Excel 2003's XML format");
        diag_hint(diag, "open it, and save it as .xlsx or .csv");
        return;
    }

    Field tree = {.shape = FIELD_LIST};
    if (is_module_root(root)) {
        find_sections(reader, root, &tree.items);
    }
    if (!tree.items.len) {
        tree = element_to_field(reader, root);
    }
    records_find(reader, &tree, TREE_XML);
}

static Str unzip_whole(Reader *reader, Archive *archive, Str name)
{
    Buf bytes = buf_new(reader->scratch);
    Member *member = archive_member(archive, name);
    for (size_t count = 1; member && count; bytes.len += count) {
        if (bytes.len > LIMIT_FILE_SIZE) {
            reader_refuse(reader, span_of_file(reader->source),
                          "its " STR_FMT " unzips to more than the limit of %d MiB", STR_ARG(name),
                          LIMIT_FILE_SIZE / MEBIBYTE);
            return STR("");
        }
        count = member_read(member, buf_reserve(&bytes, READ_STEP), READ_STEP);
    }
    return buf_str(&bytes);
}

void read_module(Reader *reader)
{
    static const char *const databases[] = {"db.xml", "client.xml", "common.xml"};
    Archive *archive = archive_open(reader);
    if (!archive) {
        return;
    }

    bool has_database = false;
    Field sections = {.shape = FIELD_LIST};
    for (size_t i = 0; i < COUNT_OF(databases) && !reader->refused; i++) {
        Str name = str_from(databases[i]);
        if (!archive_has(archive, name)) {
            continue;
        }

        has_database = true;
        Str bytes = unzip_whole(reader, archive, name);
        const Element *root = element_parse(reader, sax_inner_source(reader, name), bytes, true);
        if (root) {
            find_sections(reader, root, &sections.items);
        }
    }

    if (!has_database) {
        reader_refuse(reader, span_of_file(reader->source),
                      "this is not a Fantasy Grounds module: it has no db.xml or client.xml");
    }
    records_find(reader, &sections, TREE_XML);
}
