/* The game in its window. `play` starts here, and `replay --watch` comes here to take over. */
#pragma once

#include "app/race.h"
#include "app/session.h"
#include "platform/frame_clock.h"
#include "platform/stage.h"
#include "platform/window.h"

typedef struct Play {
    Session session;
    Race race;
    Window window;
    Stage stage;
    FrameClock clock;
    bool is_waiting; /* no tick runs until a button is pressed */
} Play;

bool play_open_window(Play *play, App *app);

/* Runs the session until the user quits. */
bool play_loop(Play *play, App *app);

/* Frees whatever was opened. False if the recording could not be finished. */
bool play_close(Play *play);
