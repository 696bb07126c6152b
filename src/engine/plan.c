/* Adds outputs to a plan that are plain copies of bytes. */
#include "engine/plan.h"

static const void *view_bytes(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    hasher_add(hasher, *(const Str *)output->subject);
    return output->subject;
}

static void render_bytes(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    (void)job;
    buf_add(out, *(const Str *)view);
}

void plan_add_bytes(Arena *arena, Plan *plan, Str path, unsigned kind, Str bytes)
{
    Str *subject = NEW(arena, Str);
    *subject = bytes;
    Output output = {
        .path = path, .kind = kind, .subject = subject, .view = view_bytes, .render = render_bytes};
    VEC_PUSH(arena, &plan->outputs, output);
}
