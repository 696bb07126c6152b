/* Walks frames, and has libharu assemble the pages, images, links and bookmarks. */
#include "pdf/write/writer.h"

#include "base/map.h"
#include "pdf/write/booklet.h"
#include "pdf/write/embed_image.h"
#include "text/html.h"

#include <libdeflate.h>
#include <math.h>

enum { PAGES_IN_NODE = 1000, LONGEST_URL = 8000 };

typedef struct {
    HPDF_Page page;
    Point corner;
    HPDF_Destination destination; /* made when first needed */
} Anchor;

typedef struct {
    HPDF_Page page;
    HPDF_Rect area;
    const Target *target;
} Link;

struct PdfWriter {
    Arena *arena;
    Document document;
    ImageCache *image_cache;
    Diags *diags; /* kept for writer_finish */
    PdfFile pdf;
    HPDF_STATUS error; /* the first */
    Buf operators;     /* of the current page */
    Canvas canvas;
    Booklet booklet;
    VEC(Embedding *) fonts;
    Map images;  /* by the address of the PackedImage */
    Map anchors; /* by name */
    VEC(Link) links;
    HPDF_Outline chapter; /* the last bookmark that is not nested */
};

static void HPDF_STDCALL note_error(HPDF_STATUS error, HPDF_STATUS detail, void *context)
{
    (void)detail;
    PdfWriter *writer = context;
    writer->error = writer->error ? writer->error : error;
}

static Embedding *font_for(PdfWriter *writer, Face *face)
{
    for (size_t i = 0; i < writer->fonts.len; i++) {
        if (writer->fonts.items[i]->face == face) {
            return writer->fonts.items[i];
        }
    }

    Embedding *font = embedding_new(&writer->pdf, face);
    VEC_PUSH(writer->arena, &writer->fonts, font);
    return font;
}

/* The image keeps its proportions and fills the box, so two of its edges may be cut off. */
static void draw_image(PdfWriter *writer, const Image *image, Point corner, Size box)
{
    double scale = fmax(box.width / image->width, box.height / image->height);
    Size size = {image->width * scale, image->height * scale};
    const PackedImage *packed = image_cache_get(writer->image_cache, image, size);
    if (packed->problem.len) {
        image_report_damage(image, packed->problem, writer->diags);
        return;
    }

    Str key = str_format(writer->arena, "%p", (const void *)packed);
    if (!map_has(&writer->images, key)) {
        map_put(writer->arena, &writer->images, key, embed_image(&writer->pdf, image, packed));
    }
    canvas_image(&writer->canvas, corner, box, size, map_get(&writer->images, key),
                 image->orientation);
}

static void draw_text(PdfWriter *writer, const Item *item, Point corner)
{
    canvas_start_line(&writer->canvas, (Point){corner.x, corner.y - item->text.baseline});
    for (size_t i = 0; i < item->text.count; i++) {
        const Run *run = &item->text.runs[i];
        Embedding *font = font_for(writer, run->word->face);
        if (!writer->document.only_checks) {
            canvas_run(&writer->canvas, run, font, corner.x + run->x);
        }
    }
}

static void note_link(PdfWriter *writer, const Target *target, Point corner, Size size)
{
    HPDF_Rect area = {
        .left = (HPDF_REAL)corner.x,
        .bottom = (HPDF_REAL)(corner.y - size.height),
        .right = (HPDF_REAL)(corner.x + size.width),
        .top = (HPDF_REAL)corner.y,
    };
    if (!writer->document.for_cutting && !writer->document.folded) {
        VEC_PUSH(writer->arena, &writer->links, (Link){writer->canvas.page, area, target});
    }
}

static void note_anchor(PdfWriter *writer, Str name, Point corner)
{
    Anchor *anchor = NEW(writer->arena, Anchor);
    *anchor = (Anchor){.page = writer->canvas.page, .corner = corner};
    map_put(writer->arena, &writer->anchors, name, anchor);
}

