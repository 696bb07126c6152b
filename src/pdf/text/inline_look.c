/* Applies the style of each kind of inline. */
#include "pdf/text/inline_look.h"

#define SCRIPT_SIZE 0.72
#define SUPERSCRIPT_RISE 0.33
#define SUBSCRIPT_RISE (-0.14)

/* A mark whose own style has a background or a border is a badge. */
static Look mark_look(const Setter *setter, Str name, const Look *outer)
{
    Str own = str_format(setter->arena, "mark-" STR_FMT, STR_ARG(name));
    const Style *style = style_find(setter->job->styles, own);
    Look look = setter_look(setter, outer, setter_style(setter, "mark"));
    look = setter_look(setter, &look, style);
    look.pen.rise += (outer->pen.size - look.pen.size) / 2; /* centres it on the line */

    Paint paint = setter_paint(setter, style, &look);
    if (paint_shows(paint)) {
        Paint *badge = NEW(setter->arena, Paint);
        *badge = paint;
        look.badge = badge;
        look.hyphenate = false;
    }
    return look;
}

Look inline_look(const Setter *setter, const Node *node, const Look *outer)
{
    Look look = *outer;
    switch (node->kind) {
    case NODE_BOLD:
        look.bold = true;
        break;
    case NODE_ITALIC:
    case NODE_IMAGE:
        look.italic = true;
        break;
    case NODE_UNDERLINE:
        look.underline = true;
        break;
    case NODE_STRIKE:
        look.strike = true;
        break;
    case NODE_SUPERSCRIPT:
    case NODE_SUBSCRIPT:
        if (outer->pen.rise == 0) {
            bool raised = node->kind == NODE_SUPERSCRIPT;
            look.pen.rise = look.pen.size * (raised ? SUPERSCRIPT_RISE : SUBSCRIPT_RISE);
            look.pen.size *= SCRIPT_SIZE;
        }
        break;
    case NODE_CODE:
        look = setter_look(setter, outer, setter_style(setter, "code"));
        look.verbatim = true;
        break;
    case NODE_MARK:
        return mark_look(setter, node->name, outer);
    case NODE_LINK:
        if (node->target->kind == TARGET_EXTERNAL || node->target->kind == TARGET_SITE) {
            look = setter_look(setter, outer, setter_style(setter, "link"));
            look.link = node->target;
        }
        break;
    default:
        break;
    }
    return look;
}
