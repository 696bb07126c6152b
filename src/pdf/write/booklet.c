/* Keeps each page of a booklet as a form, which is PDF's reusable drawing, and places the forms
 * once their number is known. */
#include "pdf/write/booklet.h"

enum { PAGES_ON_SHEET = 4 };

HPDF_Dict booklet_insert_page(Booklet *booklet, PdfFile *pdf, Size size, size_t number)
{
    HPDF_Dict form = object_new(pdf);
    HPDF_Dict_AddName(form, "Type", "XObject");
    HPDF_Dict_AddName(form, "Subtype", "Form");
    stream_set_box(form, "BBox", size.width, size.height, 0);

    booklet->size = size;
    VEC_PUSH(pdf->arena, &booklet->pages, form);
    for (size_t i = booklet->pages.len - 1; i >= number; i--) {
        booklet->pages.items[i] = booklet->pages.items[i - 1];
    }
    booklet->pages.items[number - 1] = form;
    return form;
}

void booklet_finish(const Booklet *booklet, PdfFile *pdf)
{
    size_t count = (booklet->pages.len + PAGES_ON_SHEET - 1) / PAGES_ON_SHEET * PAGES_ON_SHEET;
    for (size_t side = 0; side < count / 2; side++) {
        HPDF_Page page =
            stream_size_page(HPDF_AddPage(pdf->doc), 2 * booklet->size.width, booklet->size.height);
        if (!page) {
            return;
        }

        /* Of eight pages, the sides hold 8 and 1, 2 and 7, 6 and 3, and 4 and 5. */
        size_t early = side;
        size_t late = count - 1 - side;
        size_t halves[] = {side % 2 ? early : late, side % 2 ? late : early};

        Buf operators = buf_new(pdf->arena);
        Canvas canvas = canvas_new(&operators, page);
        for (size_t half = 0; half < COUNT_OF(halves); half++) {
            if (halves[half] < booklet->pages.len) {
                canvas_form(&canvas, (double)half * booklet->size.width,
                            booklet->pages.items[halves[half]]);
            }
        }
        stream_pack(pdf, stream_of_page(pdf, page), buf_str(&operators));
    }
}
