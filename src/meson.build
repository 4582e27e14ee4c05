strict_warnings = []
if get_option('strict')
  strict_warnings = cc.get_supported_arguments(
    '-Wpedantic', '-Wconversion', '-Wshadow', '-Wformat=2', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wimplicit-fallthrough',
    '-Wno-format-truncation') + ['-Werror']
endif

# These parts are optional. Each one's manual says what to delete.
has_solver = import('fs').is_dir('solver')
has_dungeon = import('fs').is_dir('dungeon')
has_net = enet.found() and sodium.found() and import('fs').is_dir('net')

configuration = configuration_data()
configuration.set_quoted('GAME_NAME', meson.project_name())
# In C, two question marks may begin a trigraph.
configuration.set_quoted('GAME_TITLE', title.replace('?', '\\?'))
configuration.set_quoted('GAME_VERSION', meson.project_version())
configuration.set_quoted('SOURCE_ASSETS', meson.project_source_root() / 'assets')
configuration.set('SCREEN_WIDTH', screen_width)
configuration.set('SCREEN_HEIGHT', screen_height)
configuration.set('HAVE_SOLVER', has_solver)
configuration.set('HAVE_DUNGEON', has_dungeon)
configuration.set('HAVE_NET', has_net)
configuration.set10('HAS_MIXER', mixer.found())
configure_file(output: 'config.h', configuration: configuration)

engine_sources = files(
  'core/arena.c',
  'core/atomic_file.c',
  'core/ease.c',
  'core/field.c',
  'core/folder_walk.c',
  'core/maths.c',
  'core/os.c',
  'core/path.c',
  'core/problems.c',
  'core/text.c',
  'motion/burst.c',
  'motion/dash.c',
  'motion/jump.c',
  'motion/knockback.c',
  'motion/run.c',
  'content/aseprite.c',
  'content/cells.c',
  'content/json.c',
  'content/level.c',
  'content/lines.c',
  'content/placing.c',
  'content/sheet.c',
  'content/split_tags.c',
  'content/tiled_cells.c',
  'content/tiled_classes.c',
  'content/tiled_map.c',
  'content/tiled_objects.c',
  'content/tiled_tileset.c',
  'content/tiled_values.c',
  'content/tree.c',
  'content/tree_json.c',
  'content/tree_xml.c',
  'content/tuning.c',
  'content/tuning_file.c',
  'content/tuning_keys.c',
  'content/tuning_save.c',
  'content/unpack.c',
  'physics/body.c',
  'physics/census.c',
  'physics/character.c',
  'physics/convex.c',
  'physics/exchange.c',
  'physics/flight.c',
  'physics/geometry.c',
  'physics/grid.c',
  'physics/internals.c',
  'physics/loose.c',
  'physics/physics.c',
  'physics/probe.c',
  'physics/scene.c',
  'physics/slide.c',
  'physics/solid.c',
  'physics/space.c',
  'physics/surface.c',
  'sim/animator.c',
  'sim/draw_list.c',
  'sim/entity.c',
  'sim/facing.c',
  'sim/game.c',
  'sim/hit.c',
  'sim/inspect.c',
  'sim/muzzle.c',
  'sim/populate.c',
  'sim/projectiles.c',
  'sim/reload.c',
  'sim/roster.c',
  'sim/seen_poses.c',
  'sim/shot_kind.c',
  'sim/snapshot.c',
  'sim/steering.c',
  'sim/strike.c',
  'sim/targets.c',
  'sim/tick.c',
  'sim/touch.c',
  'sim/world.c',
  'sim/world_hash.c',
  'sim/zone_members.c',
  'sim/zones.c',
  'replay/checkpoint.c',
  'replay/digest.c',
  'replay/drift.c',
  'replay/dump.c',
  'replay/expect.c',
  'replay/hit_line.c',
  'replay/level_digest.c',
  'replay/origin.c',
  'replay/playback.c',
  'replay/recorder.c',
  'replay/reviser.c',
  'replay/script.c',
  'replay/script_writing.c',
  'replay/seen_line.c',
  'replay/tape.c',
  'replay/target_name.c',
  'replay/trace.c',
  'replay/values.c',
)

