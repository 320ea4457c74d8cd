# Each layer may use only those before it.
solver_sources = []
subdir('core')
subdir('kernels')
subdir('automata')
subdir('rules')
subdir('games')
subdir('methods')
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
subdir('program')
subdir('web')
subdir('http')
subdir('cli')

grundyd = executable('grundyd', 'main.c', dependencies: [http, cli], install: true)
