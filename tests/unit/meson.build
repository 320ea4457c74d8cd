support_sources = files(
  'example_game.c',
  'formulas.c',
  'plain_search.c',
  'plain_tables.c',
  'plain_value.c',
  'linear_rules.c',
  'random_rules.c',
  'requests.c',
  'samples.c',
  'support.c',
)

test_support = declare_dependency(
  link_with: static_library('test_support', support_sources, dependencies: [api, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [api, cmocka],
)

foreach name : [
  'automata',
  'automata_counts',
  'automata_mona',
  'automata_theorems',
  'cache_threads',
  'core',
  'custom_codes',
  'custom_expressions',
  'custom_lines',
  'custom_periods',
  'custom_syntax',
  'custom_threads',
  'custom_values',
  'effort_threads',
  'failures',
  'graph_names',
  'graph_values',
  'guess',
  'input',
  'int',
  'kernels',
  'large_positions',
  'linear',
  'moore',
  'octal',
  'period',
  'plan',
  'prover',
  'move_sets',
  'counts',
  'genus',
  'progress_threads',
  'misere',
  'distance',
  'quotient',
  'registry',
  'searches',
  'sequence',
  'solver',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      dependencies: test_support,
      link_args: name == 'failures' ? ['-Wl,--wrap=malloc,--wrap=realloc'] : [],
    ),
    suite: name.endswith('threads') or name == 'searches' ? ['unit', 'threads'] : 'unit',
    timeout: 300,
  )
endforeach

test(
  'cpu_quota',
  executable('test_cpu_quota', 'test_cpu_quota.c', dependencies: [test_support, program]),
  suite: 'unit',
)
