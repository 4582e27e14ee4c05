/* The opening, in two shots. At home on the clock tower, the owl's clockwork runs wild and it
 * carries the hero off. It drops him far across the valley, and he sets off home. */
#include "game/screens/opening.h"

#include "game/screens/cutscene.h"
#include "game/screens/screens.h"
#include "game/screens/widgets.h"

/* Seconds from the start. */
static const double PAN_END = 2, OWL_WAKES = 3, CUT = 6, ROLL = 10.4, LAUNCH = 12.7, END = 14.1;

/* ---- At home ---- */

static const SpriteCue AT_HOME[] = {
    {0, 3, "boss", "sleep", {338, 170}},
    {3, 3.8, "boss", "aim", {338, 170}, {0, -26}, .ease = "back_out"},
    {0, 3.1, "cast", "mother", {284, HOME_LAWN - 2}, .mirrored = true},
    {3.1, 4.6, "cast", "mother_afraid", {284, HOME_LAWN - 2}},
    {4.6, 0, "cast", "mother_afraid", {284, HOME_LAWN - 2}, .mirrored = true},
    {0, 3.1, "cast", "hero_glad", {176, HOME_LAWN}},
    {3.1, 4.15, "cast", "hero_afraid", {176, HOME_LAWN}},
    {4.15, 4.4, "cast", "ball", {176, HOME_LAWN}},
    {0, 3.1, "cast", "pup_glad", {214, HOME_LAWN + 1}, .mirrored = true},
    {3.1, 4.5, "cast", "pup_afraid", {214, HOME_LAWN + 1}},
    {4.5, 5.3, "cast", "pup_running", {214, HOME_LAWN + 1}, {-110, 0}, .mirrored = true},
    {5.3, 0, "cast", "pup_sad", {104, HOME_LAWN + 1}, .mirrored = true},
    {0, 3.1, "cast", "baby_glad", {140, HOME_LAWN + 1}},
    {3.1, 4.7, "cast", "baby_afraid", {140, HOME_LAWN + 1}},
    {4.7, 0, "cast", "baby_sad", {140, HOME_LAWN + 1}, .mirrored = true},
    {1.7, 2.9, "cast", "heart", {196, 212}, {0, -16}},
    {3.8, 4.4, "boss", "dodge", {338, 144}, {-162, 78}, -14, "quad_in", true},
    {4.4, 5.4, "cast", "ball", {176, HOME_LAWN}, {-230, -170}, -26},
    {4.4, 5.4, "boss", "dodge", {176, 222}, {-230, -170}, -26, NULL, true},
    {4.4, 4.7, "effects", "dust_land", {176, HOME_LAWN + 8}},
    {0},
};

static void draw_at_home(Shell *shell) {
    double now = screen_seconds(shell), shaken = now - OWL_WAKES;
    double shake = shaken > 0 ? 3 * greater(0, 1 - shaken / 0.5) * maths_sin(shaken * 60) : 0;
    double below = (SCREEN_HEIGHT - 20 - HOME_VIEW) * (1 - eased("sine_in_out", now, PAN_END));
    Vec2 camera = vec(0, round(HOME_VIEW + below + shake));
    cutscene_draw_home(shell, false, camera);
    cutscene_draw(shell, AT_HOME, camera);
}

/* ---- Far from home ---- */

/* The hilltops and hollows of the hillside, which assets/source/hillside.py reads to draw it. Half
 * a cosine joins each to the next. The ground ends at LIP, on its way up to the last. */
static const Vec2 GROUND[] = {{0, 168},   {130, 172}, {440, 250},
                              {590, 228}, {800, 256}, {1040, 150}};
static const double LIP = 920, HILLSIDE_WIDTH = 1280;

static const double START = 110;        /* the x at which the hero stands */
static const double ROLL_POWER = 1.75;  /* the distance rolled grows as this power of the time */
static const Vec2 FLIGHT = {250, -330}; /* the ball's velocity as it leaves the lip */
static const double GRAVITY = 800;

static const SpriteCue FAR_AWAY[] = {
    {6, 7, "cast", "ball", {330, 70}, {-160, 14}, -14},
    {6, 7, "boss", "dodge", {330, 46}, {-160, 14}, -14, NULL, true},
    {7, 8, "boss", "dodge", {170, 60}, {220, -70}, 0, "quad_in"},
    {7, 7.4, "cast", "rolling", {170, 84}, {-26, 89}, 22, NULL, true},
    {7.4, 7.7, "effects", "dust_land", {144, 181}},
    {7.4, 7.8, "cast", "rolling", {144, 173}, {-24, 0}, 26, NULL, true},
    {7.8, 8.05, "cast", "ball", {120, 173}, {-10, 0}, 8},
    {8.05, 9.7, "cast", "hero_sad", {110, 173}},
    {8.3, 9.8, "cast", "longing", {166, 134}},
    {9.7, 10.1, "cast", "hero", {110, 173}},
    {10.1, 10.4, "cast", "ball", {110, 173}, {0, 0}, 16},
    {12.08, 13.2, "crate", "idle", {600, 229}, {420, 90}, 120, .spin = 7},
    {12.08, 13.2, "crate", "idle", {600, 213}, {560, 110}, 160, .spin = -5},
    {12.08, 13.2, "crate", "idle", {617, 230}, {640, 90}, 90, .spin = 9},
    {12.08, 12.36, "effects", "dust_land", {600, 237}},
    {6, 12.08, "crate", "idle", {600, 229}},
    {6, 12.08, "crate", "idle", {600, 213}},
    {6, 12.08, "crate", "idle", {617, 230}},
    {0},
};

