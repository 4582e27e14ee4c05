# Builds the engine. The top meson.build sets title, screen_width and screen_height.

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_web = host_machine.system() == 'emscripten'

# A fused multiply-add rounds differently, and replays must give the same bits everywhere.
exact_args = ['-ffp-contract=off']
add_project_arguments(
  exact_args,
  # An entity's state and the tuning are blocks of bytes that are used as structs.
  '-fno-strict-aliasing',
  # Callbacks often have no use for a parameter, and tables leave out what is zero.
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE', '-DZLIB_CONST', '-DSDL_MAIN_HANDLED',
  # Otherwise SDL.h includes the compiler's AVX headers, which take most of a file's compile time.
  '-DSDL_DISABLE_IMMINTRIN_H',
  language: 'c')

# GCC pairs up a Vec2's halves through memory, which stalls; it is faster left alone.
add_project_arguments(cc.get_supported_arguments('-fno-tree-slp-vectorize', '-fno-math-errno'),
  language: 'c')

zstd = dependency('libzstd', required: get_option('zstd'), include_type: 'system')
if zstd.found()
  add_project_arguments('-DHAVE_ZSTD', language: 'c')
endif

libm = cc.find_library('m', required: false)
subdir('physics')

simulation_libraries = [
  libm,
  chipmunk,
  dependency('libxml-2.0', include_type: 'system'),
  dependency('jansson', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  zstd,
]
mixer = dependency('SDL2_mixer', required: get_option('sound'), include_type: 'system')
ttf = dependency('SDL2_ttf', version: '>= 2.0.18', required: get_option('ttf'), include_type: 'system')
sdl_libraries = [
  mixer,
  ttf,
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
]

strict_warnings = []
if get_option('strict')
  strict_warnings = cc.get_supported_arguments(
    '-Wpedantic', '-Wconversion', '-Wshadow', '-Wformat=2', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wimplicit-fallthrough',
    '-Wno-format-truncation') + ['-Werror']
endif

configuration = configuration_data()
configuration.set_quoted('GAME_NAME', meson.project_name())
# In C, two question marks may begin a trigraph.
configuration.set_quoted('GAME_TITLE', title.replace('?', '\\?'))
configuration.set_quoted('GAME_VERSION', meson.project_version())
# A cross build runs on another machine, where the source is not.
configuration.set_quoted('SOURCE_ASSETS',
  meson.is_cross_build() ? 'assets' : meson.project_source_root() / 'assets')
configuration.set_quoted('SOURCE_GAME', meson.project_source_root() / 'src/game')
configuration.set('SCREEN_WIDTH', screen_width)
configuration.set('SCREEN_HEIGHT', screen_height)
configuration.set10('HAS_MIXER', mixer.found())
configuration.set10('IN_BROWSER', is_web)
configure_file(output: 'config.h', configuration: configuration)

foreach folder : ['core', 'motion', 'content', 'sim', 'replay', 'platform', 'saves', 'app', 'shell',
                  'devtools', 'cli']
  subdir(folder)
endforeach

# What a port adds to each program's `executable` call.
port_settings = {}
if is_windows
  subdir('ports/windows')
elif is_web
  subdir('ports/web')
endif

# Everything that needs no SDL.
simulation = declare_dependency(
  include_directories: '.',
  dependencies: simulation_libraries,
  link_with: static_library('simulation',
    core_sources, motion_sources, content_sources, physics_sources, sim_sources, replay_sources,
    c_args: strict_warnings, dependencies: simulation_libraries))

engine = declare_dependency(
  dependencies: [simulation, sdl_libraries],
  link_with: static_library('engine',
    platform_sources, saves_sources, app_sources, shell_sources, devtools_sources, cli_sources,
    c_args: strict_warnings, dependencies: [simulation, sdl_libraries]))

# What `meson install` installs. The top meson.build is the maker's and an upgrade cannot change it,
# so it takes the settings for the program and the desktop entry from here.
name = meson.project_name()
data = get_option('datadir')
assets = meson.project_source_root() / 'assets'
program_settings = {'c_args': strict_warnings, 'install': true} + port_settings
desktop_entry_settings = {'input': assets / 'game.desktop.in', 'output': name + '.desktop',
  'configuration': {'NAME': name, 'TITLE': title}, 'install_dir': data / 'applications'}
install_subdir(assets, install_dir: data / name, exclude_directories: ['source'],
  exclude_files: ['game.desktop.in', 'languages/messages.pot'])
install_data(meson.project_source_root() / 'LICENSE', install_dir: data / 'doc' / name)
install_data(assets / 'icon.png', rename: name + '.png', install_dir: data / 'icons/hicolor/128x128/apps')

cmocka = dependency('cmocka', required: get_option('tests'))

# Each module's meson.build adds its library and its name to these.
modules = []
module_names = []
