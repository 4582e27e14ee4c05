online_sources = files(
  'module.c',
  'app/hosting.c',
  'app/join.c',
  'app/joining.c',
  'app/menu.c',
  'app/serve.c',
  'app/session.c',
  'client/client.c',
  'client/client_projectiles.c',
  'client/client_world.c',
  'client/clock_sync.c',
  'client/connection_quality.c',
  'client/event_dedup.c',
  'client/prediction.c',
  'client/view.c',
  'protocol/delta.c',
  'protocol/level_handshake.c',
  'protocol/net_snapshot.c',
  'protocol/net_snapshot_header.c',
  'protocol/protocol.c',
  'protocol/reliable_events.c',
  'protocol/schema.c',
  'protocol/validate.c',
  'server/broadcast.c',
  'server/ghosts.c',
  'server/lag_tolerance.c',
  'server/match.c',
  'server/pose_history.c',
  'server/server.c',
  'transport/cipher.c',
  'transport/connector.c',
  'transport/handshake.c',
  'transport/join_code.c',
  'transport/link.c',
  'transport/listener.c',
  'transport/own_addresses.c',
  'transport/rate_limiter.c',
)

online_needs = [
  engine,
  dependency('libenet', required: get_option('net'), include_type: 'system'),
  dependency('libsodium', required: get_option('net'), include_type: 'system'),
]
if online_needs[1].found() and online_needs[2].found()
  module_names += 'online'
else
  online_sources = files('disabled.c')
endif

online = declare_dependency(
  include_directories: '..',
  dependencies: online_needs,
  link_with: static_library('online', online_sources, c_args: strict_warnings,
    include_directories: '..', dependencies: online_needs))
modules += online
