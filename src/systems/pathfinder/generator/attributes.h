/* The attributes of a volume's elements as typed values. Each function reports a bad value, and
 * then answers as if the attribute were absent. */
#pragma once

#include "read/formats/positioned_xml.h"
#include "systems/pathfinder/generator/volume.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    const Library *library;
} PfVolumeReader;

/* Reports each attribute that is repeated, or is not among `known`: "name|seed". */
void pf_attributes_check(const PfVolumeReader *reader, const PositionedElement *element,
                         const char *known);

/* NULL if it is absent or blank. */
const PositionedAttribute *pf_attribute_given(const PositionedElement *element, const char *name);

/* Both leave the result alone if the attribute is absent. */
void pf_attribute_int(const PfVolumeReader *reader, const PositionedAttribute *attribute, int least,
                      int most, int *number);
void pf_attribute_bool(const PfVolumeReader *reader, const PositionedAttribute *attribute,
                       bool *flag);

/* The class's key, or empty. A class is known if it is published or if any spell has it. */
Str pf_attribute_class(const PfVolumeReader *reader, const PositionedAttribute *attribute);

/* The keys of the schools in a list. */
StrList pf_attribute_schools(const PfVolumeReader *reader, const PositionedAttribute *attribute);

PfFeatSet pf_attribute_feats(const PfVolumeReader *reader, const PositionedAttribute *attribute);
const Record *pf_attribute_spell(const PfVolumeReader *reader,
                                 const PositionedAttribute *attribute);

/* Hints "did you mean", or else lists the `known` words. */
void pf_attribute_hint_choices(Diag *diag, Str word, StrList known);
