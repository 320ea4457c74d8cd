solver_sources += files(
  'plain.c',
  'wythoff.c',
)
