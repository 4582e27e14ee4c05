#include "cli/replay/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "app/output.h"

enum { AT_END = -1, AT_FAILURE = -2 };

static const char *with_name(Pictures *pictures, const char *path) {
    const char *mark = strstr(path, NAME_MARK);
    if (!mark) return path;
    Path named;
    snprintf(named.text, sizeof named.text, "%.*s%.255s%s", (int)(mark - path), path,
             path_stem(pictures->replay_path).text, mark + strlen(NAME_MARK));
    return arena_text(&pictures->arena, named.text);
}

static bool want_shot(Pictures *pictures, const char *text) {
    const char *colon = strchr(text, ':');
    ShortText when = text_format("%.*s", colon ? (int)(colon - text) : 0, text);
    double tick = text_is(when.text, "end") ? AT_END : AT_FAILURE;
    bool is_tick = text_is(when.text, "end") || text_is(when.text, "fail") ||
                   (text_to_number(when.text, &tick) && tick == floor(clamp(tick, 0, MAX_TICKS)));
    if (!colon || !is_tick || !colon[1])
        return fail(&pictures->app->problems, location_in("--shot", 0),
                    "expected TICK:OUT.png, where TICK is a number, 'end' or 'fail', not '%s'",
                    text);
    Screenshot shot = {(int)tick, with_name(pictures, colon + 1)};
    *LIST_PUSH(&pictures->arena, &pictures->shots) = shot;
    return output_allows_picture(pictures->app, shot.path, NULL);
}

bool pictures_open(Pictures *pictures, App *app, const char *replay_path) {
    *pictures = (Pictures){app, replay_path, app_option(app, "frames")};
    for (int nth = 0; app_nth_option(app, "shot", nth); nth++)
        if (!want_shot(pictures, app_nth_option(app, "shot", nth))) return false;
    return !pictures->frames || os_make_folder(pictures->frames, &app->problems);
}

static void close_canvas(Pictures *pictures) {
    if (pictures->renderer) renderer_close(pictures->renderer);
    free(pictures->renderer);
    pictures->renderer = NULL;
    canvas_close_in_memory(&pictures->canvas);
}

void pictures_close(Pictures *pictures) {
    close_canvas(pictures);
    covers_free(&pictures->covers);
    trail_clear(&pictures->trail);
    arena_free(&pictures->arena);
}

/* A level that is zoomed out gets a larger picture, so that its art keeps its detail. Textures
 * belong to a canvas, so a change of size loads the art again. */
static bool fit_canvas(Pictures *pictures, const Level *level) {
    App *app = pictures->app;
    Canvas *canvas = &pictures->canvas;
    int density = greater_int(1, camera_detail(&app->game_app->theme->camera, level));
    if (canvas->density == density) return true;
    close_canvas(pictures);
    if (!canvas_open_in_memory(canvas, SCREEN_WIDTH * density, SCREEN_HEIGHT * density,
                               &app->problems))
        return false;
    canvas->density = density;
    pictures->renderer = memory_zeroed(sizeof(Renderer));
    return app_open_renderer(app, pictures->renderer, canvas);
}

static bool draw(Pictures *pictures, const World *world) {
    App *app = pictures->app;
    int errors = app->problems.errors;
    if (pictures->shown_levels != pictures->levels) {
        if (!fit_canvas(pictures, world->level)) return false;
        renderer_begin_level(pictures->renderer, world);
    }
    Renderer *renderer = pictures->renderer;
    pictures->shown_levels = pictures->levels;
    renderer->camera = pictures->camera;
    renderer->map.covers = &pictures->covers;
    renderer->effects = pictures->effects;
    renderer->ribbons = pictures->ribbons;
    renderer_draw(renderer, world, 1);
    return app->problems.errors == errors;
}

static Path frame_path(const Pictures *pictures, int tick) {
    return path_join(pictures->frames, text_format("%06d.png", tick).text);
}

static bool take_frame(Pictures *pictures, const Playback *playback) {
    return draw(pictures, playback->world) &&
           output_picture(pictures->app, &pictures->canvas,
                          frame_path(pictures, playback->tick).text, playback->level);
}

/* Frames left by an earlier, longer run would end up in a video made from the folder. */
static bool remove_later_frames(const Pictures *pictures, const Playback *playback) {
    for (int tick = playback->tick + 1;; tick++) {
        Path path = frame_path(pictures, tick);
        if (!os_is_file(path.text)) return true;
        if (!output_allows_picture(pictures->app, path.text, playback->level)) return false;
        if (!output_holds_work(OUTPUT_PICTURE, path.text)) remove(path.text);
        else if (!output_keep_old(pictures->app, path.text)) return false;
    }
}

static bool take_shot(Pictures *pictures, const Playback *playback, Screenshot *shot) {
    shot->is_taken = true;
    if (!draw(pictures, playback->world)) return false;
    trail_draw(&pictures->trail, &pictures->canvas);
    renderer_draw_caption(pictures->renderer, text_format("tick %d", playback->tick).text,
                          vec(SCREEN_WIDTH, 0));
    return output_picture(pictures->app, &pictures->canvas, shot->path, playback->level);
}

static void follow_world(Pictures *pictures, const Playback *playback, PlaybackStatus status) {
    const World *world = playback->world;
    if (pictures->levels != playback->worlds) {
        pictures->levels = playback->worlds;
        pictures->camera = camera_new(&pictures->app->game_app->theme->camera, world,
                                      vec(SCREEN_WIDTH, SCREEN_HEIGHT), 0);
        covers_begin(&pictures->covers, world);
        pictures->effects = (Effects){0};
        pictures->ribbons = ribbons_new(world);
        trail_clear(&pictures->trail);
    }
    if (status != PLAYBACK_TICKED) return;
    camera_follow(&pictures->camera, world);
    covers_follow(&pictures->covers, world);
    effects_add_events(&pictures->effects, world);
    ribbons_follow(&pictures->ribbons, world);
    if (pictures->shots.count) trail_follow(&pictures->trail, world);
}

bool pictures_follow(Pictures *pictures, const Playback *playback, PlaybackStatus status) {
    if (!pictures->frames && pictures->shots.count == 0) return true;
    follow_world(pictures, playback, status);
    if (pictures->frames && status <= PLAYBACK_TICKED && !take_frame(pictures, playback))
        return false;
    if (pictures->frames && status == PLAYBACK_ENDED && !remove_later_frames(pictures, playback))
        return false;
    int now = status == PLAYBACK_ENDED    ? AT_END
              : status == PLAYBACK_FAILED ? AT_FAILURE
                                          : playback->tick;
    for (int i = 0; i < pictures->shots.count; i++) {
        Screenshot *shot = &pictures->shots.items[i];
        if (shot->tick == now && !shot->is_taken && !take_shot(pictures, playback, shot))
            return false;
        if (now == AT_END && shot->tick > playback->tick)
            return fail(&pictures->app->problems, location_in(pictures->replay_path, 0),
                        "there is no tick %d for --shot: the replay ends at %d", shot->tick,
                        playback->tick);
    }
    return true;
}
