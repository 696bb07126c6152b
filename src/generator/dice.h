/* Seeded random numbers (SplitMix64). Only 64-bit arithmetic is used, so every platform agrees. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint64_t dice_next(Dice *dice)
{
    dice->state += UINT64_C(0x9e3779b97f4a7c15);

    uint64_t bits = dice->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* A number below `bound`, which is not 0. */
static inline size_t dice_below(Dice *dice, size_t bound)
{
    return (size_t)(dice_next(dice) % bound);
}

/* Dice of its own for one `purpose`: what they give does not depend on what others are asked. */
static inline Dice dice_for(Dice dice, uint64_t purpose)
{
    Dice mixed = {dice_next(&dice) ^ purpose};
    return (Dice){dice_next(&mixed)};
}
