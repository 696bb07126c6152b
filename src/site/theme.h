/* The files of a theme. What a theme lacks comes from the default one. */
#pragma once

#include "library/inputs.h"
#include "read/conf.h"

#define DEFAULT_THEME "parchment"

typedef struct {
    Str name;
    const Inputs *inputs;

    /* The sections of the built-in default theme.conf and then of the site's and this theme's:
     * a later entry wins, so a theme gives only what it changes. */
    Conf conf;
    Hash conf_hash; /* covers the pictures that it may name too */
} Theme;

/* An empty name is the default theme. NULL after an error at `span`. */
const Theme *theme_open(Arena *arena, const Inputs *inputs, Str name, Span span, Diags *diags);

/* A file such as "theme.css". NULL if neither this theme nor the default has it. */
const Source *theme_file(Arena *arena, const Theme *theme, Str name);

/* The files in a folder of the theme, such as "fonts", and those that only the default has. */
SourceList theme_files_under(Arena *arena, const Theme *theme, Str folder);

/* The path of a theme's file from that theme's folder: "fonts/a.ttf". */
Str theme_name_of(const Source *file);

/* The winning entries of every section of a type and name (which may be empty), in order of
 * first appearance. [colours] maps each record category to a colour, for print and for CSS. */
ConfEntries theme_section(Arena *arena, const Theme *theme, const char *type, Str name);
