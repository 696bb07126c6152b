/* Builds Type0 fonts by hand from subsets. libharu's own TrueType support is fifty times
 * slower, drops parts of composite glyphs, and writes a ToUnicode map that is not valid. */
#include "pdf/write/embed_font.h"

#include "base/unicode.h"
#include "pdf/font/cff.h"
#include "pdf/font/truetype.h"

#include <hb-ot.h>

enum {
    FLAG_SYMBOLIC = 4,
    FLAG_ITALIC = 64,
    ITALIC_ANGLE = -10,
    USUAL_STEM = 80,
    TAG_LETTERS = 6,
    LONGEST_NAME = 63,
    LARGEST_UNPACKED_FILE = 7800,
};

static HPDF_Dict new_object(HPDF_Doc pdf, const char *type)
{
    HPDF_Dict object = must_allocate(HPDF_Dict_New(pdf->mmgr));
    HPDF_Xref_Add(pdf->xref, object);
    HPDF_Dict_AddName(object, "Type", type);
    return object;
}

Embedding *embedding_new(Arena *arena, HPDF_Doc pdf, Face *face)
{
    Embedding *embedding = NEW(arena, Embedding);
    embedding->arena = arena;
    embedding->face = face;
    embedding->font = face_font(face);
    embedding->is_truetype = face_is_truetype(face);
    embedding->dictionary = new_object(pdf, "Font");
    embedding->glyph_count = hb_face_get_glyph_count(hb_font_get_face(embedding->font));
    embedding->by_glyph = NEW_ARRAY(arena, uint16_t, embedding->glyph_count + 1);
    hb_font_get_nominal_glyph(embedding->font, ' ', &embedding->space);
    VEC_PUSH(arena, &embedding->codes, (Code){0});
    return embedding;
}

static bool is_same_text(Str a, Str b)
{
    return a.len == 1 && b.len == 1 ? a.data[0] == b.data[0] : str_eq(a, b);
}

const Code *embedding_code(Embedding *embedding, uint16_t glyph, Str text)
{
    enum { MOST_CODES = 30000, MOST_CODES_FOR_GLYPH = 64 };

    glyph = glyph < embedding->glyph_count ? glyph : 0;
    uint16_t first = embedding->by_glyph[glyph];
    int tried = 0;
    for (uint16_t number = first; number; number = embedding->codes.items[number].same_glyph) {
        const Code *code = &embedding->codes.items[number];
        if (is_same_text(code->text, text) || ++tried == MOST_CODES_FOR_GLYPH) {
            return code;
        }
    }

    /* libharu's arrays can hold no more widths. */
    if (embedding->codes.len == MOST_CODES) {
        return &embedding->codes.items[first];
    }

    Code code = {
        .number = (uint16_t)embedding->codes.len,
        .glyph = glyph,
        .same_glyph = first,
        .width = hb_font_get_glyph_h_advance(embedding->font, glyph),
        .text = text,
    };
    embedding->by_glyph[glyph] = code.number;
    VEC_PUSH(embedding->arena, &embedding->codes, code);
    return &VEC_LAST(&embedding->codes);
}

/* Its PostScript name, in the characters that such a name may have. */
static Str plain_name(const Embedding *embedding)
{
    Str name = embedding->face->name;
    Buf plain = buf_new(embedding->arena);
    for (size_t i = 0; i < name.len && plain.len < LONGEST_NAME; i++) {
        if (ascii_is_alnum(name.data[i]) || name.data[i] == '-' || name.data[i] == '_') {
            buf_add_char(&plain, name.data[i]);
        }
    }
    return plain.len ? buf_str(&plain) : STR("Font");
}

