#include "requests.h"

#include <stdlib.h>
#include <string.h>

Reply request_reply(JobLimits limits, const char *path, const char *body, size_t size, bool wants_csv) {
    const ApiRoute *route = api_routes();
    while (strcmp(route->path, path) != 0)
        route++;
    Job job;
    job_start(&job, limits);
    ApiAnswer answer;
    Reply reply = {0};
    if (api_answer(&job,
                   &(ApiRequest){.route = route, .body = body, .body_size = size, .wants_csv = wants_csv},
                   &answer)) {
        reply.text = strndup(answer.body, answer.size);
        free(answer.body);
        memory_release(limits.memory, answer.reserved);
    } else {
        char problem[MAX_PROBLEM_SIZE];
        reply = (Reply){.code = job.error.code,
                        .error = job.error,
                        .text = strndup(problem, problem_write(&job.error, problem))};
    }
    job_finish(&job);
    return reply;
}

#define JSON(...) #__VA_ARGS__

// clang-format off
const SampleRequest sample_requests[] = {
    {"/games", ""},
    {"/mex", JSON({"values": [0, 1, 1e30, " 3 "]})},
    {"/nim", JSON({"Heaps": [3, 6.0, 1e40], "explain": true})},
    {"/nim", JSON({"heaps": [1, 1, 5], "misere": true, "explain": true})},
    {"/staircase", JSON({"steps": [2, 1e20, 3], "first_step": 0, "explain": true})},
    {"/wythoff", JSON({"heaps": [7, 10], "explain": true})},
    {"/wythoff", JSON({"heaps": [1e30, 1e31]})},
    {"/fibonacci-nim", JSON({"heap": 20, "explain": true})},
    {"/sg/split", JSON({"heaps": [5, 1e25], "explain": true})},
    {"/sg/subtraction", JSON({"set": [5, 2, 2], "heaps": [4, 1e30], "explain": true})},
    {"/sg/subtraction", JSON({"set": "primes", "heaps": [40]})},
    {"/sg/subtraction", JSON({"set": {"powers_of": 2}, "heaps": [1e20], "explain": true})},
    {"/sg/octal", JSON({"code": "kayles", "heaps": [1e30, 7]})},
    {"/sg/octal", JSON({"code": "0.3F", "heaps": [20]})},
    {"/sg/octal", JSON({"code": "lasker", "heaps": [1e20, 3]})},
    {"/sg/octal", JSON({"code": "dawsons-chess", "heaps": [7], "misere": true, "explain": true})},
    {"/staircase", JSON({"steps": [1, 0, 2], "misere": true, "distance": true})},
    {"/sg/subtraction", JSON({"set": [1, 4], "heaps": [9], "misere": true, "distance": true, "explain": true})},
    {"/play", JSON({"game": "nim", "heaps": [1e20, 1e20], "distance": true})},
    {"/moves", JSON({"game": "graph", "edges": [[0, 0], [0, 1], [1, 2]], "tokens": [0], "distance": true})},
    {"/sg/custom", JSON({"rules": ["(n) -> (n-2)"], "pieces": [7], "distance": true})},
    {"/sg/graph", JSON({"edges": [["a", "café"], ["café", "a"], ["a", 1]], "tokens": ["a"], "explain": true})},
    {"/sg/graph", JSON({"edges": [[0, 1], [1, 0], [1, 2]], "tokens": [0, 1], "misere": true})},
    {"/sg/custom", JSON({"rules": ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2"], "pieces": [[6, 2]]})},
    {"/sg/custom", JSON({"rules": ["(n) -> (n/k) for k in 2..3 if n > 0"], "pieces": [1e9]})},
    {"/sg/custom", JSON({"rules": ["(n,s) -> (n-k,k) for k in a if k != s"], "constants": {"a": [1, 3, 4], "b": -2}, "pieces": [[1e18, 0]], "explain": true})},
    {"/sg/custom", JSON({"rules": ["(n) -> {(d) for d in divisors(m) if d < n} for k in [1, 2] let m = n * k", "(n) -> () if n == 3"], "pieces": [6]})},
    {"/sg/custom", JSON({"rules": ["(n) -> (n-k) for k in 1..n/2"], "pieces": [300]})},
    {"/sg/custom", JSON({"rules": ["(a,b) -> (k,b) for k in 0..a-1"], "pieces": [[1e18, 1]]})},
    {"/sg/custom", JSON({"rules": ["(...l, a, b, ...r) -> (...l) + (a, ...r) if a != b"], "pieces": ["XO○X", ""], "explain": true})},
    {"/sg/custom", JSON({"rules": ["(...h) -> (...sorted(g)) for g in each(0..x for x in h) if sum(g) < sum(h)"], "pieces": [[3, 2]], "misere": true})},
    {"/play", JSON({"game": "custom", "rules": ["(...l, a, ...r) -> (...l) + (...[x for x in r])"], "pieces": ["abc"], "move": {"leaves": ["c", "a"]}})},
    {"/query", JSON({"game": "custom", "rules": ["(a, ...r) -> (...r)"], "query": "1 for h in each(0..1 for i in 1..2) if lose(...h)"})},
    {"/table", JSON({"game": "custom", "rules": ["(a,b,c) -> (a-k,b,c-k) for k in 1..a"], "to": [2, 1, 2], "only": "losing"})},
    {"/sg/sum", JSON({"parts": [{"game": "nim", "heaps": [3]}, {"game": "subtraction", "set": {"min": 2, "max": 4}, "heaps": [9]}]})},
    {"/cram", JSON({"board": ["...#..", "..##.."], "explain": true})},
    {"/cram", JSON({"board": {"rows": 3, "columns": 3}, "misere": true})},
    {"/chomp", JSON({"rows": [4, 3, 2], "explain": true})},
    {"/node-kayles", JSON({"edges": [[0, 1], [1, 2], [1, 3], [3, 4], [4, 5], [5, 1]], "omit": ["values"], "explain": true})},
        {"/hackenbush", JSON({"ground": "g", "edges": [["g", 1], [1, 2], [2, "g"], [2, 3], [3, 3], [1, 4]], "explain": true})},
    {"/coins", JSON({"turn": "turnips", "heads": "THTTHTTTH", "explain": true})},
    {"/coins", JSON({"turn": ["ruler", {"min": 2, "max": 4}], "heads": [[3, 5], [7, 2]], "explain": true})},
    {"/coins", JSON({"turn": "corners", "heads": [[3, 1e30]]})},
    {"/strip", JSON({"coins": [9, 2, 1e20], "jump": true, "explain": true})},
    {"/strip", JSON({"coins": [9, 2, 5], "explain": true})},
    {"/moore", JSON({"k": 2, "heaps": [1e20, 7, 12], "misere": true, "explain": true})},
    {"/euclid", JSON({"heaps": [3, 1e30], "ends_at": "equal", "explain": true})},
    {"/chomp", JSON({"rows": [7, 7, 7, 7, 7, 6]})},
    {"/node-kayles", JSON({"edges": [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 0], [0, 10], [1, 11], [2, 12], [3, 13], [4, 14], [5, 15], [6, 16], [7, 17], [8, 9]], "omit": ["values"], "explain": true})},
    {"/geography", JSON({"edges": [[0, 1], [1, 2], [2, 0], [2, 3]], "token": 0, "explain": true})},
    {"/wythoff", JSON({"heaps": [1e30, 1e31], "slack": 3, "explain": true})},
    {"/fibonacci-nim", JSON({"heap": 1e25, "factor": 5, "explain": true})},
    {"/batch", JSON({"game": "subtraction", "set": [2, 5], "positions": [{"heaps": [5]}, {"heaps": [-1]}, {"game": "nim", "heaps": []}, {"set": [1], "heaps": [3], "misere": true}]})},
    {"/moves", JSON({"game": "octal", "code": "0.07", "heaps": [1e20], "only": "losing", "offset": 1e10, "limit": 2})},
    {"/moves", JSON({"game": "fibonacci-nim", "heap": 1e20, "only": "winning", "limit": 2})},
    {"/play", JSON({"game": "octal", "code": "kayles", "heaps": [6], "move": {"leaves": [1, 4]}})},
    {"/play", JSON({"game": "sum", "parts": [{"game": "nim", "heaps": [1]}, {"game": "wythoff", "heaps": [2, 2]}], "move": {"move": {"takes": [1, 1]}}})},
    {"/play", JSON({"game": "nim", "heaps": [2, 2]})},
    {"/table", JSON({"game": "subtraction", "set": "squares", "to": 20})},
    {"/table", JSON({"game": "wythoff", "to": [9, 9], "only": "losing"})},
    {"/table", JSON({"game": "graph", "edges": [["a", "b"], ["b", "b"]], "misere": true})},
    {"/guess", JSON({"game": "custom", "rules": ["(n) -> (n-k) for k in 1..n/2"], "max_heap": 40, "at": [3, 1e30, 1023]})},
    {"/period", JSON({"game": "octal", "code": "0.4"})},
    {"/moves", JSON({"game": "octal", "code": "0.A7", "heaps": [1e20, 2], "only": "winning", "offset": 1e30, "limit": 2})},
    {"/moves", JSON({"game": "octal", "code": "0.3[07F]", "heaps": [12], "only": "winning"})},
    {"/sg/octal", JSON({"code": "0.300[3]", "heaps": [30]})},
    {"/count", JSON({"game": "octal", "code": "0.07", "to": 1e20, "heap_count": 5, "ordered": false})},
    {"/count", JSON({"game": "nim", "to": 200, "heap_count": 30, "ordered": false, "modulus": 1e20})},
    {"/genus", JSON({"game": "sum", "parts": [{"game": "nim", "heaps": [4]}, {"game": "octal", "code": "0.77", "heaps": [8]}]})},
    {"/period", JSON({"game": "custom", "rules": ["(n) -> (n-2)"], "max_heap": 20})},
    {"/prove", JSON({"game": "subtraction", "set": [1, 2]})},
    {"/prove", JSON({"game": "nim", "claim": "any(lose(k) for k in 1..n)"})},
    {"/prove", JSON({"game": "nim", "claim": "sum(d for d in divisors(n)) != 12"})},
    {"/query", JSON({"game": "nim", "query": "n for n in 1..2e12"})},
    {"/query", JSON({"game": "split", "misere": true, "query": "n for n in [1, 2] if lose(n)"})},
    {"/quotient", JSON({"game": "octal", "code": "0.123", "max_heap": 7})},
    {"/quotient", JSON({"game": "subtraction", "set": [1, 3, 4]})},
    {0},
};
// clang-format on
