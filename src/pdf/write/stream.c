/* Compresses streams with libdeflate, and hands them to libharu ready to be written. */
#include "pdf/write/stream.h"

#include "base/unicode.h"

#include <libdeflate.h>

enum { LONGEST_TEXT = 2000, USUAL_FILE_SIZE = 24 * 1024 };

/* Outlines shrink by only a fifth and are slow to pack, and a map of codes is short. */
enum { LARGEST_UNPACKED_PART = 7800 };

struct Compressor {
    struct libdeflate_compressor *packer;
    Buf packed;
};

static void end_packer(void *packer)
{
    libdeflate_free_compressor(packer);
}

Compressor *compressor_new(Arena *arena, Effort effort)
{
    Compressor *compressor = NEW(arena, Compressor);
    compressor->packer = must_allocate(libdeflate_alloc_compressor((int)effort));
    compressor->packed = buf_new(arena_child(arena));
    arena_defer(arena, end_packer, compressor->packer);
    return compressor;
}

Str compressor_pack(Compressor *compressor, Str bytes)
{
    size_t room = libdeflate_zlib_compress_bound(compressor->packer, bytes.len);
    char *packed = buf_reserve(&compressor->packed, room);
    size_t size = libdeflate_zlib_compress(compressor->packer, bytes.data, bytes.len, packed, room);
    return (Str){packed, size};
}

/* What is written with an object, beyond the entries that libharu knows. Its own streams are not
 * used, since it copies them twice, a byte at a time. */
typedef struct {
    Buf entries;
    Str bytes;
    HPDF_Stream out; /* libharu tells only the first of the two callbacks where to write */
} Additions;

static HPDF_STATUS write_bytes(HPDF_Stream out, Str bytes)
{
    return bytes.len ? HPDF_Stream_Write(out, (const HPDF_BYTE *)bytes.data, (HPDF_UINT)bytes.len)
                     : HPDF_OK;
}

static HPDF_STATUS write_entries(HPDF_Dict object, HPDF_Stream out)
{
    Additions *additions = object->attr;
    additions->out = out;
    return write_bytes(out, buf_str(&additions->entries));
}

static HPDF_STATUS write_stream(HPDF_Dict object)
{
    const Additions *additions = object->attr;
    Str parts[] = {STR("\nstream\n"), additions->bytes, STR("\nendstream")};
    HPDF_STATUS status = HPDF_OK;
    for (size_t i = 0; i < COUNT_OF(parts) && status == HPDF_OK; i++) {
        status = write_bytes(additions->out, parts[i]);
    }
    return status;
}

static HPDF_Dict with_additions(PdfFile *pdf, HPDF_Dict object)
{
    Additions *additions = NEW(pdf->arena, Additions);
    additions->entries = buf_new(pdf->arena);
    object->attr = additions;
    object->write_fn = write_entries;
    return object;
}

HPDF_Dict object_new(PdfFile *pdf)
{
    HPDF_Dict object = must_allocate(HPDF_Dict_New(pdf->doc->mmgr));
    HPDF_Xref_Add(pdf->doc->xref, object);
    return with_additions(pdf, object);
}

Buf *object_entries(HPDF_Dict object)
{
    Additions *additions = object->attr;
    return &additions->entries;
}

unsigned object_number(HPDF_Dict object)
{
    enum { NUMBER_BITS = 0xFFFFFF };
    return object->header.obj_id & NUMBER_BITS;
}

void stream_attach(HPDF_Dict object, Str bytes)
{
    Additions *additions = object->attr;
    additions->bytes = bytes;
    object->after_write_fn = write_stream;

    /* libharu has given the stream of a page a length already, as an object of its own. */
    HPDF_Number length = HPDF_Dict_GetItem(object, "Length", HPDF_OCLASS_NUMBER);
    if (length) {
        HPDF_Number_SetValue(length, (HPDF_INT32)bytes.len);
    } else {
        buf_add(&additions->entries, STR("/Length "));
        buf_add_int(&additions->entries, (long long)bytes.len);
    }
}

void stream_pack(PdfFile *pdf, HPDF_Dict object, Str bytes)
{
    buf_add(object_entries(object), STR("/Filter /FlateDecode"));
    stream_attach(object, str_copy(pdf->arena, compressor_pack(pdf->compressor, bytes)));
}

void stream_add_font_part(PdfFile *pdf, HPDF_Dict object, Str bytes)
{
    if (bytes.len > LARGEST_UNPACKED_PART) {
        stream_pack(pdf, object, bytes);
    } else {
        stream_attach(object, bytes);
    }
}

HPDF_Page stream_size_page(HPDF_Page page, double width, double height)
{
    if (page) {
        HPDF_Page_SetWidth(page, (HPDF_REAL)width);
        HPDF_Page_SetHeight(page, (HPDF_REAL)height);

        /* Obsolete since PDF 1.4. */
        HPDF_Dict_RemoveElement(stream_dictionary(page, "Resources"), "ProcSet");
    }
    return page;
}

HPDF_Dict stream_of_page(PdfFile *pdf, HPDF_Page page)
{
    HPDF_PageAttr attributes = page->attr;
    HPDF_Stream_Free(attributes->stream);
    attributes->stream = NULL;
    attributes->contents->stream = NULL;
    return with_additions(pdf, attributes->contents);
}

static HPDF_STATUS append_bytes(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    buf_add(stream->attr, (Str){(const char *)bytes, size});
    return HPDF_OK;
}

void stream_save(PdfFile *pdf, Buf *out)
{
    HPDF_Doc doc = pdf->doc;
    buf_reserve(out, USUAL_FILE_SIZE);
    doc->stream = must_allocate(HPDF_CallbackWriter_New(doc->mmgr, append_bytes, out));
    HPDF_SaveToStream(doc);
}

static void add_unit(Buf *out, int32_t unit)
{
    buf_add_char(out, (char)(unit >> 8));
    buf_add_char(out, (char)(unit & 0xFF));
}

void utf16_add(Buf *out, int32_t character)
{
    if (character > 0xFFFF) {
        add_unit(out, 0xD800 + ((character - 0x10000) >> 10));
        character = 0xDC00 + (character & 0x3FF);
    }
    add_unit(out, character);
}

HPDF_Dict stream_dictionary(HPDF_Dict owner, const char *key)
{
    HPDF_Dict dictionary = HPDF_Dict_GetItem(owner, key, HPDF_OCLASS_DICT);
    if (!dictionary) {
        dictionary = must_allocate(HPDF_Dict_New(owner->mmgr));
        HPDF_Dict_Add(owner, key, dictionary);
    }
    return dictionary;
}

void stream_set_box(HPDF_Dict dictionary, const char *key, double width, double height,
                    double margin)
{
    double edges[] = {margin, margin, width - margin, height - margin};
    HPDF_Array box = must_allocate(HPDF_Array_New(dictionary->mmgr));
    HPDF_Dict_Add(dictionary, key, box);
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        HPDF_Array_AddReal(box, (HPDF_REAL)edges[i]);
    }
}

void stream_set_text(HPDF_Dict dictionary, const char *key, Arena *arena, Str text)
{
    Buf bytes = buf_new(arena);
    utf16_add(&bytes, 0xFEFF);
    for (text = unicode_truncate(text, LONGEST_TEXT); text.len;) {
        utf16_add(&bytes, unicode_next(&text));
    }
    HPDF_Dict_Add(dictionary, key,
                  HPDF_Binary_New(dictionary->mmgr, (HPDF_BYTE *)bytes.data, (HPDF_UINT)bytes.len));
}
