# Each layer may use only those before it.
solver_sources = []
subdir('core')
subdir('kernels')
subdir('games')
subdir('solver')

solver = declare_dependency(
  link_with: static_library(
    'solver',
    solver_sources,
    include_directories: headers,
    dependencies: solver_dependencies,
  ),
  include_directories: headers,
  dependencies: solver_dependencies,
)

subdir('api')
subdir('web')
subdir('http')

# The program links once the API layer has sources of its own.
has_api = import('fs').size('api/meson.build') > 20
grundyd = executable('grundyd', 'main.c', dependencies: http, install: has_api, build_by_default: has_api)
