solver_sources = files(
  'command.c',
  'errands.c',
  'expand.c',
  'guide.c',
  'heap.c',
  'keys.c',
  'module.c',
  'repertoire.c',
  'route_map.c',
  'solver.c',
  'stages.c',
  'tally.c',
  'tree.c',
)

solver = declare_dependency(
  include_directories: '..',
  dependencies: engine,
  link_with: static_library('solver', solver_sources, c_args: strict_warnings,
    include_directories: '..', dependencies: engine))
modules += solver
module_names += 'solver'
