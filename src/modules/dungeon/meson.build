dungeon_sources = files(
  'module.c',
  'cli/check.c',
  'cli/generate.c',
  'cli/reachability.c',
  'cli/solve_run.c',
  'layout/plans.c',
  'layout/recipe.c',
  'layout/room_pool.c',
  'layout/save.c',
  'layout/seeder.c',
  'layout/wing.c',
  'level/build.c',
  'level/load.c',
  'level/map_merge.c',
  'level/place_objects.c',
  'level/stand_ins.c',
  'level/tmx.c',
  'play/hub.c',
  'play/minimap.c',
  'play/mode.c',
  'play/run.c',
  'play/run_panel.c',
  'play/run_results.c',
  'play/screens.c',
  'play/seed_screens.c',
  'rooms/kit.c',
  'rooms/library.c',
  'rooms/room.c',
  'rooms/variants.c',
)

dungeon = declare_dependency(
  include_directories: '..',
  dependencies: engine,
  link_with: static_library('dungeon', dungeon_sources, c_args: strict_warnings,
    include_directories: '..', dependencies: engine))
modules += dungeon
module_names += 'dungeon'
