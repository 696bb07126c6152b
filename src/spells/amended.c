/* Compares a field with those that house rules changed. */
#include "spells/amended.h"

bool spell_is_amended(const Record *record, const char *key)
{
    for (size_t i = 0; i < record->amended.len; i++) {
        Str amended = record->amended.items[i];
        if (str_is(amended, key) || record->system->superseded(str_from(key), amended)) {
            return true;
        }
    }
    return false;
}
