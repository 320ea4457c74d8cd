// The routes that program.ts calls, through the client that @hey-api/openapi-ts generates.
import * as sdk from "./generated/sdk.gen.js";
import type * as types from "./generated/types.gen.js";

export function connect(baseUrl: string) {
  return {
    nim: (body: types.NimRequest) => sdk.solveNim({ baseUrl, body }),
    sum: (body: types.SumRequest) => sdk.solveSum({ baseUrl, body }),
    solve: (body: types.SolveRequest) => sdk.solve({ baseUrl, body }),
    batch: (body: types.BatchRequest) => sdk.solveBatch({ baseUrl, body }),
    moves: (body: types.MovesRequest) => sdk.listMoves({ baseUrl, body }),
    play: (body: types.PlayRequest) => sdk.play({ baseUrl, body }),
    period: (body: types.PeriodRequest) => sdk.findPeriod({ baseUrl, body }),
    prove: (body: types.ProveRequest) => sdk.prove({ baseUrl, body }),
    query: (body: types.QueryRequest) => sdk.queryPositions({ baseUrl, body }),
  };
}
