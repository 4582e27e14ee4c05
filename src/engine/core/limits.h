/* The capacities of a world and the limits on files, in one place. Input past a limit is refused
 * with a message that gives the number. When a list fills up during play, further items are
 * refused. docs/limits.md has the details. */
#pragma once

enum {
    /* The world */
    MAX_PLAYERS = 8,
    MAX_SPAWNED_ENTITIES = 256, /* alive at once, on top of those that the level places */
    MAX_PROJECTILES = 16384,    /* unless a world asks for another number */
    MAX_BALLS = 64,             /* how many of the projectiles may be rigid bodies */
    MAX_SHOT_KINDS = 64,
    MAX_PIERCE = 8, /* targets that one shot may pass through */
    MAX_SWING_TARGETS = 16,
    MAX_CHECK_INTERVAL = 32, /* the most ticks between two collision tests of a shot */
    MAX_PARTS = 64,          /* entities that one object places, such as a bridge's planks */
    MAX_JOINTS = 1024,
    MAX_CONTACTS = 16384, /* between loose bodies and anything, at one time */
    MAX_EVENTS_PER_TICK = 256,
    MAX_TICKS = 1000000000, /* 192 days at 60 Hz; keeps the difference of two ticks in an int */
    ENTITY_STATE_BYTES = 2048,
    TUNING_BYTES = 4096,
    MAX_TUNING_KEYS = 384,
    KIND_BYTES = 272,
    KIND_NAME_BYTES = 24,
    MAX_KIND_KEYS = 40,
    MAX_UPGRADES = 64,
    MAX_UPGRADE_CHANGES = 384,
    UPGRADE_LIST_BYTES = 480, /* for the names of all upgrades, with ", " between */

    GAME_SETTINGS_BYTES = 256,
    LASTING_BYTES = 2048,         /* the game's struct of lasting state */
    MAX_LASTING_ENTRIES = 200000, /* in a save or a replay */

    /* Levels */
    MAX_FILE_BYTES = 128 * 1024 * 1024,
    MAX_TILE_COORDINATE = 32768,           /* tiles, either way from the origin */
    MAX_LAYER_TILES = 8192 * 4096,         /* width times height of one layer */
    MAX_LEVEL_TILES = 4 * MAX_LAYER_TILES, /* all layers together */
    MAX_TILE_SIZE = 8192,
    MAX_COORDINATE = 100000000, /* pixels, either way from the origin */
    MAX_GROUP_DEPTH = 100,
    MAX_ELEMENTS = 1000000, /* elements and attributes in one file; a layer's tiles do not count */
    MAX_OBJECTS = 100000,
    MAX_POLYGON_POINTS = 4096,
    MAX_CORNERS = 140000000, /* of collision shapes, before merging: a whole layer of boxes */
    MAX_CONVEX_POINTS = 32,  /* larger convex shapes are cut into pieces of this many */
    MAX_SURFACES = 255,      /* in one level, counting each different set of settings */
    MAX_DIALOGUE_BYTES = 1024 * 1024,
    MAX_CHOICES = 6,                           /* on one page of a dialogue */
    MAX_LDTK_OUTLINE_BYTES = 32 * 1024 * 1024, /* of a project, but for its levels' layers */
    MAX_LDTK_LEVEL_VALUES = 2700000,
    MAX_LDTK_LAYERS = 4096,     /* in a level, with one for each IntGrid value and depth of tiles */
    MAX_LDTK_CHUNKS = 65536,    /* of cells, in all of those */
    MAX_LDTK_PICTURES = 200000, /* off the grid, in a level */

    MAX_WORLD_MAPS = 10000,
    MAX_WORLD_PATTERNS = 64,
    MAX_NEIGHBOURS = 64, /* maps that touch one map of a world */

    /* The dungeon. A block is 8 tiles. */
    MAX_WING_ROOMS = 2000,
    MAX_WING_REACH = 4000, /* blocks, either way from the start; within MAX_TILE_COORDINATE */
    MAX_ROOM_BLOCKS = 8,   /* to a side */
    MAX_HALLWAY_BLOCKS = 8,
    MAX_ROOM_ID = 65535,
    MAX_ROOM_OBJECT_ID = 9999,
    MAX_PIECE_OBJECTS = 32, /* in one block of a hallway */
    MAX_WING_TILESETS = 1023,
    MAX_WING_TILESET_TILES = 1 << 18,

    /* Pictures */
    MAX_IMAGE_PIXELS = 8192 * 8192,
    MAX_IMAGE_SIDE = 16384, /* the largest texture that common graphics cards take */
    MAX_RENDER_PIXELS = 16384 * 16384,

    MAX_SHEET_BYTES = 16 * 1024 * 1024,
    MAX_SHEET_FRAMES = 32768,
    MAX_ASEPRITE_BYTES = 32 * 1024 * 1024,
    MAX_ASEPRITE_LAYERS = 4096,  /* and as many tilesets */
    MAX_ASEPRITE_PARTS = 100000, /* cels, tags, slices and keys; and as many groups to draw */
    MAX_ASEPRITE_UNPACKED_BYTES = 128 * 1024 * 1024,
    MAX_ASEPRITE_DRAWN_PIXELS = 4 * MAX_IMAGE_PIXELS, /* over all layers and frames */
    MAX_DRAW_ITEMS = 8192,
    MAX_DRAW_TEXT_BYTES = 65536, /* copied by draw_keep in one frame */
    MAX_CUES = 1024,             /* sections of assets/effects.ini */

    /* Languages */
    MAX_LANGUAGES = 64,
    LANGUAGE_CODE_BYTES = 16,
    MAX_PO_BYTES = 16 * 1024 * 1024,
    MAX_PLURAL_FORMS = 6,
    MIN_FONT_SIZE = 4, /* pixels, of a TrueType or OpenType font */
    MAX_FONT_SIZE = 128,

    /* Replays */
    MAX_WATCHED_TICKS = 4000000, /* of a replay that is watched or raced, and so kept in memory */
    MAX_WATCHED_MEGABYTES = 1024,
    MAX_RECIPE_BYTES = 1024 * 1024, /* a `dungeon` line and its `layout` lines */
    MAX_DUMP_VALUES = 4000000,

    /* Online */
    MAX_PEERS = 32,           /* connections; only those with the code get one */
    MAX_MESSAGE_BYTES = 1150, /* except the handshake; a longer one would be split into fragments */
    MAX_LEVEL_HANDSHAKE_BYTES = 128 * 1024,
    MAX_MESSAGES_PER_SECOND = 1000, /* from one client */
    MAX_CODE_BYTES = 64,
    MAX_GHOSTS = 1024, /* how many of one player's latest shots are remembered */

    /* Typed files and messages */
    MAX_LINE_BYTES = 1024, /* not counting a comment */
    MAX_PATH_BYTES = 4096,
    MAX_PROBLEMS = 1000, /* errors that are kept; further ones are only counted */
};
