/* Where the text of one NPC ends and that of the next begins, in a file that holds several. */
#pragma once

#include "systems/inq/reader.h"

/* The lines between two sets of characteristics. */
typedef struct {
    size_t floor;     /* the offset at which the earlier set ends */
    size_t title;     /* the line of the later NPC's title, or else of its characteristics */
    Str earlier_name; /* either name may be empty */
    Str later_name;
    size_t earlier_depth;    /* of the heading that the earlier NPC starts with; 0 if it has none */
    bool is_described_above; /* the earlier NPC has sentences above its title */
} InqGap;

/* The index of the later NPC's first line. Warns where that is a guess. */
size_t inq_boundary_find(InqReader *reader, InqGap gap);

/* The index of the first NPC's first line, which is 0 unless a chapter's introduction is above it.
 * That is left out, with a warning. `last_title` is the line of the last NPC's title. */
size_t inq_boundary_find_first(InqReader *reader, Str name, size_t title, size_t last_title);

/* What is left of a name or a heading for comparing: "The Brine Hounds" gives "brinehound". */
Str inq_name_key(InqReader *reader, Str name);
