#include "devtools/overlay.h"

#include "platform/rendering/outlines.h"
#include "sim/snapshot.h"

static const Colour VELOCITY = {255, 110, 200, 255};
static const double VELOCITY_SECONDS = 0.15, PREVIEW_SECONDS = 2;

enum { LEFT = 6, TOP = 40, ROW = 10 };

static void draw_velocities(const Canvas *canvas, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const Body *body = &world->awake[i]->body;
        if (world->awake[i]->alive && !vec_is_zero(body->velocity))
            canvas_line(canvas, body_centre(body),
                        vec_along(body_centre(body), body->velocity, VELOCITY_SECONDS), VELOCITY);
    }
}

/* Draws where a move would go, by running real ticks for the first player alone, with its button
 * pressed and the directions held as they are. The path ends once the player is on the ground and
 * `least_seconds` have passed. */
static void draw_prediction(const Canvas *canvas, World *world, const Bitset *player_alone,
                            const MovePreview *move) {
    const Body *body = &world->entities[0].body;
    Input inputs[MAX_PLAYERS] = {world->state.inputs[0]};
    unsigned directions = inputs[0].buttons & ((1U << FIRST_GAME_BUTTON) - 1);
    Clock clock = world_clock(world);
    Vec2 dot = vec_scale(vec(1, 1), 1 / canvas_zoom(canvas));
    for (int tick = 0; tick < clock_ticks(clock, PREVIEW_SECONDS) && body->kind == BODY_CHARACTER;
         tick++) {
        bool is_held = move->held_seconds == 0 ||
                       tick < greater_int(1, clock_ticks(clock, move->held_seconds));
        inputs[0].buttons = (uint16_t)(directions | (is_held ? move->button : 0));
        world_tick(world, inputs, player_alone);
        canvas_fill(canvas, (Box){body->position, vec_add(body->position, dot)}, move->colour);
        if (body->contacts.grounded && tick >= clock_ticks(clock, move->least_seconds)) break;
    }
    canvas_frame(canvas, body_box(body), move->colour);
}

static void draw_predictions(const Canvas *canvas, World *world) {
    MovePreview previews[MAX_MOVE_PREVIEWS];
    int count = world->game->list_previews ? world->game->list_previews(world, previews) : 0;
    Arena arena = {0};
    Snapshot now = {0};
    Bitset player_alone = bitset_new(&arena, world->capacity);
    bitset_put(&player_alone, 0, true);
    snapshot_save(&now, world);
    for (int i = 0; i < count; i++) {
        draw_prediction(canvas, world, &player_alone, &previews[i]);
        snapshot_restore(&now, world);
    }
    snapshot_free(&now);
    arena_free(&arena);
}

static void write_line(const Renderer *renderer, int *row, ShortText text) {
    Canvas screen = renderer_screen_canvas(renderer);
    font_draw(&renderer->font, &screen, text.text, vec(LEFT, TOP + ROW * (*row)++),
              renderer->theme->text);
}

/* Lists every phase and count of moves left in the player's field table, so that a new move shows
 * up by itself. */
static void describe_player(const Renderer *renderer, const World *world, const Entity *player,
                            int *row) {
    const EntityType *type = entity_type(world, player);
    const Body *body = &player->body;
    write_line(renderer, row,
               text_format("at %.2f, %.2f%s", body->position.x, body->position.y,
                           body->contacts.grounded ? ", grounded" : ""));
    write_line(renderer, row,
               text_format("velocity %.1f, %.1f", body->velocity.x, body->velocity.y));
    if (type->animator)
        write_line(
            renderer, row,
            text_format("animator %s", animator_clip_name(&player->animator, type->animator).text));
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        if (walk.leaf.field->choices || walk.leaf.flags & FIELD_MOVES_LEFT)
            write_line(
                renderer, row,
                text_format("%s %s", walk.leaf.name, field_text(&walk.leaf, player->state).text));
}

/* Only what has changed since a new game is listed, since a game may have hundreds of flags. */
static void describe_lasting(const Renderer *renderer, const World *world, int *row) {
    for (FieldWalk walk = field_walk(world->game->lasting_fields); field_next(&walk);) {
        ShortText value = field_text(&walk.leaf, world->lasting);
        if (!text_is(value.text, field_text(&walk.leaf, world->new_lasting).text))
            write_line(renderer, row, text_format("lasting.%s %s", walk.leaf.name, value.text));
    }
}

/* Labels each entity that has a `think` with its class and its phases. */
static void label_entities(const Renderer *renderer, const World *world) {
    Canvas plain = canvas_unzoomed(renderer->canvas);
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        const EntityType *type = entity_type(world, entity);
        Box box = body_box(&entity->body);
        if (!entity->alive || !type->think || entity->handle.index < MAX_PLAYERS ||
            !box_meets(box, renderer->canvas->view))
            continue;
        ShortText label = text_format("%s", type->name);
        for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
            if (walk.leaf.field->choices && !walk.leaf.field->initial &&
                !(walk.leaf.flags & FIELD_UNSEEN))
                text_add_item(&label, field_text(&walk.leaf, entity->state).text);
        Vec2 pen = vec_scale(box.min, canvas_zoom(renderer->canvas));
        font_draw(&renderer->font, &plain, label.text, vec(floor(pen.x), floor(pen.y)),
                  renderer->theme->text);
    }
}

void overlay_draw(const Renderer *renderer, World *world, const char *status) {
    const Entity *player = world_player(world, 0);
    int row = 0;
    outlines_draw(renderer->canvas, world);
    draw_velocities(renderer->canvas, world);
    label_entities(renderer, world);
    if (player) draw_predictions(renderer->canvas, world);
    write_line(renderer, &row, text_format("%s", status));
    write_line(renderer, &row,
               text_format("tick %d, %d awake, %d shots", world->state.tick, world->awake_count,
                           world->projectiles.count));
    if (player) describe_player(renderer, world, player, &row);
    describe_lasting(renderer, world, &row);
}
