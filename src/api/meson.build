api_sources = files(
  'api.c',
  'integers.c',
  'json_decode.c',
  'json_diagnose.c',
  'json_parse.c',
  'json_scan.c',
  'operations/batch.c',
  'operations/games.c',
  'operations/count.c',
  'operations/genus.c',
  'operations/guess.c',
  'operations/quotient.c',
  'operations/mex.c',
  'operations/moves.c',
  'operations/one_heap.c',
  'operations/period.c',
  'operations/play.c',
  'operations/solve.c',
  'operations/table.c',
  'operations/table_csv.c',
  'problem.c',
  'reader.c',
  'request.c',
  'writer.c',
)

cjson = dependency('libcjson', include_type: 'system')

api = declare_dependency(
  link_with: static_library('api', api_sources, dependencies: [solver, cjson]),
  dependencies: [solver, cjson],
)
