solver_sources = files(
  'errands.c',
  'expand.c',
  'guide.c',
  'heap.c',
  'keys.c',
  'repertoire.c',
  'solver.c',
  'stages.c',
  'tally.c',
  'tree.c',
)

solver = declare_dependency(
  dependencies: engine,
  link_with: static_library('solver', solver_sources, c_args: strict_warnings, dependencies: engine))
