// Every game's legal moves, in the documented order, written from the rules alone. It shares no method with
// the server, and is meant for small positions.

/** The integers from `first` to `last`, both included. */
export const range = (first, last) =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, i) => first + i);

const replaced = (list, index, items) => [...list.slice(0, index), ...items, ...list.slice(index + 1)];

// `options` gives the moves of one heap, without the heap's index.
const onHeaps = (options) => (request) =>
  request.heaps.flatMap((size, heap) =>
    options(size, request).map((option) => ({
      component: heap,
      move: { heap, ...option },
      after: { heaps: replaced(request.heaps, heap, option.leaves) },
    })),
  );

function isMember(set, take) {
  if (Array.isArray(set)) return set.includes(take);
  if (set === "squares") return Number.isInteger(Math.sqrt(take));
  if (set === "primes") return take > 1 && range(2, take - 1).every((divisor) => take % divisor !== 0);
  if (set === "fibonacci") return [4, -4].some((shift) => Number.isInteger(Math.sqrt(5 * take ** 2 + shift)));
  if (set.powers_of) return range(0, take).some((exponent) => set.powers_of ** exponent === take);
  return set.min <= take && take <= set.max;
}

// The ways to make `count` heaps of at least `least` out of `total`, each and all in ascending order.
function partitions(total, count, least = 1) {
  if (count === 0) return total === 0 ? [[]] : [];
  return range(least, total).flatMap((first) =>
    partitions(total - first, count - 1, first).map((rest) => [first, ...rest]),
  );
}

const NAMED_CODES = { kayles: "0.77", "dawsons-kayles": "0.07", "dawsons-chess": "0.137", officers: "0.6" };

function allows(code, take, parts) {
  if (code === "grundy") return take === 0 && parts.length === 2 && parts[0] !== parts[1];
  if (code === "lasker") return take === 0 ? parts.length === 2 : parts.length < 2;
  const digits = (NAMED_CODES[code] ?? code).replace(/^\./, "0").replace(".", "");
  return ((parseInt(digits[take] ?? "0", 16) >> parts.length) & 1) === 1;
}

const octalOptions = (size, { code }) =>
  range(0, size).flatMap((take) =>
    range(0, 3)
      .flatMap((count) => partitions(size - take, count))
      .filter((parts) => allows(code, take, parts))
      .map((parts) => ({ take, leaves: parts.length > 0 ? parts.reverse() : [0] })),
  );

/** Custom rules, each with the same rule in JavaScript: from a piece to a list of [with, ...leaves]. */
export const CUSTOM_RULES = {
  "(n) -> (n-k) for k in 1..n/2": (n) => range(1, Math.floor(n / 2)).map((k) => [{ k }, [n - k]]),
  "(n) -> (n-k) for k in 2..4": (n) => range(2, 4).map((k) => [{ k }, [n - k]]),
  "(n) -> (n/2) if n > 0": (n) => (n > 0 ? [[{}, [Math.floor(n / 2)]]] : []),
  "(n) -> (d) for d in 1..n-1 if n % d == 0": (n) =>
    range(1, n - 1).flatMap((d) => (n % d === 0 ? [[{ d }, [d]]] : [])),
  "(n) -> (a) + (n-t-a) for t in 2..3 if n & 1 == t & 1 for a in 0..n-t": (n) =>
    range(2, 3).flatMap((t) =>
      n % 2 === t % 2 ? range(0, n - t).map((a) => [{ t, a }, [a], [n - t - a]]) : [],
    ),
  "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2": (w, h) =>
    range(2, w - 2).map((i) => [{ i }, [i, h], [w - i, h]]),
  "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2": (w, h) =>
    range(2, h - 2).map((j) => [{ j }, [w, j], [w, h - j]]),
  "(n,m) -> (n-k,k) for k in 1..min(m,3)": (n, m) => range(1, Math.min(m, 3)).map((k) => [{ k }, [n - k, k]]),
};

const MOVES = {
  nim: onHeaps((size) => range(1, size).map((take) => ({ take, leaves: [size - take] }))),

  subtraction: onHeaps((size, { set }) =>
    range(1, size).flatMap((take) => (isMember(set, take) ? [{ take, leaves: [size - take] }] : [])),
  ),

  split: onHeaps((size) =>
    range(0, size - 1).flatMap((larger) =>
      range(0, larger).map((smaller) => ({ leaves: [larger, smaller] })),
    ),
  ),

  octal: onHeaps(octalOptions),

  staircase: ({ steps, first_step = 1 }) =>
    range(1 - first_step, steps.length - 1).flatMap((step) =>
      range(1, steps[step]).map((take) => ({
        component: 0,
        move: { step, take },
        after: { steps: steps.map((stones, i) => stones + (i === step ? -take : i === step - 1 ? take : 0)) },
      })),
    ),

  wythoff: ({ heaps: [x, y] }) =>
    [
      ...range(1, x).map((take) => [take, 0]),
      ...range(1, y).map((take) => [0, take]),
      ...range(1, Math.min(x, y)).map((take) => [take, take]),
    ].map((takes) => ({ component: 0, move: { takes }, after: { heaps: [x - takes[0], y - takes[1]] } })),

  "fibonacci-nim": ({ heap, max_take = heap - 1 }) =>
    range(1, Math.min(heap, max_take)).map((take) => ({
      component: 0,
      move: { take },
      after: { heap: heap - take, max_take: 2 * take },
    })),

  graph: ({ edges, tokens }) =>
    tokens.flatMap((from, token) =>
      [...new Set(edges.filter((edge) => edge[0] === from).map((edge) => edge[1]))].map((to) => ({
        component: token,
        move: { token, from, to },
        after: { tokens: replaced(tokens, token, [to]) },
      })),
    ),

  custom: ({ rules, pieces }) =>
    pieces.flatMap((coordinates, piece) =>
      rules.flatMap((text, rule) =>
        CUSTOM_RULES[text](...coordinates)
          .filter(([, ...leaves]) => leaves.flat().every((coordinate) => coordinate >= 0))
          .map(([loops, ...leaves]) => ({
            component: piece,
            move: { piece, rule, with: loops, leaves },
            after: { pieces: replaced(pieces, piece, leaves) },
          })),
      ),
    ),

  sum: ({ parts }) =>
    parts.flatMap((request, part) =>
      legalMoves(request).map(({ move, after }) => ({
        component: part,
        move: { part, game: request.game, move },
        after: { parts: replaced(parts, part, [{ ...request, ...after }]) },
      })),
    ),
};

/** A list of {component, move, after}. */
export const legalMoves = (request) => MOVES[request.game](request);

/** The position's components, each as a request of its own. */
export function components(request) {
  if (request.game === "sum") return request.parts;
  const list = request.game !== "wythoff" && ["heaps", "tokens", "pieces"].find((name) => name in request);
  return list ? request[list].map((item) => ({ ...request, [list]: [item] })) : [request];
}
