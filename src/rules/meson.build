solver_sources += files(
  'arithmetic.c',
  'constants.c',
  'evaluate.c',
  'expression.c',
  'lexer.c',
  'loops.c',
  'program.c',
  'scan.c',
  'span.c',
  'stretch.c',
)
