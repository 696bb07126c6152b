/* The labels of a Pathfinder stat block, as Markdown notes have them. */
#include "systems/pathfinder/read/steps.h"

static const NoteLabel labels[] = {
    {"school", "school"},
    {"level", "level"},
    {"casting_time", "cast(?:ing)? time"},
    {"components", "components?"},
    {"range", "range"},
    {"targets",
     "(?:target|area|effect)s?(?:(?:/|,? or |, )(?:target|area|effect)s?){1,2}|targets?"},
    {"area", "area"},
    {"effect", "effect"},
    {"duration", "duration"},
    {"saving_throw", "saving throw|save(?=[*_:])"},
    {"spell_resistance", "spell resistance|sr"},
    {"source", "source"},
    {"domains", "(?:sub)?domains?"},
    {"bloodlines", "bloodlines?"},
    {"deity", "deity(?=[*_:])"},
    {0},
};

const NoteLayout pf_note_layout = {
    .labels = labels,
    .opening =
        {"stat blocks",
         "^[*_ >|-]{0,7}(?:school(?:[*_:]{1,4} | {1,40}\\|| (?=[a-z]++(?:[;(\\[]| [(\\[]|$)))|"
         "(?:(level|casting time|components)|(source))[*_:]{1,4} )",
         "**School:** evocation"},
    .refuse_other_game = pf_refuse_other_game_note,
};
