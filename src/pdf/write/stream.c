/* Compresses streams with libdeflate, and hands them to libharu ready to be written. */
#include "pdf/write/stream.h"

#include "base/unicode.h"

#include <libdeflate.h>

enum { LONGEST_TEXT = 2000 };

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

static void write_bytes(HPDF_Dict stream, const void *bytes, size_t size)
{
    if (size) {
        HPDF_Stream_Write(stream->stream, bytes, (HPDF_UINT)size);
    }
}

HPDF_Dict stream_new(HPDF_Doc pdf, Str bytes)
{
    HPDF_Dict stream = must_allocate(HPDF_DictStream_New(pdf->mmgr, pdf->xref));
    write_bytes(stream, bytes.data, bytes.len);
    return stream;
}

/* libharu removes a Filter entry that is not its own doing, but lets a callback add to the text. */
static HPDF_STATUS declare_filter(HPDF_Dict stream, HPDF_Stream out)
{
    (void)stream;
    return HPDF_Stream_WriteStr(out, "/Filter /FlateDecode\n");
}

void stream_mark_packed(HPDF_Dict stream)
{
    stream->filter = HPDF_STREAM_FILTER_NONE;
    stream->write_fn = declare_filter;
}

void stream_pack(HPDF_Dict stream, Compressor *compressor, Str bytes)
{
    Str packed = compressor_pack(compressor, bytes);
    write_bytes(stream, packed.data, packed.len);
    stream_mark_packed(stream);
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

HPDF_Dict stream_of_page(HPDF_Page page)
{
    HPDF_PageAttr attributes = page->attr;
    return attributes->contents;
}

static HPDF_STATUS append_bytes(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    buf_add(stream->attr, (Str){(const char *)bytes, size});
    return HPDF_OK;
}

void stream_save(HPDF_Doc pdf, Buf *out)
{
    pdf->stream = must_allocate(HPDF_CallbackWriter_New(pdf->mmgr, append_bytes, out));
    HPDF_SaveToStream(pdf);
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

HPDF_Array stream_add_array(HPDF_Dict dictionary, const char *key)
{
    HPDF_Array array = must_allocate(HPDF_Array_New(dictionary->mmgr));
    HPDF_Dict_Add(dictionary, key, array);
    return array;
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
    HPDF_Array box = stream_add_array(dictionary, key);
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
