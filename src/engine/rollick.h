/* Rollick: everything that a game's code may call.
 *
 * Positions are in the map's pixels, and y points down. Times are in seconds, or in ticks where the
 * name says so. A Vec2 that places a body is the middle of its feet.
 *
 *   1. Starting              5. Shots and hits       9. Screens
 *   2. The world             6. Events              10. Menus
 *   3. Entities              7. Drawing the world   11. Playing a level, and records
 *   4. Queries and bodies    8. Levels              12. Drawing on the screen
 *
 * The headers just below hold the structs that you fill in, and small helpers. Each explains itself
 * in its opening lines. Any other header of the engine may change between releases. */
#pragma once

#include "config.h" /* GAME_TITLE, SCREEN_WIDTH and SCREEN_HEIGHT, from meson.build */

/* Values */
#include "core/arena.h"     /* Arena and LIST: memory that is freed all at once */
#include "core/ease.h"      /* easing curves */
#include "core/field.h"     /* Field: a struct's members, described once */
#include "core/hash.h"      /* hashes that are the same on every machine */
#include "core/maths.h"     /* sine and cosine that are the same on every machine; clamp, lesser */
#include "core/message.h"   /* N_: marks a string for translators */
#include "core/problems.h"  /* Problems: errors and warnings, with a file and a line */
#include "core/random.h"    /* seeded random numbers */
#include "core/text.h"      /* ShortText, text_format, and reading typed names and numbers */
#include "core/timer.h"     /* Clock and Timer */
#include "core/transform.h" /* Transform */
#include "core/vec.h"       /* Vec2 and Box */

/* Movement, asked for in a designer's units */
#include "motion/dash.h"
#include "motion/jump.h"
#include "motion/knockback.h"
#include "motion/run.h"

/* The simulation */
#include "content/tuning/upgrades.h" /* Upgrade */
#include "physics/body.h"            /* Body, Contacts and Joint */
#include "physics/ledge.h"           /* Ledge, and headroom */
#include "physics/surface_type.h"    /* SurfaceType: ice, water, ladders and your own */
#include "sim/conversation.h"        /* Conversation: a place in a dialogue */
#include "sim/drawing/animator.h"    /* AnimatorTable: which clip to play, by state and facing */
#include "sim/drawing/draw_list.h"   /* DrawItem */
#include "sim/entity.h"              /* Entity and EntityType */
#include "sim/facing.h"              /* Facing: one of eight directions */
#include "sim/game.h"                /* Game: the entity types, buttons and tuning */
#include "sim/measurement.h"         /* what the `measure` command prints */
#include "sim/queries.h"             /* RayHit and Query */
#include "sim/reach.h"               /* how far and how high the moves reach */
#include "sim/shots/melee.h"         /* Melee: a melee attack */
#include "sim/test_course.h"         /* a bare level on which to measure moves */
#include "sim/track.h"               /* Track: moves an entity along a path from Tiled */

/* The window */
#include "app/game_app.h"       /* GameApp: what a game hands to the engine */
#include "platform/theme.h"     /* Theme: colours, font and camera */
#include "saves/level_record.h" /* LevelRecord */
#include "shell/screen.h"       /* Screen, Menu and MenuItem */

/* ---- 1. Starting ---- */

/* Runs the command that the arguments name, by default `play`. Returns the exit status. */
int rollick_main(const GameApp *game_app, int argc, char **argv);

/* ---- 2. The world ----
 *
 * Sections 2 to 8 are for the simulation: an entity's callbacks and the player's moves. A tick must
 * depend on nothing but the world and the input, so use no globals, clock or files there. */

/* The tick that is being run, and the tick rate. */
static inline Clock world_clock(const World *world);

/* The player in this slot, from 0 to MAX_PLAYERS - 1, or NULL if nobody is playing in it. */
static inline Entity *world_player(const World *world, int slot);

