api = solver
