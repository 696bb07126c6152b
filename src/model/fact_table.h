/* Short forms for the usual phrases and tags in a game's table of facts. */
#pragma once

#include "model/fact.h"

/* clang-format off */
#define IS(what) {.yes = "is " what, .no = "is not " what}
#define HAS(what) {.yes = "has " what, .no = "does not have " what}
#define IS_ONE_OF(subject) {.yes = subject " is {choice}", .no = subject " is not {choice}"}
#define SAYS(subject) {.yes = subject " {text}"}
#define COMPARES(subject) {.yes = subject " {number}"}

#define VALUE(tag) {.name = (tag)}
#define WORD(tag, if_key, word) {.name = (tag), .key = (if_key), .literal = (word)}
/* clang-format on */
