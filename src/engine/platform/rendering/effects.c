#include "platform/rendering/effects.h"

/* How long each effect lasts. None is longer than LONGEST_SECONDS, except a sprite, which lasts as
 * long as its clip. */
static const double LONGEST_SECONDS = 1.2, BEAM_SECONDS = 0.12, SQUASH_SECONDS = 0.18,
                    FLASH_SECONDS = 0.09, SHAKE_SECONDS = 0.3, AFTERIMAGE_SECONDS = 0.13;
static const double AFTERIMAGE_SPACING = 1.0 / 30;
static const Colour AFTERIMAGE_COLOUR = {138, 232, 228, 150};

void effects_add_events(Effects *effects, const World *world) {
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        const Entity *source = world_entity(world, event->source);
        effects->ring[effects->next] = (Effect){
            *event, source ? source->body.position : event->position, source ? source->side : 1};
        effects->next = (effects->next + 1) % MAX_EFFECTS;
    }
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            effects->poses[slot][world->state.tick % TRAIL_TICKS] =
                draw_sprite_at(world_player(world, slot), world, 1);
}

/* The oldest comes first. */
void effects_list_active(ActiveEffects *active, const Effects *effects, const Cues *cues,
                         const Sheet *sheet, const World *world, double blend) {
    double longest = LONGEST_SECONDS;
    for (int i = 0; sheet && i < sheet->clips.count; i++)
        longest = greater(longest, sheet_clip_seconds(sheet, &sheet->clips.items[i]));
    active->count = 0;
    for (int i = 0; i < MAX_EFFECTS; i++) {
        const Effect *effect = &effects->ring[(effects->next + i) % MAX_EFFECTS];
        double seconds = draw_seconds_since(world, blend, effect->event.tick);
        if (!effect->event.name || seconds > longest) continue;
        active->items[active->count].effect = effect;
        active->items[active->count].cue = cues_find(cues, effect->event.name);
        active->items[active->count++].seconds = seconds;
    }
}

/* From 1 down to 0, quickly at first. */
static double fading(double seconds, double duration) {
    double left = greater(0, 1 - seconds / duration);
    return left * left;
}

Vec2 effects_shake(const ActiveEffects *active, Box view, int tick) {
    double size = 0;
    for (int i = 0; i < active->count; i++)
        if (box_holds(box_grow(view, 32), active->items[i].effect->event.position))
            size = greater(size, active->items[i].cue->shake *
                                     fading(active->items[i].seconds, SHAKE_SECONDS));
    /* Each tick turns by the golden angle, so that no two in a row go the same way. */
    Vec2 way = vec_rotation(tick % 1000 * 2.39996);
    return vec(round(way.x * size), round(way.y * size));
}

void effects_draw_sprite(const ActiveEffects *active, Sprites *sprites, const Canvas *canvas,
                         DrawItem item, bool may_flash) {
    double squash = 0;
    bool flashes = false;
    for (int i = 0; i < active->count && item.owner.generation; i++) {
        if (active->items[i].effect->event.source.generation != item.owner.generation) continue;
        const Cue *cue = active->items[i].cue;
        if (cue->squash != 0)
            squash = cue->squash * fading(active->items[i].seconds, SQUASH_SECONDS);
        flashes |= may_flash && cue->flash && active->items[i].seconds < FLASH_SECONDS;
    }
    if (vec_is_zero(item.scale)) item.scale = vec(1 + squash, 1 - squash);
    sprites_draw(sprites, canvas, &item);
    item.colour = COLOUR_WHITE;
    if (flashes && !item.never_flashes) sprites_draw_flat(sprites, canvas, &item);
}

void effects_draw_trails(const ActiveEffects *active, const Effects *effects, Sprites *sprites,
                         const Canvas *canvas, const World *world) {
    Clock clock = world_clock(world);
    int spacing = greater_int(1, clock_ticks(clock, AFTERIMAGE_SPACING));
    for (int i = 0; i < active->count; i++) {
        const Event *event = &active->items[i].effect->event;
        if (event->source.index >= MAX_PLAYERS) continue;
        int last = lesser_int(clock.tick - 1,
                              event->tick + clock_ticks(clock, active->items[i].cue->trail));
        for (int tick = event->tick + 1; tick <= last; tick += spacing) {
            double strength = 1 - (clock.tick - tick) * clock_dt(clock) / AFTERIMAGE_SECONDS;
            DrawItem pose = effects->poses[event->source.index][tick % TRAIL_TICKS];
            pose.colour = AFTERIMAGE_COLOUR;
            pose.colour.alpha = (uint8_t)(pose.colour.alpha * greater(0, strength));
            if (pose.sheet && pose.colour.alpha) sprites_draw_flat(sprites, canvas, &pose);
        }
    }
}

static void draw_beam(const Canvas *canvas, const Event *beam, double seconds) {
    Colour colour = {200, 255, 250, (uint8_t)(255 * (1 - seconds / BEAM_SECONDS))};
    canvas_line(canvas, beam->from, beam->position, colour);
}

void effects_draw(const ActiveEffects *active, Sprites *sprites, const Canvas *canvas,
                  const char *name) {
    const Sheet *sheet = name ? sprites_get(sprites, canvas, name).sheet : NULL;
    for (int i = 0; i < active->count; i++) {
        const Effect *effect = active->items[i].effect;
        const Cue *cue = active->items[i].cue;
        double seconds = active->items[i].seconds;
        if (seconds < BEAM_SECONDS && text_is(effect->event.name, "beam"))
            draw_beam(canvas, &effect->event, seconds);
        const char *tag = *cue->sprite ? cue->sprite : effect->event.name;
        const Clip *clip = sheet ? sheet_clip(sheet, tag) : NULL;
        if (clip && seconds < sheet_clip_seconds(sheet, clip))
            sprites_draw(
                sprites, canvas,
                &(DrawItem){.position = cue->at_feet ? effect->feet : effect->event.position,
                            .centred = true,
                            .mirrored = effect->side < 0,
                            .sheet = name,
                            .clip = tag,
                            .seconds = seconds});
    }
}
