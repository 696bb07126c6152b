/* Pathfinder's closed lists of words: schools, descriptors, components and so on. */
#include "systems/pathfinder/terms.h"

const Choice pf_schools[] = {
    {"abjuration", "abj"},
    {"conjuration", "cnj|con|conj"},
    {"divination", "div"},
    {"enchantment", "enc|ench"},
    {"evocation", "evo|evoc"},
    {"illusion", "ill|illu|illus"},
    {"necromancy", "nec|necr|necro"},
    {"transmutation", "trn|trs|tran|trans"},
    {"universal", "unv|uni|univ|universalist"},
    {0},
};

const Choice pf_subschools[] = {
    {"calling", NULL},
    {"charm", NULL},
    {"compulsion", NULL},
    {"creation", NULL},
    {"figment", NULL},
    {"glamer", "glamour|glamor"},
    {"haunted", NULL},
    {"healing", NULL},
    {"pattern", NULL},
    {"phantasm", NULL},
    {"polymorph", NULL},
    {"scrying", "scry"},
    {"shadow", NULL},
    {"summoning", NULL},
    {"teleportation", "teleporation"},
    {0},
};

const Choice pf_descriptors[] = {
    {"acid", NULL},
    {"air", NULL},
    {"chaotic", "chaos"},
    {"cold", NULL},
    {"curse", NULL},
    {"darkness", NULL},
    {"death", NULL},
    {"disease", NULL},
    {"draconic", NULL},
    {"earth", NULL},
    {"electricity", "elec"},
    {"emotion", NULL},
    {"evil", NULL},
    {"fear", NULL},
    {"fire", NULL},
    {"force", NULL},
    {"good", NULL},
    {"language-dependent", "language dependent|lang"},
    {"lawful", "law"},
    {"light", NULL},
    {"meditative", NULL},
    {"mind-affecting", "mind affecting|mind"},
    {"pain", NULL},
    {"poison", NULL},
    {"ruse", NULL},
    {"shadow", NULL},
    {"sonic", NULL},
    {"water", NULL},
    {0},
};

const Choice pf_components[] = {
    {"verbal", NULL}, {"somatic", NULL},      {"material", NULL},
    {"focus", NULL},  {"divine focus", NULL}, {0},
};

const char *const pf_component_letters[] = {"V", "S", "M", "F", "DF"};

const Choice pf_casting_times[] = {
    {"standard", "standard action"},
    {"immediate", "immediate action"},
    {"swift", "swift action"},
    {"free", "free action"},
    {"move", "move action"},
    {"full round", "full-round"},
    {"minutes", "minute"},
    {"hours", "hour"},
    {0},
};

const Choice pf_ranges[] = {
    {"personal", "self"}, {"touch", NULL}, {"close", "short"},
    {"medium", NULL},     {"long", NULL},  {0},
};

const Choice pf_shapes[] = {
    {"burst", NULL},
    {"emanation", NULL},
    {"spread", NULL},
    {"cone", NULL},
    {"line", NULL},
    {"cylinder", NULL},
    {0},
};

const Choice pf_durations[] = {
    {"instantaneous", "instant"},
    {"rounds", "round"},
    {"minutes", "minute"},
    {"hours", "hour"},
    {"days", "day"},
    {"permanent", NULL},
    {"concentration", NULL},
    {0},
};

const Choice pf_saves[] = {
    {"fort", "fortitude"},
    {"fort negates", "fort negate|fortitude negate|fortitude negates"},
    {"fort half", "fortitude half"},
    {"fort partial", "fortitude partial"},
    {"fort disbelief", "fortitude disbelief"},
    {"reflex", "ref"},
    {"reflex negates", "reflex negate|ref negate|ref negates"},
    {"reflex half", "ref half"},
    {"reflex partial", "ref partial"},
    {"reflex disbelief", NULL},
    {"will", NULL},
    {"will negates", "will negate"},
    {"will half", NULL},
    {"will partial", NULL},
    {"will disbelief", "will disbelieve"},
    {0},
};

const Choice pf_resistances[] = {
    {"yes", NULL}, {"no", "none"}, {"harmless", NULL}, {"object", NULL}, {0},
};

const Choice pf_source_groups[] = {
    {"core", NULL},     {"apg", NULL}, {"ultimates", "ultimate"}, {"arg", NULL}, {"acg", NULL},
    {"the rest", NULL}, {0},
};
