online_sources = files(
  'broadcast.c',
  'bulletin.c',
  'cipher.c',
  'client.c',
  'connector.c',
  'delta.c',
  'echoes.c',
  'gate.c',
  'ghosts.c',
  'handshake.c',
  'join_code.c',
  'leeway.c',
  'link.c',
  'listener.c',
  'match.c',
  'mirror.c',
  'module.c',
  'news.c',
  'pace.c',
  'pose_history.c',
  'prediction.c',
  'protocol.c',
  'quality.c',
  'server.c',
  'tableau.c',
  'terms.c',
  'validate.c',
  'view.c',
  'volley.c',
  
  'app/hosting.c',
  'app/join.c',
  'app/joining.c',
  'app/menu.c',
  'app/party.c',
  'app/serve.c',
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
