# The programs that the tests in this folder run under Wine. Only the build for Windows reads this.

programs = [program, toy_program, toy_assets]
foreach name : ['records', 'saves']
  programs += executable(f'test_@name@', f'../../engine/app/test_@name@.c',
    dependencies: [support, toy_console], kwargs: port_settings)
endforeach
foreach name : ['aseprite', 'aseprite_errors']
  programs += executable(f'test_@name@', f'../../engine/content/test_@name@.c',
    dependencies: support, kwargs: port_settings)
endforeach
if has_dungeon and fs.is_dir('../../released')
  programs += executable('test_user_folder', '../../released/test_user_folder.c',
    dependencies: [support, console], kwargs: port_settings)
endif
alias_target('port-tests', programs)
