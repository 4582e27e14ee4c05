saves_sources = files(
  'progress.c',
  'save_file.c',
  'settings.c',
)
