#include "game/screens/cutscene.h"

#include "game/screens/widgets.h"

static const double FADE_SECONDS = 0.35;

static Vec2 place_of(const SpriteCue *cue, double seconds) {
    if (!cue->until) return cue->start;
    double done = eased(cue->ease ? cue->ease : "linear", seconds, cue->until - cue->from);
    Vec2 place = vec_along(cue->start, cue->move, done);
    return vec(round(place.x), round(place.y - cue->arc * 4 * done * (1 - done)));
}

void cutscene_draw(Shell *shell, const SpriteCue *cues, Vec2 camera) {
    double now = screen_seconds(shell);
    for (const SpriteCue *cue = cues; cue->sheet; cue++) {
        if (now < cue->from || (cue->until && now >= cue->until)) continue;
        ui_draw_sprite(shell,
                       (DrawItem){.position = vec_sub(place_of(cue, now - cue->from), camera),
                                  .sheet = cue->sheet,
                                  .clip = cue->clip,
                                  .seconds = now - cue->from,
                                  .mirrored = cue->mirrored,
                                  .angle = cue->spin * (now - cue->from)});
    }
}

void cutscene_play_sounds(Shell *shell, const SoundCue *cues, double seconds) {
    double now = screen_seconds(shell);
    for (const SoundCue *cue = cues; cue->sound; cue++)
        if (cue->at > now - seconds && cue->at <= now) shell_play_sound(shell, cue->sound);
}

void cutscene_fade(Shell *shell, double cut) {
    double dark = 1 - fabs(screen_seconds(shell) - cut) / FADE_SECONDS;
    if (dark > 0)
        ui_fill(shell, SCREEN_BOX,
                colour_with_alpha(THEME.panel, (uint8_t)(255 * lesser(1, 1.2 * dark))));
}

void cutscene_draw_home(Shell *shell, bool is_night, Vec2 camera) {
    Vec2 roof = vec_sub(SCREEN_CENTRE, camera);
    ui_sprite(shell, "home", is_night ? "night_sky" : "dusk_sky", SCREEN_CENTRE);
    ui_sprite(shell, "home", is_night ? "night_clock" : "dusk_clock",
              vec(roof.x, roof.y + SCREEN_HEIGHT));
    ui_sprite(shell, "home", is_night ? "night_roof" : "dusk_roof", roof);
}
