/* The look of bold words, links, marks and other inlines. */
#pragma once

#include "pdf/layout/setter.h"

/* For what is inside an inline node that stands in text of the look `outer`. */
Look inline_look(const Setter *setter, const Node *node, const Look *outer);
