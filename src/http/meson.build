microhttpd = dependency('libmicrohttpd', version: '>=0.9.75')

assets = custom_target(
  'assets',
  input: [web_files, openapi],
  output: 'assets.c',
  command: [executable('embed', 'embed.c', native: true), '@INPUT@'],
  capture: true,
)

http = declare_dependency(
  link_with: static_library(
    'http',
    assets,
    'access_log.c',
    'address.c',
    'body.c',
    'connection.c',
    'headers.c',
    'linger.c',
    'lobby.c',
    'loop.c',
    'metrics.c',
    'preferences.c',
    'query.c',
    'reply.c',
    'request.c',
    'routes.c',
    'server.c',
    'workers.c',
    dependencies: [api, program, microhttpd],
  ),
  include_directories: include_directories('.'),
  dependencies: [api, program, microhttpd],
)
