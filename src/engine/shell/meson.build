shell_sources = files(
  'frame.c',
  'menu.c',
  'menu_items.c',
  'play.c',
  'records.c',
  'screen_stack.c',
  'shell.c',
  'ui.c',
  'screens/controls.c',
  'screens/pause_menu.c',
  'screens/settings.c',
  'screens/viewer.c',
)
