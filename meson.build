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

cc = meson.get_compiler('c')
# A fused multiply-add rounds differently, and replays must give the same bits everywhere.
exact_args = ['-ffp-contract=off']
add_project_arguments(
  exact_args,
  # An entity's state and the tuning are blocks of bytes that are used as structs.
  '-fno-strict-aliasing',
  # Callbacks often have no use for a parameter, and tables leave out what is zero.
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE', '-DZLIB_CONST', '-DSDL_MAIN_HANDLED',
  language: 'c')

# GCC pairs up a Vec2's halves through memory, which stalls; it is faster left alone.
add_project_arguments(cc.get_supported_arguments('-fno-tree-slp-vectorize', '-fno-math-errno'),
  language: 'c')

zstd = dependency('libzstd', required: get_option('zstd'), include_type: 'system')
if zstd.found()
  add_project_arguments('-DHAVE_ZSTD', language: 'c')
endif

libm = cc.find_library('m', required: false)
subdir('src/physics')

simulation_libraries = [
  libm,
  chipmunk,
  dependency('libxml-2.0', include_type: 'system'),
  dependency('jansson', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  zstd,
]
mixer = dependency('SDL2_mixer', required: get_option('sound'), include_type: 'system')
sdl_libraries = [
  mixer,
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
]

enet = dependency('libenet', required: get_option('net'), include_type: 'system')
sodium = dependency('libsodium', required: get_option('net'), include_type: 'system')

subdir('src')

program = executable(meson.project_name(), 'src/app/main.c',
  c_args: strict_warnings, dependencies: app, install: true)

name = meson.project_name()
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
