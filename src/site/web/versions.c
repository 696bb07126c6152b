/* Writes the lists of versions, once all other outputs are made. */
#include "site/web/versions.h"

#include "base/json.h"

enum { VERSION_DIGITS = 10, WEBSITE_KINDS = OUTPUT_HTML | OUTPUT_INDEX };

/* A JSON object from paths to versions, with the text that stands around it. */
typedef struct {
    const char *path;
    const char *before;
    const char *after;
    bool only_data;
} VersionList;

static const VersionList lists[] = {
    {"assets/versions.js", "Spellpress.versions = ", ";\n", true},
    {"offline-files.json", "", "\n", false},
};

static bool is_listed(const VersionList *list, const MadeFile *file)
{
    if (!(file->kind & WEBSITE_KINDS)) {
        return false;
    }
    return !list->only_data || str_starts_with(file->path, STR("assets/search-")) ||
           str_starts_with(file->path, STR("entries/"));
}

static const void *view_list(const Output *output, Job *job, Hasher *hasher)
{
    for (size_t i = 0; i < job->made.len; i++) {
        const MadeFile *file = &job->made.items[i];
        if (is_listed(output->subject, file)) {
            hasher_add(hasher, file->path);
            hasher_add_hash(hasher, file->content);
        }
    }
    return output->subject;
}

static Str version_of(Arena *arena, Hash content)
{
    char *digits = NEW_ARRAY(arena, char, VERSION_DIGITS);
    for (size_t i = 0; i < VERSION_DIGITS; i++) {
        digits[i] = "0123456789abcdef"[(content.low >> (4 * i)) & 0xF];
    }
    return (Str){digits, VERSION_DIGITS};
}

static void render_list(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const VersionList *list = view;
    Json *versions = json_object(job->arena);
    for (size_t i = 0; i < job->made.len; i++) {
        const MadeFile *file = &job->made.items[i];
        if (is_listed(list, file)) {
            json_set_str(job->arena, versions, str_terminated(job->arena, file->path),
                         version_of(job->arena, file->content));
        }
    }

    buf_add(out, str_from(list->before));
    json_write(out, versions);
    buf_add(out, str_from(list->after));
}

void versions_plan(Plan *plan, const Site *site)
{
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Output output = {
            .path = str_from(lists[i].path),
            .kind = WEBSITE_KINDS,
            .made_last = true,
            .subject = &lists[i],
            .view = view_list,
            .render = render_list,
        };
        VEC_PUSH(site->arena, &plan->outputs, output);
    }
}
