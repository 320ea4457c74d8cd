/**
 * By the names in learn/lessons.js. *Stars* mark a term.
 * @type {Record<string, { short: string, title: string, text: string[], invitation: string, question: string, nudge: string }>}
 */
export const lessons = {
  positions: {
    short: "Win or lose",
    title: "Winning and losing positions",
    text: [
      "Two players take turns. Both see everything, both have the same moves, and there is no luck. Whoever cannot move has lost. In such a game, if it must end, each position is already decided: one player can force a win.",
      "A position is *winning* if some move hands your opponent a losing one. It is *losing* if every move hands them a winning one, or if there is no move at all. So start at the end and work backward.",
      "Say a move takes 1 or 2 stones. An empty heap loses. Heaps of 1 and 2 win: take them all. A heap of 3 loses, since it can only become 1 or 2. Then 4 and 5 win, 6 loses, and the pattern goes on.",
    ],
    invitation: "Take 1 or 2 stones. Keep leaving a multiple of 3, and the server cannot stop you.",
    question:
      "Now a move takes *1, 2 or 3* stones. Tick every heap that is losing for the player about to move.",
    nudge: "Can it reach a losing heap, or 0, in one move?",
  },
  nim: {
    short: "Nim and XOR",
    title: "Nim and XOR",
    text: [
      "In Nim you take any number of stones from one heap. Two equal heaps lose: whatever you do to one, your opponent does to the other. With more heaps, the same kind of balance hides in binary.",
      "Break each heap into different powers of two: 5 is 4 + 1. The position is *balanced* when every power appears an even number of times. The powers that appear an odd number of times add up to the *XOR* of the heaps, so balanced means XOR 0.",
      "A move changes one heap, so it always spoils a balance. And it can always restore one: take a heap that holds the largest unpaired power, and shrink it to the XOR of all the others. The empty board is balanced, so whoever keeps restoring the balance moves last.",
    ],
    invitation: "Watch the columns as you play, and make every one even.",
    question: "The heaps are 2, 5 and 6. Find the move that balances them.",
    nudge: "The heaps are 2, 4 + 1 and 4 + 2. Which power has no partner?",
  },
  staircase: {
    short: "The staircase",
    title: "The staircase is Nim in disguise",
    text: [
      "Stones lie on numbered steps. A move slides some stones from one step to the next one down. From step 1 they reach the ground and are out of play.",
      "Stones on *even steps* do not matter. If your opponent moves some onto an odd step, move the same stones on again. They are back on an even step, or on the ground, and the odd steps are as they were.",
      "Moving stones off an *odd step* is then just like taking them from a Nim heap. So treat the odd steps as heaps, and make their XOR 0.",
    ],
    invitation: "Steps 1 and 3 hold 1 and 4 stones. Make them equal, and keep them so.",
    question: "Find a winning move on this staircase.",
    nudge: "Play Nim with steps 1, 3 and 5.",
  },
  mex: {
    short: "Mex and values",
    title: "Mex and Grundy values",
    text: [
      "“Winning” or “losing” is enough for one heap, but not for several. We need a finer measure: a number for each position.",
      "The *mex* of some numbers is the first of 0, 1, 2, … that is missing from them. The mex of 0, 1 and 3 is 2; the mex of nothing is 0. A position’s *Grundy value* is the mex of the values of the positions one move away.",
      "From value 0 no move leads to 0, and from any other value some move does. So the losing positions are just those of value 0. If a move takes 1, 3 or 4 stones, the heaps 0, 1, 2, 3, 4, 5 have the values 0, 1, 0, 1, 2, 3.",
    ],
    invitation:
      "Take 1, 3 or 4. Each place you can move to is filed under its value; the first gap is the mex.",
    question: "A move still takes 1, 3 or 4 stones. What is the Grundy value of a heap of *6*?",
    nudge: "From 6 you can reach 5, 3 and 2. Which value is the first that they miss?",
  },
  sums: {
    short: "Sums",
    title: "Sums of games",
    text: [
      "Put several games side by side, and let each turn be a move in just one of them. That is their *sum*. Nim itself is a sum of single heaps.",
      "A position of value 3 can move to the values 0, 1 and 2, but never to 3: just like a Nim heap of 3. It may also have moves to higher values, but those gain nothing, since the other player can move straight back to 3.",
      "So every game in the sum may be swapped for a Nim heap of its value. This is the *Sprague–Grundy theorem*: the value of a sum is the XOR of the values of its parts.",
    ],
    invitation: "Game 1 is Nim. In Game 2 a move takes 1, 3 or 4. Make their values equal.",
    question:
      "Game 1 is Nim. In Game 2 a move takes 1, 3 or 4, so its heap of 4 has value 2. Find a winning move.",
    nudge: "Think of three Nim heaps: 1, 6 and 2.",
  },
  "subtraction-split": {
    short: "Subtract and split",
    title: "Subtraction and split games",
    text: [
      "In a *subtraction game* you may take only certain numbers of stones. If there are finitely many, each value depends on a fixed stretch of the values before it. Sooner or later a stretch comes round again, and from there everything repeats. Taking 1, 3 or 4 gives a *period* of 7, which settles even a heap of 10^100.",
      "Other moves leave two heaps in place of one. Two heaps are a sum, so that option’s value is their XOR, and the mex works as before.",
      "In the *split game* a heap is replaced with any two smaller heaps. A heap of 3 can become two of 0, 1 and 2, whose XORs are 0, 1, 2 and 3; so its value is 4. The heaps 0, 1, 2, 3, 4, 5 have the values 0, 1, 2, 4, 7, 8.",
    ],
    invitation: "The values are 2 and 7. Replace the heap of 4 with two heaps whose values XOR to 2.",
    question: "In the split game, what is the Grundy value of two heaps, of *3 and 5*?",
    nudge: "XOR the heaps’ values, not their sizes.",
  },
  wythoff: {
    short: "Wythoff",
    title: "Wythoff’s game and the golden ratio",
    text: [
      "There are two heaps. Take any number from one, or the same number from both. Use the heaps as coordinates, and this is a chess queen moving left, down or diagonally toward the corner.",
      "A *losing square* is one where the player about to move loses, so you win by moving onto it. No losing square can see another, so each row, column and diagonal holds only one. To list them, take the smallest number not yet used and add a difference that grows by one: (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13), and their mirror images.",
      "The pair with difference k begins with kφ, rounded down, where φ ≈ 1.618 is the *golden ratio*. That is why the losing squares run along two straight lines.",
    ],
    invitation:
      "Each turn, leave the queen on a losing square. Hints tick the moves that do, since those moves win for you.",
    question: "The queen stands on (9, 8). Find the winning move.",
    nudge: "The heaps differ by 1. Which losing pair does too?",
  },
  misere: {
    short: "Misère play",
    title: "When the last move loses",
    text: [
      "In *misère play*, whoever makes the last move loses. You might expect every verdict to flip, but in Nim almost nothing changes. Two heaps of 2 still lose: if you take one heap, your opponent leaves you a single stone, and if you take one stone, they take the other heap.",
      "Only the ending differs. When every heap is a single stone, nobody has a choice, and an *odd* number of them loses. So play ordinary Nim until just one heap has more than 1 stone. Then cut that heap to 1 or to 0, whichever leaves an odd number of single stones.",
      "Keeping the XOR at 0 brings you that chance, because a position with just one large heap is never balanced. Other games are harder: under misère play, Grundy values no longer decide a sum.",
    ],
    invitation: "Whoever takes the last stone loses. Balance the heaps, but watch for the last large one.",
    question: "The heaps are 1, 1 and 5, and whoever takes the last stone *loses*. Find the winning move.",
    nudge: "Only one heap is large. Leave an odd number of single stones.",
  },
  coins: {
    short: "Turning coins",
    title: "Each head is a game of its own",
    text: [
      "Coins lie in a row, numbered from 0. A move turns over one or two of them, and the highest that you turn must go from heads to tails. When all show tails, there is no move.",
      "Suppose that only coin n shows heads. You can turn it alone, which ends the game, or move the head to any lower coin. So a head on coin 0 has the value 1, one on coin 1 has 2, and one on coin n has *n + 1*. It is a Nim heap.",
      "What if the lower coin already shows heads, and turns to tails? Think of it as holding two heads: equal values cancel, so two are as good as none. The row is therefore a *sum* of single heads, and its value is their XOR. This holds for every rule of this kind; only the values of the heads differ.",
    ],
    invitation:
      "The heads on 1, 2 and 6 have the values 2, 3 and 7. Turn one or two coins to make the XOR 0.",
    question: "Coins 2, 4, 6 and 7 show heads. Turn one or two coins to win.",
    nudge: "The values are 3, 5, 7 and 8. What must the 8 become, and which coin has that value?",
  },
  hackenbush: {
    short: "Hackenbush",
    title: "Hackenbush: trees are Nim heaps",
    text: [
      "A picture stands on the ground. A move cuts one edge, and whatever no longer reaches the ground falls. A plain stalk of n edges can be cut to any shorter length, so it is a Nim heap of n.",
      "Branches that meet at a node act as one stalk, whose length is the XOR of theirs. So work down from the leaves: an edge is worth *1 more than the XOR of what it carries*. An edge that carries branches worth 1 and 2 is worth 3 + 1 = 4.",
      "A *cycle* may be squeezed to a single point without changing the value. Its edges become loops, and each loop is worth 1. So a cycle counts as 1 if it has an odd number of edges, and otherwise as 0. Last, XOR all that stands on the ground.",
    ],
    invitation: "The tree is worth 4 and the stalk 2. Cut one edge to make them equal.",
    question: "A tree stands beside a triangle. Find the cut that wins.",
    nudge: "The triangle is worth 1. For the tree to be worth 1, its two branches must cancel.",
  },
  theorems: {
    short: "Theorems",
    title: "From a table to a theorem",
    text: [
      "Here is a game that no lesson has solved. There are two piles, a and b. A move takes an even number of stones from one, and puts half of them on the other. Begin as you would with any new game: make a *table* of small positions, and look at the losing ones.",
      "They lie near the diagonal, which suggests a *claim*: the piles lose exactly when they differ by at most 2. No table can prove that, since it ends. But one position can refute it. Such a *counterexample* also shows how to mend the claim.",
      "A *proof* needs two facts, at every size: no move leads from one claimed position to another, and from all the rest some move leads to one. Since play ends, the claimed positions are then the losing ones. The server checks both facts with an *automaton*, a small machine that reads the piles’ digits.",
    ],
    invitation: "Play a few rounds, and watch which positions the server likes to leave you.",
    question:
      "Check the claim as it stands, and find its counterexample in the table. Then mend it until it is *proved*.",
    nudge: "How far from the diagonal do the zeros go?",
  },
};
