/* Converts a file's bytes to UTF-8 text. */
#include "read/rows/decode.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "read/read.h"

#include <errno.h>
#include <iconv.h>

#define BYTE_ORDER_MARK STR("\xEF\xBB\xBF")

static Str with_line_feeds(Arena *arena, Str text)
{
    if (!str_contains(text, STR("\r"))) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);

    Str line;
    while (str_cut(text, '\r', &line, &text)) {
        buf_add(&out, line);
        if (!str_starts_with(text, STR("\n"))) {
            buf_add_char(&out, '\n');
        }
    }
    buf_add(&out, line);
    return buf_str(&out);
}

Str decode_normalize(Arena *arena, Str text)
{
    return unicode_compose(arena, with_line_feeds(arena, text));
}

/* The place just after `before`, which is the start of the file's text. */
static Span span_after(const Source *source, Str before)
{
    return span_within(span_of_start(source), before, str_skip(before, before.len));
}

static bool convert(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags)
{
    iconv_t converter = iconv_open("UTF-8", str_terminated(arena, encoding));
    if ((intptr_t)converter == -1) {
        Diag *diag = diag_error(diags, span_of_file(source), "unknown encoding '" STR_FMT "'",
                                STR_ARG(encoding));
        diag_hint(diag, "set 'encoding' in site.conf to a name such as windows-1252 or utf-16");
        return false;
    }

    Buf out = buf_new(arena);
    char *from = (char *)source->text.data;
    size_t left = source->text.len;
    bool failed = false;
    while (left && !failed) {
        size_t room = left + 16;
        char *to = buf_reserve(&out, room);
        failed = iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno != E2BIG;
        out.len = (size_t)(to - out.data);
    }
    iconv_close(converter);

    *text = buf_str(&out);
    if (failed) {
        Diag *diag = diag_error(diags, span_of_line(source, span_after(source, *text).line),
                                "this line is not valid " STR_FMT, STR_ARG(encoding));
        diag_hint(diag, "save the file again, or check 'encoding' in site.conf");
    }
    return !failed;
}

static bool check_text(const Source *source, Str text, Diags *diags)
{
    size_t bad = unicode_find_invalid(text);
    size_t nul = str_find(text, STR("\0"));
    if (bad == STR_NOT_FOUND && nul == STR_NOT_FOUND) {
        return true;
    }

    size_t at = bad < nul ? bad : nul;
    Diag *diag = diag_error(diags, span_after(source, str_slice(text, 0, at)),
                            "this line is not UTF-8 text (byte 0x%02X)", (uint8_t)text.data[at]);
    if (path_has_extension(source->path, "conf|fmt|html")) {
        diag_hint(diag, "save the file as UTF-8");
    } else {
        read_hint_setting(diag,
                          "save the file as UTF-8, or name its encoding: for Western Windows,",
                          "encoding", STR("windows-1252"));
    }
    return false;
}

/* The encoding that a byte order mark states, or else `given`. iconv reads the order from it. */
static Str encoding_of(Str bytes, Str given)
{
    if (str_starts_with(bytes, STR("\xFF\xFE\0\0")) ||
        str_starts_with(bytes, STR("\0\0\xFE\xFF"))) {
        return STR("UTF-32");
    }
    if (str_starts_with(bytes, STR("\xFF\xFE")) || str_starts_with(bytes, STR("\xFE\xFF"))) {
        return STR("UTF-16");
    }
    return str_starts_with(bytes, BYTE_ORDER_MARK) ? STR("") : given;
}

bool decode_bytes(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags)
{
    Str decoded = source->text;
    *text = STR("");

    encoding = encoding_of(decoded, encoding);
    if (encoding.len && !convert(arena, source, encoding, &decoded, diags)) {
        return false;
    }
    if (str_starts_with(decoded, BYTE_ORDER_MARK)) {
        decoded = str_skip(decoded, BYTE_ORDER_MARK.len);
    }
    if (!check_text(source, decoded, diags)) {
        return false;
    }

    *text = decoded;
    return true;
}

bool read_text(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags)
{
    bool decoded = decode_bytes(arena, source, encoding, text, diags);
    *text = decode_normalize(arena, *text);
    return decoded;
}
