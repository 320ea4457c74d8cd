// A user's program, compiled and run once with each generator's client. It has no casts, so each field that it
// reads is one that the types offer. A line after @ts-expect-error must fail to compile.
import type { connect } from "./client.js";

type Api = ReturnType<typeof connect>;

export async function readme(api: Api) {
  const heaps = [3, 6, 9];
  const { data } = await api.nim({ heaps });
  if (!data?.winning_move) return null;
  // @ts-expect-error: that is a move of Cram
  void data.winning_move.cells;
  return { take: data.winning_move.take, from: heaps[data.winning_move.heap], after: data.after?.heaps };
}

export async function gameNarrows(api: Api) {
  const { data } = await api.solve({ game: "cram", board: { rows: 1, columns: 2 } });
  // @ts-expect-error: it is not yet known to be Cram
  void data?.winning_move?.cells;
  return data?.game === "cram" && [data.winning_move?.cells, data.after?.board.join()];
}

export async function kindNarrows(api: Api) {
  const parts = [
    { game: "nim" as const, heaps: [2] },
    { game: "octal" as const, code: "lasker", heaps: [7] },
    { game: "subtraction" as const, set: [1, 2], heaps: [1] },
  ];
  const { data } = await api.sum({ parts, explain: true });
  return data?.explanation?.map((step) => {
    // @ts-expect-error: only some kinds have it
    void step.total;
    switch (step.kind) {
      case "formula":
        return step.formula === "lasker" ? step.remainder : step.formula;
      case "mex":
        return step.option_values;
      case "xor":
        return step.total;
      case "verdict":
        return step.because;
      default:
        return step.text.length > 0;
    }
  });
}

export async function partsNarrow(api: Api) {
  const { data } = await api.sum({
    parts: [
      { game: "wythoff", heaps: [1, 1] },
      { game: "subtraction", set: "squares", heaps: [2] },
    ],
  });
  const move = data?.winning_move;
  const sets = data?.after?.parts.map((part) => (part.game === "subtraction" ? part.set : null));
  return move?.game === "wythoff" && [move.move.takes, sets];
}

export async function afterIsARequest(api: Api) {
  const request = { game: "octal" as const, code: "kayles", heaps: [7] };
  const played = await api.play({ ...request, move: { leaves: [2, 4] } });
  if (played.data?.game !== "octal") return null;
  const { data } = await api.moves({ ...request, ...played.data.after, only: "winning" });
  return data?.game === "octal" && data.moves.map(({ move, for_mover }) => [move.leaves, for_mover]);
}

export async function errorsAreTyped(api: Api) {
  const batch = await api.batch({ game: "nim", positions: [{ heaps: [1] }, { heaps: [-1] }] });
  const { error } = await api.period({ game: "octal", code: "0.7x" });
  const entries = batch.data?.answers.map((entry) => ("error" in entry ? entry.error.reason : entry.verdict));
  return [entries, error?.code, error?.column];
}

export async function proofsAreTyped(api: Api) {
  const game = { game: "subtraction" as const, set: [1, 2] };
  const theorem = await api.prove(game);
  const claim = await api.prove({ ...game, claim: "!lose(n) || n < 2" });
  const { data } = await api.query({ ...game, query: "n for n in 1..9 if lose(n)" });
  const { formula, automaton } = theorem.data ?? {};
  return [
    formula,
    automaton?.numeration.base,
    claim.data?.counterexample?.["n"],
    data?.sum,
    data?.first?.["n"],
  ];
}

// The server refuses each of these too.
export const mistakes = (api: Api) => [
  // @ts-expect-error: a misspelt game
  api.solve({ game: "nmi", heaps: [1] }),
  // @ts-expect-error: a misspelt game in a sum
  api.sum({ parts: [{ game: "nmi", heaps: [1] }] }),
  // @ts-expect-error: a misspelt game in a batch
  api.batch({ game: "nmi", positions: [] }),
  // @ts-expect-error: a misspelt field
  api.nim({ heaps: [1], misre: true }),
  // @ts-expect-error: a misspelt keyword
  api.nim({ heaps: [1], omit: ["value"] }),
  // @ts-expect-error: another game on this route
  api.nim({ game: "split", heaps: [1] }),
  // @ts-expect-error: no game
  api.solve({ heaps: [1] }),
  // @ts-expect-error: a missing rule field
  api.moves({ game: "subtraction", heaps: [1] }),
  // @ts-expect-error: another game's field
  api.solve({ game: "nim", heaps: [1], code: "kayles" }),
  // @ts-expect-error: another game's move
  api.play({ game: "nim", heaps: [1], move: { row: 0 } }),
  // @ts-expect-error: a sum in a sum
  api.sum({ parts: [{ game: "sum", parts: [] }] }),
  // @ts-expect-error: a game without a period
  api.period({ game: "cram" }),
  // @ts-expect-error: a game without claims
  api.prove({ game: "cram" }),
  // @ts-expect-error: no query
  api.query({ game: "nim" }),
];
