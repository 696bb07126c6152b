/* Makes articles, and parts of them, that no formatter gives. */
#include "site/print/articles.h"

#include "pdf/document/parts.h"

static Node *add_region(Arena *arena, Node *parent, const char *name)
{
    Node *region = node_add(arena, parent, NODE_REGION);
    region->name = str_from(name);
    return region;
}

const Image *record_picture(const PrintRun *run, const Record *record, Job *job)
{
    const Field *field = field_find(&record->row.fields, "image");
    Str value = field ? field_text(job->arena, field) : STR("");

    /* Exports often hold a web address here, or words about the picture. */
    if (!str_contains(value, STR(".")) || str_contains(value, STR("://"))) {
        return NULL;
    }
    return picture_of_content(job->arena, &run->printer->pictures, value, field->span, job->diags);
}

void article_add_picture(Article *article, const PrintRun *run, const Record *record, Job *job)
{
    Arena *arena = job->arena;
    const Image *picture = record_picture(run, record, job);
    if (!picture) {
        return;
    }

    Node *document = node_new(arena, NODE_DOCUMENT);
    const Node *node = article->document->first;
    for (; node && !is_region(node, "body"); node = node->next) {
        parts_append(arena, document, node);
    }

    Node *paragraph = node_add(arena, add_region(arena, document, "picture"), NODE_PARAGRAPH);
    *node_add(arena, paragraph, NODE_IMAGE)->target = (Target){
        .kind = TARGET_SITE,
        .address = picture->file->path,
        .span = record->row.span,
        .image = picture->file,
    };

    for (; node; node = node->next) {
        parts_append(arena, document, node);
    }
    article->document = document;
}
