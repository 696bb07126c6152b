/* Compiles and matches regular expressions with PCRE2, using its JIT and limiting the work that a
 * match may do. */
#include "base/pattern.h"

#include "base/bytes.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { MATCH_LIMIT = 20000000, HEAP_LIMIT_KIB = 32 * 1024 };

struct Patterns {
    const Pattern *table;
    size_t count;
    _Atomic(pcre2_code *) *codes; /* each is NULL until it is used */
    pcre2_match_context *limits;
    pthread_key_t match_data; /* each thread has its own, made on first use */
};

static void free_match_data(void *data)
{
    pcre2_match_data_free(data);
}

static pcre2_match_data *match_data_of(const Patterns *patterns)
{
    pcre2_match_data *data = pthread_getspecific(patterns->match_data);
    if (!data) {
        data = must_allocate(pcre2_match_data_create(MATCH_MOST_GROUPS, NULL));
        must_allocate(pthread_setspecific(patterns->match_data, data) == 0 ? data : NULL);
    }
    return data;
}

static void release_patterns(void *handle)
{
    Patterns *patterns = handle;
    for (size_t i = 0; i < patterns->count; i++) {
        pcre2_code_free(patterns->codes[i]);
    }
    pcre2_match_context_free(patterns->limits);
    free_match_data(pthread_getspecific(patterns->match_data));
    pthread_key_delete(patterns->match_data);
}

static pcre2_code *compile(const Pattern *pattern)
{
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern->regex, PCRE2_ZERO_TERMINATED,
                                     PCRE2_CASELESS | PCRE2_DUPNAMES, &error, &offset, NULL);
    uint32_t groups = 0;
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups);

    if (!code || groups >= MATCH_MOST_GROUPS) {
        PCRE2_UCHAR reason[128] = "too many groups";
        if (!code) {
            pcre2_get_error_message(error, reason, sizeof reason);
        }
        fprintf(stderr, "spellpress: bug in pattern '%s' at %zu: %s\n", pattern->name, offset,
                (const char *)reason);
        abort();
    }

    /* Where there is no JIT, `run` falls back on the interpreter. */
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    return code;
}

/* Two threads may both compile a pattern. The second throws its copy away. */
static const pcre2_code *code_of(const Patterns *patterns, size_t which)
{
    pcre2_code *known = atomic_load(&patterns->codes[which]);
    if (known) {
        return known;
    }

    pcre2_code *code = compile(&patterns->table[which]);
    if (atomic_compare_exchange_strong(&patterns->codes[which], &known, code)) {
        return code;
    }
    pcre2_code_free(code);
    return known;
}

/* Compares the phrase's first and last bytes at sixteen places at once. */
static bool phrase_occurs(Str text, Str phrase)
{
    enum { CASE_BIT = 'a' - 'A' };
    size_t last = phrase.len - 1;
    unsigned char first_byte = (unsigned char)phrase.data[0] | CASE_BIT;
    unsigned char last_byte = (unsigned char)phrase.data[last] | CASE_BIT;

    for (size_t at = 0; at + last < text.len; at += sizeof(ByteBlock)) {
        ByteBlock firsts = (ByteBlock)((bytes_load(text, at) | CASE_BIT) == first_byte);
        ByteBlock lasts = (ByteBlock)((bytes_load(text, at + last) | CASE_BIT) == last_byte);

        for (unsigned bits = bytes_bits(firsts & lasts); bits; bits &= bits - 1) {
            size_t start = at + (size_t)__builtin_ctz(bits);
            if (str_eq_nocase(str_slice(text, start, start + phrase.len), phrase)) {
                return true;
            }
        }
    }
    return false;
}

bool phrases_occur(Str text, const char *phrases)
{
    Str rest = str_from(phrases);
    for (Str phrase; str_next(&rest, '|', &phrase);) {
        if (phrase.len == 0 || phrase_occurs(text, phrase)) {
            return true;
        }
    }
    return false;
}

const Patterns *patterns_compile(Arena *arena, const Pattern *table, size_t count)
{
    Patterns *patterns = NEW(arena, Patterns);
    patterns->table = table;
    patterns->count = count;
    patterns->codes = arena_alloc(arena, count, sizeof *patterns->codes);

    patterns->limits = must_allocate(pcre2_match_context_create(NULL));
    pcre2_set_match_limit(patterns->limits, MATCH_LIMIT);
    pcre2_set_heap_limit(patterns->limits, HEAP_LIMIT_KIB);
    must_allocate(pthread_key_create(&patterns->match_data, free_match_data) ? NULL : patterns);
    arena_defer(arena, release_patterns, patterns);
    return patterns;
}

/* Returns PCRE2's result: the number of groups, or a negative code. */
static int run(const Patterns *patterns, size_t which, Str subject, size_t from, Match *match)
{
    const char *bytes = subject.data ? subject.data : "";
    const pcre2_code *code = code_of(patterns, which);
    pcre2_match_data *data = match_data_of(patterns);
    int result =
        pcre2_jit_match(code, (PCRE2_SPTR)bytes, subject.len, from, 0, data, patterns->limits);
    if (result == PCRE2_ERROR_JIT_BADOPTION) {
        result = pcre2_match(code, (PCRE2_SPTR)bytes, subject.len, from, 0, data, patterns->limits);
    }

    if (result > 0 && match) {
        const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(data);
        *match = (Match){.start = offsets[0], .end = offsets[1]};
        for (size_t i = 0; i < (size_t)result; i++) {
            if (offsets[2 * i] != PCRE2_UNSET) {
                match->group[i] =
                    (Str){bytes + offsets[2 * i], offsets[2 * i + 1] - offsets[2 * i]};
            }
        }
    }
    return result;
}

const char *patterns_failing_example(const Patterns *patterns)
{
    for (size_t i = 0; i < patterns->count; i++) {
        code_of(patterns, i);
    }
    for (size_t i = 0; i < patterns->count; i++) {
        const Pattern *pattern = &patterns->table[i];
        if (!pattern->example || run(patterns, i, str_from(pattern->example), 0, NULL) <= 0) {
            return pattern->name;
        }
    }
    return NULL;
}

bool scan_find(Scanner *scanner, size_t which, Str subject, size_t from, Match *match)
{
    if (scanner->failed || from > subject.len) {
        return false;
    }

    int result = run(scanner->patterns, which, subject, from, match);
    if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
        scanner->failed = true;
        Diag *diag = diag_error(scanner->diags, scanner->span,
                                "this text is too long or repetitive to search for %s",
                                scanner->patterns->table[which].name);
        diag_hint(diag, "break it into shorter sentences");
    }
    return result > 0;
}

bool scan_has(Scanner *scanner, size_t which, Str subject)
{
    return scan_find(scanner, which, subject, 0, NULL);
}

bool scan_next(Scanner *scanner, size_t which, Str subject, Match *match)
{
    bool was_empty = match->group[0].data && match->start == match->end;
    return scan_find(scanner, which, subject, match->end + was_empty, match);
}

Str scan_group(const Scanner *scanner, size_t which, const Match *match, const char *name)
{
    PCRE2_SPTR first = NULL;
    PCRE2_SPTR last = NULL;
    int entry_size = pcre2_substring_nametable_scan(code_of(scanner->patterns, which),
                                                    (PCRE2_SPTR)name, &first, &last);

    /* Several groups may share the name. Each entry starts with a big-endian group number. */
    for (PCRE2_SPTR entry = first; entry_size > 0 && entry <= last; entry += entry_size) {
        Str caught = match->group[entry[0] << 8 | entry[1]];
        if (caught.data) {
            return caught;
        }
    }
    return (Str){0};
}
