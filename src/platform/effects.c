#include "platform/effects.h"

static const double EFFECT_SECONDS = 0.4, BEAM_SECONDS = 0.12;

void effects_notice(Effects *effects, const World *world) {
    for (int i = 0; i < world->event_count; i++) {
        effects->events[effects->next] = world->events[i];
        effects->next = (effects->next + 1) % MAX_EFFECTS;
    }
}

static void draw_beam(const Canvas *canvas, const Event *beam, double seconds) {
    Colour colour = {200, 255, 250, (uint8_t)(255 * (1 - seconds / BEAM_SECONDS))};
    canvas_line(canvas, beam->from, beam->position, colour);
}

void effects_draw(const Effects *effects, Sprites *sprites, const Canvas *canvas,
                  const World *world, double blend) {
    const char *name = world->game->event_sheet;
    const Sheet *sheet = name ? sprites_get(sprites, canvas, name).sheet : NULL;
    for (const Event *event = effects->events; event < effects->events + MAX_EFFECTS; event++) {
        double seconds = draw_seconds_since(world, blend, event->tick);
        if (!event->name || seconds > EFFECT_SECONDS) continue;
        if (seconds < BEAM_SECONDS && text_is(event->name, "beam"))
            draw_beam(canvas, event, seconds);
        const Clip *clip = sheet ? sheet_clip(sheet, event->name) : NULL;
        if (clip && seconds < sheet_clip_seconds(sheet, clip))
            sprites_draw(sprites, canvas,
                         &(DrawItem){.position = event->position,
                                     .centred = true,
                                     .sheet = name,
                                     .clip = event->name,
                                     .seconds = seconds});
    }
}
