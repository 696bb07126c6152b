/* The getters and tag printers that the table in facts.c names. */
#pragma once

#include "model/fact.h"

typedef FactValue Getter(const Record *record, int which, Reading *reading);

/* `which` is a value of the enumeration in spell.h that each is named after. */
Getter answer_line, answer_marks, answer_flag, answer_guess, answer_grants;

Getter answer_school, answer_subschools, answer_descriptors, answer_levels;
Getter answer_domains, answer_gold_cost, answer_range_feet, answer_metamagic;

/* The argument is one class, or empty for all. */
TagPrinter print_coded_levels, print_named_levels;

/* The argument is the key of a heading in spell.h. */
TagPrinter print_shown_line, print_section;

TagPrinter print_school_code, print_level_text, print_level;
TagPrinter print_component_letters, print_gold_if_any;
