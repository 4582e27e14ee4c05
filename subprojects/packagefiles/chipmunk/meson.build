# Replaces Chipmunk's CMake build, which adds -ffast-math. Meson copies this file when it unpacks
# the source, so after an edit run `meson subprojects packagefiles --apply`.
project('chipmunk', 'c', version: '7.0.3', license: 'MIT', meson_version: '>= 1.0')

cc = meson.get_compiler('c')
headers = include_directories('include', is_system: true)

# These change Chipmunk's types, so they must match those in the game's src/engine/physics/meson.build.
type_args = ['-DCP_USE_CGTYPES=0', '-DCP_HASH_VALUE_TYPE=uint64_t']

# A target's arguments come after CFLAGS, so these win. GCC's vectoriser is off because it can fuse
# a multiply and an add in spite of -ffp-contract=off.
rounding_args = ['-fno-fast-math', '-ffp-contract=off', '-fno-tree-vectorize', '-fno-tree-slp-vectorize']

# All but cpHastySpace.c, the threaded solver, which the game does not use.
sources = []
foreach name : [
  'chipmunk', 'cpArbiter', 'cpArray', 'cpBBTree', 'cpBody', 'cpCollision', 'cpConstraint',
  'cpDampedRotarySpring', 'cpDampedSpring', 'cpGearJoint', 'cpGrooveJoint', 'cpHashSet', 'cpMarch',
  'cpPinJoint', 'cpPivotJoint', 'cpPolyShape', 'cpPolyline', 'cpRatchetJoint', 'cpRobust',
  'cpRotaryLimitJoint', 'cpShape', 'cpSimpleMotor', 'cpSlideJoint', 'cpSpace', 'cpSpaceComponent',
  'cpSpaceDebug', 'cpSpaceHash', 'cpSpaceQuery', 'cpSpaceStep', 'cpSpatialIndex', 'cpSweep1D',
]
  sources += f'src/@name@.c'
endforeach

chipmunk_dep = declare_dependency(
  include_directories: headers,
  link_with: static_library('chipmunk', sources,
    include_directories: headers,
    c_args: ['-DNDEBUG', '-w', type_args, rounding_args],
    dependencies: cc.find_library('m', required: false),
    # The sanitizers are for the game's code, as they are with a system's library.
    override_options: ['c_std=gnu99', 'b_sanitize=none']))

licence = files('LICENSE.txt')
