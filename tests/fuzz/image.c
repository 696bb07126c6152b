/* Any bytes, as an image to print. */
#include "pdf/write/image_cache.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    const Source *file = source_new(arena, STR("a.png"), (Str){(const char *)data, size});
    const Image *image = image_read(arena, file, (Span){0}, diags_new(arena));
    if (image) {
        image_cache_get(image_cache_new(arena), image, (Size){4, 4});
    }
    arena_free(arena);
    return 0;
}
