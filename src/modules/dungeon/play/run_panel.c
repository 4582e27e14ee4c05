#include "dungeon/play/run_panel.h"

#include "dungeon/play/hub.h"

static const double MARGIN = 6, ROW = 12, ICON = 16, TITLED_COLUMN = 128;

void run_panel_draw_heading(Shell *shell, const DungeonMode *mode, Box panel) {
    const Theme *theme = shell_theme(shell);
    Vec2 right = vec(panel.max.x - MARGIN, panel.min.y + 15);
    ui_text(shell, shell->play.title.text, vec(panel.min.x + MARGIN, right.y), ALIGN_LEFT,
            theme->accent);
    ui_text(shell, ui_format(shell, "Seed {1}", seed_text(mode->run.seed)).text, right, ALIGN_RIGHT,
            theme->dim);
    ui_text(shell, ui_format_time(dungeon_mode_seconds(mode, shell)).text,
            vec(right.x, right.y + ROW), ALIGN_RIGHT, theme->dim);
}

static int columns_in(double room, double column_width) {
    return greater_int(1, (int)(room / column_width));
}

void run_panel_draw_upgrades(Shell *shell, Box area, bool with_titles) {
    const World *world = play_world(shell);
    double width = with_titles ? TITLED_COLUMN : ICON;
    int columns = columns_in(box_size(area).x, width), count = 0;
    for (int i = 0; tuning_upgrade(&world->tuning, i); i++) {
        const Upgrade *upgrade = tuning_upgrade(&world->tuning, i);
        if (!world_has_upgrade(world, upgrade->name)) continue;
        int column = count % columns, row = count++ / columns;
        Vec2 centre = vec_add(area.min, vec(column * width + ICON / 2, (row + 0.5) * ICON));
        if (centre.y > area.max.y) return;
        if (ui_has_sheet(shell, UPGRADE_SHEET))
            ui_draw_sprite(shell, (DrawItem){.position = centre,
                                             .centred = true,
                                             .sheet = UPGRADE_SHEET,
                                             .clip = UNKNOWN_UPGRADE_CLIP,
                                             .preferred_clip = upgrade->name});
        if (with_titles)
            ui_text(shell, upgrade->title, vec_add(centre, vec(ICON - 4, 6)), ALIGN_LEFT,
                    shell_theme(shell)->text);
    }
}

void run_panel_draw(Shell *shell, const DungeonMode *mode, Box panel) {
    Box inside = box_grow(panel, -MARGIN);
    ui_panel(shell, panel);
    run_panel_draw_heading(shell, mode, panel);
    inside.min.y += 2 * ROW;
    for (int side = 0; side < SIDE_COUNT; side++) {
        WingSummary wing = mode->run.wings[side];
        inside.min.y += ROW;
        ui_text(shell, mode->plans.of[side].title, inside.min, ALIGN_LEFT,
                shell_theme(shell)->text);
        ui_text(shell, hub_describe_wing(shell, wing).text, vec(inside.max.x, inside.min.y),
                ALIGN_RIGHT, wing.wins ? shell_theme(shell)->accent : shell_theme(shell)->dim);
    }
    inside.min.y += MARGIN;
    run_panel_draw_upgrades(shell, inside, true);
}

/* ---- The results ---- */

static const double RESULTS_MARGIN = 14, RESULTS_ROW = 14, UPGRADES_TOP = 114;

static void draw_row(Shell *shell, Box panel, int row, const char *label, ShortText value,
                     bool stands_out) {
    const Theme *theme = shell_theme(shell);
    double y = panel.min.y + 46 + row * RESULTS_ROW;
    ui_text(shell, label, vec(panel.min.x + RESULTS_MARGIN, y), ALIGN_LEFT, theme->dim);
    ui_text(shell, value.text, vec(panel.max.x - RESULTS_MARGIN, y), ALIGN_RIGHT,
            stands_out ? theme->accent : COLOUR_WHITE);
}

static ShortText time_or_dash(double seconds) {
    return seconds > 0 ? ui_format_time(seconds) : (ShortText){"-"};
}

/* The middle of `area`, as tall as the rows and the list of upgrades need. */
static Box fit_results(const World *world, Box area) {
    Vec2 size = box_size(area);
    int count = 0, columns = columns_in(size.x - RESULTS_MARGIN, TITLED_COLUMN);
    for (int i = 0; tuning_upgrade(&world->tuning, i); i++)
        count += world_has_upgrade(world, tuning_upgrade(&world->tuning, i)->name);
    size.y = lesser(size.y, UPGRADES_TOP + ceil((double)count / columns) * ICON + MARGIN);
    return box_around(box_centre(area), vec_scale(size, 0.5));
}

void run_panel_draw_results(Shell *shell, const DungeonMode *mode, Box area) {
    WingSummary totals = run_totals(&mode->run);
    Box panel = fit_results(play_world(shell), area);
    menu_draw_panel(shell, &(Menu){.title = N_("The run is won!")}, panel);
    draw_row(shell, panel, 0, N_("Seed"), seed_text(mode->run.seed), false);
    draw_row(shell, panel, 1, N_("Time"), ui_format_time(totals.seconds), mode->is_best_run);
    draw_row(shell, panel, 2, N_("Tumbles"), text_format("%d", totals.deaths), false);
    draw_row(shell, panel, 3, N_("Best with this seed"),
             time_or_dash(dungeon_best_time(shell, &mode->plans, &mode->run.seed)),
             mode->is_best_of_seed);
    draw_row(shell, panel, 4, N_("Best with any seed"),
             time_or_dash(dungeon_best_time(shell, &mode->plans, NULL)), mode->is_best_run);
    run_panel_draw_upgrades(
        shell, (Box){vec_add(panel.min, vec(RESULTS_MARGIN, UPGRADES_TOP)), panel.max}, true);
}
