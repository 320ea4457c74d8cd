# Benchmarks are built with the tests and run by hand.
executable('bench_tables', 'tables.c', 'table_baselines.c', dependencies: solver)
