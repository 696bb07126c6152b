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
};

Embedding *embedding_new(PdfFile *pdf, Face *face)
{
    Arena *arena = pdf->arena;
    Embedding *embedding = NEW(arena, Embedding);
    embedding->arena = arena;
    embedding->face = face;
    embedding->font = face_font(face);
    embedding->is_truetype = face_is_truetype(face);
    embedding->dictionary = object_new(pdf);
    embedding->glyph_count = hb_face_get_glyph_count(hb_font_get_face(embedding->font));
    embedding->by_glyph = NEW_ARRAY(arena, uint16_t, embedding->glyph_count + 1);
    hb_font_get_nominal_glyph(embedding->font, ' ', &embedding->space);
    VEC_PUSH(arena, &embedding->codes, (Code){.written_size = 2});
    return embedding;
}

static void add_string_byte(Code *code, char byte)
{
    if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') {
        code->written[code->written_size++] = '\\';
    }
    code->written[code->written_size++] = (char)(byte == '\r' ? 'r' : byte);
}

const Code *embedding_find_code(Embedding *embedding, uint16_t glyph, Str text)
{
    enum { MOST_CODES = 30000, MOST_CODES_FOR_GLYPH = 64 };

    glyph = glyph < embedding->glyph_count ? glyph : 0;
    uint16_t first = embedding->by_glyph[glyph];
    int tried = 0;
    for (uint16_t number = first; number; number = embedding->codes.items[number].same_glyph) {
        const Code *code = &embedding->codes.items[number];
        if (str_eq(code->text, text) || ++tried == MOST_CODES_FOR_GLYPH) {
            return code;
        }
    }

    /* Some readers take no longer array of widths. */
    if (embedding->codes.len == MOST_CODES) {
        return &embedding->codes.items[first];
    }

    Code code = {
        .glyph = glyph,
        .same_glyph = first,
        .width = hb_font_get_glyph_h_advance(embedding->font, glyph),
        .text = text,
    };
    uint16_t number = (uint16_t)embedding->codes.len;
    add_string_byte(&code, (char)(number >> 8));
    add_string_byte(&code, (char)(number & 0xFF));
    embedding->by_glyph[glyph] = number;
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

/* The glyph of each code from 1. */
static GlyphList glyphs_in_use(const Embedding *embedding)
{
    size_t count = embedding->codes.len - 1;
    GlyphList glyphs = {NEW_ARRAY(embedding->arena, uint16_t, count), count, count};
    for (size_t i = 0; i < count; i++) {
        glyphs.items[i] = embedding->codes.items[i + 1].glyph;
    }
    return glyphs;
}

/* Makes the font file. For TrueType, it changes each glyph to its number there. */
static bool make_subset(const Embedding *embedding, GlyphList glyphs, Buf *file)
{
    if (embedding->is_truetype) {
        return truetype_file(hb_font_get_face(embedding->font), glyphs, file);
    }
    if (!glyphs.len) {
        VEC_PUSH(embedding->arena, &glyphs, 0);
    }
    cff_file(embedding->font, plain_name(embedding), glyphs, file);
    return embedding->glyph_count > 0;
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

static HPDF_Dict embed_outlines(const Embedding *embedding, PdfFile *pdf, Str file)
{
    HPDF_Dict outlines = object_new(pdf);
    if (embedding->is_truetype) {
        buf_format(object_entries(outlines), "/Length1 %zu", file.len);
    } else {
        buf_add(object_entries(outlines), STR("/Subtype /CIDFontType0C"));
    }
    stream_add_font_part(pdf, outlines, file);
    return outlines;
}

static HPDF_Dict describe(const Embedding *embedding, PdfFile *pdf, const char *name, Str file)
{
    hb_font_extents_t extents = {0};
    hb_font_get_h_extents(embedding->font, &extents);
    hb_position_t cap_height = 0;
    hb_ot_metrics_get_position_with_fallback(embedding->font, HB_OT_METRICS_TAG_CAP_HEIGHT,
                                             &cap_height);
    bool italic = embedding->face->italic;

    HPDF_Dict descriptor = object_new(pdf);
    Buf *entries = object_entries(descriptor);
    buf_format(entries, "/Type /FontDescriptor/FontName /%s/Flags %d/ItalicAngle %d", name,
               FLAG_SYMBOLIC | (italic ? FLAG_ITALIC : 0), italic ? ITALIC_ANGLE : 0);
    buf_format(entries, "/CapHeight %d/StemV %d/FontBBox[%d %d %d %d]", cap_height, USUAL_STEM,
               -FONT_UNITS, extents.descender, 2 * FONT_UNITS, extents.ascender);

    /* Viewers size a selection by these. A font's own leave room for stacks of accents. */
    buf_format(entries, "/Ascent %d/Descent %d", FONT_UNITS * 8 / 10, -FONT_UNITS / 4);

    buf_format(entries, "/%s %u 0 R", embedding->is_truetype ? "FontFile2" : "FontFile3",
               object_number(embed_outlines(embedding, pdf, file)));
    return descriptor;
}

/* `glyphs` has each code's glyph in the TrueType file. Their numbers are the same unless a glyph
 * has two codes, or a character is missing. */
static void add_glyph_map(Buf *entries, PdfFile *pdf, GlyphList glyphs)
{
    size_t same = 0;
    while (same < glyphs.len && glyphs.items[same] == same + 1) {
        same++;
    }
    if (same == glyphs.len) {
        buf_add(entries, STR("/CIDToGIDMap/Identity"));
        return;
    }

    Buf map = buf_new(pdf->arena);
    utf16_add(&map, 0);
    for (size_t i = 0; i < glyphs.len; i++) {
        utf16_add(&map, glyphs.items[i]);
    }
    HPDF_Dict stream = object_new(pdf);
    stream_add_font_part(pdf, stream, buf_str(&map));
    buf_format(entries, "/CIDToGIDMap %u 0 R", object_number(stream));
}

static void add_widths(Buf *entries, const Embedding *embedding)
{
    enum { WIDTHS_IN_LINE = 32 };

    buf_add(entries, STR("/W[1["));
    for (size_t i = 1; i < embedding->codes.len; i++) {
        buf_add_int(entries, embedding->codes.items[i].width);
        buf_add_char(entries, i % WIDTHS_IN_LINE ? ' ' : '\n');
    }
    buf_add(entries, STR("]]"));
}

static HPDF_Dict descendant_font(const Embedding *embedding, PdfFile *pdf, const char *name,
                                 Str file, GlyphList glyphs)
{
    HPDF_Dict font = object_new(pdf);
    Buf *entries = object_entries(font);
    buf_format(entries,
               "/Type /Font/Subtype /%s/BaseFont /%s/FontDescriptor %u 0 R\n"
               "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>\n",
               embedding->is_truetype ? "CIDFontType2" : "CIDFontType0", name,
               object_number(describe(embedding, pdf, name, file)));
    add_widths(entries, embedding);
    if (embedding->is_truetype) {
        add_glyph_map(entries, pdf, glyphs);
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
    return make_subset(embedding, glyphs_in_use(embedding), &file);
}

bool embedding_finish(Embedding *embedding, PdfFile *pdf)
{
    GlyphList glyphs = glyphs_in_use(embedding);
    Buf file = buf_new(embedding->arena);
    if (!make_subset(embedding, glyphs, &file)) {
        return false;
    }

    const char *name = subset_name(embedding, buf_str(&file));
    HPDF_Dict descendant = descendant_font(embedding, pdf, name, buf_str(&file), glyphs);
    HPDF_Dict to_unicode = object_new(pdf);
    stream_add_font_part(pdf, to_unicode, unicode_map(embedding));

    buf_format(object_entries(embedding->dictionary),
               "/Type /Font/Subtype /Type0/BaseFont /%s/Encoding /Identity-H"
               "/DescendantFonts[%u 0 R]/ToUnicode %u 0 R",
               name, object_number(descendant), object_number(to_unicode));
    return true;
}
