physics_sources = files(
  'body.c',
  'character.c',
  'ledge.c',
  'outline.c',
  'physics.c',
  'rolling.c',
  'sleep.c',
  'solid.c',
  'volumes.c',
  'collision/collision_world.c',
  'collision/convex.c',
  'collision/flight.c',
  'collision/geometry.c',
  'collision/grid.c',
  'collision/material.c',
  'collision/slide.c',
  'collision/surface.c',
  'collision/vertex_count.c',
  'collision/volume_list.c',
  'rigid/chains.c',
  'rigid/contacts.c',
  'rigid/exchange.c',
  'rigid/holes.c',
  'rigid/internals.c',
  'rigid/islands.c',
  'rigid/joints.c',
  'rigid/loose.c',
  'rigid/probe.c',
  'rigid/space.c',
)

# Chooses the Chipmunk library: the system's if it passes the probe, or else one built from source.

# Apple's geometry types would bring in a second `Rect`. Contact hashes are part of the game's state,
# so they must be 64 bits wide on every processor.
chipmunk_args = ['-DCP_USE_CGTYPES=0', '-DCP_HASH_VALUE_TYPE=uint64_t']
add_project_arguments(chipmunk_args, language: 'c')

probe_sources = ['rigid/probe.c', 'rigid/internals.c', '../core/arena.c', '../core/maths.c']

# A cross build cannot run the probe, and on Windows the probe has no time limit.
chipmunk_is_system = false
if not meson.is_cross_build() and host_machine.system() != 'windows'
  chipmunk = cc.find_library('chipmunk', required: false)
  if chipmunk.found()
    probe_args = exact_args + chipmunk_args
    foreach source : probe_sources
      probe_args += meson.current_source_dir() / source
    endforeach
    probe = cc.run(files('rigid/probe_main.c'), name: 'the Chipmunk probe', args: probe_args,
      include_directories: include_directories('..'), dependencies: [chipmunk, libm])
    chipmunk_is_system = probe.compiled() and probe.returncode() == 0
  endif
endif

if not chipmunk_is_system
  chipmunk_project = subproject('chipmunk')
  chipmunk = chipmunk_project.get_variable('chipmunk_dep')
  # It becomes part of the program, so its licence must go wherever the program does.
  install_data(chipmunk_project.get_variable('licence'), rename: 'LICENSE.chipmunk',
    install_dir: get_option('datadir') / 'doc' / meson.project_name())
endif
summary('Chipmunk', chipmunk_is_system ? 'the system\'s' : 'built from source')

# ./dev runs this before each build, to notice that the system's library has changed.
executable('chipmunk-probe', 'rigid/probe_main.c', probe_sources,
  include_directories: '..', dependencies: [chipmunk, libm], build_by_default: false)
