/* Upgrades: named changes to the tuning, which a player finds in the course of a game. They are the
 * sections of assets/upgrades.ini, and need no C. docs/upgrades.md is the manual.
 *
 *     [upgrade.spring_heels]
 *     title = Spring Heels
 *     air_jump.count = +1
 *     jump.height = *1.1
 *
 * A world keeps the tuning that it was given, and plays by that with the found upgrades laid over
 * it; see sim/upgrading.h. */
#pragma once

#include "content/tuning/tuning.h"

/* The sprite sheet with a tag for each upgrade's icon, and the tag for one that has none. */
#define UPGRADE_SHEET "upgrade"
#define UNKNOWN_UPGRADE_CLIP "unknown"

#define UPGRADES_FILE "upgrades.ini"

typedef struct Upgrade {
    char name[KIND_NAME_BYTES], title[48], text[160];
    int price;
    int line; /* of its first key, for messages */
} Upgrade;

/* Changes are made in this order, so the order in which upgrades are found does not matter. */
typedef enum { CHANGE_SET, CHANGE_ADD, CHANGE_MULTIPLY } ChangeKind;

typedef struct UpgradeChange {
    int upgrade; /* its index */
    ChangeKind kind;
    char key[64], value[KIND_NAME_BYTES];
} UpgradeChange;

typedef struct Upgrades {
    int count, change_count;
    Upgrade items[MAX_UPGRADES];
    UpgradeChange changes[MAX_UPGRADE_CHANGES];
} Upgrades;

/* Reads the file at `path`, whose keys must be those of `tuning`. Reports every bad line, and
 * returns false if there was one. `checks_orders` also tries the rules between keys, which takes
 * longer. */
bool upgrades_read(Upgrades *upgrades, const char *path, const TuningRules *rules,
                   const Tuning *tuning, bool checks_orders, Problems *problems);

/* A hash of all that they do to play; 0 if there are none. */
uint64_t upgrades_hash(const Upgrades *upgrades);

/* The upgrade with this index, or NULL after the last. */
const Upgrade *tuning_upgrade(const Tuning *tuning, int index);

/* The upgrade with this name, or NULL. */
const Upgrade *tuning_upgrade_named(const Tuning *tuning, const char *name);

/* Reports a name in a list, such as "spring_heels, glider", that is no upgrade. */
bool tuning_check_upgrades(const Tuning *tuning, const char *list, FileLocation location,
                           Problems *problems);

/* Makes the changes of the upgrades that either list names. A number is held to its key's range. */
void tuning_apply_upgrades(Tuning *tuning, const TuningRules *rules, const char *list,
                           const char *other_list);
