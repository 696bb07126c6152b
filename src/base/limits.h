/* How much input Spellpress takes. Each limit is far above real use; docs/content.md lists them. */
#pragma once

enum {
    MEBIBYTE = 1024 * 1024,

    LIMIT_FILE_SIZE = 128 * MEBIBYTE,
    LIMIT_UNZIPPED_SIZE = 256 * MEBIBYTE, /* what is read out of one xlsx or .mod file */
    LIMIT_NESTING = 64,                   /* of data, markup, queries, templates and folders */
    LIMIT_COLUMNS = 1024,                 /* of a sheet, and the fields of a record */
    LIMIT_CELLS = 5000000,                /* of a sheet, without the empty and ignored ones */
    LIMIT_VALUES = 2000000,               /* of JSON, XML or front matter */
    LIMIT_XML_NAMES = 200000,    /* different tags, past which libxml2 slows down sharply */
    LIMIT_MARKUP_SIGNS = 500000, /* line ends and signs such as * [ < | in one description */
    LIMIT_YAML_ALIASES = 10000,  /* values that aliases may repeat in one file */
    LIMIT_QUERY_PHRASES = 10000, /* in one query, with its saved queries written out */
    LIMIT_EXPANSION_SIZE = 64 * MEBIBYTE, /* what one use of a template or formatter may print */
    LIMIT_EXPANSION_STEPS = 20000000,     /* tags that one use of a template may run */
    LIMIT_IMAGE_PIXELS = 40000000,
    LIMIT_SLUG_SIZE = 200,         /* bytes, so that a file's name fits every file system */
    LIMIT_SPELL_LIST_SIZE = 10000, /* bytes in a spell's level, descriptors, domains and the like */
    LIMIT_CASTING_ROWS = 1000,     /* of a DCC table that is written as text */
    LIMIT_CASTING_COLUMNS = 64,
    LIMIT_BLOCK_SIZE = 128 * 1024, /* bytes in one NPC's stat block */
    LIMIT_MESSAGES = 100000,
};
