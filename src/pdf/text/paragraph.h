/* Lays out running text as lines. */
#pragma once

#include "pdf/layout/galley.h"
#include "pdf/text/measured_text.h"

/* Adds a slice for each line, and frees the prose. `indent` moves the first line in; if it is
 * negative, it moves the others in. */
void paragraph_set(Galley *galley, Prose *prose, const Look *look, Measure measure, double indent);

/* The same for all the text of a node, or for plain text, as one frame. */
Frame paragraph_frame(const Setter *setter, const Node *node, const Look *look, Measure measure);
Frame paragraph_of_text(const Setter *setter, Str text, const Look *look, Measure measure);

double paragraph_text_width(const Setter *setter, Str text, const Look *look);
