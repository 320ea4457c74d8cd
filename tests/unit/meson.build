test_support = declare_dependency(
  link_with: static_library('test_support', 'plain_tables.c', 'support.c', dependencies: [solver, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [solver, cmocka],
)

foreach name : [
  'custom_expressions',
  'custom_syntax',
  'custom_threads',
  'custom_values',
  'graph_names',
  'graph_values',
  'int',
  'kernels',
  'period',
  'sequence',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: test_support),
    suite: name.endswith('threads') ? ['unit', 'threads'] : 'unit',
    timeout: 300,
  )
endforeach

test(
  'cpu_quota',
  executable('test_cpu_quota', 'test_cpu_quota.c', dependencies: [test_support, http]),
  suite: 'unit',
)
