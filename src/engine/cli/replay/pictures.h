/* `--shot` and `--frames`: pictures of a playback, drawn with no display. No art is loaded until
 * the first picture is due. */
#pragma once

#include "app/app.h"
#include "platform/rendering/renderer.h"
#include "platform/rendering/trail.h"

/* In a screenshot's file name, this stands for the name of the replay. */
#define NAME_MARK "{name}"

typedef struct Screenshot {
    int tick; /* or AT_END or AT_FAILURE, from pictures.c */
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
    Covers covers;
    Effects effects;
    Ribbons ribbons;
    Trail trail;

    Canvas canvas;
    Renderer *renderer; /* NULL until the first picture, since it is large */
    int shown_levels;
} Pictures;

/* Reads the --shot and --frames options. Call pictures_close even if this fails. */
bool pictures_open(Pictures *pictures, App *app, const char *replay_path);
/* Frees the canvas and the art that was loaded. */
void pictures_close(Pictures *pictures);

/* Call after each playback_step, to write the pictures that are due. Returns false if one could not
 * be made. */
bool pictures_follow(Pictures *pictures, const Playback *playback, PlaybackStatus status);