static double ground_at(double x) {
    int next = 1;
    while (next < COUNT_OF(GROUND) - 1 && GROUND[next].x < x) next++;
    Vec2 from = GROUND[next - 1], to = GROUND[next];
    return from.y + (to.y - from.y) * eased("sine_in_out", x - from.x, to.x - from.x);
}

/* Where the ball's underside is at a time of the scene. */
static Vec2 ball_at(double now) {
    double part = clamp((now - ROLL) / (LAUNCH - ROLL), 0, 1), aloft = greater(0, now - LAUNCH);
    double flown = aloft / (1 + aloft / 5); /* it seems to slow as it gets further off */
    double x = START + (LIP - START) * pow(part, ROLL_POWER);
    return vec(x + FLIGHT.x * flown,
               ground_at(x) + 1 + FLIGHT.y * flown + GRAVITY * flown * flown / 2);
}

/* The ball, behind which fainter copies trail. */
static void draw_roll(Shell *shell, Vec2 camera) {
    const double seconds_per_pixel = 0.004, trail_seconds = 0.035;
    double aloft = screen_seconds(shell) - LAUNCH;
    for (int copy = aloft < 0.3 ? 3 : 0; copy >= 0; copy--) {
        Vec2 ball = ball_at(screen_seconds(shell) - copy * trail_seconds);
        uint8_t alpha = (uint8_t)(copy ? 130 - 30 * copy : 255);
        ui_draw_sprite(shell, (DrawItem){.position = vec(round(ball.x - camera.x), round(ball.y)),
                                         .sheet = "cast",
                                         .clip = aloft > 0 ? "receding" : "rolling",
                                         .seconds = aloft > 0 ? aloft : ball.x * seconds_per_pixel,
                                         .colour = colour_with_alpha(COLOUR_WHITE, alpha)});
    }
}

static void draw_far_away(Shell *shell) {
    const double lead = 170, farthest = 800; /* the camera keeps the ball this far from its left */
    double now = screen_seconds(shell);
    double behind = greater(0, ball_at(now).x - lead),
           spare = greater(0, behind - (farthest - 160));
    Vec2 camera = vec(round(behind - spare + 160 * (1 - exp(-spare / 160))), 0);
    ui_sprite(shell, "scenes", "valley", SCREEN_CENTRE);
    ui_sprite(shell, "hillside", "idle", vec(HILLSIDE_WIDTH / 2.0 - camera.x, SCREEN_CENTRE.y));
    cutscene_draw(shell, FAR_AWAY, camera);
    if (now >= ROLL) draw_roll(shell, camera);
}

/* ---- The screen ---- */

static const SoundCue SOUNDS[] = {
    {1.7, "healed"},       {3, "owl_roared"},   {3.8, "owl_plunged"},
    {4.4, "hurt"},         {7, "owl_charged"},  {7.4, "bounced"},
    {7.8, "landed"},       {10.1, "jumped"},    {10.4, "dashed"},
    {10.4, "rolled_away"}, {12.08, "bowled"},   {12.08, "smashed"},
    {12.7, "thrown"},      {13.6, "collected"}, {0},
};

static void start_game(Shell *shell) { level_select_start(shell, 0, 0); }

static void update(Shell *shell, double seconds) {
    cutscene_play_sounds(shell, SOUNDS, seconds);
    if (screen_seconds(shell) < END) return;
    bool *has_ended = screen_state(shell, &OPENING_SCREEN);
    if (*has_ended) screen_pop(shell); /* the level could not be started */
    else start_game(shell);
    *has_ended = true;
}

static void draw(Shell *shell) {
    if (screen_seconds(shell) < CUT) draw_at_home(shell);
    else draw_far_away(shell);
    cutscene_fade(shell, CUT);
    if (screen_seconds(shell) > PAN_END) return;
    ShortText skip = ui_format(shell, "{1} Skip", ui_menu_prompt(shell, MENU_CHOOSE));
    ui_text(shell, skip.text, vec(SCREEN_WIDTH - 6, SCREEN_HEIGHT - 4), ALIGN_RIGHT, THEME.text);
}

static void press(Shell *shell, MenuKey key) {
    if (key == MENU_CHOOSE || key == MENU_BACK) start_game(shell);
}

static void click(Shell *shell, Vec2 point) { start_game(shell); }

const Screen OPENING_SCREEN = {
    .name = "opening",
    .music = "title",
    .state_size = sizeof(bool),
    .press = press,
    .click = click,
    .update = update,
    .draw = draw,
    .back = start_game,
    .is_animated = screen_always_animated,
};
