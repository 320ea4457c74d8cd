// The text of example rules, which is the same in every language.

export const presets = {
  half: "(n) -> (n-k) for k in 1..n/2",
  divisors: "(n) -> (n-d) for d in 1..n-1 if n % d == 0",
  chocolate: "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
  euclid: "(a,b) -> (a-k*b,b) if b > 0 for k in 1..a/b\n(a,b) -> (a,b-k*a) if a > 0 for k in 1..b/a",
  acyclic: "a -> b -> d -> e -> g -> i, a -> c -> e -> h -> i, b -> e, c -> f -> h, d -> g",
  cyclic: "a -> b -> c -> a, c -> d -> e -> f, b -> g -> b, d -> f",
};
