#include "dungeon/play/run_panel.h"

#include "dungeon/play/hub.h"
#include "dungeon/play/screens.h"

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

void run_panel_draw_upgrades(Shell *shell, Box area, bool with_titles) {
    const World *world = play_world(shell);
    double width = with_titles ? TITLED_COLUMN : ICON;
    int columns = greater_int(1, (int)(box_size(area).x / width)), count = 0;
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
