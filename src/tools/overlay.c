#include "tools/overlay.h"

#include "game/game.h"
#include "platform/outlines.h"
#include "sim/snapshot.h"

static const Colour VELOCITY = {255, 110, 200, 255}, JUMP_PATH = {255, 200, 40, 255},
                    DASH_PATH = {120, 255, 250, 255};
static const double VELOCITY_SECONDS = 0.15, JUMP_SECONDS = 2;

enum { LEFT = 6, TOP = 40, ROW = 10 };

static void draw_velocities(const Canvas *canvas, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const Body *body = &world->awake[i]->body;
        if (world->awake[i]->alive && !vec_is_zero(body->velocity))
            canvas_line(canvas, body_centre(body),
                        vec_along(body_centre(body), body->velocity, VELOCITY_SECONDS), VELOCITY);
    }
}

/* The real tick, of the player alone: the directions stay as they are, and the button is pressed.
 * It ends at a landing, or after `least_seconds` if it is on the ground by then. */
static void draw_prediction(const Canvas *canvas, World *world, const Bitset *player_alone,
                            unsigned button, double least_seconds, Colour colour) {
    const Body *body = &world->entities[0].body;
    Input inputs[MAX_PLAYERS] = {world->state.inputs[0]};
    inputs[0].buttons = (uint16_t)((inputs[0].buttons & ((1U << FIRST_GAME_BUTTON) - 1)) | button);
    Clock clock = world_clock(world);
    for (int tick = 0; tick < clock_ticks(clock, JUMP_SECONDS) && body->kind == BODY_CHARACTER;
         tick++) {
        world_tick(world, inputs, player_alone);
        canvas_fill(canvas, (Box){body->position, vec_add(body->position, vec(1, 1))}, colour);
        if (body->contacts.grounded && tick >= clock_ticks(clock, least_seconds)) break;
    }
    canvas_frame(canvas, body_box(body), colour);
}

static void draw_predictions(const Canvas *canvas, World *world) {
    Arena arena = {0};
    Snapshot now = {0};
    Bitset player_alone = bitset_new(&arena, world->capacity);
    bitset_put(&player_alone, 0, true);
    snapshot_save(&now, world);
    draw_prediction(canvas, world, &player_alone, BUTTON_JUMP, 0, JUMP_PATH);
    snapshot_restore(&now, world);
    draw_prediction(canvas, world, &player_alone, BUTTON_DASH, game_tuning(world)->dash.duration,
                    DASH_PATH);
    snapshot_restore(&now, world);
    snapshot_free(&now);
    arena_free(&arena);
}

static void write_line(const Stage *stage, int *row, Words text) {
    Canvas screen = stage_screen(stage);
    font_draw(&stage->font, &screen, text.text, vec(LEFT, TOP + ROW * (*row)++), PALETTE_TEXT);
}

/* Every phase and count of moves in its table, so that a new move shows up by itself. */
static void describe_player(const Stage *stage, const World *world, const Entity *player,
                            int *row) {
    const EntityType *type = entity_type(world, player);
    const Body *body = &player->body;
    write_line(stage, row,
               words("at %.2f, %.2f%s", body->position.x, body->position.y,
                     body->contacts.grounded ? ", grounded" : ""));
    write_line(stage, row, words("velocity %.1f, %.1f", body->velocity.x, body->velocity.y));
    if (type->animator)
        write_line(
            stage, row,
            words("animator %s", animator_clip_name(&player->animator, type->animator).text));
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        if (walk.leaf.field->choices || walk.leaf.flags & FIELD_MOVES_LEFT)
            write_line(stage, row,
                       words("%s %s", walk.leaf.name, field_text(&walk.leaf, player->state).text));
}

/* The class and the phases of each that thinks. */
static void label_entities(const Stage *stage, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        const EntityType *type = entity_type(world, entity);
        Box box = body_box(&entity->body);
        if (!entity->alive || !type->think || entity->handle.index < MAX_PLAYERS ||
            !box_meets(box, stage->canvas->view))
            continue;
        Words label = words("%s", type->name);
        for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
            if (walk.leaf.field->choices && !walk.leaf.field->initial &&
                !(walk.leaf.flags & FIELD_UNSEEN))
                text_add_item(&label, field_text(&walk.leaf, entity->state).text);
        font_draw(&stage->font, stage->canvas, label.text, vec(floor(box.min.x), floor(box.min.y)),
                  PALETTE_TEXT);
    }
}

void overlay_draw(const Stage *stage, World *world, const char *status) {
    const Entity *player = world_player(world, 0);
    int row = 0;
    outlines_draw(stage->canvas, world);
    draw_velocities(stage->canvas, world);
    label_entities(stage, world);
    if (player) draw_predictions(stage->canvas, world);
    write_line(stage, &row, words("%s", status));
    write_line(stage, &row,
               words("tick %d, %d awake, %d shots", world->state.tick, world->awake_count,
                     world->projectiles.count));
    if (player) describe_player(stage, world, player, &row);
}
