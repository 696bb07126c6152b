/* What a command is made of. Each has a file here, and a line in main.c. */
#pragma once

#include "base/buf.h"
#include "site/site.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

typedef struct {
    const char *name;  /* "--out" or "-j" */
    const char *value; /* what help calls its value, such as "DIR"; NULL for a plain flag */
    const char *help;
} Option;

typedef struct Command Command;

/* One run of a command. main prints the messages afterwards, and fails if one is an error. */
typedef struct {
    const Command *command;
    Arena *arena;
    Diags *diags;
    StrList operands;
    Map options; /* by name, to a C string */
} Invocation;

struct Command {
    const char *name;
    const char *operands; /* as help shows them: "QUERY", "KIND FILE" or "[TEXT]"; or "" */
    const char *summary;
    const Option *options;       /* ends with a NULL name */
    const char *const *examples; /* whole command lines; ends with NULL */
    Status (*run)(Invocation *call);
};

#define OPTIONS(...) ((const Option[]){__VA_ARGS__, {0}})
#define EXAMPLES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SITE_OPTION                                                                                \
    {                                                                                              \
        "-C", "DIR", "the site's folder (default: the current one)"                                \
    }

extern const Command actions_command;
extern const Command build_command;
extern const Command cards_command;
extern const Command check_command;
extern const Command format_command;
extern const Command generate_command;
extern const Command init_command;
extern const Command parse_command;
extern const Command query_command;
extern const Command serve_command;
extern const Command volume_command;

bool command_has(const Invocation *call, const char *option);

/* Empty if the option was not given. */
Str command_value(const Invocation *call, const char *option);

/* Each leaves the result alone if the option was not given, and returns false after reporting a
 * bad value as misuse. `choices` is separated by '|', and gives the index of the one named. */
bool command_int(Invocation *call, const char *option, int least, int most, int *number);
bool command_choice(Invocation *call, const char *option, const char *choices, int *index);

/* Reports bad usage, and returns STATUS_USAGE. */
Status command_misuse(Invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Text from the command line as a source called `label`, so that messages can point into it.
 * NULL after an error if it is not UTF-8. */
const Source *command_source(Invocation *call, const char *label, Str text);

/* Opens and loads the site that -C names, with every record in view. NULL after an error. */
Site *command_site(Invocation *call);

/* The same, but says what becomes of secret passages and fields. */
Site *command_site_showing(Invocation *call, SecretsMode passages);

/* Parses a query from the command line. NULL after an error. */
const Query *command_query(Invocation *call, const Site *site, Str text);

/* Writes a result to standard output, or reports why it could not. */
void command_print(Invocation *call, Str bytes);

/* Whether messages go to a terminal that can show colour and progress. */
bool command_on_terminal(void);

/* Prints the messages so far to standard error, and forgets them. Returns whether any was an
 * error. For commands that run on. */
bool command_flush(Invocation *call);
