test_support = declare_dependency(
  link_with: static_library('test_support', 'support.c', dependencies: [solver, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [solver, cmocka],
)

foreach name : [
  'int',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: test_support),
    suite: 'unit',
    timeout: 300,
  )
endforeach
