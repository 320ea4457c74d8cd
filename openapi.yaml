openapi: 3.1.0
info:
  title: grundyd
  version: 1.0.0
  summary: Who wins an impartial game, and how.
  description: |
    A body is one JSON object in UTF-8, or in UTF-16 with a byte-order mark, whatever its `Content-Type`.
    The request schemas give the plain form. The server also takes field names and keywords in any letter
    case, and `null` for an optional field. It refuses a field that is unknown or given twice.

    Integers are exact: see the schema `Natural`. Indexes start at 0.

    Each game has its own schemas, such as `NimRequest` and `NimAnswer`. An operation takes and gives a union of
    them, in which `game` tells the members apart. The steps of an explanation are a union by `kind`.

    The unions list what this release gives. A later one may add fields, games, error codes, reasons, kinds of
    step and formulas, and clients must allow for them. So objects are open to further fields, and
    `x-extensible-enum` lists today's values of a string that is free to take others.

    The limits on size are in `GET /games` and in docs/reference/limits.md.

    Any path may also answer 404 (with the nearest route) or 405 (with `Allow`) as a `Problem`, and every
    route answers a CORS preflight.
servers:
  - url: http://localhost:8080
tags:
  - { name: Games, description: Each game's own route. }
  - { name: Operations, description: What can be asked about every game. }
  - { name: Service, description: "The catalogue, the teaching page and monitoring." }

paths:
  # Generated paths: scripts/openapi writes these from the declarations of games and operations.
  /nim:
    post:
      operationId: solveNim
      tags: [Games]
      summary: Nim
      description: Take any positive number from one heap.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NimRequest" }
            example: { heaps: [3, 6, 9] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NimAnswer" }
              example:
                game: nim
                convention: normal
                verdict: win
                game_over: false
                grundy: 12
                grundy_values: [3, 6, 9]
                winning_move: { heap: 2, take: 4, leaves: [5] }
                after: { heaps: [3, 6, 5] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /staircase:
    post:
      operationId: solveStaircase
      tags: [Games]
      summary: Staircase Nim
      description: Move any positive number of stones from one step to the step below.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/StaircaseRequest" }
            example: { steps: [2, 1, 3] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/StaircaseAnswer" }
              example:
                game: staircase
                convention: normal
                verdict: win
                game_over: false
                grundy: 1
                grundy_values: [2, 0, 3]
                winning_move: { step: 1, take: 1 }
                after: { steps: [3, 0, 3] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /wythoff:
    post:
      operationId: solveWythoff
      tags: [Games]
      summary: Wythoff's game
      description: Take any positive number from one of two heaps, or the same number from both.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WythoffRequest" }
            example: { heaps: [7, 10] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WythoffAnswer" }
              example:
                game: wythoff
                convention: normal
                verdict: win
                game_over: false
                grundy: 15
                grundy_values: [15]
                winning_move: { takes: [1, 0] }
                after: { heaps: [6, 10] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /fibonacci-nim:
    post:
      operationId: solveFibonacciNim
      tags: [Games]
      summary: Fibonacci Nim
      description: Take from 1 to max_take from the heap; the opponent may then take up to twice as many, or factor times as many.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/FibonacciNimRequest" }
            example: { heap: 20 }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FibonacciNimAnswer" }
              example:
                game: fibonacci-nim
                convention: normal
                verdict: win
                game_over: false
                grundy: 7
                grundy_values: [7]
                winning_move: { take: 2 }
                after: { heap: 18, max_take: 4 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/subtraction:
    post:
      operationId: solveSubtraction
      tags: [Games]
      summary: Subtraction game
      description: Take from one heap a number that is in the set.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SubtractionRequest" }
            example: { set: [2, 5], heaps: [2, 4, 7] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SubtractionAnswer" }
              example:
                game: subtraction
                convention: normal
                verdict: win
                game_over: false
                grundy: 1
                grundy_values: [1, 0, 0]
                winning_move: { heap: 0, take: 2, leaves: [0] }
                after: { heaps: [0, 4, 7] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/split:
    post:
      operationId: solveSplit
      tags: [Games]
      summary: Split game
      description: Replace a heap by two heaps, each smaller than it. Either may be 0, and they need not add up to it.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SplitRequest" }
            example: { heaps: [2, 3] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SplitAnswer" }
              example:
                game: split
                convention: normal
                verdict: win
                game_over: false
                grundy: 6
                grundy_values: [2, 4]
                winning_move: { heap: 1, leaves: [2, 0] }
                after: { heaps: [2, 2, 0] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/octal:
    post:
      operationId: solveOctal
      tags: [Games]
      summary: Take-and-break game
      description: Take from one heap and leave the rest as up to three heaps, as the code allows.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OctalRequest" }
            example: { code: kayles, heaps: [5, 8] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OctalAnswer" }
              example:
                game: octal
                convention: normal
                verdict: win
                game_over: false
                grundy: 5
                grundy_values: [4, 1]
                winning_move: { heap: 0, take: 1, leaves: [4] }
                after: { heaps: [4, 8] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/graph:
    post:
      operationId: solveGraph
      tags: [Games]
      summary: Tokens on a graph
      description: Move one token along one edge of a directed graph. Where there are cycles, endless play is a draw.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GraphRequest" }
            example: { edges: [[a, b], [a, c], [b, c]], tokens: [a, b] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GraphAnswer" }
              example:
                game: graph
                convention: normal
                verdict: win
                game_over: false
                grundy: 3
                grundy_values: [2, 1]
                winning_move: { token: 0, from: a, to: b }
                after: { tokens: [b, b] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/custom:
    post:
      operationId: solveCustom
      tags: [Games]
      summary: Custom rules
      description: "Any game that you can write as rules, each saying what one piece may become: another piece, or several that are then played independently."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CustomRequest" }
            example: { rules: [(n) -> (n-k) for k in 1..n/2], pieces: [10, 7] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CustomAnswer" }
              example:
                game: custom
                convention: normal
                verdict: win
                game_over: false
                grundy: 5
                grundy_values: [5, 0]
                winning_move: { piece: 0, rule: 0, with: { k: 3 }, leaves: [[7]] }
                after: { pieces: [[7], [7]] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /cram:
    post:
      operationId: solveCram
      tags: [Games]
      summary: Cram
      description: Cover two free neighbouring cells of a board with a domino.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CramRequest" }
            example: { board: [...., ..#., ....] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CramAnswer" }
              example:
                game: cram
                convention: normal
                verdict: win
                game_over: false
                grundy: 1
                grundy_values: [1]
                winning_move: { cells: [[0, 0], [0, 1]] }
                after: { board: ["##..", ..#., ....] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /chomp:
    post:
      operationId: solveChomp
      tags: [Games]
      summary: Chomp
      description: Eat a square of a bar, with all those below it and to its right. The top left square is poisoned, and is never a move.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChompRequest" }
            example: { rows: [4, 4, 3] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChompAnswer" }
              example:
                game: chomp
                convention: normal
                verdict: win
                game_over: false
                grundy: 8
                grundy_values: [8]
                winning_move: { row: 1, column: 2 }
                after: { rows: [4, 2, 2] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /node-kayles:
    post:
      operationId: solveNodeKayles
      tags: [Games]
      summary: Node Kayles
      description: Remove a node of an undirected graph, with all its neighbours.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NodeKaylesRequest" }
            example: { edges: [[a, b], [b, c], [c, d], [b, d], [d, e]] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NodeKaylesAnswer" }
              example:
                game: node-kayles
                convention: normal
                verdict: win
                game_over: false
                grundy: 3
                grundy_values: [3]
                winning_move: { node: c }
                after: { nodes: [a, e], edges: [] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /hackenbush:
    post:
      operationId: solveHackenbush
      tags: [Games]
      summary: Green Hackenbush
      description: Cut an edge. Whatever no longer touches the ground falls.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HackenbushRequest" }
            example:
              ground: g
              edges: [[g, a], [a, b], [a, c], [c, d], [g, e]]
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HackenbushAnswer" }
              example:
                game: hackenbush
                convention: normal
                verdict: win
                game_over: false
                grundy: 5
                grundy_values: [5]
                winning_move: { edge: 3, falls: [] }
                after: { edges: [[g, a], [a, b], [a, c], [g, e]] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /coins:
    post:
      operationId: solveCoins
      tags: [Games]
      summary: Coin turning
      description: Turn over a set of coins that the rule allows, of which the highest goes from heads to tails.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CoinsRequest" }
            example: { turn: mock-turtles, heads: [0, 3, 4, 7] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CoinsAnswer" }
              example:
                game: coins
                convention: normal
                verdict: lose
                game_over: false
                grundy: 0
                grundy_values: [1, 7, 8, 14]
                winning_move: null
                after: null
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /strip:
    post:
      operationId: solveStrip
      tags: [Games]
      summary: Coins on a strip
      description: "Move one coin down to a free square: the Silver Dollar game without the dollar or, with jumps, Welter's game."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/StripRequest" }
            example: { coins: [1, 4, 6, 10] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/StripAnswer" }
              example:
                game: strip
                convention: normal
                verdict: win
                game_over: false
                grundy: 1
                grundy_values: [1]
                winning_move: { coin: 0, to: 0 }
                after: { coins: [0, 4, 6, 10] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /moore:
    post:
      operationId: solveMoore
      tags: [Games]
      summary: Moore's Nim
      description: Take any amounts from at least one heap and at most k.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MooreRequest" }
            example: { k: 2, heaps: [3, 5, 6, 7] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MooreAnswer" }
              example:
                game: moore
                convention: normal
                verdict: lose
                game_over: false
                grundy: 0
                grundy_values: [0]
                winning_move: null
                after: null
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /euclid:
    post:
      operationId: solveEuclid
      tags: [Games]
      summary: Euclid
      description: Take a positive multiple of one heap from the other.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EuclidRequest" }
            example: { heaps: [25, 7] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EuclidAnswer" }
              example:
                game: euclid
                convention: normal
                verdict: win
                game_over: false
                grundy: 3
                grundy_values: [3]
                winning_move: { takes: [14, 0] }
                after: { heaps: [11, 7] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /geography:
    post:
      operationId: solveGeography
      tags: [Games]
      summary: Geography
      description: Move the token along an edge of an undirected graph, and delete the node that it leaves.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GeographyRequest" }
            example: { edges: [[a, b], [b, c], [c, a], [c, d]], token: a }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GeographyAnswer" }
              example:
                game: geography
                convention: normal
                verdict: win
                game_over: false
                grundy: 2
                grundy_values: [2]
                winning_move: { from: a, to: b }
                after: { nodes: [b, c, d], edges: [[b, c], [c, d]], token: b }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /sg/sum:
    post:
      operationId: solveSum
      tags: [Games]
      summary: Sum of games
      description: Play several games side by side, moving in exactly one of them.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SumRequest" }
            example:
              parts:
                - { game: nim, heaps: [3] }
                - { game: wythoff, heaps: [2, 4] }
                - { game: subtraction, set: [2, 5], heaps: [9] }
      responses:
        "200":
          description: The verdict, the Grundy values and a winning move.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SumAnswer" }
              example:
                game: sum
                convention: normal
                verdict: win
                game_over: false
                grundy: 1
                grundy_values: [3, 3, 1]
                winning_move: { part: 0, game: nim, move: { heap: 0, take: 1, leaves: [2] } }
                after:
                  parts:
                    - { game: nim, heaps: [2] }
                    - { game: wythoff, heaps: [2, 4] }
                    - { game: subtraction, set: [2, 5], heaps: [9] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /solve:
    post:
      operationId: solve
      tags: [Operations]
      summary: Solve a position of any game
      description: The same as the game's own route, with the game named in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SolveRequest" }
            example: { game: nim, heaps: ["1e18", 5] }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
              example:
                game: nim
                convention: normal
                verdict: win
                game_over: false
                grundy: "1000000000000000005"
                grundy_values: ["1000000000000000000", 5]
                winning_move: { heap: 0, take: "999999999999999995", leaves: [5] }
                after: { heaps: [5, 5] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /batch:
    post:
      operationId: solveBatch
      tags: [Operations]
      summary: Solve many positions
      description: Each of `positions` is laid over the request's other fields, which are read and prepared once. An entry that fails has an error in place of its answer, and does not affect the others.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BatchRequest" }
            example:
              game: subtraction
              set: [1, 3, 4]
              positions: [{ heaps: [7] }, { heaps: [8] }]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BatchAnswer" }
              example:
                answers:
                  - game: subtraction
                    convention: normal
                    verdict: lose
                    game_over: false
                    grundy: 0
                    grundy_values: [0]
                    winning_move: null
                    after: null
                  - game: subtraction
                    convention: normal
                    verdict: win
                    game_over: false
                    grundy: 1
                    grundy_values: [1]
                    winning_move: { heap: 0, take: 1, leaves: [7] }
                    after: { heaps: [7] }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /moves:
    post:
      operationId: listMoves
      tags: [Operations]
      summary: List and score the legal moves
      description: A page of the moves, ordered by piece and then as the game orders them.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MovesRequest" }
            example: { game: subtraction, set: [2, 5], heaps: [4, 2], only: winning }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MovesAnswer" }
              example:
                game: subtraction
                convention: normal
                verdict: win
                count: 2
                offset: 0
                more: false
                moves:
                  - move: { heap: 0, take: 2, leaves: [2] }
                    for_mover: win
                    grundy_after: 0
                  - move: { heap: 1, take: 2, leaves: [0] }
                    for_mover: win
                    grundy_after: 0
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /play:
    post:
      operationId: play
      tags: [Operations]
      summary: Check and make a move, or let the server move
      description: Without `move` the server plays `winning_move` if there is one, else a move that keeps a draw, else the move that takes least. With `distance` it plays the quickest win or the longest defence, the first of equals.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlayRequest" }
            example: { game: nim, heaps: [3, 4], move: { heap: 1, take: 1 } }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlayAnswer" }
              example:
                game: nim
                convention: normal
                move: { heap: 1, take: 1, leaves: [3] }
                after: { heaps: [3, 3] }
                answer:
                  game: nim
                  convention: normal
                  verdict: lose
                  game_over: false
                  grundy: 0
                  grundy_values: [3, 3]
                  winning_move: null
                  after: null
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /table:
    post:
      operationId: tabulate
      tags: [Operations]
      summary: Tabulate Grundy values or losing positions
      description: "For the games that list `table` in `GET /games`. The answer has `values` for heaps, `grid` for pairs or `nodes` for a graph; or else only `losing`. Send `Accept: text/csv` for CSV."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TableRequest" }
            example: { game: octal, code: kayles, to: 4 }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TableAnswer" }
              example:
                game: octal
                convention: normal
                from: 0
                to: 4
                values: [0, 1, 2, 3, 1]
            text/csv:
              schema:
                type: string
                description: "A header and a row for each entry: `heap,grundy`, `x,y,grundy` or `node,grundy,verdict`. Three coordinates are headed `x,y,z`, and more `x1,x2,…`. Under misère play there is a `verdict` column and no `grundy`. An infinite value is an empty cell. A node name that a spreadsheet would take for a formula, date or other number gets a `'` in front."
              example: |
                heap,grundy
                0,0
                1,1
                2,2
                3,3
                4,1
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /period:
    post:
      operationId: findPeriod
      tags: [Operations]
      summary: Find the period of a one-heap game
      description: For the games that list `period` in `GET /games`, under normal play. G(n + period) = G(n) + saltus for every n from `preperiod` on. Both are the least that work.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PeriodRequest" }
            example: { game: subtraction, set: { min: 2, max: 5 }, max_heap: 100 }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PeriodAnswer" }
              example:
                game: subtraction
                convention: normal
                status: proved
                preperiod: 0
                period: 7
                saltus: 0
                checked_to: 100
                complete: true
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /guess:
    post:
      operationId: guessPattern
      tags: [Operations]
      summary: Guess the pattern of a one-heap game
      description: For the games that list `guess` in `GET /games`, under normal play. For every heap n from `from` on, written `modulus`·q + r, G(n) seems to be `cases[r]`. The pattern is not proved.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GuessRequest" }
            example:
              game: custom
              rules: [(n) -> (n-k) for k in 1..n/2]
              at: [999999999]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuessAnswer" }
              example:
                game: custom
                convention: normal
                status: apparent
                from: 0
                modulus: 2
                cases: [q, G(q)]
                checked_to: 4096
                values: [976562]
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /count:
    post:
      operationId: countPositions
      tags: [Operations]
      summary: Count the losing positions of a one-heap game
      description: For the games that list `count` in `GET /games`, under normal play. The range may be of any size where a period without a saltus is proved. Grundy values must be below 2^20.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CountRequest" }
            example: { game: nim, from: 1, to: 7, heap_count: 3 }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CountAnswer" }
              example: { game: nim, convention: normal, losing: 42, total: 343 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /prove:
    post:
      operationId: prove
      tags: [Operations]
      summary: Find a game's theorem, or decide a claim
      description: For the games that list `prove` in `GET /games`. What is `proved` holds for all whole numbers. Where a claim or its game is out of the prover's reach, small numbers are tried, which can only refute it.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProveRequest" }
            example:
              game: octal
              code: lasker
              claim: n % 4 != 3 || grundy(n) == n + 1
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProveAnswer" }
              example:
                game: octal
                convention: normal
                status: proved
                counterexample: null
                note: The automaton of its counterexamples accepts nothing, so it holds for all whole numbers.
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /query:
    post:
      operationId: queryPositions
      tags: [Operations]
      summary: Count and sum over positions
      description: For the games that list `query` in `GET /games`. Where the query is linear and the game has an automaton, its ranges may be of any size below 2^63. Otherwise each turn is evaluated, as time allows.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/QueryRequest" }
            example:
              game: wythoff
              query: a+b for b in 1..1e18 for a in 1..b if lose(a,b)
              modulus: 1000000007
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/QueryAnswer" }
              example:
                game: wythoff
                convention: normal
                count: 576343096
                sum: 318994366
                first: { b: 2, a: 1 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /genus:
    post:
      operationId: findGenus
      tags: [Operations]
      summary: Find the genus of a position
      description: For a position of any game, or a sum, from which play cannot cycle.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GenusRequest" }
            example: { game: octal, code: kayles, heaps: [5] }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GenusAnswer" }
              example: { game: octal, grundy: 4, exponents: [1, 4, 6], genus: 4^146 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /quotient:
    post:
      operationId: findQuotient
      tags: [Operations]
      summary: Find the misère quotient of a game's heaps
      description: For the games that list `quotient` in `GET /games`. It is the least commutative monoid in which each heap up to `checked_to` has an element, and the product of a position's elements tells who wins under misère play. At a limit of time or size, the answer is the last one finished.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/QuotientRequest" }
            example: { game: octal, code: kayles, max_heap: 1 }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/QuotientAnswer" }
              example:
                game: octal
                convention: misere
                status: partial
                order: 2
                product: [[0, 1], [1, 0]]
                losing: [1]
                elements: [0, 1]
                preperiod: null
                period: null
                checked_to: 1
                complete: true
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  /mex:
    post:
      operationId: mex
      tags: [Operations]
      summary: Find the least missing number
      description: The least of 0, 1, 2, … that is not among `values`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MexRequest" }
            example: { values: [0, 1, 3] }
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MexAnswer" }
              example: { mex: 2 }
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/Refused" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Busy" }
  # End of generated paths

  /games:
    get:
      operationId: listGames
      tags: [Service]
      summary: List the games and the operations, with their fields
      responses:
        "200":
          description: Every game and operation. The example shows one game.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Catalogue" }
              example:
                games:
                  - name: nim
                    route: /nim
                    title: Nim
                    summary: Take any positive number from one heap.
                    example: { heaps: [3, 6, 9] }
                    limits: 1,000,000 heaps of up to 10,000 digits.
                    operations: [solve, batch, moves, play, table, period]
                    table_axes: 1
                    fields:
                      - {
                          name: heaps,
                          summary: The heaps.,
                          role: position,
                          required: true,
                          schema: { type: array },
                        }
                    move_fields:
                      - { name: take, summary: How many are taken. }
                operations: []

  /:
    get:
      operationId: getPage
      tags: [Service]
      summary: The teaching page
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html>
        "304": { $ref: "#/components/responses/NotModified" }

  /web/{file}:
    get:
      operationId: getPageFile
      tags: [Service]
      summary: A file of the teaching page
      description: The names of these files may change from release to release.
      parameters:
        - name: file
          in: path
          required: true
          description: The file's path, which may have slashes in it.
          schema: { type: string }
          example: icon.svg
      responses:
        "200":
          description: A script, a style sheet or an image.
          content:
            text/javascript: { schema: { type: string } }
            text/css: { schema: { type: string } }
            image/svg+xml: { schema: { type: string }, example: <svg }
        "304": { $ref: "#/components/responses/NotModified" }
        "404": { $ref: "#/components/responses/NotFound" }

  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [Service]
      summary: This document
      responses:
        "200":
          description: The OpenAPI description of the running server.
          content:
            application/yaml:
              schema: { type: string }
              example: "openapi: 3.1.0"
        "304": { $ref: "#/components/responses/NotModified" }

  /healthz:
    get:
      operationId: checkHealth
      tags: [Service]
      summary: Whether the server is alive
      responses:
        "200": { $ref: "#/components/responses/Ok" }

  /readyz:
    get:
      operationId: checkReadiness
      tags: [Service]
      summary: Whether the server wants requests
      description: Fails with the reason `stopping` once the server has been told to stop.
      responses:
        "200": { $ref: "#/components/responses/Ok" }
        "503": { $ref: "#/components/responses/Busy" }

  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Metrics for Prometheus
      responses:
        "200":
          description: The Prometheus text format.
          content:
            text/plain:
              schema: { type: string }
              example: "# HELP grundyd_build_info"

components:
  responses:
    Ok:
      description: All is well.
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: { const: ok }
          example: { status: ok }
    NotModified:
      description: The copy named in `If-None-Match` is current.
    Unreadable:
      description: The body is not one JSON object (`bad_json`), or the HTTP framing is unsafe (`bad_request`).
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:grundyd:problem:bad_json
            title: The body is not one JSON object
            status: 400
            code: bad_json
            reason: trailing_comma
            detail: "At line 1, column 12: JSON allows no trailing comma after the last item; remove it."
            line: 1
            column: 12
    NotFound:
      description: There is no such route (`not_found`). `suggestion` is the nearest.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    BodyTooLarge:
      description: The body is over 32 MiB (`body_too_large`).
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Refused:
      description: The request was read, but has no answer (`bad_field`, `bad_rule`, `illegal_move`, `too_large`, `time_limit`).
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: urn:grundyd:problem:bad_field
            title: A field cannot be used
            status: 422
            code: bad_field
            reason: unknown_field
            detail: '"misre" is not a field here. Did you mean "misere"?'
            pointer: /misre
            suggestion: misere
    Internal:
      description: A fault in the server (`internal`).
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Busy:
      description: The server has no room for the request now (`busy`).
      headers:
        Retry-After:
          description: The seconds to wait.
          schema: { type: integer }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    # ---- Numbers and words

    Natural:
      description: >-
        An exact integer, 0 or more. A request may give a JSON number of any length or the same in a string,
        with a fraction or an exponent if the value is whole (`3.0`, `"1e18"`). An answer gives a JSON number
        up to 2^53 - 1, and above that a string of decimal digits.
      type: [integer, string]
      minimum: 0
      pattern: ^\s*(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?\s*$
      examples: [12, "1000000000000000000000000000000"]
    NaturalOrNull:
      anyOf: [{ $ref: "#/components/schemas/Natural" }, { type: "null" }]
    Naturals:
      type: array
      items: { $ref: "#/components/schemas/Natural" }
    Integer:
      description: As `Natural`, but it may be negative.
      type: [integer, string]
      pattern: ^\s*-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?\s*$
    Pair:
      type: array
      minItems: 2
      maxItems: 2
      items: { $ref: "#/components/schemas/Natural" }
    Count:
      description: An index or a count that is always small enough for a JSON number.
      type: integer
      minimum: 0
    Verdict:
      description: The result of best play for the player about to move. A draw is play that never ends.
      enum: [win, lose, draw]
    VerdictOrNull:
      anyOf: [{ $ref: "#/components/schemas/Verdict" }, { type: "null" }]
    VerdictOrRow:
      anyOf:
        - $ref: "#/components/schemas/Verdict"
        - { type: array, items: { $ref: "#/components/schemas/Verdict" } }
    AnswerOrError:
      oneOf:
        - $ref: "#/components/schemas/Answer"
        - { type: object, required: [error], properties: { error: { $ref: "#/components/schemas/Problem" } } }

    # ---- Fields that need more words than their declarations give

    FirstStep:
      description: The number of the step `steps[0]`, 1 by default. Step 0 is the ground, whose stones never move.
      enum: [0, 1, "0", "1"]
    Set:
      description: The numbers that may be taken. All are 1 or more.
      oneOf:
        - { title: List, type: array, items: { $ref: "#/components/schemas/Natural" } }
        - title: Range
          type: object
          required: [min, max]
          properties:
            min: { $ref: "#/components/schemas/Natural" }
            max: { $ref: "#/components/schemas/Natural" }
        - title: Powers
          description: 1, b, b², … for a base b of 2 or more.
          type: object
          required: [powers_of]
          properties:
            powers_of: { $ref: "#/components/schemas/Natural" }
        - { title: Name, type: string, enum: [fibonacci, squares, primes] }
    Code:
      description: >-
        `"d0.d1d2…"` in the digits 0 to F, where bit j of digit k allows taking k and leaving j heaps that are
        not empty; d0 is 0, 4, 8 or C. Last digits in square brackets repeat for ever. Or one of the names
        `kayles`, `dawsons-kayles`, `dawsons-chess`, `officers`, `grundy` and `lasker`.
      type: string
      examples: ["0.137", "0.300[3]", kayles]
    Node:
      description: >-
        An integer or a name. `1` and `"1"` are one node. Names are compared after trimming, in Unicode NFC,
        and answered as they were first written.
      type: [integer, string]
    Parts:
      description: Positions of any games but `sum`, with their rule fields.
      type: array
      items: { $ref: "#/components/schemas/Part" }
    SumPartialMove:
      type: object
      properties:
        part: { $ref: "#/components/schemas/Natural" }
        game: { $ref: "#/components/schemas/GameName" }
        move: { $ref: "#/components/schemas/PartialMove" }

    # ---- Answers that use only one of the forms that a request may

    CramPosition:
      type: object
      required: [board]
      properties:
        board: { description: "Rows of . (free) and # (covered).", type: array, items: { type: string } }
    CoinsPosition:
      type: object
      required: [heads]
      properties:
        heads:
          {
            description: "The coins that show heads, ascending.",
            type: array,
            items: { $ref: "#/components/schemas/Coin" },
          }
    CustomPosition:
      type: object
      required: [pieces]
      properties:
        pieces:
          {
            description: "The numbers of each piece, or its string.",
            type: array,
            items: { anyOf: [{ $ref: "#/components/schemas/Naturals" }, { type: string }] },
          }
    CustomMove:
      type: object
      required: [piece, rule, with, leaves]
      properties:
        piece: { description: The index of the piece that moves., $ref: "#/components/schemas/Count" }
        rule: { description: The index of the rule., $ref: "#/components/schemas/Count" }
        at:
          description: Under rules with `...`, the index at which each of the rule's slots starts.
          type: array
          items: { $ref: "#/components/schemas/Count" }
        with:
          {
            description: "The value of each of the rule's loops, outside its braces.",
            $ref: "#/components/schemas/LoopValues",
          }
        leaves:
          {
            description: "The new pieces, as the rule writes them.",
            type: array,
            items: { anyOf: [{ $ref: "#/components/schemas/Naturals" }, { type: string }] },
          }

    # Generated schemas: scripts/openapi writes these from the declarations of games and operations.
    Edges:
      type: array
      items:
        type: array
        minItems: 2
        maxItems: 2
        items: { $ref: "#/components/schemas/Node" }
    Nodes: { type: array, items: { $ref: "#/components/schemas/Node" } }
    Tokens: { type: array, items: { $ref: "#/components/schemas/Node" } }
    Rules:
      type: array
      minItems: 1
      maxItems: 256
      items: { type: string }
    Constants:
      type: object
      additionalProperties:
        anyOf:
          - { $ref: "#/components/schemas/Integer" }
          - { type: array, items: { $ref: "#/components/schemas/Integer" } }
    Pieces:
      type: array
      items:
        anyOf:
          - { $ref: "#/components/schemas/Natural" }
          - { type: string }
          - { type: array, items: { $ref: "#/components/schemas/Natural" } }
    LoopValues:
      type: object
      additionalProperties:
        anyOf:
          - { $ref: "#/components/schemas/Integer" }
          - { type: array, items: { $ref: "#/components/schemas/Integer" } }
    Board:
      anyOf:
        - { type: string }
        - { type: array, items: { type: string } }
        - type: object
          required: [rows, columns]
          properties:
            rows:
              description: The height of an empty board.
              $ref: "#/components/schemas/Natural"
            columns: { description: Its width., $ref: "#/components/schemas/Natural" }
    Ground:
      anyOf:
        - { $ref: "#/components/schemas/Integer" }
        - { type: string }
        - { type: array, items: { $ref: "#/components/schemas/Node" } }
    Turn:
      anyOf:
        - enum: [corners, turtles, mock-turtles, twins, ruler, turnips]
        - type: array
          minItems: 2
          maxItems: 2
          items:
            anyOf:
              - { enum: [turtles, mock-turtles, twins, ruler, turnips] }
              - type: object
                required: []
                properties:
                  min:
                    description: The fewest coins that a move turns; 1 by default.
                    $ref: "#/components/schemas/Natural"
                  max:
                    description: The most; any number by default.
                    $ref: "#/components/schemas/Natural"
                  spacing:
                    description: How they lie; any by default.
                    enum: [any, consecutive, equal]
        - type: object
          required: []
          properties:
            min:
              description: The fewest coins that a move turns; 1 by default.
              $ref: "#/components/schemas/Natural"
            max:
              description: The most; any number by default.
              $ref: "#/components/schemas/Natural"
            spacing:
              description: How they lie; any by default.
              enum: [any, consecutive, equal]
    Coin:
      anyOf:
        - { $ref: "#/components/schemas/Natural" }
        - type: array
          minItems: 2
          maxItems: 2
          items: { $ref: "#/components/schemas/Natural" }
    Omit: { type: array, items: { enum: [values, move] } }
    Distance: { type: boolean }
    MoveScore:
      type: object
      required: [move, for_mover, grundy_after]
      properties:
        move: { description: As the game writes it. }
        for_mover:
          description: The result for the player who makes this move. Null if `solve` is false.
          $ref: "#/components/schemas/VerdictOrNull"
        grundy_after:
          description: The `grundy` of the whole position after the move.
          $ref: "#/components/schemas/NaturalOrNull"
        distance_after:
          description: If `distance` was asked for, that of the position after the move. Null for a draw, and if `solve` is false.
          $ref: "#/components/schemas/NaturalOrNull"
    Corner:
      anyOf:
        - { $ref: "#/components/schemas/Natural" }
        - type: array
          minItems: 1
          maxItems: 8
          items: { $ref: "#/components/schemas/Natural" }
    NimFields:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    NimRequest:
      allOf:
        - { $ref: "#/components/schemas/NimFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: nim } }
    NimGame:
      allOf: [{ $ref: "#/components/schemas/NimFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: nim } }
      unevaluatedProperties: true
    NimRules:
      type: object
      required: [game]
      properties: { game: { type: string, const: nim } }
      unevaluatedProperties: true
    NimPartialMove:
      type: object
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    NimPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    NimMove:
      type: object
      required: [heap, take, leaves]
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Count"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    NimMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: nim }
        move: { $ref: "#/components/schemas/NimMove" }
    NimAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: nim }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/NimMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/NimPosition" }, { type: "null" }]
    NimMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: nim }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/NimMove" } }
    NimPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: nim }
        move: { $ref: "#/components/schemas/NimMove" }
        after: { $ref: "#/components/schemas/NimPosition" }
        answer: { anyOf: [{ $ref: "#/components/schemas/NimAnswer" }, { type: "null" }] }
    StaircaseFields:
      type: object
      required: [steps]
      properties:
        first_step:
          description: "The number of the step steps[0]: 1 (the default), or 0 if it is the ground."
          maximum: 1
          $ref: "#/components/schemas/FirstStep"
        steps:
          description: The stones on each step, from the bottom up.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    StaircaseRequest:
      allOf:
        - { $ref: "#/components/schemas/StaircaseFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: staircase } }
    StaircaseGame:
      allOf: [{ $ref: "#/components/schemas/StaircaseFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: staircase } }
      unevaluatedProperties: true
    StaircasePartialMove:
      type: object
      properties:
        step:
          description: The index in steps from which the stones move.
          $ref: "#/components/schemas/Natural"
        take:
          description: How many stones move.
          $ref: "#/components/schemas/Natural"
    StaircasePosition:
      type: object
      required: [steps]
      properties:
        steps:
          description: The stones on each step, from the bottom up.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    StaircaseMove:
      type: object
      required: [step, take]
      properties:
        step:
          description: The index in steps from which the stones move.
          $ref: "#/components/schemas/Count"
        take:
          description: How many stones move.
          $ref: "#/components/schemas/Natural"
    StaircaseMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: staircase }
        move: { $ref: "#/components/schemas/StaircaseMove" }
    StaircaseAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: staircase }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/StaircaseMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/StaircasePosition" }, { type: "null" }]
    StaircaseMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: staircase }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/StaircaseMove" } }
    StaircasePlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: staircase }
        move: { $ref: "#/components/schemas/StaircaseMove" }
        after: { $ref: "#/components/schemas/StaircasePosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/StaircaseAnswer" }, { type: "null" }]
    WythoffFields:
      type: object
      required: [heaps]
      properties:
        slack:
          description: By how much the takes from both heaps may differ; 0 by default.
          $ref: "#/components/schemas/Natural"
        heaps:
          description: The sizes of the two heaps, in either order.
          $ref: "#/components/schemas/Pair"
    WythoffRequest:
      allOf:
        - { $ref: "#/components/schemas/WythoffFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: wythoff } }
    WythoffGame:
      allOf: [{ $ref: "#/components/schemas/WythoffFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: wythoff } }
      unevaluatedProperties: true
    WythoffRules:
      type: object
      required: [game]
      properties:
        game: { type: string, const: wythoff }
        slack:
          description: By how much the takes from both heaps may differ; 0 by default.
          $ref: "#/components/schemas/Natural"
      unevaluatedProperties: true
    WythoffPartialMove:
      type: object
      properties:
        takes:
          description: How many are taken from each heap.
          $ref: "#/components/schemas/Pair"
    WythoffPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The sizes of the two heaps, in either order.
          $ref: "#/components/schemas/Pair"
    WythoffMove:
      type: object
      required: [takes]
      properties:
        takes:
          description: How many are taken from each heap.
          $ref: "#/components/schemas/Pair"
    WythoffMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: wythoff }
        move: { $ref: "#/components/schemas/WythoffMove" }
    WythoffAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: wythoff }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/WythoffMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/WythoffPosition" }, { type: "null" }]
    WythoffMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: wythoff }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/WythoffMove" } }
    WythoffPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: wythoff }
        move: { $ref: "#/components/schemas/WythoffMove" }
        after: { $ref: "#/components/schemas/WythoffPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/WythoffAnswer" }, { type: "null" }]
    FibonacciNimFields:
      type: object
      required: [heap]
      properties:
        factor:
          description: How many times the last take the next may be; 2 by default.
          maximum: 100000
          $ref: "#/components/schemas/Natural"
        heap:
          description: The size of the heap.
          $ref: "#/components/schemas/Natural"
        max_take:
          description: The most that may be taken now. By default all but one, the opening rule.
          $ref: "#/components/schemas/Natural"
    FibonacciNimRequest:
      allOf:
        - { $ref: "#/components/schemas/FibonacciNimFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: fibonacci-nim } }
    FibonacciNimGame:
      allOf: [{ $ref: "#/components/schemas/FibonacciNimFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: fibonacci-nim } }
      unevaluatedProperties: true
    FibonacciNimRules:
      type: object
      required: [game]
      properties:
        game: { type: string, const: fibonacci-nim }
        factor:
          description: How many times the last take the next may be; 2 by default.
          maximum: 100000
          $ref: "#/components/schemas/Natural"
      unevaluatedProperties: true
    FibonacciNimPartialMove:
      type: object
      properties:
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
    FibonacciNimPosition:
      type: object
      required: [heap, max_take]
      properties:
        heap:
          description: The size of the heap.
          $ref: "#/components/schemas/Natural"
        max_take:
          description: The most that may be taken now. By default all but one, the opening rule.
          $ref: "#/components/schemas/Natural"
    FibonacciNimMove:
      type: object
      required: [take]
      properties:
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
    FibonacciNimMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: fibonacci-nim }
        move: { $ref: "#/components/schemas/FibonacciNimMove" }
    FibonacciNimAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: fibonacci-nim }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/FibonacciNimMove" }, { type: "null" }]
        after:
          anyOf:
            - { $ref: "#/components/schemas/FibonacciNimPosition" }
            - { type: "null" }
    FibonacciNimMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: fibonacci-nim }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/FibonacciNimMove" } }
    FibonacciNimPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: fibonacci-nim }
        move: { $ref: "#/components/schemas/FibonacciNimMove" }
        after: { $ref: "#/components/schemas/FibonacciNimPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/FibonacciNimAnswer" }, { type: "null" }]
    SubtractionFields:
      type: object
      required: [set, heaps]
      properties:
        set:
          description: The takes that are allowed.
          $ref: "#/components/schemas/Set"
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SubtractionRequest:
      allOf:
        - { $ref: "#/components/schemas/SubtractionFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: subtraction } }
    SubtractionGame:
      allOf: [{ $ref: "#/components/schemas/SubtractionFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: subtraction } }
      unevaluatedProperties: true
    SubtractionRules:
      type: object
      required: [game, set]
      properties:
        game: { type: string, const: subtraction }
        set:
          description: The takes that are allowed.
          $ref: "#/components/schemas/Set"
      unevaluatedProperties: true
    SubtractionPartialMove:
      type: object
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SubtractionPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SubtractionMove:
      type: object
      required: [heap, take, leaves]
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Count"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SubtractionMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: subtraction }
        move: { $ref: "#/components/schemas/SubtractionMove" }
    SubtractionAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: subtraction }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/SubtractionMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/SubtractionPosition" }, { type: "null" }]
    SubtractionMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: subtraction }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/SubtractionMove" } }
    SubtractionPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: subtraction }
        move: { $ref: "#/components/schemas/SubtractionMove" }
        after: { $ref: "#/components/schemas/SubtractionPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/SubtractionAnswer" }, { type: "null" }]
    SplitFields:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SplitRequest:
      allOf:
        - { $ref: "#/components/schemas/SplitFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: split } }
    SplitGame:
      allOf: [{ $ref: "#/components/schemas/SplitFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: split } }
      unevaluatedProperties: true
    SplitRules:
      type: object
      required: [game]
      properties: { game: { type: string, const: split } }
      unevaluatedProperties: true
    SplitPartialMove:
      type: object
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The two heaps that stand in the heap's place.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SplitPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SplitMove:
      type: object
      required: [heap, leaves]
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Count"
        leaves:
          description: The two heaps that stand in the heap's place.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    SplitMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: split }
        move: { $ref: "#/components/schemas/SplitMove" }
    SplitAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: split }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/SplitMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/SplitPosition" }, { type: "null" }]
    SplitMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: split }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/SplitMove" } }
    SplitPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: split }
        move: { $ref: "#/components/schemas/SplitMove" }
        after: { $ref: "#/components/schemas/SplitPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/SplitAnswer" }, { type: "null" }]
    OctalFields:
      type: object
      required: [code, heaps]
      properties:
        code:
          description: A code d0.d1d2…, in which bit j of digit k allows taking k and leaving j heaps, and last digits in square brackets repeat for ever; or kayles, dawsons-kayles, dawsons-chess, officers, grundy or lasker.
          $ref: "#/components/schemas/Code"
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    OctalRequest:
      allOf:
        - { $ref: "#/components/schemas/OctalFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: octal } }
    OctalGame:
      allOf: [{ $ref: "#/components/schemas/OctalFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: octal } }
      unevaluatedProperties: true
    OctalRules:
      type: object
      required: [game, code]
      properties:
        game: { type: string, const: octal }
        code:
          description: A code d0.d1d2…, in which bit j of digit k allows taking k and leaving j heaps, and last digits in square brackets repeat for ever; or kayles, dawsons-kayles, dawsons-chess, officers, grundy or lasker.
          $ref: "#/components/schemas/Code"
      unevaluatedProperties: true
    OctalPartialMove:
      type: object
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    OctalPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    OctalMove:
      type: object
      required: [heap, take, leaves]
      properties:
        heap:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Count"
        take:
          description: How many are taken.
          $ref: "#/components/schemas/Natural"
        leaves:
          description: The heaps that stand in the heap's place; [0] if it is emptied.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    OctalMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: octal }
        move: { $ref: "#/components/schemas/OctalMove" }
    OctalAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: octal }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/OctalMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/OctalPosition" }, { type: "null" }]
    OctalMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: octal }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/OctalMove" } }
    OctalPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: octal }
        move: { $ref: "#/components/schemas/OctalMove" }
        after: { $ref: "#/components/schemas/OctalPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/OctalAnswer" }, { type: "null" }]
    GraphFields:
      type: object
      required: [edges, tokens]
      properties:
        edges:
          description: The moves, each as [from, to]. Repeats count once.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
        tokens:
          description: The node of each token. Tokens may share a node.
          $ref: "#/components/schemas/Tokens"
    GraphRequest:
      allOf:
        - { $ref: "#/components/schemas/GraphFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: graph } }
    GraphGame:
      allOf: [{ $ref: "#/components/schemas/GraphFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: graph } }
      unevaluatedProperties: true
    GraphRules:
      type: object
      required: [game, edges]
      properties:
        game: { type: string, const: graph }
        edges:
          description: The moves, each as [from, to]. Repeats count once.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
      unevaluatedProperties: true
    GraphPartialMove:
      type: object
      properties:
        token:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        from:
          description: The node that the token leaves.
          $ref: "#/components/schemas/Node"
        to:
          description: The node that it moves to.
          $ref: "#/components/schemas/Node"
    GraphPosition:
      type: object
      required: [tokens]
      properties:
        tokens:
          description: The node of each token. Tokens may share a node.
          $ref: "#/components/schemas/Tokens"
    GraphMove:
      type: object
      required: [token, from, to]
      properties:
        token:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Count"
        from:
          description: The node that the token leaves.
          $ref: "#/components/schemas/Node"
        to:
          description: The node that it moves to.
          $ref: "#/components/schemas/Node"
    GraphMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: graph }
        move: { $ref: "#/components/schemas/GraphMove" }
    GraphAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: graph }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/GraphMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/GraphPosition" }, { type: "null" }]
    GraphMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: graph }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/GraphMove" } }
    GraphPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: graph }
        move: { $ref: "#/components/schemas/GraphMove" }
        after: { $ref: "#/components/schemas/GraphPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/GraphAnswer" }, { type: "null" }]
    CustomFields:
      type: object
      required: [rules, pieces]
      properties:
        rules:
          description: What one piece may become, as in "(n) -> (n-k) for k in 1..3".
          $ref: "#/components/schemas/Rules"
        constants:
          description: Integers and lists that the rules may name.
          $ref: "#/components/schemas/Constants"
        pieces:
          description: Each piece as a list of its coordinates, or as its only one. If a rule has `...`, each is a list of any length, or a string.
          $ref: "#/components/schemas/Pieces"
    CustomRequest:
      allOf:
        - { $ref: "#/components/schemas/CustomFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: custom } }
    CustomGame:
      allOf: [{ $ref: "#/components/schemas/CustomFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: custom } }
      unevaluatedProperties: true
    CustomRules:
      type: object
      required: [game, rules]
      properties:
        game: { type: string, const: custom }
        rules:
          description: What one piece may become, as in "(n) -> (n-k) for k in 1..3".
          $ref: "#/components/schemas/Rules"
        constants:
          description: Integers and lists that the rules may name.
          $ref: "#/components/schemas/Constants"
      unevaluatedProperties: true
    CustomPartialMove:
      type: object
      properties:
        piece:
          description: The index of the piece that moves.
          $ref: "#/components/schemas/Natural"
        rule:
          description: The index of the rule.
          $ref: "#/components/schemas/Natural"
        at:
          description: "Under rules with `...`: the index at which each of the rule's slots starts."
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        with:
          description: The value of each of the rule's loops, outside its braces.
          $ref: "#/components/schemas/LoopValues"
        leaves:
          description: The new pieces, as the rule writes them.
          $ref: "#/components/schemas/Pieces"
    CustomMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: custom }
        move: { $ref: "#/components/schemas/CustomMove" }
    CustomAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: custom }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/CustomMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/CustomPosition" }, { type: "null" }]
    CustomMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: custom }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/CustomMove" } }
    CustomPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: custom }
        move: { $ref: "#/components/schemas/CustomMove" }
        after: { $ref: "#/components/schemas/CustomPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/CustomAnswer" }, { type: "null" }]
    CramFields:
      type: object
      required: [board]
      properties:
        board:
          description: "Rows of . (free) and # (covered), as a list or as the lines of one string; or the size of an empty board."
          $ref: "#/components/schemas/Board"
    CramRequest:
      allOf:
        - { $ref: "#/components/schemas/CramFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: cram } }
    CramGame:
      allOf: [{ $ref: "#/components/schemas/CramFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: cram } }
      unevaluatedProperties: true
    CramPartialMove:
      type: object
      properties:
        cells:
          description: The two cells, each as [row, column].
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: { $ref: "#/components/schemas/Natural" }
    CramMove:
      type: object
      required: [cells]
      properties:
        cells:
          description: The two cells, each as [row, column].
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: { $ref: "#/components/schemas/Count" }
    CramMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: cram }
        move: { $ref: "#/components/schemas/CramMove" }
    CramAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: cram }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/CramMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/CramPosition" }, { type: "null" }]
    CramMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: cram }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/CramMove" } }
    CramPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: cram }
        move: { $ref: "#/components/schemas/CramMove" }
        after: { $ref: "#/components/schemas/CramPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/CramAnswer" }, { type: "null" }]
    ChompFields:
      type: object
      required: [rows]
      properties:
        rows:
          description: The length of each row from the top, none longer than the one before.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    ChompRequest:
      allOf:
        - { $ref: "#/components/schemas/ChompFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: chomp } }
    ChompGame:
      allOf: [{ $ref: "#/components/schemas/ChompFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: chomp } }
      unevaluatedProperties: true
    ChompPartialMove:
      type: object
      properties:
        row:
          description: The row of the top left square that is eaten.
          $ref: "#/components/schemas/Natural"
        column: { description: Its column., $ref: "#/components/schemas/Natural" }
    ChompPosition:
      type: object
      required: [rows]
      properties:
        rows:
          description: The length of each row from the top, none longer than the one before.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    ChompMove:
      type: object
      required: [row, column]
      properties:
        row:
          description: The row of the top left square that is eaten.
          $ref: "#/components/schemas/Count"
        column: { description: Its column., $ref: "#/components/schemas/Natural" }
    ChompMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: chomp }
        move: { $ref: "#/components/schemas/ChompMove" }
    ChompAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: chomp }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/ChompMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/ChompPosition" }, { type: "null" }]
    ChompMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: chomp }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/ChompMove" } }
    ChompPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: chomp }
        move: { $ref: "#/components/schemas/ChompMove" }
        after: { $ref: "#/components/schemas/ChompPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/ChompAnswer" }, { type: "null" }]
    NodeKaylesFields:
      type: object
      required: [edges]
      properties:
        edges:
          description: Undirected edges, each a pair of nodes. Repeats and loops change nothing.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
    NodeKaylesRequest:
      allOf:
        - { $ref: "#/components/schemas/NodeKaylesFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: node-kayles } }
    NodeKaylesGame:
      allOf: [{ $ref: "#/components/schemas/NodeKaylesFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: node-kayles } }
      unevaluatedProperties: true
    NodeKaylesPartialMove:
      type: object
      properties:
        node:
          description: The node that is removed with its neighbours.
          $ref: "#/components/schemas/Node"
    NodeKaylesPosition:
      type: object
      required: [edges, nodes]
      properties:
        edges:
          description: Undirected edges, each a pair of nodes. Repeats and loops change nothing.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
    NodeKaylesMove:
      type: object
      required: [node]
      properties:
        node:
          description: The node that is removed with its neighbours.
          $ref: "#/components/schemas/Node"
    NodeKaylesMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: node-kayles }
        move: { $ref: "#/components/schemas/NodeKaylesMove" }
    NodeKaylesAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: node-kayles }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/NodeKaylesMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/NodeKaylesPosition" }, { type: "null" }]
    NodeKaylesMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: node-kayles }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/NodeKaylesMove" } }
    NodeKaylesPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: node-kayles }
        move: { $ref: "#/components/schemas/NodeKaylesMove" }
        after: { $ref: "#/components/schemas/NodeKaylesPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/NodeKaylesAnswer" }, { type: "null" }]
    HackenbushFields:
      type: object
      required: [ground, edges]
      properties:
        ground:
          description: The node, or the nodes, on the ground.
          $ref: "#/components/schemas/Ground"
        edges:
          description: Undirected edges, each a pair of nodes. Loops and repeats all count.
          $ref: "#/components/schemas/Edges"
    HackenbushRequest:
      allOf:
        - { $ref: "#/components/schemas/HackenbushFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: hackenbush } }
    HackenbushGame:
      allOf: [{ $ref: "#/components/schemas/HackenbushFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: hackenbush } }
      unevaluatedProperties: true
    HackenbushPartialMove:
      type: object
      properties:
        edge:
          description: The index in edges of the one that is cut.
          $ref: "#/components/schemas/Natural"
        falls:
          description: The indexes of the other edges that are lost.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    HackenbushPosition:
      type: object
      required: [edges]
      properties:
        edges:
          description: Undirected edges, each a pair of nodes. Loops and repeats all count.
          $ref: "#/components/schemas/Edges"
    HackenbushMove:
      type: object
      required: [edge, falls]
      properties:
        edge:
          description: The index in edges of the one that is cut.
          $ref: "#/components/schemas/Count"
        falls:
          description: The indexes of the other edges that are lost.
          type: array
          items: { $ref: "#/components/schemas/Count" }
    HackenbushMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: hackenbush }
        move: { $ref: "#/components/schemas/HackenbushMove" }
    HackenbushAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: hackenbush }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/HackenbushMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/HackenbushPosition" }, { type: "null" }]
    HackenbushMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: hackenbush }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/HackenbushMove" } }
    HackenbushPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: hackenbush }
        move: { $ref: "#/components/schemas/HackenbushMove" }
        after: { $ref: "#/components/schemas/HackenbushPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/HackenbushAnswer" }, { type: "null" }]
    CoinsFields:
      type: object
      required: [turn, heads]
      properties:
        turn:
          description: Which sets of coins a move may turn, or a list of two such rules for a grid.
          $ref: "#/components/schemas/Turn"
        heads:
          description: The coins that show heads, counted from 0; or a row of H and T.
          anyOf:
            - { type: string }
            - { type: array, items: { $ref: "#/components/schemas/Coin" } }
    CoinsRequest:
      allOf:
        - { $ref: "#/components/schemas/CoinsFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: coins } }
    CoinsGame:
      allOf: [{ $ref: "#/components/schemas/CoinsFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: coins } }
      unevaluatedProperties: true
    CoinsRules:
      type: object
      required: [game, turn]
      properties:
        game: { type: string, const: coins }
        turn:
          description: Which sets of coins a move may turn, or a list of two such rules for a grid.
          $ref: "#/components/schemas/Turn"
      unevaluatedProperties: true
    CoinsPartialMove:
      type: object
      properties:
        turns:
          description: The coins that are turned over.
          type: array
          items: { $ref: "#/components/schemas/Coin" }
    CoinsMove:
      type: object
      required: [turns]
      properties:
        turns:
          description: The coins that are turned over.
          type: array
          items: { $ref: "#/components/schemas/Coin" }
    CoinsMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: coins }
        move: { $ref: "#/components/schemas/CoinsMove" }
    CoinsAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: coins }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/CoinsMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/CoinsPosition" }, { type: "null" }]
    CoinsMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: coins }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/CoinsMove" } }
    CoinsPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: coins }
        move: { $ref: "#/components/schemas/CoinsMove" }
        after: { $ref: "#/components/schemas/CoinsPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/CoinsAnswer" }, { type: "null" }]
    StripFields:
      type: object
      required: [coins]
      properties:
        jump:
          description: Whether a coin may pass others. By default it may not.
          type: boolean
        coins:
          description: The square of each coin, from 0, all different.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    StripRequest:
      allOf:
        - { $ref: "#/components/schemas/StripFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: strip } }
    StripGame:
      allOf: [{ $ref: "#/components/schemas/StripFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: strip } }
      unevaluatedProperties: true
    StripPartialMove:
      type: object
      properties:
        coin:
          description: The index in coins of the one that moves.
          $ref: "#/components/schemas/Natural"
        to:
          description: Its new square.
          $ref: "#/components/schemas/Natural"
    StripPosition:
      type: object
      required: [coins]
      properties:
        coins:
          description: The square of each coin, from 0, all different.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    StripMove:
      type: object
      required: [coin, to]
      properties:
        coin:
          description: The index in coins of the one that moves.
          $ref: "#/components/schemas/Count"
        to:
          description: Its new square.
          $ref: "#/components/schemas/Natural"
    StripMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: strip }
        move: { $ref: "#/components/schemas/StripMove" }
    StripAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: strip }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/StripMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/StripPosition" }, { type: "null" }]
    StripMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: strip }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/StripMove" } }
    StripPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: strip }
        move: { $ref: "#/components/schemas/StripMove" }
        after: { $ref: "#/components/schemas/StripPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/StripAnswer" }, { type: "null" }]
    MooreFields:
      type: object
      required: [k, heaps]
      properties:
        k:
          description: The most heaps that one move may take from.
          $ref: "#/components/schemas/Natural"
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MooreRequest:
      allOf:
        - { $ref: "#/components/schemas/MooreFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: moore } }
    MooreGame:
      allOf: [{ $ref: "#/components/schemas/MooreFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: moore } }
      unevaluatedProperties: true
    MoorePartialMove:
      type: object
      properties:
        takes:
          description: How many are taken from each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MoorePosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The size of each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MooreMove:
      type: object
      required: [takes]
      properties:
        takes:
          description: How many are taken from each heap.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MooreMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: moore }
        move: { $ref: "#/components/schemas/MooreMove" }
    MooreAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: moore }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/MooreMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/MoorePosition" }, { type: "null" }]
    MooreMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: moore }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/MooreMove" } }
    MoorePlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: moore }
        move: { $ref: "#/components/schemas/MooreMove" }
        after: { $ref: "#/components/schemas/MoorePosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/MooreAnswer" }, { type: "null" }]
    EuclidFields:
      type: object
      required: [heaps]
      properties:
        ends_at:
          description: With zero, the default, a heap may be emptied; with equal it may not.
          enum: [zero, equal]
        heaps:
          description: The sizes of the two heaps, in either order.
          $ref: "#/components/schemas/Pair"
    EuclidRequest:
      allOf:
        - { $ref: "#/components/schemas/EuclidFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: euclid } }
    EuclidGame:
      allOf: [{ $ref: "#/components/schemas/EuclidFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: euclid } }
      unevaluatedProperties: true
    EuclidRules:
      type: object
      required: [game]
      properties:
        game: { type: string, const: euclid }
        ends_at:
          description: With zero, the default, a heap may be emptied; with equal it may not.
          enum: [zero, equal]
      unevaluatedProperties: true
    EuclidPartialMove:
      type: object
      properties:
        takes:
          description: How many are taken from each heap.
          $ref: "#/components/schemas/Pair"
    EuclidPosition:
      type: object
      required: [heaps]
      properties:
        heaps:
          description: The sizes of the two heaps, in either order.
          $ref: "#/components/schemas/Pair"
    EuclidMove:
      type: object
      required: [takes]
      properties:
        takes:
          description: How many are taken from each heap.
          $ref: "#/components/schemas/Pair"
    EuclidMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: euclid }
        move: { $ref: "#/components/schemas/EuclidMove" }
    EuclidAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: euclid }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/EuclidMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/EuclidPosition" }, { type: "null" }]
    EuclidMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: euclid }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/EuclidMove" } }
    EuclidPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: euclid }
        move: { $ref: "#/components/schemas/EuclidMove" }
        after: { $ref: "#/components/schemas/EuclidPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/EuclidAnswer" }, { type: "null" }]
    GeographyFields:
      type: object
      required: [edges, token]
      properties:
        edges:
          description: Undirected edges, each a pair of nodes. Repeats and loops change nothing.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
        token:
          description: The node that the token is on.
          $ref: "#/components/schemas/Node"
    GeographyRequest:
      allOf:
        - { $ref: "#/components/schemas/GeographyFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: geography } }
    GeographyGame:
      allOf: [{ $ref: "#/components/schemas/GeographyFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: geography } }
      unevaluatedProperties: true
    GeographyPartialMove:
      type: object
      properties:
        from:
          description: The node that the token leaves.
          $ref: "#/components/schemas/Node"
        to:
          description: The node that it moves to.
          $ref: "#/components/schemas/Node"
    GeographyPosition:
      type: object
      required: [edges, nodes, token]
      properties:
        edges:
          description: Undirected edges, each a pair of nodes. Repeats and loops change nothing.
          $ref: "#/components/schemas/Edges"
        nodes:
          description: Declares nodes, those without edges too.
          $ref: "#/components/schemas/Nodes"
        token:
          description: The node that the token is on.
          $ref: "#/components/schemas/Node"
    GeographyMove:
      type: object
      required: [from, to]
      properties:
        from:
          description: The node that the token leaves.
          $ref: "#/components/schemas/Node"
        to:
          description: The node that it moves to.
          $ref: "#/components/schemas/Node"
    GeographyMoveInSum:
      type: object
      required: [part, game, move]
      properties:
        part: { $ref: "#/components/schemas/Count" }
        game: { type: string, const: geography }
        move: { $ref: "#/components/schemas/GeographyMove" }
    GeographyAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: geography }
        winning_move:
          anyOf: [{ $ref: "#/components/schemas/GeographyMove" }, { type: "null" }]
        after:
          anyOf: [{ $ref: "#/components/schemas/GeographyPosition" }, { type: "null" }]
    GeographyMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: geography }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/GeographyMove" } }
    GeographyPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: geography }
        move: { $ref: "#/components/schemas/GeographyMove" }
        after: { $ref: "#/components/schemas/GeographyPosition" }
        answer:
          anyOf: [{ $ref: "#/components/schemas/GeographyAnswer" }, { type: "null" }]
    SumFields:
      type: object
      required: [parts]
      properties:
        parts:
          description: 'a list of requests that each name a game, such as [{"game": "nim", "heaps": [1]}]'
          $ref: "#/components/schemas/Parts"
    SumRequest:
      allOf:
        - { $ref: "#/components/schemas/SumFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties: { game: { type: string, const: sum } }
    SumGame:
      allOf: [{ $ref: "#/components/schemas/SumFields" }]
      type: object
      required: [game]
      properties: { game: { type: string, const: sum } }
      unevaluatedProperties: true
    SumPosition:
      type: object
      required: [parts]
      properties:
        parts:
          description: 'a list of requests that each name a game, such as [{"game": "nim", "heaps": [1]}]'
          $ref: "#/components/schemas/Parts"
    SumAnswer:
      allOf: [{ $ref: "#/components/schemas/AnswerBase" }]
      type: object
      required: [game, winning_move, after]
      properties:
        game: { type: string, const: sum }
        winning_move: { anyOf: [{ $ref: "#/components/schemas/SumMove" }, { type: "null" }] }
        after:
          anyOf: [{ $ref: "#/components/schemas/SumPosition" }, { type: "null" }]
    SumMovesAnswer:
      allOf: [{ $ref: "#/components/schemas/MovesAnswerBase" }]
      type: object
      required: [game, moves]
      properties:
        game: { type: string, const: sum }
        moves:
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/MoveScore" }]
            type: object
            required: [move]
            properties: { move: { $ref: "#/components/schemas/SumMove" } }
    SumPlayAnswer:
      allOf: [{ $ref: "#/components/schemas/PlayAnswerBase" }]
      type: object
      required: [game, move, after, answer]
      properties:
        game: { type: string, const: sum }
        move: { $ref: "#/components/schemas/SumMove" }
        after: { $ref: "#/components/schemas/SumPosition" }
        answer: { anyOf: [{ $ref: "#/components/schemas/SumAnswer" }, { type: "null" }] }
    GameName:
      type: string
      enum:
        - nim
        - staircase
        - wythoff
        - fibonacci-nim
        - subtraction
        - split
        - octal
        - graph
        - custom
        - cram
        - chomp
        - node-kayles
        - hackenbush
        - coins
        - strip
        - moore
        - euclid
        - geography
        - sum
    GameRequest:
      description: A game's name with its rule fields and position fields.
      oneOf:
        - { $ref: "#/components/schemas/NimGame" }
        - { $ref: "#/components/schemas/StaircaseGame" }
        - { $ref: "#/components/schemas/WythoffGame" }
        - { $ref: "#/components/schemas/FibonacciNimGame" }
        - { $ref: "#/components/schemas/SubtractionGame" }
        - { $ref: "#/components/schemas/SplitGame" }
        - { $ref: "#/components/schemas/OctalGame" }
        - { $ref: "#/components/schemas/GraphGame" }
        - { $ref: "#/components/schemas/CustomGame" }
        - { $ref: "#/components/schemas/CramGame" }
        - { $ref: "#/components/schemas/ChompGame" }
        - { $ref: "#/components/schemas/NodeKaylesGame" }
        - { $ref: "#/components/schemas/HackenbushGame" }
        - { $ref: "#/components/schemas/CoinsGame" }
        - { $ref: "#/components/schemas/StripGame" }
        - { $ref: "#/components/schemas/MooreGame" }
        - { $ref: "#/components/schemas/EuclidGame" }
        - { $ref: "#/components/schemas/GeographyGame" }
        - { $ref: "#/components/schemas/SumGame" }
    GameWithMove:
      description: A `GameRequest`, and perhaps enough fields of a move to fit one legal move and no other.
      oneOf:
        - allOf: [{ $ref: "#/components/schemas/NimGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/NimPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/StaircaseGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/StaircasePartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/WythoffGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/WythoffPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/FibonacciNimGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/FibonacciNimPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/SubtractionGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/SubtractionPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/SplitGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/SplitPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/OctalGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/OctalPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/GraphGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/GraphPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/CustomGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/CustomPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/CramGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/CramPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/ChompGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/ChompPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/NodeKaylesGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/NodeKaylesPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/HackenbushGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/HackenbushPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/CoinsGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/CoinsPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/StripGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/StripPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/MooreGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/MoorePartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/EuclidGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/EuclidPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/GeographyGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/GeographyPartialMove" } }
        - allOf: [{ $ref: "#/components/schemas/SumGame" }]
          type: object
          properties: { move: { $ref: "#/components/schemas/SumPartialMove" } }
    PartialMove:
      anyOf:
        - { $ref: "#/components/schemas/NimPartialMove" }
        - { $ref: "#/components/schemas/StaircasePartialMove" }
        - { $ref: "#/components/schemas/WythoffPartialMove" }
        - { $ref: "#/components/schemas/FibonacciNimPartialMove" }
        - { $ref: "#/components/schemas/SubtractionPartialMove" }
        - { $ref: "#/components/schemas/SplitPartialMove" }
        - { $ref: "#/components/schemas/OctalPartialMove" }
        - { $ref: "#/components/schemas/GraphPartialMove" }
        - { $ref: "#/components/schemas/CustomPartialMove" }
        - { $ref: "#/components/schemas/CramPartialMove" }
        - { $ref: "#/components/schemas/ChompPartialMove" }
        - { $ref: "#/components/schemas/NodeKaylesPartialMove" }
        - { $ref: "#/components/schemas/HackenbushPartialMove" }
        - { $ref: "#/components/schemas/CoinsPartialMove" }
        - { $ref: "#/components/schemas/StripPartialMove" }
        - { $ref: "#/components/schemas/MoorePartialMove" }
        - { $ref: "#/components/schemas/EuclidPartialMove" }
        - { $ref: "#/components/schemas/GeographyPartialMove" }
    TableRules:
      description: A game that `/table` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/WythoffRules" }
        - { $ref: "#/components/schemas/FibonacciNimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/GraphRules" }
        - { $ref: "#/components/schemas/CustomRules" }
        - { $ref: "#/components/schemas/CoinsRules" }
        - { $ref: "#/components/schemas/EuclidRules" }
    PeriodRules:
      description: A game that `/period` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
        - { $ref: "#/components/schemas/CoinsRules" }
    GuessRules:
      description: A game that `/guess` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
    CountRules:
      description: A game that `/count` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
    ProveRules:
      description: A game that `/prove` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/WythoffRules" }
        - { $ref: "#/components/schemas/FibonacciNimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
        - { $ref: "#/components/schemas/EuclidRules" }
    QueryRules:
      description: A game that `/query` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/NimRules" }
        - { $ref: "#/components/schemas/WythoffRules" }
        - { $ref: "#/components/schemas/FibonacciNimRules" }
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/SplitRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
        - { $ref: "#/components/schemas/EuclidRules" }
    QuotientRules:
      description: A game that `/quotient` takes, with its rule fields.
      oneOf:
        - { $ref: "#/components/schemas/SubtractionRules" }
        - { $ref: "#/components/schemas/OctalRules" }
        - { $ref: "#/components/schemas/CustomRules" }
    Part:
      oneOf:
        - { $ref: "#/components/schemas/NimGame" }
        - { $ref: "#/components/schemas/StaircaseGame" }
        - { $ref: "#/components/schemas/WythoffGame" }
        - { $ref: "#/components/schemas/FibonacciNimGame" }
        - { $ref: "#/components/schemas/SubtractionGame" }
        - { $ref: "#/components/schemas/SplitGame" }
        - { $ref: "#/components/schemas/OctalGame" }
        - { $ref: "#/components/schemas/GraphGame" }
        - { $ref: "#/components/schemas/CustomGame" }
        - { $ref: "#/components/schemas/CramGame" }
        - { $ref: "#/components/schemas/ChompGame" }
        - { $ref: "#/components/schemas/NodeKaylesGame" }
        - { $ref: "#/components/schemas/HackenbushGame" }
        - { $ref: "#/components/schemas/CoinsGame" }
        - { $ref: "#/components/schemas/StripGame" }
        - { $ref: "#/components/schemas/MooreGame" }
        - { $ref: "#/components/schemas/EuclidGame" }
        - { $ref: "#/components/schemas/GeographyGame" }
      discriminator:
        propertyName: game
        mapping:
          nim: "#/components/schemas/NimGame"
          staircase: "#/components/schemas/StaircaseGame"
          wythoff: "#/components/schemas/WythoffGame"
          fibonacci-nim: "#/components/schemas/FibonacciNimGame"
          subtraction: "#/components/schemas/SubtractionGame"
          split: "#/components/schemas/SplitGame"
          octal: "#/components/schemas/OctalGame"
          graph: "#/components/schemas/GraphGame"
          custom: "#/components/schemas/CustomGame"
          cram: "#/components/schemas/CramGame"
          chomp: "#/components/schemas/ChompGame"
          node-kayles: "#/components/schemas/NodeKaylesGame"
          hackenbush: "#/components/schemas/HackenbushGame"
          coins: "#/components/schemas/CoinsGame"
          strip: "#/components/schemas/StripGame"
          moore: "#/components/schemas/MooreGame"
          euclid: "#/components/schemas/EuclidGame"
          geography: "#/components/schemas/GeographyGame"
    SumMove:
      oneOf:
        - { $ref: "#/components/schemas/NimMoveInSum" }
        - { $ref: "#/components/schemas/StaircaseMoveInSum" }
        - { $ref: "#/components/schemas/WythoffMoveInSum" }
        - { $ref: "#/components/schemas/FibonacciNimMoveInSum" }
        - { $ref: "#/components/schemas/SubtractionMoveInSum" }
        - { $ref: "#/components/schemas/SplitMoveInSum" }
        - { $ref: "#/components/schemas/OctalMoveInSum" }
        - { $ref: "#/components/schemas/GraphMoveInSum" }
        - { $ref: "#/components/schemas/CustomMoveInSum" }
        - { $ref: "#/components/schemas/CramMoveInSum" }
        - { $ref: "#/components/schemas/ChompMoveInSum" }
        - { $ref: "#/components/schemas/NodeKaylesMoveInSum" }
        - { $ref: "#/components/schemas/HackenbushMoveInSum" }
        - { $ref: "#/components/schemas/CoinsMoveInSum" }
        - { $ref: "#/components/schemas/StripMoveInSum" }
        - { $ref: "#/components/schemas/MooreMoveInSum" }
        - { $ref: "#/components/schemas/EuclidMoveInSum" }
        - { $ref: "#/components/schemas/GeographyMoveInSum" }
      discriminator:
        propertyName: game
        mapping:
          nim: "#/components/schemas/NimMoveInSum"
          staircase: "#/components/schemas/StaircaseMoveInSum"
          wythoff: "#/components/schemas/WythoffMoveInSum"
          fibonacci-nim: "#/components/schemas/FibonacciNimMoveInSum"
          subtraction: "#/components/schemas/SubtractionMoveInSum"
          split: "#/components/schemas/SplitMoveInSum"
          octal: "#/components/schemas/OctalMoveInSum"
          graph: "#/components/schemas/GraphMoveInSum"
          custom: "#/components/schemas/CustomMoveInSum"
          cram: "#/components/schemas/CramMoveInSum"
          chomp: "#/components/schemas/ChompMoveInSum"
          node-kayles: "#/components/schemas/NodeKaylesMoveInSum"
          hackenbush: "#/components/schemas/HackenbushMoveInSum"
          coins: "#/components/schemas/CoinsMoveInSum"
          strip: "#/components/schemas/StripMoveInSum"
          moore: "#/components/schemas/MooreMoveInSum"
          euclid: "#/components/schemas/EuclidMoveInSum"
          geography: "#/components/schemas/GeographyMoveInSum"
    Move:
      anyOf:
        - { $ref: "#/components/schemas/NimMove" }
        - { $ref: "#/components/schemas/StaircaseMove" }
        - { $ref: "#/components/schemas/WythoffMove" }
        - { $ref: "#/components/schemas/FibonacciNimMove" }
        - { $ref: "#/components/schemas/SubtractionMove" }
        - { $ref: "#/components/schemas/SplitMove" }
        - { $ref: "#/components/schemas/OctalMove" }
        - { $ref: "#/components/schemas/GraphMove" }
        - { $ref: "#/components/schemas/CustomMove" }
        - { $ref: "#/components/schemas/CramMove" }
        - { $ref: "#/components/schemas/ChompMove" }
        - { $ref: "#/components/schemas/NodeKaylesMove" }
        - { $ref: "#/components/schemas/HackenbushMove" }
        - { $ref: "#/components/schemas/CoinsMove" }
        - { $ref: "#/components/schemas/StripMove" }
        - { $ref: "#/components/schemas/MooreMove" }
        - { $ref: "#/components/schemas/EuclidMove" }
        - { $ref: "#/components/schemas/GeographyMove" }
        - { $ref: "#/components/schemas/SumMove" }
    Answer:
      oneOf:
        - { $ref: "#/components/schemas/NimAnswer" }
        - { $ref: "#/components/schemas/StaircaseAnswer" }
        - { $ref: "#/components/schemas/WythoffAnswer" }
        - { $ref: "#/components/schemas/FibonacciNimAnswer" }
        - { $ref: "#/components/schemas/SubtractionAnswer" }
        - { $ref: "#/components/schemas/SplitAnswer" }
        - { $ref: "#/components/schemas/OctalAnswer" }
        - { $ref: "#/components/schemas/GraphAnswer" }
        - { $ref: "#/components/schemas/CustomAnswer" }
        - { $ref: "#/components/schemas/CramAnswer" }
        - { $ref: "#/components/schemas/ChompAnswer" }
        - { $ref: "#/components/schemas/NodeKaylesAnswer" }
        - { $ref: "#/components/schemas/HackenbushAnswer" }
        - { $ref: "#/components/schemas/CoinsAnswer" }
        - { $ref: "#/components/schemas/StripAnswer" }
        - { $ref: "#/components/schemas/MooreAnswer" }
        - { $ref: "#/components/schemas/EuclidAnswer" }
        - { $ref: "#/components/schemas/GeographyAnswer" }
        - { $ref: "#/components/schemas/SumAnswer" }
      discriminator:
        propertyName: game
        mapping:
          nim: "#/components/schemas/NimAnswer"
          staircase: "#/components/schemas/StaircaseAnswer"
          wythoff: "#/components/schemas/WythoffAnswer"
          fibonacci-nim: "#/components/schemas/FibonacciNimAnswer"
          subtraction: "#/components/schemas/SubtractionAnswer"
          split: "#/components/schemas/SplitAnswer"
          octal: "#/components/schemas/OctalAnswer"
          graph: "#/components/schemas/GraphAnswer"
          custom: "#/components/schemas/CustomAnswer"
          cram: "#/components/schemas/CramAnswer"
          chomp: "#/components/schemas/ChompAnswer"
          node-kayles: "#/components/schemas/NodeKaylesAnswer"
          hackenbush: "#/components/schemas/HackenbushAnswer"
          coins: "#/components/schemas/CoinsAnswer"
          strip: "#/components/schemas/StripAnswer"
          moore: "#/components/schemas/MooreAnswer"
          euclid: "#/components/schemas/EuclidAnswer"
          geography: "#/components/schemas/GeographyAnswer"
          sum: "#/components/schemas/SumAnswer"
    MovesAnswer:
      oneOf:
        - { $ref: "#/components/schemas/NimMovesAnswer" }
        - { $ref: "#/components/schemas/StaircaseMovesAnswer" }
        - { $ref: "#/components/schemas/WythoffMovesAnswer" }
        - { $ref: "#/components/schemas/FibonacciNimMovesAnswer" }
        - { $ref: "#/components/schemas/SubtractionMovesAnswer" }
        - { $ref: "#/components/schemas/SplitMovesAnswer" }
        - { $ref: "#/components/schemas/OctalMovesAnswer" }
        - { $ref: "#/components/schemas/GraphMovesAnswer" }
        - { $ref: "#/components/schemas/CustomMovesAnswer" }
        - { $ref: "#/components/schemas/CramMovesAnswer" }
        - { $ref: "#/components/schemas/ChompMovesAnswer" }
        - { $ref: "#/components/schemas/NodeKaylesMovesAnswer" }
        - { $ref: "#/components/schemas/HackenbushMovesAnswer" }
        - { $ref: "#/components/schemas/CoinsMovesAnswer" }
        - { $ref: "#/components/schemas/StripMovesAnswer" }
        - { $ref: "#/components/schemas/MooreMovesAnswer" }
        - { $ref: "#/components/schemas/EuclidMovesAnswer" }
        - { $ref: "#/components/schemas/GeographyMovesAnswer" }
        - { $ref: "#/components/schemas/SumMovesAnswer" }
      discriminator:
        propertyName: game
        mapping:
          nim: "#/components/schemas/NimMovesAnswer"
          staircase: "#/components/schemas/StaircaseMovesAnswer"
          wythoff: "#/components/schemas/WythoffMovesAnswer"
          fibonacci-nim: "#/components/schemas/FibonacciNimMovesAnswer"
          subtraction: "#/components/schemas/SubtractionMovesAnswer"
          split: "#/components/schemas/SplitMovesAnswer"
          octal: "#/components/schemas/OctalMovesAnswer"
          graph: "#/components/schemas/GraphMovesAnswer"
          custom: "#/components/schemas/CustomMovesAnswer"
          cram: "#/components/schemas/CramMovesAnswer"
          chomp: "#/components/schemas/ChompMovesAnswer"
          node-kayles: "#/components/schemas/NodeKaylesMovesAnswer"
          hackenbush: "#/components/schemas/HackenbushMovesAnswer"
          coins: "#/components/schemas/CoinsMovesAnswer"
          strip: "#/components/schemas/StripMovesAnswer"
          moore: "#/components/schemas/MooreMovesAnswer"
          euclid: "#/components/schemas/EuclidMovesAnswer"
          geography: "#/components/schemas/GeographyMovesAnswer"
          sum: "#/components/schemas/SumMovesAnswer"
    PlayAnswer:
      oneOf:
        - { $ref: "#/components/schemas/NimPlayAnswer" }
        - { $ref: "#/components/schemas/StaircasePlayAnswer" }
        - { $ref: "#/components/schemas/WythoffPlayAnswer" }
        - { $ref: "#/components/schemas/FibonacciNimPlayAnswer" }
        - { $ref: "#/components/schemas/SubtractionPlayAnswer" }
        - { $ref: "#/components/schemas/SplitPlayAnswer" }
        - { $ref: "#/components/schemas/OctalPlayAnswer" }
        - { $ref: "#/components/schemas/GraphPlayAnswer" }
        - { $ref: "#/components/schemas/CustomPlayAnswer" }
        - { $ref: "#/components/schemas/CramPlayAnswer" }
        - { $ref: "#/components/schemas/ChompPlayAnswer" }
        - { $ref: "#/components/schemas/NodeKaylesPlayAnswer" }
        - { $ref: "#/components/schemas/HackenbushPlayAnswer" }
        - { $ref: "#/components/schemas/CoinsPlayAnswer" }
        - { $ref: "#/components/schemas/StripPlayAnswer" }
        - { $ref: "#/components/schemas/MoorePlayAnswer" }
        - { $ref: "#/components/schemas/EuclidPlayAnswer" }
        - { $ref: "#/components/schemas/GeographyPlayAnswer" }
        - { $ref: "#/components/schemas/SumPlayAnswer" }
      discriminator:
        propertyName: game
        mapping:
          nim: "#/components/schemas/NimPlayAnswer"
          staircase: "#/components/schemas/StaircasePlayAnswer"
          wythoff: "#/components/schemas/WythoffPlayAnswer"
          fibonacci-nim: "#/components/schemas/FibonacciNimPlayAnswer"
          subtraction: "#/components/schemas/SubtractionPlayAnswer"
          split: "#/components/schemas/SplitPlayAnswer"
          octal: "#/components/schemas/OctalPlayAnswer"
          graph: "#/components/schemas/GraphPlayAnswer"
          custom: "#/components/schemas/CustomPlayAnswer"
          cram: "#/components/schemas/CramPlayAnswer"
          chomp: "#/components/schemas/ChompPlayAnswer"
          node-kayles: "#/components/schemas/NodeKaylesPlayAnswer"
          hackenbush: "#/components/schemas/HackenbushPlayAnswer"
          coins: "#/components/schemas/CoinsPlayAnswer"
          strip: "#/components/schemas/StripPlayAnswer"
          moore: "#/components/schemas/MoorePlayAnswer"
          euclid: "#/components/schemas/EuclidPlayAnswer"
          geography: "#/components/schemas/GeographyPlayAnswer"
          sum: "#/components/schemas/SumPlayAnswer"
    AnyGameFields:
      description: The rule fields and position fields of all games. Each game takes only its own.
      type: object
      properties:
        game: { $ref: "#/components/schemas/GameName" }
        heaps:
          anyOf:
            - { type: array, items: { $ref: "#/components/schemas/Natural" } }
            - { $ref: "#/components/schemas/Pair" }
        first_step: { maximum: 1, $ref: "#/components/schemas/FirstStep" }
        steps: { type: array, items: { $ref: "#/components/schemas/Natural" } }
        slack: { $ref: "#/components/schemas/Natural" }
        factor: { maximum: 100000, $ref: "#/components/schemas/Natural" }
        heap: { $ref: "#/components/schemas/Natural" }
        max_take: { $ref: "#/components/schemas/Natural" }
        set: { $ref: "#/components/schemas/Set" }
        code: { $ref: "#/components/schemas/Code" }
        edges: { $ref: "#/components/schemas/Edges" }
        nodes: { $ref: "#/components/schemas/Nodes" }
        tokens: { $ref: "#/components/schemas/Tokens" }
        rules: { $ref: "#/components/schemas/Rules" }
        constants: { $ref: "#/components/schemas/Constants" }
        pieces: { $ref: "#/components/schemas/Pieces" }
        board: { $ref: "#/components/schemas/Board" }
        rows: { type: array, items: { $ref: "#/components/schemas/Natural" } }
        ground: { $ref: "#/components/schemas/Ground" }
        turn: { $ref: "#/components/schemas/Turn" }
        heads:
          anyOf:
            - { type: string }
            - { type: array, items: { $ref: "#/components/schemas/Coin" } }
        jump: { type: boolean }
        coins: { type: array, items: { $ref: "#/components/schemas/Natural" } }
        k: { $ref: "#/components/schemas/Natural" }
        ends_at: { enum: [zero, equal] }
        token: { $ref: "#/components/schemas/Node" }
        parts: { $ref: "#/components/schemas/Parts" }
    NimFormula:
      description: The value is the heap.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: nim }
    StaircaseFormula:
      description: The value is the XOR of the stones on odd steps.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, first_step, odd_steps, odd_steps_omitted]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: staircase }
        first_step:
          description: As in the request.
          $ref: "#/components/schemas/Count"
        odd_steps:
          description: The first 16 that are not empty.
          type: array
          items:
            type: object
            required: [step, stones]
            properties:
              step:
                description: An index in steps.
                $ref: "#/components/schemas/Count"
              stones:
                description: The stones on it.
                $ref: "#/components/schemas/Natural"
        odd_steps_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
    WythoffFormula:
      description: Each difference between the heaps has one losing pair.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, difference, losing_pair, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: wythoff }
        difference:
          description: Between the two heaps.
          $ref: "#/components/schemas/Natural"
        losing_pair:
          description: The smaller heap first.
          $ref: "#/components/schemas/Pair"
        is_losing: { description: Whether the heaps are that pair., type: boolean }
    MisereWythoffFormula:
      description: The losing pairs of normal play, with (0, 1) and (2, 2) for (0, 0) and (1, 2).
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, difference, losing_pair, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: misere_wythoff }
        difference:
          description: Between the two heaps.
          $ref: "#/components/schemas/Natural"
        losing_pair:
          description: The smaller heap first.
          $ref: "#/components/schemas/Pair"
        is_losing: { description: Whether the heaps are that pair., type: boolean }
    WythoffSlackFormula:
      description: Each heap is in one losing pair, and the heaps of pair n differ by n(slack + 1).
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, slack, losing_pair, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: wythoff_slack }
        slack:
          description: As in the request.
          $ref: "#/components/schemas/Natural"
        losing_pair:
          description: The one that has the position's smaller heap, in ascending order.
          $ref: "#/components/schemas/Pair"
        is_losing: { description: Whether the heaps are that pair., type: boolean }
    ZeckendorfFormula:
      description: The heap is a sum of Fibonacci numbers of which no two are neighbours. It loses if the smallest of them is over max_take.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, terms, terms_omitted, max_take, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: zeckendorf }
        terms:
          description: The smallest 12, ascending.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        terms_omitted:
          description: How many larger terms there are.
          $ref: "#/components/schemas/Count"
        max_take:
          description: The most that may be taken now.
          $ref: "#/components/schemas/Natural"
        is_losing:
          description: Whether the heap loses when it stands alone.
          type: boolean
    SchwenkFormula:
      description: With a factor other than 2, the heap is a greedy sum of the heaps that lose as openings. It loses if the smallest of them is over max_take.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, terms, terms_omitted, max_take, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: schwenk }
        terms:
          description: The smallest 12, ascending.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        terms_omitted:
          description: How many larger terms there are.
          $ref: "#/components/schemas/Count"
        max_take:
          description: The most that may be taken now.
          $ref: "#/components/schemas/Natural"
        is_losing:
          description: Whether the heap loses when it stands alone.
          type: boolean
    MisereFibonacciFormula:
      description: Misère play goes as normal play does on the heap less 1, whose terms these are.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, terms, terms_omitted, max_take, is_losing]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: misere_fibonacci }
        terms:
          description: The smallest 12, ascending.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        terms_omitted:
          description: How many larger terms there are.
          $ref: "#/components/schemas/Count"
        max_take:
          description: The most that may be taken now.
          $ref: "#/components/schemas/Natural"
        is_losing:
          description: Whether the heap loses when it stands alone.
          type: boolean
    RangeFormula:
      description: The value is remainder / min, rounded down.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, min, max, remainder]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: range }
        min:
          description: The least take.
          $ref: "#/components/schemas/Natural"
        max:
          description: The greatest take.
          $ref: "#/components/schemas/Natural"
        remainder:
          description: The heap modulo min + max.
          $ref: "#/components/schemas/Natural"
    PowersFormula:
      description: The value is 2 if the remainder is the base, and otherwise the remainder's last bit.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, base, modulus, remainder]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: powers }
        base:
          description: Of the powers.
          $ref: "#/components/schemas/Natural"
        modulus:
          description: 2 for an odd base, and base + 1 for an even one.
          $ref: "#/components/schemas/Natural"
        remainder:
          description: The heap modulo that.
          $ref: "#/components/schemas/Natural"
    SplitFormula:
      description: The value of a heap of n is the n-th number that has an odd count of 1 bits.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: split }
    LaskerFormula:
      description: The value is one more than the heap if the remainder is 3, one less if it is 0 and the heap is not, and otherwise the heap.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, remainder]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: lasker }
        remainder:
          description: The heap modulo 4.
          $ref: "#/components/schemas/Count"
    AutomatonFormula:
      description: An automaton that is proved for these rules reads the piece's digits.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, about, states, numeration, number]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: automaton }
        about:
          description: Whether it tells who wins, or the value.
          enum: [losing, values]
        states:
          description: How many it has.
          $ref: "#/components/schemas/Natural"
        numeration: { description: Of the digits., enum: [base, ostrowski] }
        number:
          description: The base, or which Ostrowski numeration; 1 is Fibonacci's.
          $ref: "#/components/schemas/Natural"
    HalfTurnFormula:
      description: A half turn maps the cells that can be covered onto themselves, so the second player wins by copying.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, first_cover, sums]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: half_turn }
        first_cover:
          description: The move that makes it so, or null if it is so already.
          anyOf:
            - type: array
              items:
                type: array
                minItems: 2
                maxItems: 2
                items: { $ref: "#/components/schemas/Natural" }
            - { type: "null" }
        sums:
          description: What the rows, and the columns, of a cell and its image add up to.
          $ref: "#/components/schemas/Pair"
    ChompArmsFormula:
      description: Only the first row and column are left, which are two Nim heaps.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, arms]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: chomp_arms }
        arms:
          description: Their lengths without the poisoned square, the row's first.
          $ref: "#/components/schemas/Pair"
    ChompTwoLinesFormula:
      description: The bar has two rows, or else two columns. It has the value 0 exactly when their lengths differ by 1.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, lengths]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: chomp_two_lines }
        lengths:
          description: The longer first.
          $ref: "#/components/schemas/Pair"
    ChompEqualSidesFormula:
      description: The bite in row 1 and column 1 leaves two equal arms, so the value is not 0.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: chomp_equal_sides }
    ChompRectangleFormula:
      description: By strategy stealing, a full rectangle does not have the value 0.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: chomp_rectangle }
    PairingFormula:
      description: A symmetry swaps the nodes in pairs, no pair being neighbours, so the second player wins by copying.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, first_node, pairs, pairs_omitted]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: pairing }
        first_node:
          description: The move that makes it so, or null if it is so already.
          anyOf:
            - { $ref: "#/components/schemas/Integer" }
            - { type: string }
            - { type: "null" }
        pairs:
          description: The first 64 pairs.
          $ref: "#/components/schemas/Edges"
        pairs_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
    HackenbushFormula:
      description: The value is the XOR of the branches and fused cycles that stand on nothing but the ground.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required:
        - kind
        - formula
        - branches
        - branches_omitted
        - cycles
        - cycles_omitted
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: hackenbush }
        branches:
          description: At most 16, starting with those on the ground.
          type: array
          items:
            type: object
            required: [edge, value, on]
            properties:
              edge:
                description: An edge that is on no cycle.
                $ref: "#/components/schemas/Count"
              value:
                description: One more than the XOR of what stands on it.
                $ref: "#/components/schemas/Count"
              on:
                description: The nearest edge below it that is on no cycle; null if there is none.
                $ref: "#/components/schemas/NaturalOrNull"
        branches_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
        cycles:
          description: At most 16 sets of cycles, each fused into one node.
          type: array
          items:
            type: object
            required: [edges, edges_omitted, value, on]
            properties:
              edges:
                description: The first 32 of the edges that cycles hold together.
                type: array
                items: { $ref: "#/components/schemas/Count" }
              edges_omitted:
                description: How many more there are.
                $ref: "#/components/schemas/Count"
              value:
                description: 1 if they are an odd number, else 0.
                $ref: "#/components/schemas/Count"
              on:
                description: The nearest edge below it that is on no cycle; null if there is none.
                $ref: "#/components/schemas/NaturalOrNull"
        cycles_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
    CoinsFormula:
      description: The value is the XOR of the values of the single heads.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, heads, heads_omitted]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: coins }
        heads:
          description: The first 16.
          type: array
          items:
            type: object
            required: [head, factors, value]
            properties:
              head:
                description: A coin that shows heads.
                $ref: "#/components/schemas/Coin"
              factors:
                description: On a grid, its values along the two axes; else null.
                anyOf:
                  - { type: array, items: { $ref: "#/components/schemas/Natural" } }
                  - { type: "null" }
              value:
                description: "Its value alone: on a grid, the nim product of the factors."
                $ref: "#/components/schemas/Natural"
        heads_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
    PairedGapsFormula:
      description: The value is the XOR of the gaps within pairs of coins, counted from the top.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, pairs, pairs_omitted]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: paired_gaps }
        pairs:
          description: The top 16.
          type: array
          items:
            type: object
            required: [upper, lower, gap]
            properties:
              upper:
                description: An index in coins.
                $ref: "#/components/schemas/Count"
              lower:
                description: Another, or null for the end of the strip.
                $ref: "#/components/schemas/NaturalOrNull"
              gap:
                description: The free squares between them.
                $ref: "#/components/schemas/Natural"
        pairs_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
    WelterFormula:
      description: The value is the XOR of the two numbers.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, squares_xor, pairs_xor]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: welter }
        squares_xor:
          description: The XOR of the coins' squares.
          $ref: "#/components/schemas/Natural"
        pairs_xor:
          description: The XOR, over all pairs of coins at a distance d, of d xor (d - 1).
          $ref: "#/components/schemas/Natural"
    MooreFormula:
      description: The position loses exactly when each binary column of the heaps sums to a multiple of the modulus.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required:
        - kind
        - formula
        - modulus
        - sums
        - low_bit
        - high_bit
        - value_terms
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: moore }
        modulus: { description: k + 1., $ref: "#/components/schemas/Natural" }
        sums:
          description: At most 64 columns, from the highest shown down to low_bit.
          type: array
          items: { $ref: "#/components/schemas/Count" }
        low_bit:
          description: 0 unless a heap has more than 64 bits.
          $ref: "#/components/schemas/Count"
        high_bit:
          description: The highest column whose sum is not a multiple; null if there is none.
          $ref: "#/components/schemas/NaturalOrNull"
        value_terms:
          description: For a value above 0 of k + 1 heaps, else null. It is u if m < z, else z − 1 + (m − z) mod (y + 1).
          anyOf:
            - type: object
              required: [least, total, excess, threshold]
              properties:
                least:
                  description: m, the least heap that is not empty.
                  $ref: "#/components/schemas/Natural"
                total:
                  description: u, the sum of the heaps.
                  $ref: "#/components/schemas/Natural"
                excess:
                  description: y = u − (k + 1)m.
                  $ref: "#/components/schemas/Natural"
                threshold:
                  description: z = y(y + 1)/2 + 1.
                  $ref: "#/components/schemas/Natural"
            - { type: "null" }
    MisereMooreFormula:
      description: With no larger heap, it loses when the heaps of 1 are 1 more than a multiple of the modulus. With 1 to k larger heaps it wins.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, modulus, large_heaps, single_heaps]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: misere_moore }
        modulus: { description: k + 1., $ref: "#/components/schemas/Natural" }
        large_heaps:
          description: How many heaps are above 1.
          $ref: "#/components/schemas/Count"
        single_heaps:
          description: How many heaps are 1.
          $ref: "#/components/schemas/Count"
    EuclidFormula:
      description: From the last quotient back, q turns the value v into q - 1 if 0 < q <= v, and otherwise into q.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, quotients, quotients_omitted, values]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: euclid }
        quotients:
          description: The first 32 of Euclid's algorithm. If the game ends at equal heaps, the last of all is 1 less.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        quotients_omitted:
          description: How many more there are.
          $ref: "#/components/schemas/Count"
        values:
          description: The value at each of those quotients, and then the one after them.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MatchingFormula:
      description: The value is 0 exactly when some maximum matching leaves out the token's node.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, formula, matching, matching_omitted, covers_token]
      properties:
        kind: { type: string, const: formula }
        formula: { type: string, const: matching }
        matching:
          description: "At most 64 edges of a maximum matching: one without the token if there is one, else with its edge first."
          $ref: "#/components/schemas/Edges"
        matching_omitted:
          description: How many more edges it has.
          $ref: "#/components/schemas/Count"
        covers_token:
          description: Whether every maximum matching covers the token's node.
          type: boolean
    FormulaStep:
      description: A value or an outcome follows from the game's own theory.
      type: object
      required: [kind]
      properties: { kind: { type: string, const: formula } }
      oneOf:
        - { $ref: "#/components/schemas/NimFormula" }
        - { $ref: "#/components/schemas/StaircaseFormula" }
        - { $ref: "#/components/schemas/WythoffFormula" }
        - { $ref: "#/components/schemas/MisereWythoffFormula" }
        - { $ref: "#/components/schemas/WythoffSlackFormula" }
        - { $ref: "#/components/schemas/ZeckendorfFormula" }
        - { $ref: "#/components/schemas/SchwenkFormula" }
        - { $ref: "#/components/schemas/MisereFibonacciFormula" }
        - { $ref: "#/components/schemas/RangeFormula" }
        - { $ref: "#/components/schemas/PowersFormula" }
        - { $ref: "#/components/schemas/SplitFormula" }
        - { $ref: "#/components/schemas/LaskerFormula" }
        - { $ref: "#/components/schemas/AutomatonFormula" }
        - { $ref: "#/components/schemas/HalfTurnFormula" }
        - { $ref: "#/components/schemas/ChompArmsFormula" }
        - { $ref: "#/components/schemas/ChompTwoLinesFormula" }
        - { $ref: "#/components/schemas/ChompEqualSidesFormula" }
        - { $ref: "#/components/schemas/ChompRectangleFormula" }
        - { $ref: "#/components/schemas/PairingFormula" }
        - { $ref: "#/components/schemas/HackenbushFormula" }
        - { $ref: "#/components/schemas/CoinsFormula" }
        - { $ref: "#/components/schemas/PairedGapsFormula" }
        - { $ref: "#/components/schemas/WelterFormula" }
        - { $ref: "#/components/schemas/MooreFormula" }
        - { $ref: "#/components/schemas/MisereMooreFormula" }
        - { $ref: "#/components/schemas/EuclidFormula" }
        - { $ref: "#/components/schemas/MatchingFormula" }
        - { $ref: "#/components/schemas/MisereNimFormula" }
      discriminator:
        propertyName: formula
        mapping:
          nim: "#/components/schemas/NimFormula"
          staircase: "#/components/schemas/StaircaseFormula"
          wythoff: "#/components/schemas/WythoffFormula"
          misere_wythoff: "#/components/schemas/MisereWythoffFormula"
          wythoff_slack: "#/components/schemas/WythoffSlackFormula"
          zeckendorf: "#/components/schemas/ZeckendorfFormula"
          schwenk: "#/components/schemas/SchwenkFormula"
          misere_fibonacci: "#/components/schemas/MisereFibonacciFormula"
          range: "#/components/schemas/RangeFormula"
          powers: "#/components/schemas/PowersFormula"
          split: "#/components/schemas/SplitFormula"
          lasker: "#/components/schemas/LaskerFormula"
          automaton: "#/components/schemas/AutomatonFormula"
          half_turn: "#/components/schemas/HalfTurnFormula"
          chomp_arms: "#/components/schemas/ChompArmsFormula"
          chomp_two_lines: "#/components/schemas/ChompTwoLinesFormula"
          chomp_equal_sides: "#/components/schemas/ChompEqualSidesFormula"
          chomp_rectangle: "#/components/schemas/ChompRectangleFormula"
          pairing: "#/components/schemas/PairingFormula"
          hackenbush: "#/components/schemas/HackenbushFormula"
          coins: "#/components/schemas/CoinsFormula"
          paired_gaps: "#/components/schemas/PairedGapsFormula"
          welter: "#/components/schemas/WelterFormula"
          moore: "#/components/schemas/MooreFormula"
          misere_moore: "#/components/schemas/MisereMooreFormula"
          euclid: "#/components/schemas/EuclidFormula"
          matching: "#/components/schemas/MatchingFormula"
          misere_nim: "#/components/schemas/MisereNimFormula"
          ferguson: "#/components/schemas/MisereNimFormula"
    Region:
      anyOf:
        - title: CramRegion
          type: object
          required: [corner, board]
          properties:
            corner:
              description: The top left cell of the rectangle around the region.
              $ref: "#/components/schemas/Pair"
            board:
              description: That rectangle, with only the region's cells free.
              type: array
              items: { type: string }
        - title: NodeKaylesRegion
          type: object
          required: [nodes, nodes_omitted]
          properties:
            nodes:
              description: The first 64 of the region's nodes.
              $ref: "#/components/schemas/Nodes"
            nodes_omitted:
              description: How many more it has.
              $ref: "#/components/schemas/Count"
    OperationName:
      type: string
      x-extensible-enum:
        - solve
        - batch
        - moves
        - play
        - table
        - period
        - guess
        - count
        - prove
        - query
        - genus
        - quotient
        - mex
    Misere:
      description: Whether the player who cannot move wins.
      type: boolean
    AnswerOptions:
      type: object
      properties:
        misere: { $ref: "#/components/schemas/Misere" }
        explain: { description: Whether to add the reasoning., type: boolean }
        omit:
          description: What to leave out, with the work that only it needs. `values` makes `grundy`, `grundy_values` and `grundy_after` null, and `move` makes `winning_move` and `after` null.
          $ref: "#/components/schemas/Omit"
        distance:
          description: Whether to say how many moves are left, and to choose the quickest win or the longest defence.
          $ref: "#/components/schemas/Distance"
    Subject:
      type: object
      required: [game, convention]
      properties:
        game:
          description: The game's name.
          $ref: "#/components/schemas/GameName"
        convention:
          description: Under `normal` play the player who cannot move loses, and under `misere` play wins.
          enum: [normal, misere]
    BatchEntry:
      allOf:
        - { $ref: "#/components/schemas/AnyGameFields" }
        - { $ref: "#/components/schemas/AnswerOptions" }
    SolveRequest:
      allOf:
        - { $ref: "#/components/schemas/GameRequest" }
        - { $ref: "#/components/schemas/AnswerOptions" }
    AnswerBase:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [verdict, game_over, grundy, grundy_values]
      properties:
        verdict: { $ref: "#/components/schemas/Verdict" }
        game_over: { description: Whether there is no legal move., type: boolean }
        grundy:
          description: The position's Grundy value. Null if it is infinite, unknown or omitted, and under misère play.
          $ref: "#/components/schemas/NaturalOrNull"
        grundy_values:
          description: The value of each piece, each step of a staircase, each head of a coin game or each part of a sum; they XOR to `grundy`. An entry is null if infinite or unknown, and the list is null if omitted or under misère play.
          anyOf:
            - type: array
              items: { $ref: "#/components/schemas/NaturalOrNull" }
            - { type: "null" }
        grundy_note: { description: "Why `grundy` is null, when it is.", type: string }
        distance:
          description: If it was asked for, the number of moves left when the winner hurries and the loser delays. Null for a draw.
          $ref: "#/components/schemas/NaturalOrNull"
        winning_move:
          description: The first winning move in the game's order, or where play can cycle, one that brings the end nearer. A game that does not promise the first gives any, and always the same. With `distance`, the first of the quickest wins. Null if omitted, and unless the verdict is `win` and there is a move.
        after:
          description: The position after `winning_move`. Laid over the request, it is the next request.
        explanation: { type: array, items: { $ref: "#/components/schemas/Step" } }
    BatchRequest:
      allOf: [{ $ref: "#/components/schemas/BatchEntry" }]
      type: object
      required: [positions]
      properties:
        positions: { type: array, items: { $ref: "#/components/schemas/BatchEntry" } }
    BatchAnswer:
      type: object
      required: [answers]
      properties:
        answers:
          type: array
          items: { $ref: "#/components/schemas/AnswerOrError" }
    MovesRequest:
      allOf: [{ $ref: "#/components/schemas/GameRequest" }]
      type: object
      properties:
        misere:
          description: Whether the player who cannot move wins.
          $ref: "#/components/schemas/Misere"
        only:
          description: Which moves to list; `all` by default.
          enum: [all, winning, losing]
        component:
          description: The one heap, token, piece or part whose moves to list.
          $ref: "#/components/schemas/Natural"
        offset:
          description: How many moves to skip; 0 by default.
          $ref: "#/components/schemas/Natural"
        limit:
          description: The most moves to list; 100 by default.
          maximum: 10000
          $ref: "#/components/schemas/Natural"
        solve:
          description: If false, the moves are listed without scores, and `only` must be `all`.
          type: boolean
        omit:
          description: What to leave out, with the work that only it needs. `values` makes `grundy`, `grundy_values` and `grundy_after` null, and `move` makes `winning_move` and `after` null.
          $ref: "#/components/schemas/Omit"
        distance:
          description: Whether to say how many moves are left, and to choose the quickest win or the longest defence.
          $ref: "#/components/schemas/Distance"
    MovesAnswerBase:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [verdict, count, offset, more]
      properties:
        verdict:
          description: Null if `solve` is false.
          $ref: "#/components/schemas/VerdictOrNull"
        count:
          description: How many moves pass `only` and `component`. Null if counting them is out of reach.
          $ref: "#/components/schemas/NaturalOrNull"
        offset: { $ref: "#/components/schemas/Natural" }
        more:
          description: Whether any moves follow this page.
          type: boolean
        moves: { description: This page of them. }
    PlayRequest:
      allOf:
        - { $ref: "#/components/schemas/GameWithMove" }
        - { $ref: "#/components/schemas/AnswerOptions" }
      type: object
      properties:
        solve:
          description: Whether to solve the new position; true by default.
          type: boolean
    PlayAnswerBase:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      properties:
        move: { description: The move in full. }
        after: { description: The position fields after it. }
        answer:
          description: For the player who moves next. Null if `solve` is false.
    TableRequest:
      allOf: [{ $ref: "#/components/schemas/TableRules" }]
      type: object
      properties:
        misere:
          description: Whether the player who cannot move wins.
          $ref: "#/components/schemas/Misere"
        to:
          description: The last heap, or a number for each axis. Required, except that a graph takes none.
          $ref: "#/components/schemas/Corner"
        from:
          description: The first likewise, by default 0 on every axis.
          $ref: "#/components/schemas/Corner"
        only:
          description: Whether to list all values (the default) or the losing positions. Pieces of 3 to 8 coordinates need `losing`.
          enum: [all, losing]
    TableAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      properties:
        from: { $ref: "#/components/schemas/Corner" }
        to: { $ref: "#/components/schemas/Corner" }
        nodes:
          description: In order of first appearance.
          type: array
          items: { $ref: "#/components/schemas/Node" }
        values:
          description: The value of each heap or node, null if infinite. The list is null under misère play.
          anyOf:
            - type: array
              items: { $ref: "#/components/schemas/NaturalOrNull" }
            - { type: "null" }
        grid:
          description: "`grid[i][j]` is the value of `[from[0] + i, from[1] + j]`. Null under misère play."
          anyOf:
            - type: array
              items: { type: array, items: { $ref: "#/components/schemas/Natural" } }
            - { type: "null" }
        verdicts:
          description: For a graph, and under misère play. It has the shape of `values` or `grid`.
          type: array
          items: { $ref: "#/components/schemas/VerdictOrRow" }
        losing:
          description: The heaps, tuples or nodes that lose for the player to move, in order.
          type: array
          items: { $ref: "#/components/schemas/Piece" }
    PeriodRequest:
      allOf: [{ $ref: "#/components/schemas/PeriodRules" }]
      type: object
      properties:
        max_heap:
          description: The largest heap whose value may be used. By default it is 1,048,576, or 16 times the largest number in the rules if that is more.
          $ref: "#/components/schemas/Natural"
        only:
          description: Whether the period is of all values (the default), or only of who wins, with `saltus` 0.
          enum: [all, losing]
        state:
          description: The coordinates of a custom piece after its first. The period is in the first.
          anyOf:
            - { $ref: "#/components/schemas/Natural" }
            - { type: array, items: { $ref: "#/components/schemas/Natural" } }
    PeriodAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [status, preperiod, period, saltus, checked_to, complete]
      properties:
        status:
          description: "`proved` holds for every heap. `apparent` holds over at least three periods and the last half of the table, and may fail beyond it. With `not_found` the three numbers are null."
          enum: [proved, apparent, not_found]
        preperiod: { $ref: "#/components/schemas/NaturalOrNull" }
        period: { $ref: "#/components/schemas/NaturalOrNull" }
        saltus: { anyOf: [{ $ref: "#/components/schemas/Integer" }, { type: "null" }] }
        checked_to:
          description: The heap up to which values were used.
          $ref: "#/components/schemas/Natural"
        complete:
          description: False if the time limit, or a limit on the table's memory or values, cut it short.
          type: boolean
    GuessRequest:
      allOf: [{ $ref: "#/components/schemas/GuessRules" }]
      type: object
      properties:
        max_heap:
          description: The largest heap that the pattern must fit. By default it is 4,096, or 48 times the largest number in the rules if that is more, as far as a second or two of work gets.
          $ref: "#/components/schemas/Natural"
        at:
          description: Heaps of any size to give values for.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    GuessAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [status, from, modulus, cases, checked_to, values]
      properties:
        status:
          description: "`apparent` fits every heap from `from` to `checked_to`, and may fail beyond. With `not_found` the other five fields are null."
          enum: [apparent, not_found]
        from: { $ref: "#/components/schemas/NaturalOrNull" }
        modulus: { $ref: "#/components/schemas/NaturalOrNull" }
        cases:
          description: Expressions such as `8*q + 7` or `2*G(3*q + 1) + 1`.
          anyOf: [{ type: array, items: { type: string } }, { type: "null" }]
        checked_to: { $ref: "#/components/schemas/NaturalOrNull" }
        values:
          description: "One for each heap of `at`: its exact value if that is quick to find, else the pattern's. An entry is null if the pattern leads to a negative value, or if the default `max_heap` fell short of a number in the rules that the heap reaches."
          anyOf:
            - type: array
              items: { $ref: "#/components/schemas/NaturalOrNull" }
            - { type: "null" }
    CountRequest:
      allOf: [{ $ref: "#/components/schemas/CountRules" }]
      type: object
      required: [to]
      properties:
        to:
          description: The largest heap.
          $ref: "#/components/schemas/Natural"
        from:
          description: The smallest heap; 0 by default.
          $ref: "#/components/schemas/Natural"
        heap_count:
          description: How many heaps a position has; 1 by default.
          $ref: "#/components/schemas/Natural"
        ordered:
          description: Whether positions that differ only in order count apart; true by default.
          type: boolean
        modulus:
          description: 2 or more. The counts are given modulo this.
          $ref: "#/components/schemas/Natural"
    CountAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [losing, total]
      properties:
        losing:
          description: The positions that the player to move loses.
          $ref: "#/components/schemas/Natural"
        total:
          description: All the positions.
          $ref: "#/components/schemas/Natural"
    ProveRequest:
      allOf: [{ $ref: "#/components/schemas/ProveRules" }]
      type: object
      properties:
        misere:
          description: Whether the player who cannot move wins. There are then no values to ask about.
          $ref: "#/components/schemas/Misere"
        claim:
          description: An expression that may call `lose` and `grundy`. Its unknown names stand for all whole numbers from 0.
          type: string
        about:
          description: "Without a claim: whether the theorem is about who loses (the default), or about Grundy values."
          enum: [losing, values]
    ProveAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [status, note]
      properties:
        status:
          description: Only a claim can be `refuted`.
          enum: [proved, refuted, not_found]
        formula:
          description: "Without a claim: an expression that is proved to be true exactly at the losing pieces, or to equal the value. Null if none is found."
          anyOf: [{ type: string }, { type: "null" }]
        automaton:
          description: "Without a claim: the smallest automaton that states the theorem."
          anyOf:
            - type: object
              required: [numeration, tracks, value, states, accepting, transitions]
              properties:
                numeration:
                  description: "How numbers are written: one of these two fields. Digits are chosen greedily."
                  type: object
                  required: []
                  properties:
                    base:
                      description: The place values are its powers.
                      $ref: "#/components/schemas/Count"
                    ostrowski:
                      description: For a, the place values are 1, a + 1, and then each a times the last plus the one before.
                      $ref: "#/components/schemas/Count"
                tracks:
                  description: The coordinates. They are read together from state 0, highest digit first, padded with leading zeros.
                  type: array
                  items: { type: string }
                value:
                  description: Null if it accepts the losing pieces. Otherwise it accepts each piece with its value on one more track, in `digits` or as a 1 followed by that many `zeros`.
                  anyOf: [{ enum: [digits, zeros] }, { type: "null" }]
                states:
                  description: How many there are. They are numbered from 0.
                  $ref: "#/components/schemas/Count"
                accepting: { type: array, items: { $ref: "#/components/schemas/Count" } }
                transitions:
                  description: Each is [from, [a digit for each track], to]. A missing one rejects.
                  type: array
                  items:
                    type: array
                    minItems: 3
                    maxItems: 3
                    items:
                      anyOf:
                        - { $ref: "#/components/schemas/Natural" }
                        - { type: array, items: { $ref: "#/components/schemas/Count" } }
            - { type: "null" }
        counterexample:
          description: "With a claim: the first numbers for which it is false, by name."
          anyOf:
            - type: object
              additionalProperties: { $ref: "#/components/schemas/Natural" }
            - { type: "null" }
        reason:
          description: "Without a claim: why nothing was proved."
          anyOf:
            - { enum: [not_linear, may_not_end, misere_splits, no_automaton] }
            - { type: "null" }
        note:
          description: What was proved, or why nothing was.
          type: string
    QueryRequest:
      allOf: [{ $ref: "#/components/schemas/QueryRules" }]
      type: object
      required: [query]
      properties:
        misere:
          description: Whether the player who cannot move wins. The query then cannot call `grundy`.
          $ref: "#/components/schemas/Misere"
        query:
          description: An expression followed by clauses, of which the first is a `for`. It may call `lose` and `grundy`.
          type: string
        modulus:
          description: 2 or more. The count and the sum are given modulo this.
          $ref: "#/components/schemas/Natural"
    QueryAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required: [count, sum, first]
      properties:
        count:
          description: How many turns of the loops pass the conditions.
          $ref: "#/components/schemas/Natural"
        sum:
          description: Of the expression over those turns.
          $ref: "#/components/schemas/Integer"
        first:
          description: The loops' values at the first such turn, by name.
          anyOf:
            - type: object
              additionalProperties:
                anyOf:
                  - { $ref: "#/components/schemas/Integer" }
                  - { type: array, items: { $ref: "#/components/schemas/Integer" } }
            - { type: "null" }
    GenusRequest:
      allOf: [{ $ref: "#/components/schemas/GameRequest" }]
      type: object
      properties:
        misere:
          description: It makes no difference to a genus.
          $ref: "#/components/schemas/Misere"
    GenusAnswer:
      type: object
      required: [game, grundy, exponents, genus]
      properties:
        game:
          description: The game's name.
          $ref: "#/components/schemas/GameName"
        grundy:
          description: The Grundy value under normal play.
          $ref: "#/components/schemas/Natural"
        exponents:
          description: Entry i is the misère Grundy value of the position plus i Nim heaps of 2. The list is the shortest, of two or more, whose last two entries then alternate for ever.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        genus:
          description: The same as text. An exponent above 9 is in round brackets.
          type: string
    QuotientRequest:
      allOf: [{ $ref: "#/components/schemas/QuotientRules" }]
      type: object
      properties:
        misere:
          description: "It cannot be false: a quotient is always of misère play."
          $ref: "#/components/schemas/Misere"
        max_heap:
          description: The largest heap that the quotient need cover; 200 by default. A proved period may end the work sooner.
          $ref: "#/components/schemas/Natural"
    QuotientAnswer:
      allOf: [{ $ref: "#/components/schemas/Subject" }]
      type: object
      required:
        - status
        - order
        - product
        - losing
        - elements
        - preperiod
        - period
        - checked_to
        - complete
      properties:
        status:
          description: Whether the heaps' elements are shown to repeat for ever.
          enum: [proved, partial]
        order:
          description: The elements are 0 to `order` − 1, and 0 is the identity.
          $ref: "#/components/schemas/Count"
        product:
          description: "`product[a][b]` is a times b."
          type: array
          items: { type: array, items: { $ref: "#/components/schemas/Natural" } }
        losing:
          description: The elements of the positions that lose, ascending.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        elements:
          description: The element of each heap from 0 to `checked_to`.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
        preperiod:
          description: The least heap from which the elements repeat. Null unless that is proved.
          $ref: "#/components/schemas/NaturalOrNull"
        period:
          description: Their least period, likewise.
          $ref: "#/components/schemas/NaturalOrNull"
        checked_to: { $ref: "#/components/schemas/Count" }
        complete:
          description: False if a limit came before `max_heap` and before a proof.
          type: boolean
    MexRequest:
      type: object
      required: [values]
      properties:
        values:
          description: The numbers, in any order.
          type: array
          items: { $ref: "#/components/schemas/Natural" }
    MexAnswer:
      type: object
      required: [mex]
      properties: { mex: { $ref: "#/components/schemas/Count" } }
    # End of generated schemas

    # ---- The catalogue

    Catalogue:
      type: object
      required: [games, operations]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/GameDescription" } }
        operations: { type: array, items: { $ref: "#/components/schemas/OperationDescription" } }
    OperationDescription:
      type: object
      required: [name, route, id, title, summary, example, takes, misere, csv, request, answer]
      properties:
        name: { $ref: "#/components/schemas/OperationName" }
        route: { type: string }
        id: { description: Its `operationId` in this document., type: string }
        title: { type: string }
        summary: { type: string }
        example: { description: A body for `route`., type: object, additionalProperties: true }
        takes: { description: Which fields of a game it takes., enum: [rules, position, null] }
        misere:
          { description: What that field means here. Null for normal play alone., type: [string, "null"] }
        csv: { description: "What the answer is as CSV, if it can be that.", type: [string, "null"] }
        request: { description: A JSON Schema of its own fields., type: object, additionalProperties: true }
        answer: { description: A JSON Schema., type: object, additionalProperties: true }
    GameDescription:
      type: object
      required: [name, route, title, summary, example, limits, operations, table_axes, fields, move_fields]
      properties:
        name: { $ref: "#/components/schemas/GameName" }
        route: { type: string }
        title: { type: string }
        summary: { type: string }
        example: { description: A body for `route`., type: object, additionalProperties: true }
        limits: { description: In English., type: string }
        operations: { type: array, items: { $ref: "#/components/schemas/OperationName" } }
        table_axes:
          description: >-
            How many numbers `from` and `to` have in `/table`; 0 if the game takes no range. Custom rules
            have as many as their pieces.
          type: integer
        fields:
          type: array
          items:
            type: object
            required: [name, summary, role, required, schema]
            properties:
              name: { type: string }
              summary: { type: string }
              role: { enum: [rule, position] }
              required: { type: boolean }
              schema: { description: A JSON Schema., type: object, additionalProperties: true }
        move_fields: { $ref: "#/components/schemas/FieldList" }
        formulas:
          description: The steps of the kind `formula` that the game's explanations can have.
          type: array
          items:
            type: object
            required: [name, summary, fields]
            properties:
              name: { type: string }
              summary: { type: string }
              fields: { $ref: "#/components/schemas/FieldList" }
        region_fields:
          { description: The fields of a region in a `regions` step., $ref: "#/components/schemas/FieldList" }
    FieldList:
      type: array
      items:
        type: object
        required: [name, summary]
        properties:
          name: { type: string }
          summary: { type: string }
          schema: { description: A JSON Schema., type: object, additionalProperties: true }

    # ---- Explanations

    Step:
      description: >-
        One step of an explanation. First come the steps about pieces, for at most six of them and always
        for the one that moves; then `omitted`, what decides misère play, `xor`, `move` and `verdict`, where they
        apply. A client should show the `text` of a step whose `kind` or `formula` it does not know.
      oneOf:
        - $ref: "#/components/schemas/FormulaStep"
        - $ref: "#/components/schemas/PeriodStep"
        - $ref: "#/components/schemas/MexStep"
        - $ref: "#/components/schemas/CycleStep"
        - $ref: "#/components/schemas/RegionsStep"
        - $ref: "#/components/schemas/SearchedStep"
        - $ref: "#/components/schemas/OmittedStep"
        - $ref: "#/components/schemas/XorStep"
        - $ref: "#/components/schemas/QuotientStep"
        - $ref: "#/components/schemas/SearchStep"
        - $ref: "#/components/schemas/MoveStep"
        - $ref: "#/components/schemas/VerdictStep"
      discriminator:
        propertyName: kind
        mapping:
          formula: "#/components/schemas/FormulaStep"
          period: "#/components/schemas/PeriodStep"
          mex: "#/components/schemas/MexStep"
          cycle: "#/components/schemas/CycleStep"
          regions: "#/components/schemas/RegionsStep"
          searched: "#/components/schemas/SearchedStep"
          omitted: "#/components/schemas/OmittedStep"
          xor: "#/components/schemas/XorStep"
          quotient: "#/components/schemas/QuotientStep"
          search: "#/components/schemas/SearchStep"
          move: "#/components/schemas/MoveStep"
          verdict: "#/components/schemas/VerdictStep"
    StepBase:
      type: object
      required: [text]
      properties:
        text: { description: "What the other fields say, in English.", type: string }
    Piece:
      description: A piece as a request writes it, which is a heap, a list of numbers, a string or a node.
      anyOf: [{ $ref: "#/components/schemas/Node" }, { $ref: "#/components/schemas/Naturals" }]
    Place:
      type: object
      required: [component]
      properties:
        part: { description: Only in a sum., $ref: "#/components/schemas/Count" }
        component:
          description: The index of the heap, token or piece in its own list; 0 in a game of one piece.
          $ref: "#/components/schemas/Count"
    PieceStep:
      allOf: [{ $ref: "#/components/schemas/StepBase" }, { $ref: "#/components/schemas/Place" }]
      type: object
      required: [value]
      properties:
        piece:
          { description: "Only for a heap, a node or a custom piece.", $ref: "#/components/schemas/Piece" }
        value:
          {
            description: "Null if infinite or unknown, and under misère play unless a `ferguson` step follows.",
            $ref: "#/components/schemas/NaturalOrNull",
          }

    MisereNimFormula:
      description: >-
        With a value above 1, the XOR decides as in normal play. Without, an odd number of 1s loses. For
        `misere_nim` the values are the heaps. For `ferguson`, the theorem on subtraction games, they are the
        Grundy values of normal play, which the steps before it give.
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required: [kind, formula, large_heaps, single_heaps]
      properties:
        kind: { type: string, const: formula }
        formula: { enum: [misere_nim, ferguson] }
        large_heaps: { description: How many values are above 1., $ref: "#/components/schemas/Count" }
        single_heaps: { description: How many values are 1., $ref: "#/components/schemas/Count" }
    PeriodStep:
      description: A proved period gives the heap the value of `reduced`, whose `mex` step comes next.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, preperiod, period, reduced]
      properties:
        kind: { type: string, const: period }
        preperiod: { $ref: "#/components/schemas/Count" }
        period: { $ref: "#/components/schemas/Count" }
        reduced:
          description: The small heap, or the first coordinate of the small piece.
          $ref: "#/components/schemas/Count"
        only:
          description: The period is only of who wins, and no `mex` step follows.
          type: string
          const: losing
        proof: { $ref: "#/components/schemas/PeriodProof" }
    PeriodProof:
      description: >-
        Only for custom rules, whose first coordinate is n here. Each value follows from the `reach` before it.
        Those before `window_end` are the same as those before `window_end` + `shift`, so all that follows repeats.
      type: object
      required: [settled_from, modulus, reach, states, window_end, shift]
      properties:
        settled_from:
          description: From this n on, the moves depend only on n modulo `modulus` and on the other coordinates.
          $ref: "#/components/schemas/Count"
        modulus: { $ref: "#/components/schemas/Count" }
        reach: { description: The most by which a move lowers n., $ref: "#/components/schemas/Count" }
        states:
          description: How many settings of the other coordinates play can reach.
          $ref: "#/components/schemas/Count"
        window_end: { $ref: "#/components/schemas/Count" }
        shift: { description: A multiple of `period`., $ref: "#/components/schemas/Count" }
    MexStep:
      description: The value is the least number that is not the value of an option.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, options, options_omitted, option_values, option_values_omitted]
      properties:
        kind: { type: string, const: mex }
        options:
          description: The first options in move order, at most 12.
          type: array
          items:
            type: object
            required: [leaves, value]
            properties:
              leaves: { type: array, items: { $ref: "#/components/schemas/Piece" } }
              value: { description: Null if infinite., $ref: "#/components/schemas/NaturalOrNull" }
        options_omitted: { $ref: "#/components/schemas/Natural" }
        option_values:
          description: The different finite values of all the options, ascending; at most 32.
          $ref: "#/components/schemas/Naturals"
        option_values_omitted: { $ref: "#/components/schemas/Count" }
    CycleStep:
      description: The piece's value is infinite.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, exits, exits_omitted]
      properties:
        kind: { type: string, const: cycle }
        exits:
          description: The finite values that one move reaches; at most 32.
          $ref: "#/components/schemas/Naturals"
        exits_omitted: { $ref: "#/components/schemas/Count" }
    RegionsStep:
      description: The piece falls into independent regions, whose values XOR to its own.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, regions, regions_omitted]
      properties:
        kind: { type: string, const: regions }
        regions:
          description: The first 16.
          type: array
          items:
            type: object
            required: [region, value, twin]
            properties:
              region: { $ref: "#/components/schemas/Region" }
              value:
                {
                  description: Null if the answer did not need it.,
                  $ref: "#/components/schemas/NaturalOrNull",
                }
              twin:
                description: The index of a region that is the same game, and so cancels this one.
                $ref: "#/components/schemas/NaturalOrNull"
        regions_omitted: { $ref: "#/components/schemas/Count" }
    SearchedStep:
      description: A search found the piece's value or, with values omitted, ruled one out.
      allOf: [{ $ref: "#/components/schemas/PieceStep" }]
      type: object
      required: [kind, moves, ruled_out]
      properties:
        kind: { type: string, const: searched }
        moves:
          description: A move to each smaller value, for the first 8. Empty if values are omitted.
          type: array
          items:
            type: object
            required: [move, value]
            properties:
              move: { $ref: "#/components/schemas/Move" }
              value: { description: Of the piece after the move., $ref: "#/components/schemas/Count" }
        ruled_out:
          description: If `value` is null, the value that the piece does not have.
          $ref: "#/components/schemas/NaturalOrNull"
    OmittedStep:
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required: [kind, components]
      properties:
        kind: { type: string, const: omitted }
        components:
          description: How many pieces have no step of their own.
          $ref: "#/components/schemas/Count"
    Bits:
      description: Binary digits, the last being bit `low_bit`. All in one step have the same length.
      type: string
      pattern: ^[01]{1,64}$
    XorStep:
      description: The values added in binary without carrying. Present only where their total decides.
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required: [kind, rows, rows_omitted, others, others_bits, total, total_bits, low_bit, high_bit, changer]
      properties:
        kind: { type: string, const: xor }
        rows:
          description: At most 8 pieces, always with the one that moves.
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/Place" }]
            type: object
            required: [value, bits]
            properties:
              value: { $ref: "#/components/schemas/Natural" }
              bits: { $ref: "#/components/schemas/Bits" }
        rows_omitted: { $ref: "#/components/schemas/Count" }
        others: { description: The XOR of the omitted rows., $ref: "#/components/schemas/Natural" }
        others_bits: { $ref: "#/components/schemas/Bits" }
        total: { $ref: "#/components/schemas/Natural" }
        total_bits: { $ref: "#/components/schemas/Bits" }
        low_bit: { description: 0 unless a value has more than 64 bits., $ref: "#/components/schemas/Count" }
        high_bit:
          { description: The total's highest set bit; null if the total is 0., type: [integer, "null"] }
        changer:
          description: The first piece whose value has that bit.
          anyOf: [{ $ref: "#/components/schemas/Place" }, { type: "null" }]
    QuotientStep:
      description: >-
        Misère play was decided by the game's quotient: the position loses exactly when the product of its heaps'
        elements is a losing one. `/quotient`, with the largest heap that has a move for `max_heap`, gives the same elements.
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required:
        [
          kind,
          order,
          checked_to,
          preperiod,
          period,
          factors,
          factors_omitted,
          product,
          is_losing,
          losing,
          losing_omitted,
        ]
      properties:
        kind: { type: string, const: quotient }
        order: { description: How many elements the quotient has., $ref: "#/components/schemas/Count" }
        checked_to:
          description: The largest heap that it covers. Null if it has a period, and so covers all.
          $ref: "#/components/schemas/NaturalOrNull"
        preperiod: { description: Null without a period., $ref: "#/components/schemas/NaturalOrNull" }
        period:
          {
            description: "Of the heaps' elements, if one is proved.",
            $ref: "#/components/schemas/NaturalOrNull",
          }
        factors:
          description: At most 8 heaps, always with the one that moves.
          type: array
          items:
            allOf: [{ $ref: "#/components/schemas/Place" }]
            type: object
            required: [element]
            properties:
              element: { $ref: "#/components/schemas/Count" }
        factors_omitted: { $ref: "#/components/schemas/Count" }
        product: { description: Of the elements of all the heaps., $ref: "#/components/schemas/Count" }
        is_losing: { description: Whether the product is a losing element., type: boolean }
        losing:
          {
            description: "The losing elements, ascending; at most 32.",
            $ref: "#/components/schemas/Naturals",
          }
        losing_omitted: { $ref: "#/components/schemas/Count" }
    SearchStep:
      description: Misère play was decided by a search of whole positions.
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required: [kind, verdict, cycles]
      properties:
        kind: { type: string, const: search }
        verdict: { $ref: "#/components/schemas/Verdict" }
        cycles: { description: "Whether play can cycle, so that the search went backward.", type: boolean }
    MoveStep:
      description: The winning move, and what it does to the value of its piece.
      allOf: [{ $ref: "#/components/schemas/StepBase" }, { $ref: "#/components/schemas/Place" }]
      type: object
      required: [kind, move, value_before, value_after]
      properties:
        kind: { type: string, const: move }
        move: { $ref: "#/components/schemas/Move" }
        value_before: { $ref: "#/components/schemas/NaturalOrNull" }
        value_after: { $ref: "#/components/schemas/NaturalOrNull" }
    VerdictStep:
      description: Always the last step.
      allOf: [{ $ref: "#/components/schemas/StepBase" }]
      type: object
      required: [kind, verdict, because]
      properties:
        kind: { type: string, const: verdict }
        verdict: { $ref: "#/components/schemas/Verdict" }
        because:
          description: |
            - `no_moves`: the game is over.
            - `zero`, `nonzero`: the total of the values is, or is not, 0.
            - `outcome`: one piece is known not to have the value that would cancel the others.
            - `exit`: the one infinite piece can move to the value that cancels the others.
            - `endless`: the total is infinite, and no move makes it 0.
            - `misere_nim`, `theorem`, `quotient`, `search`: that earlier step decides.
          type: string
          x-extensible-enum:
            [no_moves, zero, nonzero, outcome, exit, endless, misere_nim, theorem, quotient, search]

    # ---- Errors

    Problem:
      description: An error, as in RFC 9457.
      type: object
      required: [type, title, status, code, reason, detail]
      properties:
        type: { description: "`urn:grundyd:problem:` and the `code`.", type: string }
        title: { type: string }
        status: { type: integer, minimum: 400, maximum: 599 }
        code:
          type: string
          x-extensible-enum:
            - bad_json
            - bad_request
            - not_found
            - method_not_allowed
            - body_too_large
            - bad_field
            - bad_rule
            - illegal_move
            - too_large
            - time_limit
            - internal
            - busy
        reason:
          description: The cause, more finely than `code`. docs/reference/errors.md has the list.
          type: string
          examples: [negative, unknown_field, trailing_comma, ambiguous_power]
        detail: { description: "What was found and what would work, in English.", type: string }
        pointer: { description: A JSON Pointer to the field at fault., type: string, examples: [/heaps/2] }
        line: { description: "In the body, counted from 1.", type: integer, minimum: 1 }
        column:
          description: In the body's line, or in the rule or code at `pointer`. It counts characters from 1.
          type: integer
          minimum: 1
        limit: { description: The limit that was passed., $ref: "#/components/schemas/Natural" }
        resumable:
          description: With `time_limit`, whether the cache kept enough of the work that the same request goes on from there.
          type: boolean
        suggestion: { description: "The nearest field, keyword, name, route or method.", type: string }