subdir('game')

platform_sources = files(
  mixer.found() ? 'platform/audio.c' : 'platform/audio_none.c',
  'platform/bindings.c',
  'platform/camera.c',
  'platform/canvas.c',
  'platform/chart.c',
  'platform/cues.c',
  'platform/devices.c',
  'platform/effects.c',
  'platform/feedback.c',
  'platform/font.c',
  'platform/menu_keys.c',
  'platform/outlines.c',
  'platform/picture.c',
  'platform/scenery.c',
  'platform/shots.c',
  'platform/sprites.c',
  'platform/stage.c',
  'platform/trail.c',
  'platform/verify.c',
  'platform/window.c',
)

tools_sources = files(
  'tools/overlay.c',
  'tools/tuner.c',
  'tools/viewer.c',
)

app_sources = files(
  'app/app.c',
  'app/campaign.c',
  'app/campaign_mode.c',
  'app/check.c',
  'app/check_assets.c',
  'app/check_level.c',
  'app/check_spawns.c',
  'app/findings.c',
  'app/checksum.c',
  'app/history.c',
  'app/junit.c',
  'app/level_files.c',
  'app/levels.c',
  'app/measure.c',
  'app/menu.c',
  'app/output.c',
  'app/pictures.c',
  'app/play.c',
  'app/progress.c',
  'app/race.c',
  'app/recording.c',
  'app/records.c',
  'app/reload.c',
  'app/render.c',
  'app/replay.c',
  'app/replay_run.c',
  'app/replay_watch.c',
  'app/session.c',
  'app/settings.c',
  'app/shell.c',
  'app/store.c',
  'app/tiled_project.c',
  'app/tiled_project_merge.c',
  'app/wipe.c',
  'app/workbench.c',
  'app/screens/controls.c',
  'app/screens/ending.c',
  'app/screens/level_select.c',
  'app/screens/pause.c',
  'app/screens/play.c',
  'app/screens/results.c',
  'app/screens/screens.c',
  'app/screens/settings.c',
  'app/screens/title.c',
)

engine = declare_dependency(
  include_directories: '.',
  dependencies: simulation_libraries,
  link_with: static_library('engine', engine_sources,
    c_args: strict_warnings, dependencies: simulation_libraries))

game = declare_dependency(
  dependencies: engine,
  link_with: static_library('game', game_sources, c_args: strict_warnings, dependencies: engine))

platform = declare_dependency(
  dependencies: [engine, sdl_libraries],
  link_with: static_library('platform', platform_sources,
    c_args: strict_warnings, dependencies: [engine, sdl_libraries]))

solver = []
if has_solver
  subdir('solver')
  app_sources += files('app/solve.c', 'app/solve_map.c')
endif

dungeon = []
if has_dungeon
  subdir('dungeon')
  app_sources += files(
    'app/dungeon/check_dungeon.c',
    'app/dungeon/dungeon_screens.c',
    'app/dungeon/expedition.c',
    'app/dungeon/generate.c',
    'app/dungeon/hub.c',
    'app/dungeon/making.c',
    'app/dungeon/minimap.c',
  )
endif

net = []
if has_net
  subdir('net')
  app_sources += files(
    'app/online/hosting.c',
    'app/online/join.c',
    'app/online/joining.c',
    'app/online/online_menu.c',
    'app/online/party.c',
    'app/online/serve.c',
  )
endif

# All but `main`, so that tests can drive the shell.
app = declare_dependency(
  dependencies: [game, platform, solver, dungeon, net],
  link_with: static_library('app', app_sources, tools_sources,
    c_args: strict_warnings, dependencies: [game, platform, solver, dungeon, net]))