/* A bit for each slot that has a player. */
unsigned world_players(const World *world);

/* The buttons that this player holds, and those that were newly pressed in this tick. */
Controls world_controls(const World *world, const Entity *player);

/* The button with this bit number, or NULL after the last. */
const Button *game_button(const Game *game, int bit);

/* The bit number of the button with this name, or -1. `game` is world->game. */
int game_button_named(const Game *game, const char *name);

/* The entity that a handle names, or NULL once it has gone. */
static inline Entity *world_entity(const World *world, Handle handle);

/* The entity that the Tiled object with this id placed, even if it has gone; NULL if none. */
Entity *world_placed(const World *world, int object_id);

/* Whether the object with this id is on, as a door that is wired to it would ask. That is what its
 * type's `is_on` says; for a type that has none, such as an enemy, it is whether it has gone. */
bool world_signal(const World *world, int object_id);

/* The entity type that has this class in Tiled, or NULL. */
const EntityType *game_type_of(const Game *game, const char *class);

/* Makes an entity, which first thinks in the next tick. NULL if too many have been spawned. */
Entity *world_spawn(World *world, const EntityType *type, Vec2 feet);

/* Completes the level. The `next` property of `exit` names the level that follows. */
void world_complete(World *world, const Entity *exit);

/* The game's struct of lasting state, which Game.lasting_fields describes. It goes with the players
 * from room to room and from level to level, and into saves. */
static inline void *world_lasting(const World *world);

/* Whether the players have the upgrade with this name. */
bool world_has_upgrade(const World *world, const char *name);

/* The upgrade of assets/upgrades.ini with this index, or NULL after the last. `tuning` is
 * &world->tuning. */
const Upgrade *tuning_upgrade(const Tuning *tuning, int index);

/* The upgrade with this name, or NULL. */
const Upgrade *tuning_upgrade_named(const Tuning *tuning, const char *name);

/* After this tick, takes all the players to the level that the passage's `to` property names, and
 * there to the object that its `at` names. */
void world_go_through(World *world, const Entity *passage, const Entity *player);

/* After this tick, saves the game. It will go on from this entity, which the level must have
 * placed. Emits EVENT_SAVED. */
void world_save(World *world, const Entity *save_point);

/* Call it when a dead player is about to respawn. Returns true if all the players are to go back
 * instead, by `world.on_death`, after this tick. */
bool world_retry(World *world);

/* ---- 3. Entities ---- */

/* Its type, which can be compared with the address of one, such as &WALKER_TYPE. */
static inline const EntityType *entity_type(const World *world, const Entity *entity);

/* Removes it at the end of this tick. */
static inline void entity_remove(Entity *entity);

/* The Tiled object that placed it, or NULL if it was spawned. */
static inline const Object *entity_object(const World *world, const Entity *entity);

/* The value of one of its type's `texts`; "" if the level does not give it. */
const char *entity_text(const World *world, const Entity *entity, const char *name);

/* For a type with `count_parts`: which of its object's parts this entity is, from 0. */
static inline int entity_part(const World *world, const Entity *entity);

/* Moves a character somewhere else: at rest, out of any wall, and onto the ground if it is near. */
void entity_place(World *world, Entity *entity, Vec2 feet);

/* Puts an entity that the level placed back as it began, even if it has gone. Placed joints that it
 * had, or was, hold again. Call it in `react`. */
void entity_restore(World *world, Entity *entity);

/* Keeps it awake from now on, even when no player is near the zone that it was placed in. */
void entity_leave_zone(World *world, Entity *entity);

/* Whether a character has met a hazard, been crushed, or fallen out of the level. */
bool entity_is_lost(const World *world, const Entity *entity);

/* Whether a loose body is so far below the map that it will not come back. The engine then removes
 * it, unless its type has a `react`, which should ask this. */
bool entity_has_fallen_out(const World *world, const Entity *entity);

