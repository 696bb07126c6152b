/* Reduces and compresses images, and keeps the results. */
#include "pdf/write/image_cache.h"

#include "base/limits.h"
#include "base/map.h"
#include "pdf/image/jpeg_file.h"
#include "pdf/write/stream.h"

#include <math.h>
#include <pthread.h>

#define DOTS_PER_INCH 300

/* Reducing by less than this would blur a picture and save little. */
#define LEAST_REDUCTION 1.05

enum {
    /* Decoded pixels are kept up to this size in all, for pictures that print at several sizes. */
    MOST_KEPT = 100 * MEBIBYTE,

    /* A drawing stays exact. What is larger than this, and several times a JPEG, is a painting or a
     * photograph. */
    LARGEST_EXACT = 256 * 1024,
    LEAST_JPEG_GAIN = 2,
};

/* One thread works on a picture, and others that need it wait. */
typedef struct {
    pthread_mutex_t lock;
    Arena *arena;
    Pixels decoded; /* without data unless they are kept */
    Map packed;     /* by size */
} Picture;

struct ImageCache {
    pthread_mutex_t lock;
    Arena *arena;
    Map pictures; /* by hash */
    size_t kept;
};

static void destroy_lock(void *lock)
{
    pthread_mutex_destroy(lock);
}

static void init_lock(Arena *arena, pthread_mutex_t *lock)
{
    pthread_mutex_init(lock, NULL);
    arena_defer(arena, destroy_lock, lock);
}

ImageCache *image_cache_new(Arena *arena)
{
    ImageCache *cache = NEW(arena, ImageCache);
    cache->arena = arena_child(arena);
    init_lock(cache->arena, &cache->lock);
    return cache;
}

static Picture *picture_of(ImageCache *cache, const Image *image)
{
    Str key = {(const char *)&image->hash, sizeof image->hash};

    pthread_mutex_lock(&cache->lock);
    Picture *picture = map_get(&cache->pictures, key);
    if (!picture) {
        picture = NEW(cache->arena, Picture);
        picture->arena = arena_child(cache->arena);
        init_lock(cache->arena, &picture->lock);
        map_put(cache->arena, &cache->pictures, str_copy(cache->arena, key), picture);
    }
    pthread_mutex_unlock(&cache->lock);
    return picture;
}

static bool reserve_room(ImageCache *cache, size_t size)
{
    pthread_mutex_lock(&cache->lock);
    bool fits = cache->kept + size <= MOST_KEPT;
    cache->kept += fits ? size : 0;
    pthread_mutex_unlock(&cache->lock);
    return fits;
}

static Str decode(ImageCache *cache, Picture *picture, const Image *image, Arena *scratch,
                  Pixels *pixels)
{
    if (picture->decoded.data) {
        *pixels = picture->decoded;
        return STR("");
    }

    bool keep = reserve_room(cache, pixels_size(&image->stored));
    Str problem = image_decode(keep ? picture->arena : scratch, image, pixels);
    if (keep && !problem.len) {
        picture->decoded = *pixels;
    }
    return problem;
}

static Str pack_exactly(Arena *arena, const Pixels *pixels)
{
    return compressor_pack(compressor_new(arena, EFFORT_THOROUGH), pixels_filtered(arena, pixels));
}

static void pack(Arena *arena, PackedImage *packed, const Image *image, const Pixels *pixels)
{
    Arena *scratch = arena_new();
    Pixels reduced = pixels_reduce(scratch, pixels, packed->shape.width, packed->shape.height);
    Pixels colours;
    Pixels opacity;
    pixels_split(scratch, &reduced, &colours, &opacity);
    if (opacity.data) {
        packed->opacity = str_copy(arena, pack_exactly(scratch, &opacity));
    }

    bool was_jpeg = jpeg_file_is(image->file->text);
    Str exact = was_jpeg ? STR("") : pack_exactly(scratch, &colours);
    Str jpeg = was_jpeg || exact.len > LARGEST_EXACT ? jpeg_file_write(scratch, &colours, STR(""))
                                                     : STR("");
    packed->is_jpeg = was_jpeg || (jpeg.len && jpeg.len * LEAST_JPEG_GAIN < exact.len);
    packed->colours = str_copy(arena, packed->is_jpeg ? jpeg : exact);
    arena_free(scratch);
}

static const PackedImage *convert(ImageCache *cache, Picture *picture, const Image *image,
                                  Pixels shape)
{
    PackedImage *packed = NEW(picture->arena, PackedImage);
    packed->shape = shape;

    /* Even a file that goes in as it is must be read to its end, to know that it is whole. */
    Arena *scratch = arena_new();
    Pixels pixels = {0};
    Str problem = decode(cache, picture, image, scratch, &pixels);
    if (problem.len) {
        packed->problem = str_copy(picture->arena, problem);
    } else if (image->is_plain_jpeg && shape.width == pixels.width &&
               shape.height == pixels.height) {
        packed->is_jpeg = true;
        packed->colours = image->file->text;
    } else {
        pack(picture->arena, packed, image, &pixels);
    }
    arena_free(scratch);
    return packed;
}

static Pixels shape_for(const Image *image, Size size)
{
    Pixels shape = image->stored;
    double scale = size.width / INCH * DOTS_PER_INCH / image->width;
    if (scale * LEAST_REDUCTION < 1) {
        shape.width = (uint32_t)fmax(ceil(shape.width * scale - TOLERANCE), 1);
        shape.height = (uint32_t)fmax(ceil(shape.height * scale - TOLERANCE), 1);
    }
    return shape;
}

const PackedImage *image_cache_get(ImageCache *cache, const Image *image, Size size)
{
    Picture *picture = picture_of(cache, image);
    Pixels shape = shape_for(image, size);
    uint32_t sides[] = {shape.width, shape.height};
    Str key = {(const char *)sides, sizeof sides};

    pthread_mutex_lock(&picture->lock);
    const PackedImage *packed = map_get(&picture->packed, key);
    if (!packed) {
        packed = convert(cache, picture, image, shape);
        map_put(picture->arena, &picture->packed, str_copy(picture->arena, key), packed);
    }
    pthread_mutex_unlock(&picture->lock);
    return packed;
}
