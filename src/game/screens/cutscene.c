#include "game/screens/cutscene.h"

#include "game/screens/menu_styles.h"

static const double FADE_SECONDS = 0.35;

static Vec2 place_of(const Take *take, double seconds) {
    if (!take->until) return take->start;
    double done = eased(take->ease ? take->ease : "linear", seconds, take->until - take->from);
    Vec2 place = vec_along(take->start, take->move, done);
    return vec(round(place.x), round(place.y - take->arc * 4 * done * (1 - done)));
}

void cutscene_draw(Shell *shell, const Take *takes, Vec2 camera) {
    double now = screen_seconds(shell);
    for (const Take *take = takes; take->sheet; take++) {
        if (now < take->from || (take->until && now >= take->until)) continue;
        ui_draw_sprite(shell,
                       (DrawItem){.position = vec_sub(place_of(take, now - take->from), camera),
                                  .sheet = take->sheet,
                                  .clip = take->clip,
                                  .seconds = now - take->from,
                                  .mirrored = take->mirrored,
                                  .angle = take->spin * (now - take->from)});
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
