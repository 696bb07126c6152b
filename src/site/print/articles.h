/* What PDFs print besides their formatters' output: a record's picture, campaign pages and the
 * licence. */
#pragma once

#include "site/print/run.h"

/* The picture that a record's field `image` names; or NULL. */
const Image *record_picture(const PrintRun *run, const Record *record, Job *job);

/* Puts that picture, if any, in a region "picture" before the article's body. */
void article_add_picture(Article *article, const PrintRun *run, const Record *record, Job *job);
