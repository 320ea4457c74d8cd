solver_sources += files(
  'digraph.c',
  'digraph_label.c',
  'plain.c',
  'wythoff.c',
)
