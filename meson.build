project('rollick', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

# The game's name is here and nowhere else: above for its program and folders, and this to be shown.
title = 'Rollick'

# The picture, in the art's own pixels. The window scales it up.
screen_width = 480
screen_height = 270

subdir('src')

# Meson puts these two in build/ only if they are made here. The engine supplies their settings.
program = executable(meson.project_name(), 'src/game/main.c', dependencies: [game, modules],
  kwargs: program_settings)
configure_file(kwargs: desktop_entry_settings)

if cmocka.found()
  subdir('tests')
endif
