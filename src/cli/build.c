/* spellpress build: builds the site. */
#include "cli/building.h"

static Status run(Invocation *call)
{
    BuildOptions options;
    if (!building_options(call, &options)) {
        return STATUS_USAGE;
    }
    return building_run(call, &options, NULL) ? STATUS_OK : STATUS_FAILED;
}

const Command build_command = {
    .name = "build",
    .operands = "",
    .summary = "Make the website, search index, PDFs, decks and books that have changed",
    .options = OPTIONS(
        SITE_OPTION, OUT_OPTION, {"--only", "KINDS", "make only some of html,index,pdf,cards,book"},
        THREADS_OPTION, PUBLISH_OPTION, SECRETS_OPTION,
        {"--explain", NULL, "say why each file was written or removed"}, STRICT_OPTION),
    .examples = EXAMPLES("spellpress build", "spellpress build --only html,index --explain",
                         "spellpress build --secrets --out gm-edition"),
    .run = run,
};
