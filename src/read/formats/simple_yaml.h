/* A short cut for the usual front matter, which has one `key: value` on each line. libyaml would
 * take a quarter of the time of a build that has little else to do. Private to read/. */
#pragma once

#include "base/str.h"

#include <yaml.h>

typedef VEC(yaml_event_t) YamlEvents;

/* The events that libyaml would give, with their starts, values and styles. None if the text has
 * anything but words, strings without escapes, and lists of those in brackets. They are not for
 * yaml_event_delete. */
YamlEvents simple_yaml_events(Arena *arena, Str text);
