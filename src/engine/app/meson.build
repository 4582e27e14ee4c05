app_sources = files(
  'app.c',
  'checksum.c',
  'languages.c',
  'level_files.c',
  'output.c',
  'race.c',
  'recording.c',
  'save_fit.c',
  'save_slots.c',
  'session.c',
  'shown_texts.c',
)