/* Whether a player is waiting to respawn. A game says so by setting its body's kind to BODY_NONE.
 */
static inline bool player_is_dead(const Entity *player);

/* The nearest living player within `range` of a point, or NULL. */
Entity *player_nearest(const World *world, Vec2 point, double range);

/* ---- 4. Queries and bodies ---- */

/* Finds the first wall, floor, platform or loose body on the line from `from` to `to`. A one-way
 * floor counts only from above. Returns false if there is none. */
bool world_raycast(const World *world, Vec2 from, Vec2 to, RayHit *hit);

/* The same for awake entities' boxes, whatever their bodies. `ignored` is the entity that is
 * looking. With a `type`, only entities of that type count. Walls do not block it. */
bool world_raycast_entities(const World *world, Vec2 from, Vec2 to, const EntityType *type,
                            const Entity *ignored, RayHit *hit);

/* Lists up to `capacity` awake entities whose boxes overlap `box`, and returns how many. With a
 * `type`, only entities of that type count. */
int world_query(const World *world, Box box, const EntityType *type, Entity **found, int capacity);

/* The same, for what a player's move hits. Online, characters are taken to be where that player saw
 * them, as they are for the player's touches. */
int world_query_as_seen(World *world, const Entity *player, Box box, Entity **found, int capacity);

/* The next entity of a Query, or NULL after the last. Use it to look for something among entities
 * of any type, since a list could fill up with coins first. */
Entity *world_query_next(const World *world, Query *query);

/* The same, as that player saw them. */
Entity *world_query_next_as_seen(World *world, const Entity *player, Query *query);

/* Whether a box overlaps a wall, a solid floor or a solid platform. */
bool world_box_is_blocked(World *world, Box box);

/* Whether `toucher` passed over `entity` in this tick, and not through a wall or a floor. */
bool entity_is_touched(World *world, const Entity *entity, const Entity *toucher);

/* Whether no wall or floor of the level is between the nearest sides of two entities. */
bool entity_can_reach(const World *world, const Entity *from, const Entity *to);

/* The surface that a character stands on, or NULL for plain ground or the air. */
const Surface *world_surface_under(const World *world, const Body *body);

/* A volume of this kind that overlaps a box, or NULL. `bounds`, which may be NULL, is set to the
 * box around all of those. */
const Surface *world_volume(const World *world, Box box, SurfaceKind kind, Box *bounds);

/* The `drive.x` that a character who wants `wanted` gets, on ground that may be slippery. The
 * ground's stopping distance is that of a character who goes at `run_speed`. */
double world_slip(const World *world, const Body *body, double wanted, double run_speed);

/* A surface of this type with no setting changed. */
Surface surface_default(const SurfaceType *type);

/* The functions that take a `scene` are given &world->physics.scene. */

/* Whether no wall or floor of the level itself is on the line between two points. */
bool flight_is_clear(const CollisionWorld *scene, Vec2 from, Vec2 to);

/* When a square of half-width `half` on this path first meets the level: a time from 0 to `span`,
 * or INFINITY. A Flight is an origin, a velocity and an acceleration. */
double flight_meets_level(const Flight *flight, double half, const CollisionWorld *scene,
                          double span);

/* Whether a character would still have safe ground under its front foot `distance` pixels to the
 * right, or to the left if that is negative. */
bool character_has_ground_ahead(CollisionWorld *scene, const Body *body, double distance);

/* The side, -1 or 1, that has a wall within `reach`, trying `first_side` first; or 0. */
int character_wall_beside(CollisionWorld *scene, const Body *body, int first_side, double reach);

/* Moves a character by its `drive` for `dt` and fills in its contacts, as a tick does. Use it on a
 * copy of a body, to look ahead. `scratch` is world->physics.scratch. */
void character_move(CollisionWorld *scene, Body *body, double dt, int *scratch);

/* Whether a character that goes by `move` in the next `ticks` is met by a rising platform. */
bool character_meets_rising_ground(CollisionWorld *scene, const Body *body, Vec2 move, int ticks);

