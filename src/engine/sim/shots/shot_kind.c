#include "sim/shots/shot_kind.h"

_Static_assert(sizeof(ShotKind) <= KIND_BYTES, "raise KIND_BYTES");

static const char *const DETECTION_NAMES[] = {"ray", "box", "distance", "body", "hitscan", NULL};

static const char *const AUTHORITY_NAMES[] = {"client_origin", "client_sided", "server_sided",
                                              NULL};

static const Field FIELDS[] = {
    {FIELD(ShotKind, detect), .initial = "ray", .choices = DETECTION_NAMES,
     .meaning = "How it finds what it hits"},
    {FIELD(ShotKind, check_every), SETTING("1", 1, MAX_CHECK_INTERVAL, "ticks"),
     .meaning = "How often it is tested; a hit is never missed, but may be found this late"},
    {FIELD(ShotKind, radius), SETTING("2", 0.5, 1024, "px"),
     .meaning = "Of a box or a body; for distance, how near it must come"},
    {FIELD(ShotKind, speed), SETTING("360", 0, 100000, "px/s"), .meaning = "At launch"},
    {FIELD(ShotKind, acceleration), SETTING("0", -100000, 100000, "px/s^2"),
     .meaning = "Along the way that it was fired"},
    {FIELD(ShotKind, drop), SETTING("0", -100000, 100000, "px/s^2"),
     .meaning = "Its own gravity; a body falls by world.gravity instead"},
    {FIELD(ShotKind, lifetime), SETTING("1", 0.01, 60, "s"),
     .meaning = "How long it flies, at most; a hitscan's range is its speed times this"},
    {FIELD(ShotKind, turn_rate), SETTING("0", 0, 3600, "degrees/s"),
     .meaning = "Above 0, it homes on the nearest character that it can hit"},
    {FIELD(ShotKind, seek_range), SETTING("160", 0, 10000, "px"),
     .meaning = "How far a homing shot looks"},
    {FIELD(ShotKind, bounce), SETTING("0.5", 0, 1, ""),
     .meaning = "The part of its speed that a body keeps in a bounce"},
    {FIELD(ShotKind, bounces), SETTING("3", 0, 1000, ""),
     .meaning = "A body ends at the first bounce after this many"},
    {FIELD(ShotKind, damage), SETTING("1", 0, 1000000, ""), .meaning = "The health that it takes"},
    {FIELD(ShotKind, pierce), SETTING("0", 0, MAX_PIERCE, ""),
     .meaning = "How many characters it passes through, hitting each once"},
    {FIELD(ShotKind, knockback), SETTING("1", 0, 1000, ""),
     .meaning = "Its power: how many times knockback.distance it throws a character"},
    {FIELD(ShotKind, impulse), SETTING("110", 0, 100000, "px/s"),
     .meaning = "The speed that it gives a loose body of mass 1"},
    {FIELD(ShotKind, splash), SETTING("0", 0, 10000, "px"),
     .meaning = "Above 0, it bursts where it ends, and hits all in sight within this"},
    {FIELD(ShotKind, count), SETTING("1", 1, 1000, ""), .meaning = "Shots fired at once"},
    {FIELD(ShotKind, spread), SETTING("0", 0, 360, "degrees"),
     .meaning = "From the first of those to the last; 360 is an even ring"},
    {FIELD(ShotKind, jitter), SETTING("0", 0, 180, "degrees"),
     .meaning = "Each is turned at random by up to this, either way"},
    {FIELD(ShotKind, interval), SETTING("0.2", 0, 60, "s"),
     .meaning = "The fire rate: the time from one firing to the next"},
    {FIELD(ShotKind, ammo), SETTING("20", 1, 1000000, ""), .meaning = "Firings in a pick-up"},
    {FIELD(ShotKind, network), .initial = "client_origin", .choices = AUTHORITY_NAMES,
     .meaning = "Who makes it online; one that homes or bounces is always server_sided"},
    {FIELD(ShotKind, important), .initial = "false",
     .meaning = "Online, the server tells everyone where it stopped"},
    {FIELD(ShotKind, show_every), SETTING("1", 1, 100, ""),
     .meaning = "Online, its owner's team see only one in this many"},

    {FIELD(ShotKind, sprite), .initial = "", .flags = FIELD_COSMETIC,
     .meaning = "Its tag in the sheet of shots, if that is not its own name"},
    {FIELD(ShotKind, points_ahead), .initial = "false", .flags = FIELD_COSMETIC,
     .meaning = "The sprite is turned the way that it flies"},
    {0},
};

const KindRules SHOT_KINDS = {"shot", FIELDS};
