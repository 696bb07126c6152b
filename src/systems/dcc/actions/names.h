/* The conditions and damage types, which both the parser and queries know. */
#pragma once

/* X(name, adjectives, verbs, nouns), each list separated by '|'. The name is an adjective too. */
#define CONDITIONS(X)                                                                              \
    X("blinded", "blind", "blind|blinds|blinding", "blindness")                                    \
    X("bound", "", "", "")                                                                         \
    X("charmed", "", "charms|charming", "")                                                        \
    X("confused", "", "confuse|confuses|confusing", "confusion")                                   \
    X("cursed", "", "curses|cursing", "")                                                          \
    X("dazed", "", "daze|dazes|dazing", "")                                                        \
    X("deafened", "deaf", "deafen|deafens|deafening", "deafness")                                  \
    X("entangled", "", "entangle|entangles|entangling", "")                                        \
    X("exhausted", "", "exhausts|exhausting", "exhaustion")                                        \
    X("frightened", "afraid|terrified", "frighten|frightens|frightening", "fear|terror")           \
    X("grappled", "", "grapples", "")                                                              \
    X("helpless", "", "", "")                                                                      \
    X("incorporeal", "", "", "")                                                                   \
    X("intoxicated", "drunk", "intoxicates|intoxicating", "intoxication|drunkenness")              \
    X("invisible", "", "", "invisibility")                                                         \
    X("kneeling", "", "", "")                                                                      \
    X("nauseated", "nauseous", "nauseate|nauseates|nauseating", "nausea")                          \
    X("paralyzed", "paralysed", "paralyze|paralyzes|paralyzing|paralyses", "paralysis")            \
    X("petrified", "", "petrify|petrifies|petrifying", "petrification")                            \
    X("poisoned", "", "poisons|poisoning", "")                                                     \
    X("prone", "", "", "")                                                                         \
    X("restrained", "", "restrains|restraining", "")                                               \
    X("sickened", "", "sicken|sickens|sickening", "")                                              \
    X("sitting", "", "", "")                                                                       \
    X("sleeping", "asleep", "", "sleep|slumber")                                                   \
    X("slowed", "", "slows|slowing", "")                                                           \
    X("squeezing", "", "", "")                                                                     \
    X("stunned", "", "stun|stuns|stunning", "")                                                    \
    X("turned", "", "", "")                                                                        \
    X("unconscious", "", "", "unconsciousness")

/* X(name, other spellings). */
#define DAMAGE_TYPES(X)                                                                            \
    X("acid", "acidic")                                                                            \
    X("adamantine", "")                                                                            \
    X("arcane", "")                                                                                \
    X("bludgeoning", "")                                                                           \
    X("cold", "frost")                                                                             \
    X("cold iron", "")                                                                             \
    X("divine", "")                                                                                \
    X("electrical", "electricity|electric")                                                        \
    X("fire", "flame")                                                                             \
    X("force", "")                                                                                 \
    X("lightning", "")                                                                             \
    X("magic", "magical")                                                                          \
    X("necrotic", "")                                                                              \
    X("nonlethal", "non-lethal|subdual")                                                           \
    X("piercing", "")                                                                              \
    X("poison", "")                                                                                \
    X("psychic", "")                                                                               \
    X("radiant", "")                                                                               \
    X("silver", "")                                                                                \
    X("slashing", "")                                                                              \
    X("sonic", "")                                                                                 \
    X("thunder", "")
