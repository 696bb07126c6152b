/* What PDFs print besides their formatters' output: a record's picture, campaign pages and the
 * licence. */
#pragma once

#include "site/print/run.h"

/* The picture that a record's field `image` names; or NULL. */
const Image *record_picture(const PrintRun *run, const Record *record, Job *job);

/* Puts that picture, if any, in a region "picture" before the article's body. */
void article_add_picture(Article *article, const PrintRun *run, const Record *record, Job *job);

/* The rest feed what they give to `hasher`, unless that is NULL. */

/* The campaign pages that a setting names, with ';' between. Unpublished ones are left out. */
ArticleList articles_of_pages(const PrintRun *run, const ConfEntry *setting, Job *job,
                              Hasher *hasher);

/* The site's licence as a region "licence", with a title and a footer if it is `titled`. It has no
 * document if the site has no licence. */
Article article_of_licence(const PrintRun *run, bool titled, Job *job, Hasher *hasher);
