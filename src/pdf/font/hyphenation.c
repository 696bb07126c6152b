/* Hyphenation by libhyphen, with the patterns that the system has for the site's language. */
#include "pdf/font/hyphenation.h"

#include "base/limits.h"
#include "base/os/file.h"
#include "base/unicode.h"

#include <fcntl.h>
#include <glob.h>
#include <hyphen.h>
#include <pthread.h>
#include <utf8proc.h>

enum { LEAST_LETTERS = 6, LEAST_BEFORE = 2, LEAST_AFTER = 3, LONGEST_CHARACTER = 4 };

struct Hyphenation {
    Str language; /* without its region */
    Str patterns;
    pthread_mutex_t lock;
    HyphenDict *dictionary; /* parsed on first use, which a build with nothing to do avoids */
};

/* The first run of letters in a word. */
typedef struct {
    char lower[(HYPHENATION_LONGEST_WORD + 1) * LONGEST_CHARACTER];
    int size;
    size_t offsets[HYPHENATION_LONGEST_WORD + 1]; /* of each letter in the word */
    int count;
} Letters;

static void close_hyphenation(void *handle)
{
    Hyphenation *hyphenation = handle;
    if (hyphenation->dictionary) {
        hnj_hyphen_free(hyphenation->dictionary);
    }
    pthread_mutex_destroy(&hyphenation->lock);
}

/* `region` may be "*", for the first that is installed. */
static Str read_patterns(Arena *arena, Str language, Str region)
{
    Buf path = buf_new(arena);
    buf_format(&path, "/usr/share/hyphen/hyph_" STR_FMT "%s", STR_ARG(language),
               region.len ? "_" : "");
    for (size_t i = 0; i < region.len; i++) {
        buf_add_char(&path, (char)utf8proc_toupper((unsigned char)region.data[i]));
    }
    buf_add(&path, STR(".dic"));

    Str bytes = {0};
    glob_t found = {0};
    bool fine = glob(buf_str(&path).data, 0, NULL, &found) == 0 &&
                file_read_at(arena, AT_FDCWD, found.gl_pathv[0], LIMIT_FILE_SIZE, &bytes) == 0;
    globfree(&found);
    return fine ? bytes : (Str){0};
}

Hyphenation *hyphenation_open(Arena *arena, Str language)
{
    Hyphenation *hyphenation = NEW(arena, Hyphenation);
    pthread_mutex_init(&hyphenation->lock, NULL);
    arena_defer(arena, close_hyphenation, hyphenation);

    Str region = {0};
    str_cut(str_lower(arena, language), '-', &language, &region);
    hyphenation->language = language;
    Str usual_region = str_is(language, "en") ? STR("us") : language;
    Str regions[] = {region, usual_region, STR(""), STR("*")};
    for (size_t i = 0; i < COUNT_OF(regions) && !hyphenation->patterns.len; i++) {
        hyphenation->patterns = read_patterns(arena, language, regions[i]);
    }
    return hyphenation;
}

void hyphenation_check(const Hyphenation *hyphenation, Span span, Diags *diags)
{
    static const char never_divided[] = "ar|fa|he|ja|ko|th|ur|vi|zh";
    Str language = hyphenation->language;
    if (hyphenation->patterns.len ||
        str_list_has(str_split(diags->arena, str_from(never_divided), '|'), language)) {
        return;
    }

    Diag *diag = diag_warning(diags, span,
                              "no hyphenation patterns for '" STR_FMT
                              "' are installed, so PDFs divide no words",
                              STR_ARG(language));
    diag_hint(diag,
              "on Debian and Ubuntu, install hyphen-" STR_FMT "%s; or set 'hyphenate = no' in the "
              "theme's [card text] and [book text]",
              STR_ARG(language), str_is(language, "en") ? "-us" : "");
}

Hash hyphenation_hash(const Hyphenation *hyphenation)
{
    return hash_of(hyphenation->patterns);
}

static HyphenDict *dictionary_of(Hyphenation *hyphenation)
{
    pthread_mutex_lock(&hyphenation->lock);
    if (!hyphenation->dictionary) {
        Str patterns = hyphenation->patterns;
        FILE *file = must_allocate(fmemopen((void *)patterns.data, patterns.len, "r"));
        hyphenation->dictionary = must_allocate(hnj_hyphen_load_file(file));
        fclose(file);
    }
    pthread_mutex_unlock(&hyphenation->lock);
    return hyphenation->dictionary;
}

static void find_letters(Letters *letters, Str word)
{
    for (Str rest = word; rest.len;) {
        size_t offset = word.len - rest.len;
        int32_t character = unicode_next(&rest);
        if (unicode_is_word(character) && !(character >= '0' && character <= '9')) {
            utf8proc_uint8_t *end = (utf8proc_uint8_t *)letters->lower + letters->size;
            letters->size += (int)utf8proc_encode_char(utf8proc_tolower(character), end);
            letters->offsets[letters->count++] = offset;
        } else if (letters->count) {
            return;
        }
    }
}

uint64_t hyphenation_points(Hyphenation *hyphenation, Str word)
{
    if (!hyphenation->patterns.len || word.len < LEAST_LETTERS ||
        word.len > HYPHENATION_LONGEST_WORD) {
        return 0;
    }

    Letters letters = {0};
    find_letters(&letters, word);
    HyphenDict *dictionary = dictionary_of(hyphenation);
    if (letters.count < LEAST_LETTERS || (!dictionary->utf8 && letters.size != letters.count)) {
        return 0;
    }

    char marks[sizeof letters.lower + 5] = {0};
    char **respellings = NULL;
    int *positions = NULL;
    int *cuts = NULL;
    hnj_hyphen_hyphenate2(dictionary, letters.lower, letters.size, marks, NULL, &respellings,
                          &positions, &cuts);

    /* A division that changes the spelling would change the copied text, so it is left out. */
    uint64_t points = 0;
    for (int i = LEAST_BEFORE; i <= letters.count - LEAST_AFTER; i++) {
        if (marks[i - 1] & 1 && !(respellings && respellings[i - 1])) {
            points |= UINT64_C(1) << letters.offsets[i];
        }
    }

    for (int i = 0; respellings && i < letters.size; i++) {
        free(respellings[i]);
    }
    free(respellings);
    free(positions);
    free(cuts);
    return points;
}
