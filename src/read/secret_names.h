/* The names of the fields and markers that hide something. They match in any case, and with any
 * spaces and punctuation. */
#pragma once

#include "base/str.h"

typedef enum {
    FLAG_NONE,
    FLAG_OWN,       /* `secret` and `is secret`, which hide unless they are no */
    FLAG_HIDES,     /* another tool's, which hides if it is yes: `draft` */
    FLAG_SHOWS,     /* another tool's, which hides if it is no: `publish` */
    FLAG_LOOKALIKE, /* none of those, but a yes can only be meant to hide: `gm only`, `secert` */
} SecretFlag;

SecretFlag secret_flag_named(Str name);

/* Whether a flag of this sort hides its record when it has this value. */
bool secret_flag_hides(SecretFlag flag, bool value);

/* Whether a flag of this name counts deep in another program's data too, where a word such as
 * `hidden` is about something else. */
bool secret_flag_counts_anywhere(Str name);

/* Whether a field of this name is for the game master alone. `more` are the site's own. */
bool secret_field_named(Str name, StrList more);

/* Whether it is `secret` or `secrets`, which people also write before a sentence. */
bool secret_word_is_secret(Str word);

/* Whether it is `secret`, `gm only` or `dm only`, which mean the same wherever they stand alone. */
bool secret_word_is_plain_marker(Str word);

/* Whether one of those is among tags that have ',' or '#' between them. */
bool secret_tags_hide(Str tags);

/* Whether a word marks a secret passage as the manual says: `secret`, `gm` or `gm-only`. */
bool secret_word_is_marker(Str word);

/* Whether it does, or may be meant to: `secrets`, `dm`. */
bool secret_word_may_be_marker(Str word);

/* Whether it is `gm`, `dms` or the like; or `master`, which does after `game` or `dungeon`. */
bool secret_word_may_name_game_master(Str word);