/* Whether a surface with this outward normal is level enough to stand on. */
static inline bool normal_is_ground(Vec2 normal);

/* Whether a convex shape, such as body_solid gives, overlaps a box. */
bool solid_overlaps(const Solid *solid, Box box);

/* Adds a joint between two bodies. `physics` is &world->physics. False if there are too many. */
bool physics_join(Physics *physics, Joint joint);

/* Changes the `speed` of the motors that have this `owner`. */
void physics_set_motor(Physics *physics, int owner, double speed);

/* Whether the body with this id has a joint. */
bool physics_is_jointed(const Physics *physics, int body);

/* Removes every joint on the body with this id. */
void physics_release(Physics *physics, int body);

/* ---- 5. Shots and hits ---- */

/* Fires the kind of shot with this name in assets/shots.ini, with its count and spread. `direction`
 * is a unit vector. Returns the kind, whose `interval` says when to fire again, or NULL if nothing
 * was fired. */
const ShotKind *projectiles_fire(World *world, Entity *owner, const char *kind, Vec2 origin,
                                 Vec2 direction);

/* Removes every shot that this entity has in flight. Call it from `think` or `react`. */
void projectiles_cancel(World *world, const Entity *owner);

/* The index of the kind of shot with this name, or NO_KIND. `tuning` is &world->tuning. */
int tuning_kind_named(const Tuning *tuning, const char *name);

/* The settings of the kind of shot with that index. */
static inline const ShotKind *shot_kind_at(const Tuning *tuning, int kind);

/* Whether it has a `hit`, and is neither intangible nor a dead player. */
static inline bool entity_takes_hits(const World *world, const Entity *entity);

/* Calls the target's `hit`, unless it has gone or is intangible. A Hit has the `target`'s handle,
 * the attacker's in `shot.owner`, a `point`, a unit `direction`, `damage` and `knockback`. */
void hit_apply(World *world, const Hit *hit);

/* ---- 6. Events ---- */

/* Reports that something happened. assets/effects.ini says what is then heard and seen. `name` must
 * be a string literal. */
void world_emit(World *world, const char *name, const Entity *source);

/* The same for what may be weak or strong, such as a bounce. `strength` is from 0 to 1, and may set
 * the sound's pitch and volume. A plain event has a strength of 1. */
void world_emit_strength(World *world, const char *name, const Entity *source, double strength);

/* The same for what may happen very often, and is dropped if the tick's list is half full. Give the
 * Event a name, a `source` and a `position`. */
static inline void world_emit_minor(World *world, Event event);

/* The last tick's first event of this name, such as EVENT_LEVEL_COMPLETE, or NULL. */
const Event *world_event(const World *world, const char *name);

/* ---- 7. Drawing the world: for an entity's `draw`, and the HUD ---- */

/* Adds a sprite, line, box or text to the frame. */
void draw_add(DrawList *list, DrawItem item);

/* An entity's usual sprite, to add as it is or to change first. */
DrawItem draw_sprite_of(const Entity *entity, const World *world, const DrawList *list);

/* Adds a sprite as a row of pieces that fills `size`, from its tags left, middle and right. */
void draw_pieces(DrawList *list, DrawItem sprite, Vec2 size);

/* Copies a text into the list, for an item whose text would not last until the frame is drawn. */
const char *draw_keep(DrawList *list, const char *text);

/* The size of a text as a DRAW_PARAGRAPH of this width: translated, with the player's keys filled
 * in, and wrapped. A `width` of 0 wraps nothing. It depends on the language, so only `draw` may
 * ask. */
Vec2 draw_text_size(const DrawList *list, const char *text, double width);

/* Frames fall between ticks. These three take `blend`, which is list->blend. */

/* Where an entity's feet are in this frame. */
Vec2 draw_position(const Entity *entity, double blend);

