foreach name : ['delayed', 'solver']
  test('solver' / name,
    executable(f'test_solver_@name@', f'test_@name@.c', dependencies: [support, solver]),
    env: unit_env, timeout: 100, kwargs: tap)
endforeach

if import('fs').is_dir('sample')
  subdir('sample')
endif
