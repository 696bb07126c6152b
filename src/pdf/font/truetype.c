/* Copies glyphs into a new TrueType file, without their hints. HarfBuzz can do this too, but would
 * take a sixth of the time of each small PDF. No read leaves its table, whatever the font holds. */
#include "pdf/font/truetype.h"

/* In the order of their tags. */
enum { GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, TABLE_COUNT };

static const char *const TAGS[TABLE_COUNT] = {"glyf", "head", "hhea", "hmtx", "loca", "maxp"};

/* Offsets in the tables, and sizes. */
enum {
    HEAD_CHECKSUM = 8,
    HEAD_LONG_OFFSETS = 50,
    HHEA_METRICS_COUNT = 34,
    MAXP_GLYPH_COUNT = 4,
    MAXP_ZONES = 14,
    MAXP_LAST_HINT_LIMIT = 26,
    GLYPH_HEADER_SIZE = 10,
    FILE_HEADER_SIZE = 12,
    TABLE_RECORD_SIZE = 16,
    LONGEST_WITH_SHORT_OFFSETS = 0x1FFFE,
};

/* The flags of one part of a composite glyph. */
enum {
    WORD_ARGUMENTS = 1,
    ONE_SCALE = 8,
    MORE_PARTS = 0x20,
    TWO_SCALES = 0x40,
    MATRIX = 0x80,
    HAS_HINTS = 0x100
};

typedef struct {
    Arena *arena;
    Str old[TABLE_COUNT];
    Buf made[TABLE_COUNT];
    size_t old_count;  /* of glyphs */
    GlyphList kept;    /* their old numbers, by their new ones */
    uint16_t *numbers; /* their new numbers, by their old ones; 0 if not kept */
    bool shows_notdef; /* every font has glyph 0, the box for a missing character */
} Subset;

/* Numbers have their high byte first. One that lies outside the table reads as 0. */
static inline uint32_t read_number(Str table, size_t at, size_t size)
{
    if (at + size > table.len) {
        return 0;
    }
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | (unsigned char)table.data[at + i];
    }
    return number;
}

static void set_number(Buf *out, size_t at, size_t size, size_t number)
{
    for (size_t i = 0; at + size <= out->len && i < size; i++) {
        out->data[at + i] = (char)(number >> 8 * (size - 1 - i));
    }
}

static inline void add_number(Buf *out, size_t size, size_t number)
{
    char *bytes = buf_reserve(out, size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (char)(number >> 8 * (size - 1 - i));
    }
    out->len += size;
}

static Str outline_of(const Subset *subset, size_t glyph)
{
    if (glyph == 0 && !subset->shows_notdef) {
        return STR("");
    }
    size_t size = read_number(subset->old[HEAD], HEAD_LONG_OFFSETS, 2) ? 4 : 2;
    size_t unit = size == 2 ? 2 : 1;
    return str_slice(subset->old[GLYF], unit * read_number(subset->old[LOCA], glyph * size, size),
                     unit * read_number(subset->old[LOCA], (glyph + 1) * size, size));
}

static size_t part_end(Str outline, size_t at)
{
    uint32_t flags = read_number(outline, at, 2);
    at += flags & WORD_ARGUMENTS ? 8 : 6;
    return at + (flags & ONE_SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0);
}

/* A composite glyph is a list of parts, each of which starts with its flags and its glyph. These
 * two give the offsets of the parts, and then 0. */
static size_t first_part(Str outline)
{
    bool is_composite = read_number(outline, 0, 2) > INT16_MAX;
    return is_composite && GLYPH_HEADER_SIZE + 4 <= outline.len ? GLYPH_HEADER_SIZE : 0;
}

static size_t next_part(Str outline, size_t at)
{
    size_t end = part_end(outline, at);
    return read_number(outline, at, 2) & MORE_PARTS && end + 4 <= outline.len ? end : 0;
}

/* A glyph that the font does not have becomes glyph 0. */
static uint16_t new_number(const Subset *subset, size_t glyph)
{
    return glyph < subset->old_count ? subset->numbers[glyph] : 0;
}