/* Where a point on its body is in this frame. `offset` is from the centre, and turns with it. */
Vec2 draw_point_on(const Entity *entity, double blend, Vec2 offset);

/* The seconds from the start of that tick to this frame. */
double draw_seconds_since(const World *world, double blend, int tick);

/* ---- 8. Levels: world->level is the Tiled map, which never changes ---- */

/* The area of the map. */
Box level_bounds(const Level *level);

/* The value of one of the map's own properties, or `otherwise`. */
const char *level_text(const Level *level, const char *name, const char *otherwise);

/* Its `title` property, or else the name of its file. */
ShortText level_title(const Level *level);

/* The object with this Tiled id, or NULL. level->objects lists them all. */
const Object *level_object(const Level *level, int id);

/* The property of this name in a list, such as &level->properties, or NULL. */
const Property *property_find(const Properties *properties, const char *name);

/* An object's property, whether its own, its template's or its class's; or NULL. */
const Property *object_property(const Object *object, const char *name);

/* The upright box around an object. */
Box object_bounds(const Level *level, const Object *object);

/* Where a polygon's or a line's point is on the map. */
Vec2 object_point(const Object *object, int index);

/* Where a character that is placed as this object stands. */
Vec2 object_feet(const Level *level, const Object *object);

/* Leads from an object's own coordinates, such as a polyline's `points`, to the map's. Apply it
 * with transform_point. */
Transform place_object(const Object *object);

/* The `next` property of an exit, or NULL if the object is no exit or has none. */
const Property *game_exit_next(const Game *game, const Object *object);

/* Whether a level has a neighbour or a passage, and so is one room among several. */
bool game_level_leads_on(const Game *game, const Level *level);

/* ---- 9. Screens ----
 *
 * The rest is for screens, which run in the window and outside the simulation. */

/* Puts a screen on top of the stack, and returns its state. */
void *screen_push(Shell *shell, const Screen *screen);

/* Removes the top screen, unless it is the first. */
void screen_pop(Shell *shell);

/* Removes every screen but the first. */
void screen_pop_to_first(Shell *shell);

/* Pops back to a screen if it is on the stack. Otherwise it replaces every screen but the first. */
void screen_go(Shell *shell, const Screen *screen);

/* Covers the window with a wipe, calls `action`, and uncovers it. It is ignored during a wipe. */
void screen_wipe(Shell *shell, void (*action)(Shell *shell));

/* The state of a screen that is on the stack, or NULL if it is not. */
void *screen_state(const Shell *shell, const Screen *screen);

/* The seconds since the top screen came to the top. */
double screen_seconds(const Shell *shell);

/* A Screen.is_animated for a screen that never stands still. */
bool screen_always_animated(const Shell *shell);

/* The engine's menu of settings and controls, with the game's own rows at its end. */
extern const Screen SETTINGS_SCREEN;

/* The three slots of saved games; and the rooms that have been visited, during a level. */
extern const Screen SLOTS_SCREEN, MAP_SCREEN;

/* The block of GameApp.state_size bytes that all screens share. It starts zeroed. */
void *shell_game_state(const Shell *shell);

/* The struct that GameApp.settings describes, with the player's values. */
const void *shell_game_settings(const Shell *shell);

/* GameApp.theme. */
const Theme *shell_theme(const Shell *shell);

/* The list for `fail` and `warn`. Its problems are printed, and an error is shown on the screen. */
Problems *shell_problems(const Shell *shell);

/* Plays assets/sounds/NAME.wav. */
void shell_play_sound(Shell *shell, const char *name);

/* Ends the program after this frame. In a browser it goes back to the first screen. */
void shell_quit(Shell *shell);

/* The full path of a level: beside the file `named_in`, unless that is NULL, or else in
 * assets/levels/. */
Path shell_find_level(const Shell *shell, const char *name, const char *named_in);

