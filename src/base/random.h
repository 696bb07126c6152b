/* Seeded random numbers (SplitMix64). Only 64-bit arithmetic is used, so every platform agrees. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *sequence)
{
    sequence->state += UINT64_C(0x9e3779b97f4a7c15);

    uint64_t bits = sequence->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* A number below `bound`, which is not 0. */
static inline size_t random_less_than(Random *sequence, size_t bound)
{
    return (size_t)(random_next(sequence) % bound);
}

/* A sequence of its own for one `purpose`: it does not depend on how much others are used. */
static inline Random random_for(Random sequence, uint64_t purpose)
{
    Random mixed = {random_next(&sequence) ^ purpose};
    return (Random){random_next(&mixed)};
}
