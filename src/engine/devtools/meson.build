devtools_sources = get_option('devtools') ? files(
  'devtools.c',
  'history.c',
  'overlay.c',
  'reload.c',
  'tuner.c',
) : files('disabled.c')
