cmocka = dependency('cmocka', required: false)
if cmocka.found()
  subdir('unit')
else
  test('unit', find_program('sh'), args: ['-c', 'echo "cmocka is not installed"; exit 77'], suite: 'unit')
endif

# Each *.test.js is a test, in the suite named after its directory. A new one is found by `meson setup
# --reconfigure`, which scripts/test always runs.
run_node = find_program('run-node.sh')
node_tests = run_command('sh', '-c', 'cd "$0" && echo */*.test.js', meson.current_source_dir(), check: true)
foreach file : node_tests.stdout().split()
  suite = file.split('/')[0]
  name = file.split('/')[1].split('.')[0]
  suite = name in ['firefox', 'webkit'] ? 'browsers' : suite
  test(
    name,
    run_node,
    args: [grundyd, files(file)],
    # These race event loops, workers and signals, so they are also run under ThreadSanitizer.
    suite: name in ['shutdown', 'workers'] ? [suite, 'threads'] : suite,
    timeout: 600,
    priority: suite == 'web' ? 1 : 0, # the longest start first
  )
endforeach

executable('fixed_body', 'bench/fixed_body.c', dependencies: microhttpd)

subdir('bench')
subdir('fuzz')
