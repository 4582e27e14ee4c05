net_sources = files(
  'broadcast.c',
  'bulletin.c',
  'client.c',
  'delta.c',
  'echoes.c',
  'gate.c',
  'ghosts.c',
  'leeway.c',
  'link.c',
  'match.c',
  'mirror.c',
  'news.c',
  'pace.c',
  'prediction.c',
  'protocol.c',
  'server.c',
  'tableau.c',
  'terms.c',
  'view.c',
  'volley.c',
  'wire.c',
)

net = declare_dependency(
  dependencies: [engine, enet],
  link_with: static_library('net', net_sources, c_args: strict_warnings, dependencies: [engine, enet]))
