/* Compresses streams with zlib, and hands them to libharu ready to be written. */
#include "pdf/write/stream.h"

#include "base/unicode.h"

#include <zlib.h>

enum { WINDOW_BITS = 14, MEMORY_LEVEL = 7, LONGEST_TEXT = 2000 };

struct Compressor {
    z_stream packer;
};

static void end_packer(void *packer)
{
    deflateEnd(packer);
}

Compressor *compressor_new(Arena *arena)
{
    Compressor *compressor = NEW(arena, Compressor);
    z_stream *packer = &compressor->packer;
    int status = deflateInit2(packer, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    arena_defer(arena, end_packer, must_allocate(status == Z_OK ? packer : NULL));
    return compressor;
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

void stream_pack(HPDF_Dict stream, Compressor *compressor, Str bytes)
{
    z_stream *packer = &compressor->packer;
    deflateReset(packer);
    packer->next_in = (Bytef *)bytes.data;
    packer->avail_in = (uInt)bytes.len;

    int status = Z_OK;
    while (status == Z_OK) {
        Bytef chunk[16384];
        packer->next_out = chunk;
        packer->avail_out = sizeof chunk;
        status = deflate(packer, Z_FINISH);
        write_bytes(stream, chunk, sizeof chunk - packer->avail_out);
    }

    stream->filter = HPDF_STREAM_FILTER_NONE;
    stream->write_fn = declare_filter;
}

void stream_set_page(HPDF_Page page, Compressor *compressor, Str operators)
{
    HPDF_PageAttr attributes = page->attr;
    stream_pack(attributes->contents, compressor, operators);

    /* Obsolete since PDF 1.4. */
    HPDF_Dict_RemoveElement(HPDF_Dict_GetItem(page, "Resources", HPDF_OCLASS_DICT), "ProcSet");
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
