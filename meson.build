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

name = meson.project_name()
program = executable(name, 'src/game/main.c',
  c_args: strict_warnings, dependencies: [game, modules], install: true)

data = get_option('datadir')
install_subdir('assets', install_dir: data / name, exclude_directories: ['source'],
  exclude_files: ['game.desktop.in'])
install_data('LICENSE', install_dir: data / 'doc' / name)
install_data('assets/icon.png', rename: name + '.png', install_dir: data / 'icons/hicolor/128x128/apps')
configure_file(input: 'assets/game.desktop.in', output: name + '.desktop',
  configuration: {'NAME': name, 'TITLE': title}, install_dir: data / 'applications')

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
