/* The attributes of a volume's elements as typed values. Each function reports a bad value, and
 * then answers as if the attribute were absent. */
#pragma once

#include "generator/placed.h"
#include "generator/volume.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    const Library *library;
} VolumeReader;

/* Reports each attribute that is repeated, or is not among `known`: "name|seed". */
void attributes_check(const VolumeReader *reader, const PlacedElement *element, const char *known);

/* NULL if it is absent or blank. */
const PlacedAttribute *attribute_given(const PlacedElement *element, const char *name);

/* Both leave the result alone if the attribute is absent. */
void attribute_int(const VolumeReader *reader, const PlacedAttribute *attribute, int least,
                   int most, int *number);
void attribute_bool(const VolumeReader *reader, const PlacedAttribute *attribute, bool *flag);

/* The class's key, or empty. A class is known if it is published or if any spell has it. */
Str attribute_class(const VolumeReader *reader, const PlacedAttribute *attribute);

FeatSet attribute_feats(const VolumeReader *reader, const PlacedAttribute *attribute);
const Record *attribute_spell(const VolumeReader *reader, const PlacedAttribute *attribute);

/* Hints "did you mean", or else lists the `known` words. */
void attribute_hint_choices(Diag *diag, Str word, StrList known);