static void draw_items(PdfWriter *writer, const Item *first, Point origin)
{
    Canvas *canvas = &writer->canvas;
    for (const Item *item = first; item; item = item->next) {
        Point corner = {origin.x + item->box.x, origin.y - item->box.y};
        Size size = {item->box.width, item->box.height};
        switch (item->kind) {
        case ITEM_TEXT:
            draw_text(writer, item, corner);
            break;
        case ITEM_RECTANGLE:
            canvas_rectangle(canvas, corner, size, item->shape.paint);
            break;
        case ITEM_POLYGON:
            canvas_polygon(canvas, corner, item->shape.points, item->shape.count,
                           item->shape.paint);
            break;
        case ITEM_OUTLINE:
            canvas_outline(canvas, corner, size, item->shape.outline, item->shape.paint.fill);
            break;
        case ITEM_IMAGE:
            draw_image(writer, item->image, corner, size);
            break;
        case ITEM_LINK:
            note_link(writer, item->link, corner, size);
            break;
        case ITEM_ANCHOR:
            note_anchor(writer, item->anchor, corner);
            break;
        case ITEM_GROUP:
            if (item->group.turn == TURN_NONE) {
                draw_items(writer, item->group.first, corner);
            } else {
                CanvasState before = canvas_turn(canvas, corner, item->group.turn);
                draw_items(writer, item->group.first, (Point){0, 0});
                canvas_restore(canvas, before);
            }
            break;
        }
    }
}

/* `page` lists the fonts and images, and `stream` takes the operators. */
static void draw_frame(PdfWriter *writer, const Frame *frame, HPDF_Dict page, HPDF_Dict stream)
{
    writer->operators.len = 0;
    writer->canvas = canvas_new(&writer->operators, page);
    draw_items(writer, frame->first, (Point){0, frame->height});
    canvas_finish(&writer->canvas);
    if (!writer->document.only_checks) {
        stream_pack(&writer->pdf, stream, buf_str(&writer->operators));
    }
}

/* `page` is NULL after an error in libharu. */
static void draw_page(PdfWriter *writer, HPDF_Page page, const Frame *frame)
{
    if (!stream_size_page(page, frame->width, frame->height)) {
        return;
    }
    if (writer->document.trimmed) {
        stream_set_box(page, "BleedBox", frame->width, frame->height, 0);
        stream_set_box(page, "TrimBox", frame->width, frame->height, writer->document.bleed);
    }
    draw_frame(writer, frame, page, stream_of_page(&writer->pdf, page));
}

static void draw_booklet_page(PdfWriter *writer, const Frame *frame, size_t number)
{
    Size size = {frame->width, frame->height};
    HPDF_Dict form = booklet_insert_page(&writer->booklet, &writer->pdf, size, number);
    draw_frame(writer, frame, form, form);
}

void writer_add_page(PdfWriter *writer, const Frame *frame)
{
    if (writer->document.folded) {
        draw_booklet_page(writer, frame, writer->booklet.pages.len + 1);
    } else {
        draw_page(writer, HPDF_AddPage(writer->pdf.doc), frame);
    }
}

void writer_insert_page(PdfWriter *writer, const Frame *frame, size_t number)
{
    if (writer->document.folded) {
        draw_booklet_page(writer, frame, number);
    } else {
        HPDF_Page next = HPDF_GetPageByIndex(writer->pdf.doc, (HPDF_UINT)number - 1);
        draw_page(writer, next ? HPDF_InsertPage(writer->pdf.doc, next) : NULL, frame);
    }
}

/* NULL if the document has no such anchor. */
static HPDF_Destination destination_of(PdfWriter *writer, Str name)
{
    Anchor *anchor = map_get(&writer->anchors, name);
    if (anchor && !anchor->destination) {
        anchor->destination = HPDF_Page_CreateDestination(anchor->page);
        HPDF_Destination_SetFitH(anchor->destination, (HPDF_REAL)(anchor->corner.y + 4 * MM));
    }
    return anchor ? anchor->destination : NULL;
}

/* PDF allows only ASCII in an address. */
static Str ascii_url(Arena *arena, Str url)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < url.len; i++) {
        unsigned char byte = (unsigned char)url.data[i];
        if (byte <= ' ' || byte > '~') {
            buf_format(&out, "%%%02X", byte);
        } else {
            buf_add_char(&out, (char)byte);
        }
    }
    return buf_str(&out);
}

static HPDF_Annotation annotate(PdfWriter *writer, const Link *link)
{
    Str url = link->target->address;
    if (link->target->kind == TARGET_SITE) {
        Str page;
        Str part;
        str_cut(url, '#', &page, &part);
        HPDF_Destination destination = destination_of(writer, page);
        if (destination) {
            return HPDF_Page_CreateLinkAnnot(link->page, link->area, destination);
        }
        Str base = writer->document.base_url;
        url = base.len ? html_url(writer->arena, base, url) : base;
    }

    url = ascii_url(writer->arena, url);
    bool usable = url.len > 0 && url.len <= LONGEST_URL;
    return usable ? HPDF_Page_CreateURILinkAnnot(link->page, link->area, url.data) : NULL;
}

