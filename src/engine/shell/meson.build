shell_sources = files(
  'frame.c',
  'language.c',
  'map_view.c',
  'menu.c',
  'menu_drawing.c',
  'menu_items.c',
  'menu_layout.c',
  'play.c',
  'records.c',
  'screen_stack.c',
  'shell.c',
  'slots.c',
  'ui.c',
  'screens/controls.c',
  'screens/dropped_replay.c',
  'screens/map.c',
  'screens/pause_menu.c',
  'screens/settings.c',
  'screens/slots.c',
  'screens/viewer.c',
)
if not is_web
  shell_sources += files('loop.c')
endif
