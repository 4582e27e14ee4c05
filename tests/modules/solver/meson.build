test('solver/solver',
  executable('test_solver_solver', 'test_solver.c', dependencies: [support, solver]),
  env: unit_env, timeout: 100, kwargs: tap)

if import('fs').is_dir('sample')
  subdir('sample')
endif
