/* The names of skills, talents and traits. */
#include "systems/inq/fields/glossary.h"

static const char *const names[] = {
    [LIST_SKILLS] =
        "Acrobatics|Athletics|Awareness|Barter|Blather|Carouse|Charm|Chem-Use|Ciphers|Climb|"
        "Command|Commerce|Common Lore|Concealment|Contortionist|Deceive|Demolition|Demolitions|"
        "Disguise|Dodge|Drive|Evaluate|Forbidden Lore|Gamble|Inquiry|Interrogation|Intimidate|"
        "Invocation|Linguistics|Lip Reading|Literacy|Logic|Medicae|Navigate|Navigation|Operate|"
        "Parry|Performer|Pilot|Psyniscience|Scholastic Lore|Scrutiny|Search|Secret Tongue|"
        "Security|Shadowing|Silent Move|Sleight of Hand|Speak Language|Stealth|Survival|Swim|"
        "Tactics|Tech-Use|Tracking|Trade|Wrangling",
    [LIST_TALENTS] =
        "Air of Authority|Ambidextrous|Armour of Contempt|Assassin Strike|"
        "Astartes Weapon Training|Basic Weapon Training|Battle Rage|Berserk Charge|"
        "Binary Chatter|Blademaster|Blind Fighting|Bolter Drill|Bulging Biceps|Catfall|"
        "Combat Master|Counter-Attack|Crack Shot|Crippling Strike|Crushing Blow|Deadeye Shot|"
        "Deflect Shot|Die Hard|Disarm|Disturbing Voice|Double Team|Dual Shot|Dual Strike|"
        "Exotic Weapon Training|Fearless|Frenzy|Furious Assault|Gunslinger|Hammer Blow|"
        "Hard Target|Hardy|Hatred|Heavy Weapon Training|Heightened Senses|Hip Shooting|"
        "Into the Jaws of Hell|Iron Discipline|Iron Jaw|Jaded|Killing Strike|Leap Up|"
        "Light Sleeper|Lightning Attack|Lightning Reflexes|Marksman|Master Orator|"
        "Mechadendrite Use|Meditation|Melee Weapon Training|Mighty Shot|Nerves of Steel|Paranoia|"
        "Peer|Pistol Training|Pistol Weapon Training|Precise Blow|Preternatural Speed|Psy Rating|"
        "Quick Draw|Rapid Reaction|Rapid Reload|Resistance|Sharpshooter|Sound Constitution|"
        "Sprint|Step Aside|Street Fighting|Strong Minded|Sure Strike|Swift Attack|Takedown|"
        "Talented|Total Recall|True Grit|Two-Weapon Wielder|Unarmed Master|Unarmed Warrior|"
        "Unshakeable Faith|Wall of Steel|Warp Sense|Weapon Training",
    [LIST_TRAITS] =
        "Amorphous|Amphibious|Armour Plating|Auto-Stabilised|Bestial|Blind|Brutal Charge|"
        "Burrower|Crawler|Daemonic|Dark Sight|Deadly Natural Weapons|Fear|Flyer|From Beyond|"
        "Horde|Hoverer|Improved Natural Weapons|Incorporeal|Machine|Mechanicus Implants|"
        "Multiple Arms|Natural Armor|Natural Armour|Natural Weapon|Natural Weapons|Phase|"
        "Possession|Psyker|Quadruped|Regeneration|Size|Sonar Sense|Soul-Bound|Strange Physiology|"
        "Stuff of Nightmares|Sturdy|The Stuff of Nightmares|Touched by the Fates|Toxic|Undying|"
        "Unnatural Agility|Unnatural Fellowship|Unnatural Intelligence|Unnatural Perception|"
        "Unnatural Senses|Unnatural Speed|Unnatural Strength|Unnatural Toughness|"
        "Unnatural Willpower|Warp Instability|Warp Weapon|Warp Weapons",
};

static bool is_gap(char c)
{
    return c == ' ' || c == '-';
}

size_t inq_glossary_spelt(Str text, Str name)
{
    size_t at = 0;
    for (size_t i = 0; i < name.len; i++) {
        if (is_gap(name.data[i])) {
            continue;
        }
        while (at && at < text.len && is_gap(text.data[at])) {
            at++;
        }
        if (at == text.len || ascii_lower(text.data[at]) != ascii_lower(name.data[i])) {
            return 0;
        }
        at++;
    }
    return at < text.len && ascii_is_alpha(text.data[at]) ? 0 : at;
}

InqGlossaryTerm inq_glossary_find(Str text)
{
    InqGlossaryTerm longest = {0};
    for (InqListKind list = 0; list < COUNT_OF(names); list++) {
        Str rest = str_from(names[list]);
        Str name;
        while (str_next(&rest, '|', &name)) {
            size_t length = inq_glossary_spelt(text, name);
            if (length > longest.length) {
                longest = (InqGlossaryTerm){length, list};
            }
        }
    }
    return longest;
}
