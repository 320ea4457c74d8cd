# scripts/fuzz links these with libFuzzer. Other builds only compile them, which keeps them in step and linted.
harness = static_library('fuzz_harness', 'harness.c', '../unit/requests.c', dependencies: api)

foreach name : ['bodies', 'codes', 'rules', 'statements']
  target = static_library('fuzz_' + name, 'fuzz_' + name + '.c', dependencies: api)
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable(
      'fuzz_' + name,
      link_whole: [target, harness],
      dependencies: api,
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
