devtools_sources = get_option('devtools') ? files(
  'devtools.c',
  'handover.c',
  'history.c',
  'overlay.c',
  'rebuild.c',
  'reload.c',
  'restart.c',
  'tuner.c',
) : files('disabled.c')
