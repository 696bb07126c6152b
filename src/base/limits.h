/* How much input Spellpress takes. Each limit is far above real use; docs/content.md lists them. */
#pragma once

enum {
    MEBIBYTE = 1024 * 1024,

    /* Of anything. */
    LIMIT_NESTING = 64, /* of data, markup, queries, templates and folders */
    LIMIT_MESSAGES = 100000,

    /* Of one file. */
    LIMIT_FILE_SIZE = 128 * MEBIBYTE,
    LIMIT_UNZIPPED_SIZE = 256 * MEBIBYTE, /* what is read out of an xlsx or .mod file */
    LIMIT_ROWS = 100000,
    LIMIT_CELLS = 5000000,      /* of a sheet, without the empty and ignored ones */
    LIMIT_VALUES = 2000000,     /* of JSON, XML or front matter */
    LIMIT_XML_NAMES = 200000,   /* different tags, past which libxml2 slows down sharply */
    LIMIT_YAML_ALIASES = 10000, /* values that aliases may repeat */
    LIMIT_IMAGE_PIXELS = 40000000,
    LIMIT_FORMATTER_SIZE = MEBIBYTE, /* its parts take some hundred times the room of its text */

    /* Of one record. */
    LIMIT_COLUMNS = 1024,            /* its fields, and the columns of its sheet */
    LIMIT_TEXT_SIZE = 16 * MEBIBYTE, /* of one value or body */
    LIMIT_MARKUP_SIGNS = 500000,     /* line ends and signs such as * [ < | in one description */
    LIMIT_LABELS_SIZE = 10000,       /* bytes in its tags, or in its aliases */
    LIMIT_SLUG_SIZE = 200,           /* bytes, so that a file's name fits every file system */
    LIMIT_SPELL_LIST_SIZE = 10000,   /* bytes in a spell's level, domains and the like */
    LIMIT_CASTING_ROWS = 1000,       /* of a DCC table that is written as text */
    LIMIT_CASTING_COLUMNS = 64,
    LIMIT_BLOCK_SIZE = 128 * 1024, /* bytes in an NPC's stat block */

    /* Of one query, or one use of a template or formatter. */
    LIMIT_QUERY_PHRASES = 10000, /* with its saved queries written out */
    LIMIT_EXPANSION_SIZE = 64 * MEBIBYTE,
    LIMIT_EXPANSION_STEPS = 20000000,
};
