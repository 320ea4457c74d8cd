cli = declare_dependency(
  link_with: static_library('cli', 'ask.c', 'input.c', 'meter.c', dependencies: [api, program]),
  dependencies: [api, program],
)
