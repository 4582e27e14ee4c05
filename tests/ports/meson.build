# The tests of `./dev test --target`. They belong to this machine's build, since they compare a port
# with its program. ./dev builds the port and its archive first, and says where they are in PORT_BUILD
# and PORT_ARCHIVE.

port_test = script_of_game + {'timeout': 900}

foreach target, runner : {'windows': 'windows/run_in_wine.sh', 'web': 'web/run_in_node.sh'}
  test(target / 'same_results', find_program('test_same_results.sh'), suite: target,
    kwargs: port_test + {'args': [program.full_path(), files(runner)]})
endforeach

foreach name : ['archive', 'lost_work', 'window']
  test('windows' / name, find_program(f'windows/test_@name@.sh'), suite: 'windows', kwargs: port_test)
endforeach

foreach name : ['failures', 'page', 'playing']
  test('web' / name, find_program('env'), suite: 'web',
    kwargs: port_test + {'args': ['node', '--test-reporter=tap', files(f'web/test_@name@.mjs'), program.full_path()]})
endforeach
