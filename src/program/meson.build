program = declare_dependency(
  link_with: static_library('program', 'report.c', 'settings.c', 'system.c', dependencies: solver),
  include_directories: include_directories('.'),
  dependencies: solver,
)
