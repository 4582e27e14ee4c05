platform_sources = files(
  mixer.found() ? 'audio.c' : 'audio_none.c',
  'feedback.c',
  'terminal.c',
  'window.c',
  'graphics/canvas.c',
  'graphics/chart.c',
  'graphics/font.c',
  'graphics/sprites.c',
  'graphics/texture.c',
  'graphics/verify.c',
  'input/bindings.c',
  'input/devices.c',
  'input/menu_keys.c',
  'rendering/camera.c',
  'rendering/cues.c',
  'rendering/effects.c',
  'rendering/map_renderer.c',
  'rendering/outlines.c',
  'rendering/renderer.c',
  'rendering/shots.c',
  'rendering/trail.c',
)
if not is_web
  platform_sources += files('host_desktop.c')
endif
