# Benchmarks are built with the tests and run by hand.
executable('bench_tables', 'tables.c', 'table_baselines.c', dependencies: solver)
executable('bench_custom_rules', 'custom_rules.c', dependencies: solver)
executable('bench_lists', 'lists.c', dependencies: solver)
executable('bench_cyclic_graphs', 'cyclic_graphs.c', dependencies: solver)
executable('bench_searches', 'searches.c', dependencies: solver)
executable('bench_quotients', 'quotients.c', dependencies: solver)
executable('bench_proofs', 'proofs.c', dependencies: solver)
executable('bench_plan', 'plan.c', dependencies: test_support)
