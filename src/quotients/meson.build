solver_sources += files(
  'enlarge.c',
  'growth.c',
  'quotient.c',
  'reduce.c',
  'study.c',
  'tame.c',
  'verify.c',
)