static void keep_glyph(Subset *subset, size_t glyph)
{
    if (glyph > 0 && glyph < subset->old_count && !subset->numbers[glyph]) {
        subset->numbers[glyph] = (uint16_t)subset->kept.len;
        VEC_PUSH(subset->arena, &subset->kept, (uint16_t)glyph);
    }
}

/* False if the outlines overlap, which could make the file many times larger than the font. */
static bool choose_glyphs(Subset *subset, GlyphList glyphs)
{
    subset->old_count = read_number(subset->old[MAXP], MAXP_GLYPH_COUNT, 2);
    subset->numbers = NEW_ARRAY(subset->arena, uint16_t, subset->old_count);
    VEC_PUSH(subset->arena, &subset->kept, 0);
    for (size_t i = 0; i < glyphs.len; i++) {
        keep_glyph(subset, glyphs.items[i]);
        subset->shows_notdef |= glyphs.items[i] == 0;
    }

    size_t size = 0;
    for (size_t i = 0; i < subset->kept.len; i++) {
        Str outline = outline_of(subset, subset->kept.items[i]);
        size += outline.len;
        if (size > subset->old[GLYF].len) {
            return false;
        }
        for (size_t at = first_part(outline); at; at = next_part(outline, at)) {
            keep_glyph(subset, read_number(outline, at + 2, 2));
        }
    }
    buf_reserve(&subset->made[GLYF], size);
    return true;
}

/* Its hints follow its last part. */
static void copy_composite(const Subset *subset, Buf *glyf, Str outline)
{
    buf_add(glyf, str_slice(outline, 0, GLYPH_HEADER_SIZE));
    for (size_t at = first_part(outline); at; at = next_part(outline, at)) {
        add_number(glyf, 2, read_number(outline, at, 2) & ~(uint32_t)HAS_HINTS);
        add_number(glyf, 2, new_number(subset, read_number(outline, at + 2, 2)));
        buf_add(glyf, str_slice(outline, at + 4, part_end(outline, at)));
    }
}

/* Its hints, with their length before them, lie between the ends of its contours and its points. */
static void copy_simple(Buf *glyf, Str outline)
{
    size_t contours = read_number(outline, 0, 2);
    size_t hints = GLYPH_HEADER_SIZE + 2 * contours;
    Str points = str_skip(outline, hints + 2 + read_number(outline, hints, 2));
    if (contours && points.len) {
        buf_add(glyf, str_slice(outline, 0, hints));
        add_number(glyf, 2, 0);
        buf_add(glyf, points);
    }
}

static void copy_outlines(Subset *subset)
{
    Buf *glyf = &subset->made[GLYF];
    size_t *starts = NEW_ARRAY(subset->arena, size_t, subset->kept.len + 1);
    for (size_t i = 0; i < subset->kept.len; i++) {
        Str outline = outline_of(subset, subset->kept.items[i]);
        if (first_part(outline)) {
            copy_composite(subset, glyf, outline);
        } else {
            copy_simple(glyf, outline);
        }
        add_number(glyf, glyf->len % 2, 0);
        starts[i + 1] = glyf->len;
    }

    bool is_long = glyf->len > LONGEST_WITH_SHORT_OFFSETS;
    for (size_t i = 0; i <= subset->kept.len; i++) {
        add_number(&subset->made[LOCA], is_long ? 4 : 2, is_long ? starts[i] : starts[i] / 2);
    }
    set_number(&subset->made[HEAD], HEAD_LONG_OFFSETS, 2, is_long);
    set_number(&subset->made[MAXP], MAXP_GLYPH_COUNT, 2, subset->kept.len);
    for (size_t at = MAXP_ZONES; at <= MAXP_LAST_HINT_LIMIT; at += 2) {
        set_number(&subset->made[MAXP], at, 2, at == MAXP_ZONES);
    }

    /* Some readers refuse an empty table. */
    add_number(glyf, glyf->len == 0, 0);
}

/* The first glyphs have an advance and a bearing. The rest share the last advance. */
static uint32_t advance_of(const Subset *subset, size_t glyph)
{
    size_t count = read_number(subset->old[HHEA], HHEA_METRICS_COUNT, 2);
    return count ? read_number(subset->old[HMTX], 4 * (glyph < count ? glyph : count - 1), 2) : 0;
}

