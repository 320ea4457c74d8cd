// Example rules, as text for the boxes of a form. A box that the form lacks is passed over.

export const presets = {
  half: { rules: "(n) -> (n-k) for k in 1..n/2", pieces: "10, 7" },
  divisors: { rules: "(n) -> (n-d) for d in 1..n-1 if n % d == 0", pieces: "12, 9" },
  paper: {
    rules: "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
    pieces: "(5, 4), (8, 3)",
  },
  euclid: {
    rules: "(a,b) -> (a-k*b,b) if b > 0 for k in 1..a/b\n(a,b) -> (a,b-k*a) if a > 0 for k in 1..b/a",
    pieces: "(12, 5)",
  },
  acyclic: { edges: "a -> b -> c -> d -> e\na -> c -> e\nb -> d", tokens: "a, b", nodes: "" },
  cyclic: { edges: "a -> b -> c -> a\nc -> d -> e\nb -> f -> b", tokens: "a, d", nodes: "" },
};