/* Reads a level, to look at it without playing it. NULL after an error, which is reported. */
Level *shell_load_level(Shell *shell, const char *path);

/* Reads that level and each room that it leads to, one at a time, and calls `visit` for each. */
void shell_each_room(Shell *shell, const char *path,
                     void (*visit)(void *context, const Level *room), void *context);

/* Frees such a level. */
void level_free(Level *level);

/* The full path of a file, with links followed, so that two paths can be compared. */
Path os_real_path(const char *path);

/* ---- 10. Menus: for a screen's `fill_menu` ---- */

/* Adds a row. */
void menu_add(Menu *menu, MenuItem item);

/* Copies a formatted text into the menu, so that it lasts until the menu has been drawn. */
const char *menu_text(Menu *menu, ShortText text);

/* The index of the selected row. */
int menu_selected(const Shell *shell);

/* Selects a row, as a screen's `enter` may want to. */
void menu_select(Shell *shell, int row);

/* Adds "Continue" and "Saved games", if there is a saved game. Returns whether there is. */
bool menu_add_save_items(const Shell *shell, Menu *menu);

/* Adds the rows of the modules that have one, such as "Online". */
void menu_add_module_items(const Shell *shell, Menu *menu);

/* Adds a row that sets the number of players on this screen, and a footer if one has no device. */
void menu_add_players_item(const Shell *shell, Menu *menu);

/* Sets the footer if a player's pad has been unplugged. */
void menu_warn_of_missing_pad(const Shell *shell, Menu *menu);

/* Fills in a whole pause menu, with "Map" if the level has rooms. `own` is the game's own row,
 * unless it is zeroed. */
void menu_fill_pause(const Shell *shell, Menu *menu, MenuItem own);

/* An `act` that calls the screen's `back`, or pops it if it has none. */
void menu_go_back(Shell *shell, int number, int step);

/* An `act` that wipes to the first screen. */
void menu_go_to_first_screen(Shell *shell, int number, int step);

/* An `act` that calls play_restart. */
void menu_restart_level(Shell *shell, int number, int step);

/* An `act` that calls shell_quit. In a browser, menu_add leaves its row out. */
void menu_quit(Shell *shell, int number, int step);

/* ---- 11. Playing a level, and records ---- */

/* Wipes, starts the level in this file, and shows a new GameApp.level_screen over the first screen.
 * If the level cannot be started, an error is shown and nothing changes. */
void play_go_to_level(Shell *shell, const char *path);

/* Wipes, and goes back by `world.on_restart`. A finished level starts again from its beginning. */
void play_restart(Shell *shell);

/* For the level screen's `update`: runs the ticks that are due, with the players' input, and calls
 * `after_tick`, which may be NULL, after each. Returns true from a second after the level was
 * completed. */
bool play_update(Shell *shell, double seconds, void (*after_tick)(Shell *shell));

/* For its `draw`: the level, the timer, and at first the level's title. */
void play_draw(Shell *shell);

/* For its `draw_backdrop`: the level alone, darkened. */
void play_draw_dimmed(Shell *shell);

/* The world that is being played, or NULL before the first level. A screen must not change it, or a
 * recording would not replay. */
World *play_world(const Shell *shell);

/* The time in the level so far, or the time that it was finished in. */
double play_seconds(const Shell *shell);

/* The path of the level that is being played. If it has rooms, this is the one that it began in. */
const char *play_level_address(const Shell *shell);

/* Whether the level that is being played has more than one room. */
bool play_has_rooms(const Shell *shell);

/* Once the level is complete, the path of the level that its exit names; "" if it names none. */
const char *play_next_level(const Shell *shell);

/* Replaces the level's music with assets/music/NAME.ogg. "" is silence. */
void play_set_music(Shell *shell, const char *name);

/* Whether this run may set a best time: one player, the game's own tuning, and no assist or tool.
 */
bool play_time_counts(const Shell *shell);