/* Makes the font file. For TrueType, also the map from each code to its glyph's number there. */
static bool make_subset(const Embedding *embedding, Buf *file, Buf *glyph_map)
{
    GlyphList glyphs = {0};
    for (size_t i = 1; i < embedding->codes.len; i++) {
        VEC_PUSH(embedding->arena, &glyphs, embedding->codes.items[i].glyph);
    }
    if (!embedding->is_truetype) {
        if (!glyphs.len) {
            VEC_PUSH(embedding->arena, &glyphs, 0);
        }
        cff_file(embedding->font, plain_name(embedding), glyphs, file);
        return embedding->glyph_count > 0;
    }
    if (!truetype_file(hb_font_get_face(embedding->font), glyphs, file)) {
        return false;
    }

    utf16_add(glyph_map, 0);
    for (size_t i = 0; i < glyphs.len; i++) {
        utf16_add(glyph_map, glyphs.items[i]);
    }
    return true;
}

/* "ABCDEF+Name", where the letters tell this subset from others. */
static const char *subset_name(const Embedding *embedding, Str file)
{
    Buf name = buf_new(embedding->arena);
    uint64_t hash = hash_short(file);
    for (int i = 0; i < TAG_LETTERS; i++, hash /= 26) {
        buf_add_char(&name, (char)('A' + hash % 26));
    }
    buf_add_char(&name, '+');
    buf_add(&name, plain_name(embedding));
    return buf_str(&name).data;
}

static HPDF_Dict describe(const Embedding *embedding, HPDF_Doc pdf, const char *name)
{
    hb_font_extents_t extents = {0};
    hb_font_get_h_extents(embedding->font, &extents);
    hb_position_t cap_height = 0;
    hb_ot_metrics_get_position_with_fallback(embedding->font, HB_OT_METRICS_TAG_CAP_HEIGHT,
                                             &cap_height);
    bool italic = embedding->face->italic;

    HPDF_Dict descriptor = new_object(pdf, "FontDescriptor");
    HPDF_Dict_AddName(descriptor, "FontName", name);
    HPDF_Dict_AddNumber(descriptor, "Flags", FLAG_SYMBOLIC | (italic ? FLAG_ITALIC : 0));
    HPDF_Dict_AddNumber(descriptor, "ItalicAngle", italic ? ITALIC_ANGLE : 0);
    HPDF_Dict_AddNumber(descriptor, "CapHeight", cap_height);
    HPDF_Dict_AddNumber(descriptor, "StemV", USUAL_STEM);

    /* Viewers size a selection by these. A font's own leave room for stacks of accents. */
    HPDF_Dict_AddNumber(descriptor, "Ascent", FONT_UNITS * 8 / 10);
    HPDF_Dict_AddNumber(descriptor, "Descent", -FONT_UNITS / 4);

    int bounds[] = {-FONT_UNITS, extents.descender, 2 * FONT_UNITS, extents.ascender};
    HPDF_Array box = stream_add_array(descriptor, "FontBBox");
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        HPDF_Array_AddNumber(box, bounds[i]);
    }
    return descriptor;
}

static HPDF_Dict descendant_font(const Embedding *embedding, HPDF_Doc pdf, const char *name)
{
    HPDF_Dict font = new_object(pdf, "Font");
    HPDF_Dict_AddName(font, "Subtype", embedding->is_truetype ? "CIDFontType2" : "CIDFontType0");
    HPDF_Dict_AddName(font, "BaseFont", name);

    HPDF_Dict system = stream_dictionary(font, "CIDSystemInfo");
    HPDF_Dict_Add(system, "Registry", HPDF_String_New(pdf->mmgr, "Adobe", NULL));
    HPDF_Dict_Add(system, "Ordering", HPDF_String_New(pdf->mmgr, "Identity", NULL));
    HPDF_Dict_AddNumber(system, "Supplement", 0);

    HPDF_Array ranges = stream_add_array(font, "W");
    HPDF_Array widths = must_allocate(HPDF_Array_New(pdf->mmgr));
    HPDF_Array_AddNumber(ranges, 1);
    HPDF_Array_Add(ranges, widths);
    for (size_t i = 1; i < embedding->codes.len; i++) {
        HPDF_Array_AddNumber(widths, embedding->codes.items[i].width);
    }
    return font;
}

