/* The getters and tag printers that the table in facts.c names. */
#pragma once

#include "model/fact.h"

/* `which` is a value of the enumeration in spell.h that each is named after. */
FactGetter pf_get_line, pf_get_keywords, pf_get_flag, pf_get_inferred, pf_get_grants;

FactGetter pf_get_school, pf_get_subschools, pf_get_descriptors, pf_get_levels;
FactGetter pf_get_domain_levels, pf_get_domains, pf_get_gold_cost, pf_get_range_feet,
    pf_get_metamagic;

/* The argument is one class, or empty for all. */
TagPrinter pf_print_coded_levels, pf_print_named_levels;

/* The argument is the key of a heading in spell.h. */
TagPrinter pf_print_shown_line, pf_print_section;

TagPrinter pf_print_school_code, pf_print_level_text, pf_print_level;
TagPrinter pf_print_component_letters, pf_print_gold_if_any;
