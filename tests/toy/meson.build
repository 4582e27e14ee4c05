# The toy is linked with the engine and the modules alone, which shows that neither needs src/game.

module_list = ''
foreach module : module_names
  module_list += 'X(' + module.to_upper() + ') '
endforeach
configure_file(output: 'toy_modules.h', configuration: {'MODULES(X)': module_list + '/* the end */'})

# The program finds them because they are beside it.
toy_assets = custom_target('toy_assets', input: ['make_assets.py', 'font.png'], output: 'assets',
  command: [find_program('python3'), '@INPUT0@', '@OUTPUT@', '@INPUT1@', meson.project_name()],
  build_by_default: true)

toy = declare_dependency(
  include_directories: '..',
  dependencies: engine,
  link_with: [static_library('toy', 'entities.c', 'game.c', 'hero.c', 'screens.c',
    include_directories: '..', dependencies: engine), toy_game])

toy_program = executable(meson.project_name(), 'main.c', dependencies: [toy, modules],
  kwargs: port_settings)

toy_console = declare_dependency(dependencies: [toy, modules],
  link_with: static_library('toy_console', 'main.c', '../support/console.c',
    c_args: ['-Dmain=game_main', '-DCONSOLE_ASSETS="@0@"'.format(toy_assets.full_path())],
    dependencies: [toy, modules, support]))