/* After the finish, a sentence on how the run compares with the ghost; "" if there was none. */
ShortText play_describe_race(const Shell *shell);

/* What identifies the records of the level that is being played. */
LevelId play_level_id(const Shell *shell);

/* The same for a level from shell_load_level. */
LevelId records_level_id(const Shell *shell, const Level *level);

/* What the player has achieved in a level. The time is the best under today's level and tuning. */
LevelRecord records_get(const Shell *shell, const LevelId *level);

/* Saves a finished run of the level that is being played, keeping the best time and the highest of
 * each count. Returns whether it is a new best time, whose recording becomes the ghost. */
bool records_save(Shell *shell, LevelRecord run);

/* Shows the best run of this level as a ghost, if the player's settings allow it. */
void records_race_best_run(Shell *shell);

/* ---- 12. Drawing on the screen: for a screen's `draw`, in the picture's pixels ---- */

#define SCREEN_CENTRE vec(SCREEN_WIDTH / 2.0, SCREEN_HEIGHT / 2.0)

/* The functions below, and menus, translate each text as a whole. Mark a literal with N_. */

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

/* Draws one line of text. `baseline` is the left, middle or right of its bottom edge. */
void ui_text(Shell *shell, const char *text, Vec2 baseline, Alignment alignment, Colour colour);

/* Draws one line at a multiple of the font's size. */
void ui_large_text(Shell *shell, const char *text, Vec2 centre, int scale, Colour colour);

/* Draws centred lines on a dark panel. {jump} and the like become the player's own keys. */
void ui_caption(Shell *shell, const char *text, Vec2 bottom_centre);

/* Draws left-aligned lines, wrapped to `width`, with {jump} and the like filled in. */
void ui_paragraph(Shell *shell, const char *text, Vec2 top_left, double width, Colour colour);

/* The size of such a paragraph. A `width` of 0 wraps nothing. */
Vec2 ui_text_size(const Shell *shell, const char *text, double width);

/* The width of a text's longest line. */
double ui_text_width(const Shell *shell, const char *text);

/* A text in the player's language, to make it a part of a longer one. Do not keep the result. */
const char *ui_translate(const Shell *shell, const char *text);

/* Translates a text and puts up to six values in it, each an int, a string or a ShortText:
 * ui_format(shell, "Coins {1} / {2}", coins, total). The text needs no N_. */
#define ui_format(shell, ...)                                                                      \
    ui_format_values(shell, TEXT_AND_VALUES(__VA_ARGS__, "", "", "", "", "", "", ""))
ShortText ui_format_values(const Shell *shell, const char *text, const char *const *values);

/* The translated form that suits a count, to hand to ui_format. The two texts need no N_. */
const char *ui_plural(const Shell *shell, const char *singular, const char *plural, int count);

/* Draws a tag of a sheet in assets/sprites/, animated by screen_seconds. */
void ui_sprite(Shell *shell, const char *sheet, const char *clip, Vec2 centre);

/* Draws a sprite that is mirrored, turned or tinted, or has a time of its own. */
void ui_draw_sprite(Shell *shell, DrawItem sprite);

/* Fills a box with a tag that is cut in three each way: its corners stay, and the rest repeats. */
void ui_nine_slice(Shell *shell, const char *sheet, const char *clip, Box box);

/* A menu's key or pad button, on the device that was used last, to make it a part of a text. */
ShortText ui_menu_prompt(const Shell *shell, MenuKey key);

/* Whether the assets have that sheet. */
bool ui_has_sheet(const Shell *shell, const char *sheet);

/* Fills a box. The colour's alpha counts. */
void ui_fill(Shell *shell, Box box, Colour colour);

/* Draws a panel like a menu's. */
void ui_panel(Shell *shell, Box box);

/* Darkens all that has been drawn so far. */
void ui_dim(Shell *shell);

/* A time as "1:02.35". */
ShortText ui_format_time(double seconds);
