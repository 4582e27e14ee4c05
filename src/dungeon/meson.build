dungeon_sources = files(
  'build.c',
  'collage.c',
  'furnish.c',
  'kit.c',
  'library.c',
  'offer.c',
  'plans.c',
  'recipe.c',
  'room.c',
  'save.c',
  'seeder.c',
  'tmx.c',
  'trial.c',
  'wing.c',
)

dungeon = declare_dependency(
  dependencies: engine,
  link_with: static_library('dungeon', dungeon_sources, c_args: strict_warnings, dependencies: engine))
