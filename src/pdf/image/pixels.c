/* Averages, divides and filters pixels. */
#include "pdf/image/pixels.h"

#include <math.h>

enum { MOST_DEPTH = 4, FILTER_UP = 2 };

/* The old pixels that one new pixel covers along a side. Those at the ends count in part. */
typedef struct {
    double from;
    double to;
    size_t first;
    size_t end;
} Cover;

static Cover cover_of(size_t number, uint32_t old_count, uint32_t new_count)
{
    double from = (double)number * old_count / new_count;
    double to = (double)(number + 1) * old_count / new_count;
    return (Cover){from, to, (size_t)from, (size_t)fmin(ceil(to), old_count)};
}

static float share_of(Cover cover, size_t old)
{
    double from = cover.from > (double)old ? cover.from : (double)old;
    double to = cover.to < (double)(old + 1) ? cover.to : (double)(old + 1);
    return (float)((to - from) / (cover.to - cover.from));
}

/* A colour counts by its opacity, or else what is hidden in clear pixels would tint the edges. */
static void add_row(float *sums, const Pixels *pixels, size_t y, float share)
{
    size_t depth = pixels_depth(pixels);
    size_t size = pixels->width * depth;
    const uint8_t *row = pixels->data + y * size;
    if (!pixels->has_alpha) {
        for (size_t i = 0; i < size; i++) {
            sums[i] += share * (float)row[i];
        }
        return;
    }

    size_t alpha = depth - 1;
    for (size_t i = 0; i < size; i += depth) {
        float weight = share * (float)row[i + alpha];
        for (size_t c = 0; c < alpha; c++) {
            sums[i + c] += weight * (float)row[i + c];
        }
        sums[i + alpha] += weight;
    }
}

static uint8_t to_byte(float value)
{
    return value < UINT8_MAX ? (uint8_t)lrintf(value) : UINT8_MAX;
}

static void write_pixel(uint8_t *out, const Pixels *pixels, const float *sums, Cover cover)
{
    size_t depth = pixels_depth(pixels);
    float total[MOST_DEPTH] = {0};
    for (size_t x = cover.first; x < cover.end; x++) {
        float share = share_of(cover, x);
        for (size_t c = 0; c < depth; c++) {
            total[c] += share * sums[x * depth + c];
        }
    }

    float weight = 1;
    if (pixels->has_alpha) {
        weight = total[pixels->channels];
        out[pixels->channels] = to_byte(weight);
    }
    for (int c = 0; c < pixels->channels; c++) {
        out[c] = weight > 0 ? to_byte(total[c] / weight) : UINT8_MAX;
    }
}

Pixels pixels_reduce(Arena *arena, const Pixels *pixels, uint32_t width, uint32_t height)
{
    if (width == pixels->width && height == pixels->height) {
        return *pixels;
    }

    Pixels small = *pixels;
    small.width = width;
    small.height = height;
    small.data = arena_alloc(arena, pixels_size(&small), 1);

    Cover *columns = NEW_ARRAY(arena, Cover, width);
    for (size_t x = 0; x < width; x++) {
        columns[x] = cover_of(x, pixels->width, width);
    }

    size_t depth = pixels_depth(pixels);
    float *sums = NEW_ARRAY(arena, float, (pixels->width * depth));
    uint8_t *out = small.data;
    for (size_t y = 0; y < height; y++) {
        memset(sums, 0, pixels->width * depth * sizeof *sums);
        Cover rows = cover_of(y, pixels->height, height);
        for (size_t old = rows.first; old < rows.end; old++) {
            add_row(sums, pixels, old, share_of(rows, old));
        }
        for (size_t x = 0; x < width; x++, out += depth) {
            write_pixel(out, pixels, sums, columns[x]);
        }
    }
    return small;
}

void pixels_split(Arena *arena, const Pixels *pixels, Pixels *colours, Pixels *opacity)
{
    *colours = *pixels;
    *opacity = (Pixels){pixels->width, pixels->height, .channels = CHANNELS_GREY};
    if (!pixels->has_alpha) {
        return;
    }

    size_t count = pixels_size(opacity);
    size_t channels = (size_t)pixels->channels;
    colours->has_alpha = false;
    colours->data = arena_alloc(arena, count, channels);
    uint8_t *alphas = arena_alloc(arena, count, 1);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *pixel = pixels->data + i * (channels + 1);
        memcpy(colours->data + i * channels, pixel, channels);
        alphas[i] = pixel[channels];
        if (alphas[i] != UINT8_MAX) {
            opacity->data = alphas;
        }
    }
}

Str pixels_filtered(Arena *arena, const Pixels *pixels)
{
    size_t size = pixels->width * pixels_depth(pixels);
    uint8_t *rows = arena_alloc(arena, pixels->height, size + 1);
    const uint8_t *above = arena_alloc(arena, size, 1);
    for (size_t y = 0; y < pixels->height; y++) {
        const uint8_t *row = pixels->data + y * size;
        uint8_t *out = rows + y * (size + 1);
        *out++ = FILTER_UP;
        for (size_t i = 0; i < size; i++) {
            out[i] = (uint8_t)(row[i] - above[i]);
        }
        above = row;
    }
    return (Str){(const char *)rows, pixels->height * (size + 1)};
}
