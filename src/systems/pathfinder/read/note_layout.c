/* The labels of a Pathfinder stat block, as Markdown notes have them. */
#include "systems/pathfinder/read/steps.h"

static const NoteLabel labels[] = {
    {"school", "school"},
    {"level", "(?:spell )?levels?(?=[*_:])|level|classes(?=[*_:])"},
    {"subschool", "subschools?(?=[*_:])"},
    {"descriptors", "descriptors?(?=[*_:])"},
    {"casting_time", "cast(?:ing)? time"},
    {"components", "components?"},
    {"range", "range"},
    {"targets",
     "(?:target|area|effect)s?(?:(?:/|,? or |, )(?:target|area|effect)s?){1,2}|targets?"},
    {"area", "area"},
    {"effect", "effect"},
    {"duration", "duration"},
    {"saving_throw", "saving throws?|save(?=[*_:])"},
    {"spell_resistance", "spell resistance|sr"},
    {"source", "source"},
    {"domains", "(?:sub)?domains?"},
    {"bloodlines", "bloodlines?"},
    {"patrons", "patrons?(?=[*_:])"},
    {"deity", "deity(?=[*_:])"},
    {0},
};

const NoteLayout pf_note_layout = {
    .labels = labels,
    .opening =
        {"stat blocks",
         "^[*_ >|+-]{0,7}(?:school(?: ?[*_:]{1,5}| {1,40}\\|| (?=[a-z]++(?:[;,(\\[]| [(\\[]|$)))|"
         "(?:(level|casting[ _-]time|components)|(source)) ?[*_:]{1,5})",
         "**School:** evocation"},
    .type_line =
        "^[*_ >]{0,4}(?:abjuration|conjuration|divination|enchantment|evocation|illusion|"
        "necromancy|transmutation|universal)(?: ?[(\\[][^()\\[\\]]{1,80}[)\\]]){0,2}[*_]{0,3}$",
    .refuse_other_game = pf_refuse_other_game_note,
};
