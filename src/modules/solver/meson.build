solver_sources = files(
  'module.c',
  'solver.c',
  'cli/command.c',
  'cli/options.c',
  'cli/report.c',
  'cli/rooms.c',
  'cli/route_map.c',
  'rooms/goal.c',
  'rooms/room_search.c',
  'search/action_set.c',
  'search/delayed.c',
  'search/distance_field.c',
  'search/expand.c',
  'search/fight.c',
  'search/heap.c',
  'search/lifts.c',
  'search/nodes.c',
  'search/step.c',
  'search/subgoals.c',
  'search/tree.c',
  'search/ways_out.c',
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
