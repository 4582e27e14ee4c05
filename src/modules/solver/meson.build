solver_sources = files(
  'module.c',
  'solver.c',
  'cli/command.c',
  'cli/route_map.c',
  'search/action_set.c',
  'search/distance_field.c',
  'search/expand.c',
  'search/heap.c',
  'search/subgoals.c',
  'search/tree.c',
  'state/stages.c',
  'state/state_keys.c',
)

solver = declare_dependency(
  include_directories: '..',
  dependencies: engine,
  link_with: static_library('solver', solver_sources, c_args: strict_warnings,
    include_directories: '..', dependencies: engine))
modules += solver
module_names += 'solver'
