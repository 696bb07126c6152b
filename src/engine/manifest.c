/* Reads and writes the manifest. Its format is a version, the fields in order with a count before
 * each list and string, and a hash of all that. */
#include "engine/manifest.h"

#include "base/buf.h"

/* Raise it with any change to the format. */
static const uint32_t format_version = 2;

typedef struct {
    Str rest;
    bool overrun;
} Decoder;

static void put(Buf *out, const void *value, size_t size)
{
    buf_add(out, (Str){value, size});
}

static void put_number(Buf *out, size_t number)
{
    uint32_t narrow = (uint32_t)number;
    put(out, &narrow, sizeof narrow);
}

static void put_str(Buf *out, Str text)
{
    put_number(out, text.len);
    buf_add(out, text);
}

static void put_warning(Buf *out, const Diag *warning)
{
    put_str(out, warning->span.source ? warning->span.source->path : STR(""));
    put_number(out, warning->span.line);
    put_number(out, warning->span.column);
    put_number(out, warning->span.width);
    put_str(out, warning->message);
    put_str(out, warning->hint);
    put_str(out, warning->pattern);
    put_number(out, warning->about_secrets);
}

Str manifest_encode(Arena *arena, const Manifest *manifest)
{
    Buf out = buf_new(arena);
    put_number(&out, format_version);
    put(&out, &manifest->run, sizeof manifest->run);

    put_number(&out, manifest->entries.len);
    for (size_t i = 0; i < manifest->entries.len; i++) {
        put_str(&out, manifest->entries.items[i].path);
        put(&out, &manifest->entries.items[i].prints, sizeof(Fingerprints));
    }
    put_number(&out, manifest->subjects.len);
    for (size_t i = 0; i < manifest->subjects.len; i++) {
        put_str(&out, manifest->subjects.items[i]);
    }
    put_number(&out, manifest->warnings.len);
    for (size_t i = 0; i < manifest->warnings.len; i++) {
        put_warning(&out, &manifest->warnings.items[i]);
    }

    Hash checksum = hash_of(buf_str(&out));
    put(&out, &checksum, sizeof checksum);
    return buf_str(&out);
}

static Str take_bytes(Decoder *decoder, size_t size)
{
    Str bytes = str_slice(decoder->rest, 0, size);
    decoder->rest = str_skip(decoder->rest, size);
    decoder->overrun |= bytes.len < size;
    return bytes;
}

static void take(Decoder *decoder, void *value, size_t size)
{
    Str bytes = take_bytes(decoder, size);
    if (!decoder->overrun) {
        memcpy(value, bytes.data, size);
    }
}

static uint32_t take_number(Decoder *decoder)
{
    uint32_t number = 0;
    take(decoder, &number, sizeof number);
    return number;
}

static Str take_str(Decoder *decoder)
{
    return take_bytes(decoder, take_number(decoder));
}

static Diag take_warning(Arena *arena, Decoder *decoder)
{
    Diag warning = {.severity = SEVERITY_WARNING};
    Str path = take_str(decoder);
    warning.span.source = path.len ? source_new(arena, path, STR("")) : NULL;
    warning.span.line = take_number(decoder);
    warning.span.column = take_number(decoder);
    warning.span.width = take_number(decoder);
    warning.message = take_str(decoder);
    warning.hint = take_str(decoder);
    warning.pattern = take_str(decoder);
    warning.about_secrets = take_number(decoder) != 0;
    return warning;
}

Manifest *manifest_decode(Arena *arena, Str bytes)
{
    if (bytes.len < sizeof(Hash)) {
        return NULL;
    }
    Decoder decoder = {.rest = str_slice(bytes, 0, bytes.len - sizeof(Hash))};
    Hash checksum = hash_of(decoder.rest);
    if (!str_ends_with(bytes, (Str){(const char *)&checksum, sizeof checksum}) ||
        take_number(&decoder) != format_version) {
        return NULL;
    }

    Manifest *manifest = NEW(arena, Manifest);
    take(&decoder, &manifest->run, sizeof manifest->run);
    for (uint32_t left = take_number(&decoder); left && !decoder.overrun; left--) {
        ManifestEntry entry = {.path = take_str(&decoder)};
        take(&decoder, &entry.prints, sizeof entry.prints);
        VEC_PUSH(arena, &manifest->entries, entry);
    }
    for (uint32_t left = take_number(&decoder); left && !decoder.overrun; left--) {
        VEC_PUSH(arena, &manifest->subjects, take_str(&decoder));
    }
    for (uint32_t left = take_number(&decoder); left && !decoder.overrun; left--) {
        VEC_PUSH(arena, &manifest->warnings, take_warning(arena, &decoder));
    }
    return decoder.overrun ? NULL : manifest;
}
