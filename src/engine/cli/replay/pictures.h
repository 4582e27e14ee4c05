/* `--shot` and `--frames`: pictures of a playback, drawn with no display. Nothing is loaded until
 * the first is due. */
#pragma once

#include "app/app.h"
#include "platform/rendering/renderer.h"
#include "platform/rendering/trail.h"

/* In the name of a shot, this stands for the replay's. */
#define NAME_MARK "{name}"

typedef struct Screenshot {
    int tick; /* or one of the moments in pictures.c */
    const char *path;
    bool is_taken;
} Screenshot;

typedef struct Pictures {
    App *app;
    const char *replay_path, *frames;
    Arena arena;
    LIST(Screenshot) shots;

    int levels;
    Camera camera;
    Effects effects;
    Trail trail;

    Canvas canvas;
    Renderer renderer;
    int shown_levels;
} Pictures;

/* Close it even if this fails. */
bool pictures_open(Pictures *pictures, App *app, const char *replay_path);
void pictures_close(Pictures *pictures);

/* Call after each step. False if a picture could not be made. */
bool pictures_follow(Pictures *pictures, const Playback *playback, PlaybackStatus status);
