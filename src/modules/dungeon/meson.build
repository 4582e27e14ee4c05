dungeon_sources = files(
  'build.c',
  'check.c',
  'collage.c',
  'furnish.c',
  'generate.c',
  'kit.c',
  'library.c',
  'making.c',
  'module.c',
  'offer.c',
  'plans.c',
  'recipe.c',
  'room.c',
  'save.c',
  'seeder.c',
  'tmx.c',
  'trial.c',
  'wing.c',
  'play/expedition.c',
  'play/hub.c',
  'play/minimap.c',
  'play/screens.c',
)

dungeon = declare_dependency(
  include_directories: '..',
  dependencies: engine,
  link_with: static_library('dungeon', dungeon_sources, c_args: strict_warnings,
    include_directories: '..', dependencies: engine))
modules += dungeon
module_names += 'dungeon'