static uint32_t bearing_of(const Subset *subset, size_t glyph)
{
    size_t count = read_number(subset->old[HHEA], HHEA_METRICS_COUNT, 2);
    return read_number(subset->old[HMTX], glyph < count ? 4 * glyph + 2 : 2 * (count + glyph), 2);
}

static void copy_metrics(Subset *subset)
{
    for (size_t i = 0; i < subset->kept.len; i++) {
        add_number(&subset->made[HMTX], 2, advance_of(subset, subset->kept.items[i]));
        add_number(&subset->made[HMTX], 2, bearing_of(subset, subset->kept.items[i]));
    }
    set_number(&subset->made[HHEA], HHEA_METRICS_COUNT, 2, subset->kept.len);
}

/* The bytes must fill whole words. */
static uint32_t checksum(const Buf *file, size_t from, size_t to)
{
    uint32_t sum = 0;
    for (const unsigned char *word = (unsigned char *)file->data + from; from < to; from += 4) {
        sum += (uint32_t)word[0] << 24 | (uint32_t)word[1] << 16 | (uint32_t)word[2] << 8 | word[3];
        word += 4;
    }
    return sum;
}

/* The smallest table that is not yet in the file. */
static size_t next_table(const Subset *subset, const size_t *offsets)
{
    size_t next = TABLE_COUNT;
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        if (!offsets[i] && (next == TABLE_COUNT || subset->made[i].len < subset->made[next].len)) {
            next = i;
        }
    }
    return next;
}

static void write_file(Subset *subset, Buf *file)
{
    size_t most = FILE_HEADER_SIZE;
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        most += TABLE_RECORD_SIZE + subset->made[i].len + 3;
    }
    buf_reserve(file, most);

    /* The version, the number of tables, and three numbers for a binary search among six. */
    buf_add(file, STR("\0\1\0\0\0\6\0\x40\0\2\0\x20"));
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        buf_add(file, str_from(TAGS[i]));
        buf_add(file, (Str){(char[TABLE_RECORD_SIZE]){0}, TABLE_RECORD_SIZE - 4});
    }
    size_t header_size = file->len;

    set_number(&subset->made[HEAD], HEAD_CHECKSUM, 4, 0);
    size_t offsets[TABLE_COUNT] = {0};
    uint32_t total = 0;
    for (size_t i; (i = next_table(subset, offsets)) < TABLE_COUNT;) {
        offsets[i] = file->len;
        buf_add(file, buf_str(&subset->made[i]));
        add_number(file, -file->len % 4, 0);

        size_t record = FILE_HEADER_SIZE + i * TABLE_RECORD_SIZE;
        uint32_t sum = checksum(file, offsets[i], file->len);
        set_number(file, record + 4, 4, sum);
        set_number(file, record + 8, 4, offsets[i]);
        set_number(file, record + 12, 4, subset->made[i].len);
        total += sum;
    }
    total += checksum(file, 0, header_size);
    set_number(file, offsets[HEAD] + HEAD_CHECKSUM, 4, 0xB1B0AFBA - total);
}

/* The bytes belong to the face, and outlast the blob. */
static Str table_of(hb_face_t *face, const char *tag)
{
    hb_blob_t *blob = hb_face_reference_table(face, hb_tag_from_string(tag, 4));
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    hb_blob_destroy(blob);
    return (Str){bytes, size};
}

bool truetype_file(hb_face_t *face, GlyphList glyphs, Buf *file)
{
    Subset subset = {.arena = file->arena};
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        subset.old[i] = table_of(face, TAGS[i]);
        subset.made[i] = buf_new(file->arena);
        if (subset.old[i].len == 0) {
            return false;
        }
        if (i == HEAD || i == HHEA || i == MAXP) {
            buf_add(&subset.made[i], subset.old[i]);
        }
    }

    if (!choose_glyphs(&subset, glyphs)) {
        return false;
    }
    copy_outlines(&subset);
    copy_metrics(&subset);
    write_file(&subset, file);
    for (size_t i = 0; i < glyphs.len; i++) {
        glyphs.items[i] = new_number(&subset, glyphs.items[i]);
    }
    return true;
}