static void add_links(PdfWriter *writer)
{
    for (size_t i = 0; i < writer->links.len; i++) {
        HPDF_Annotation annotation = annotate(writer, &writer->links.items[i]);
        if (annotation) {
            HPDF_LinkAnnot_SetBorderStyle(annotation, 0, 0, 0);
        }
    }
}

void writer_add_bookmark(PdfWriter *writer, Bookmark bookmark)
{
    if (writer->document.folded) {
        return;
    }

    HPDF_Outline outline =
        HPDF_CreateOutline(writer->pdf.doc, bookmark.nested ? writer->chapter : NULL, "", NULL);
    if (!outline) {
        return;
    }

    stream_set_text(outline, "Title", writer->arena, bookmark.title);
    HPDF_Outline_SetDestination(outline, destination_of(writer, bookmark.anchor));
    HPDF_Outline_SetOpened(outline, HPDF_FALSE);
    HPDF_SetPageMode(writer->pdf.doc, HPDF_PAGE_MODE_USE_OUTLINE);
    if (!bookmark.nested) {
        writer->chapter = outline;
    }
}

static void describe_document(PdfWriter *writer)
{
    const Document *document = &writer->document;
    HPDF_Doc pdf = writer->pdf.doc;
    pdf->pdf_version = HPDF_VER_17;
    HPDF_SetInfoAttr(pdf, HPDF_INFO_CREATOR, "Spellpress");
    stream_set_text(pdf->info, "Title", writer->arena, document->title);
    stream_set_text(pdf->catalog, "Lang", writer->arena, document->language);

    HPDF_Dict preferences = stream_dictionary(pdf->catalog, "ViewerPreferences");
    HPDF_Dict_AddBoolean(preferences, "DisplayDocTitle", HPDF_TRUE);
    if (document->for_cutting) {
        HPDF_Dict_AddName(preferences, "PrintScaling", "None");
    }
    if (document->duplex) {
        HPDF_Dict_AddName(preferences, "Duplex", document->duplex);
    }
}

PdfWriter *writer_new(Arena *arena, const Document *document, Compressor *compressor,
                      ImageCache *images)
{
    PdfWriter *writer = NEW(arena, PdfWriter);
    *writer = (PdfWriter){
        .arena = arena,
        .document = *document,
        .pdf = {.arena = arena, .compressor = compressor},
        .image_cache = images,
        .diags = diags_new(arena),
        .operators = buf_new(arena),
    };

    writer->pdf.doc = must_allocate(HPDF_New(note_error, writer));
    HPDF_SetPagesConfiguration(writer->pdf.doc, PAGES_IN_NODE);
    describe_document(writer);
    return writer;
}

void writer_add_memo(PdfWriter *writer, Str memo)
{
    HPDF_Dict stream = object_new(&writer->pdf);
    stream_attach(stream, str_copy(writer->arena, memo));
    HPDF_Dict_Add(writer->pdf.doc->catalog, "SpellpressMemo", stream);
}

void writer_finish(PdfWriter *writer, Buf *out, Diags *diags)
{
    Span span = writer->document.span;
    bool only_checks = writer->document.only_checks;
    diags_merge(diags, writer->diags);
    booklet_finish(&writer->booklet, &writer->pdf);
    add_links(writer);
    for (size_t i = 0; i < writer->fonts.len; i++) {
        Embedding *font = writer->fonts.items[i];
        if (only_checks ? !embedding_check(font) : !embedding_finish(font, &writer->pdf)) {
            diag_error(diags, span, "cannot embed the font " STR_FMT,
                       STR_ARG(face_name(font->face)));
        }
    }

    if (!writer->error && !only_checks) {
        stream_save(&writer->pdf, out);
    }
    if (writer->error) {
        diag_error(diags, span, "cannot make the PDF of '" STR_FMT "': libharu error 0x%04lX",
                   STR_ARG(writer->document.title), (unsigned long)writer->error);
    }
    HPDF_Free(writer->pdf.doc);
    arena_reset(writer->arena);
}

void writer_hash_libraries(Hasher *hasher)
{
    hasher_add(hasher, str_from(HPDF_GetVersion()));
    hasher_add(hasher, str_from(hb_version_string()));
    hasher_add(hasher, STR(LIBDEFLATE_VERSION_STRING));
}
