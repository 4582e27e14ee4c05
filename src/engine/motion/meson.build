motion_sources = files(
  'burst.c',
  'dash.c',
  'jump.c',
  'knockback.c',
  'run.c',
)
