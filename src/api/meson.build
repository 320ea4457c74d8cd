# Each is operations/NAME.c, which defines operation_NAME. /games and openapi.yaml list them in this order.
operations = [
  'solve',
  'batch',
  'moves',
  'play',
  'table',
  'period',
  'guess',
  'count',
  'prove',
  'query',
  'genus',
  'quotient',
  'mex',
  'games',
]

api_sources = files(
  'api.c',
  'integers.c',
  'json_decode.c',
  'json_diagnose.c',
  'json_parse.c',
  'json_scan.c',
  'operations/one_heap.c',
  'operations/subjects.c',
  'operations/table_csv.c',
  'problem.c',
  'reader.c',
  'request.c',
  'writer.c',
)

each_operation = '-DEACH_OPERATION(X)='
foreach name : operations
  api_sources += files('operations' / name + '.c')
  each_operation += 'X(@0@)'.format(name)
endforeach

cjson = dependency('libcjson', version: '>=1.7.13', include_type: 'system')

api = declare_dependency(
  link_with: static_library('api', api_sources, c_args: each_operation, dependencies: [solver, cjson]),
  dependencies: [solver, cjson],
)
