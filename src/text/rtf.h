/* Rich text to RTF, for word processors. */
#pragma once

#include "base/buf.h"
#include "text/tree.h"

/* Writes one whole RTF file that holds the documents one after another. */
void rtf_write(Buf *out, NodeList documents);
