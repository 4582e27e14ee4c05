saves_sources = files(
  'progress.c',
  'saved_game.c',
  'save_file.c',
  'settings.c',
)
