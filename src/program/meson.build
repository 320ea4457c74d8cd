program = declare_dependency(
  link_with: static_library('program', 'options.c', 'report.c', 'settings.c', 'system.c', dependencies: solver),
  include_directories: include_directories('.'),
  dependencies: solver,
)

fill_in_sources = files('fill_in.c', 'options.c')