/* Appends bytes as a hexadecimal string, and empties their buffer. */
static void add_hex(Buf *out, Buf *bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    buf_add_char(out, '<');
    for (size_t i = 0; i < bytes->len; i++) {
        buf_add_char(out, digits[(unsigned char)bytes->data[i] >> 4]);
        buf_add_char(out, digits[bytes->data[i] & 0xF]);
    }
    buf_add_char(out, '>');
    bytes->len = 0;
}

/* Maps the codes from `from` up to `to` to their texts. */
static void add_range(Buf *out, const Embedding *embedding, size_t from, size_t to)
{
    Buf units = buf_new(embedding->arena);
    buf_format(out, "1 beginbfrange <%04zX> <%04zX> [", from, to - 1);
    for (size_t i = from; i < to; i++) {
        for (Str text = embedding->codes.items[i].text; text.len;) {
            utf16_add(&units, unicode_next(&text));
        }
        add_hex(out, &units);
    }
    buf_add(out, STR("] endbfrange\n"));
}

static Str unicode_map(const Embedding *embedding)
{
    Buf out = buf_new(embedding->arena);
    buf_add(&out, STR("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                      "/CMapName /Text def /CMapType 2 def\n"
                      "1 begincodespacerange <0000> <FFFF> endcodespacerange\n"));

    /* A range may not cross a change in the codes' first byte, nor a code without text. */
    size_t from = 1;
    for (size_t i = 1; i <= embedding->codes.len; i++) {
        bool has_text = i < embedding->codes.len && embedding->codes.items[i].text.len;
        if (!has_text || i % 0x100 == 0) {
            if (from < i) {
                add_range(&out, embedding, from, i);
            }
            from = has_text ? i : i + 1;
        }
    }

    buf_add(&out, STR("endcmap CMapName currentdict /CMap defineresource pop end end"));
    return buf_str(&out);
}

bool embedding_check(const Embedding *embedding)
{
    Buf file = buf_new(embedding->arena);
    Buf glyph_map = buf_new(embedding->arena);
    return make_subset(embedding, &file, &glyph_map);
}

bool embedding_finish(Embedding *embedding, HPDF_Doc pdf, Compressor *compressor)
{
    Buf file = buf_new(embedding->arena);
    Buf glyph_map = buf_new(embedding->arena);
    if (!make_subset(embedding, &file, &glyph_map)) {
        return false;
    }
    const char *name = subset_name(embedding, buf_str(&file));

    /* Outlines shrink by only a fifth and are slow to pack, so a small file is left as it is. */
    bool is_small = file.len <= LARGEST_UNPACKED_FILE;
    HPDF_Dict outlines = stream_new(pdf, is_small ? buf_str(&file) : STR(""));
    if (!is_small) {
        stream_pack(outlines, compressor, buf_str(&file));
    }

    HPDF_Dict descriptor = describe(embedding, pdf, name);
    HPDF_Dict descendant = descendant_font(embedding, pdf, name);
    HPDF_Dict_Add(descendant, "FontDescriptor", descriptor);
    if (embedding->is_truetype) {
        HPDF_Dict_AddNumber(outlines, "Length1", (HPDF_INT32)file.len);
        HPDF_Dict_Add(descriptor, "FontFile2", outlines);
        HPDF_Dict_Add(descendant, "CIDToGIDMap", stream_new(pdf, buf_str(&glyph_map)));
    } else {
        HPDF_Dict_AddName(outlines, "Subtype", "CIDFontType0C");
        HPDF_Dict_Add(descriptor, "FontFile3", outlines);
    }

    HPDF_Dict to_unicode = stream_new(pdf, STR(""));
    stream_pack(to_unicode, compressor, unicode_map(embedding));

    HPDF_Dict font = embedding->dictionary;
    HPDF_Dict_AddName(font, "Subtype", "Type0");
    HPDF_Dict_AddName(font, "BaseFont", name);
    HPDF_Dict_AddName(font, "Encoding", "Identity-H");
    HPDF_Array_Add(stream_add_array(font, "DescendantFonts"), descendant);
    HPDF_Dict_Add(font, "ToUnicode", to_unicode);
    return true;
}
