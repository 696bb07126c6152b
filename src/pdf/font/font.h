/* The fonts that can be printed with: those installed, and those of themes. Fonts are added and
 * families are found on one thread. After that, threads can share everything. */
#pragma once

#include "base/diag.h"
#include "pdf/font/face.h"

typedef struct Fonts Fonts;

typedef struct {
    Str name;
    Span span;         /* where a theme asks for it */
    Face *faces[2][2]; /* by bold, then italic; the nearest that the family has */
    bool lacks[2][2];  /* the nearest is not what was asked for */
} Family;

/* The system's list of fonts. It is read when it is first needed, and again only if it has changed,
 * so the preview keeps one for all its builds. */
typedef struct InstalledFonts InstalledFonts;

InstalledFonts *installed_fonts_new(Arena *arena);

/* Starts with the installed fonts. It lasts no longer than until `installed` is next used. */
Fonts *fonts_open(Arena *arena, InstalledFonts *installed);

/* Each family among these takes the place of any that had its name. */
void fonts_add(Fonts *fonts, FontInfoList added);

/* NULL unless a font has exactly this family name, in any letter case. */
Family *fonts_family(Fonts *fonts, Str name);
StrList fonts_family_names(Arena *arena, const Fonts *fonts);

/* Warns that text is set in a face that the family lacks. */
void family_report_lack(const Family *family, bool bold, bool italic, Diags *diags);

/* Has fallback try this family before those not yet named. It need not be installed. */
void fonts_prefer(Fonts *fonts, Str name);

/* `wanted` if it has the character, or else the most alike face that does, or else NULL. */
Face *fonts_fallback(const Fonts *fonts, Face *wanted, int32_t character);

/* Covers the files of themes and of the families found so far, and the names and versions of all
 * others. */
Hash fonts_hash(Arena *arena, const Fonts *fonts);

/* Faces are numbered from 0, and below this. */
size_t fonts_count(const Fonts *fonts);
