import { brief, grouped } from "../../lib/notation.js";

/** @import { Failure } from "../../lib/failure.js" */

/** @typedef {Record<string, (failure: Failure) => string>} Sentences */

/** @param {Failure} failure */
const it = ({ found }) => (found ? `“${brief(found)}”` : "This");

/** @param {Failure} failure */
const perhaps = ({ suggestion }) => (suggestion ? ` Did you mean “${brief(suggestion)}”?` : "");

/** @param {Failure} failure */
const most = ({ limit = 0 }) => grouped(limit);

/** @param {Failure} failure */
const limited = (failure) => (failure.limit ? ` The limit is ${most(failure)}.` : "");

const SMALLER = "Try something smaller.";

// The server's own sentences are for programmers, so each of its reasons is said again here. A key is a reason,
// or a code and a reason where that changes the meaning. A reason that is not listed gets its code's sentence.
export const failures = {
  retry: "Try again",
  other: "Something went wrong.",
  /** The title under which the server's sentence is folded away; empty to leave that out. */
  serverWords: "Technical details",
  troubles: {
    offline: "The server cannot be reached. Your work is kept, and goes on when the server is back.",
    busy: "The server is busy. Your work is kept, and goes on when there is room.",
    slow: "Waiting for the server…",
  },
  /** @param {Failure} failure */
  place: ({ line, column }) => (line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : ""),
  /** @type {Sentences} */
  codes: {
    bad_link: () => "That link is damaged or incomplete, so this is the first page instead.",
    newer_link: () => "That link needs a newer grundyd than this one, so this is the first page instead.",
    unknown_subject: (failure) =>
      `That link is for ${it(failure)}, which is not here. It may be misspelt, or need a newer grundyd.`,
    stray_fields: (failure) =>
      `The link has ${it(failure)}, which means nothing here and was left out.${failure.suggestion && ` It may have: ${failure.suggestion}.`}`,
    bad_moves: ({ limit }) =>
      `Move ${Number(limit) + 1} of that link cannot be played, so the match stops before it.`,
    bad_json: () => "This has a character that cannot be sent. Type it again.",
    bad_request: () =>
      "The request was turned away. If there is a proxy in front of grundyd, check its settings.",
    not_found: () => "This server does not offer that. Reload the page.",
    method_not_allowed: () => "This server does not offer that. Reload the page.",
    body_too_large: () => "This is too much text to send.",
    bad_field: (failure) => `${it(failure)} cannot be used here.${perhaps(failure)}`,
    bad_rule: (failure) => `This rule cannot be used.${perhaps(failure)}`,
    illegal_move: () => "That move is not allowed here. Check it against the rule and what is on the board.",
    too_large: (failure) => `This is more than the server can work out. ${SMALLER}${limited(failure)}`,
    time_limit: ({ resumable }) =>
      `The server ran out of time. ${resumable ? "Trying again goes on from there." : SMALLER}`,
    internal: () => "The server has a fault. Nothing is wrong with what you entered.",
  },
  /** @type {Sentences} For a claim or a query, where a reason's usual sentence is about rules. */
  statements: {
    syntax: (failure) => `This cannot be read from the marked place on.${perhaps(failure)}`,
    unknown_name: (failure) =>
      `The marked name does not come from a “for” or a “let” before it.${perhaps(failure)}`,
    coordinates: () => "Give “lose” and “grundy” the numbers of one piece, no more and no fewer.",
    negative: () => "The marked part can get a negative number, where it needs 0 or more.",
    fraction: () => "Use whole numbers only.",
    overflow: () => "A number here grows past 2^63 − 1.",
    division_by_zero: () =>
      "The marked part can divide by 0. Rule that out first, as in “b == 0 || a % b == 0”.",
    outside_list: () => "The marked part looks outside a list. The first item of a list a is a[0].",
  },
  /** @type {Sentences} */
  reasons: {
    // Text that the page cannot read.
    left_empty: () => "Fill this in.",
    one_number: (failure) => `Write just one number here, not ${it(failure)}.`,
    grouped: (failure) =>
      `${it(failure)} has a separator. Write digits only, such as ${brief(failure.found.replace(/\D/g, ""))}.`,
    thousands: (failure) =>
      `${it(failure)} could be one number or several. Write each number without separators or leading zeros.`,
    dots: () => "Dots cannot stand for numbers that are left out. Write every number.",
    too_long: (failure) => `${it(failure)} has more than 10,000 digits.`,
    not_json: () => "This is not valid JSON. Check its brackets, commas and double quotes.",
    not_an_edge: (failure) => `${it(failure)} is not an arrow. Write a -> b, or two names on a line.`,
    not_undirected: (failure) => `${it(failure)} is not an edge. Write a - b, or two names on a line.`,
    names_touch: (failure) =>
      `${it(failure)} has two names with only a space between. Put a comma between one edge and the next, or double quotes around a name that has a space.`,
    punctuated: (failure) =>
      `${it(failure)} has punctuation. Put a comma between one edge and the next, or double quotes around a name that has it.`,
    sum_or_pieces: (failure) =>
      `${it(failure)} could be one number or several. Put spaces around the + for several, or brackets around it all for one.`,
    size_or_product: (failure) =>
      `${it(failure)} could be a size or one number. Write x between rows and columns, or square brackets around one number.`,
    loose_items: (failure) =>
      `${it(failure)} is unclear. Put each list in round brackets, and each string in double quotes.`,
    piece_width: ({ suggestion }) => `Write one number for each of: ${suggestion}.`,
    no_rules: () => "This form of the game cannot be written as rules.",
    too_far: (failure) => `This table can go up to ${most(failure)}.`,
    backwards: (failure) => `The table ends at ${most(failure)}, so it cannot start after that.`,

    // Numbers and fields.
    not_a_number: (failure) => `${it(failure)} is not a number. Write 12, 1e18 or 10^100-2.`,
    negative: (failure) => `${it(failure)} is negative. Use 0 or more.`,
    fraction: (failure) => `${it(failure)} is not a whole number.`,
    separator: (failure) => `${it(failure)} has a separator. Write digits only.`,
    leading_zero: () => "Write the number without a 0 in front.",
    full_width_character: () => "Write this with ordinary characters, not full-width ones.",
    out_of_range: (failure) =>
      failure.isAboveLimit
        ? `${it(failure)} is outside what is allowed here, which goes up to ${most(failure)}.`
        : `${it(failure)} is too small here.`,
    missing_field: () => "Something that is needed here is missing.",
    unknown_field: (failure) =>
      `“${brief(failure.path.at(-1) ?? "")}” means nothing here.${perhaps(failure)}`,
    repeated_field: () => "The same name is given twice. Give it once.",
    misplaced_field: () => "Misère play is chosen for the whole sum, not for one of its games.",
    conflicting_fields: () => "These settings cannot be used together. Keep one of them.",
    wrong_type: (failure) => `${it(failure)} does not have the form that is needed here.`,
    wrong_length: (failure) => `${it(failure)} has too many items, or too few.`,
    unknown_keyword: (failure) => `${it(failure)} is not a name that is known here.${perhaps(failure)}`,
    query_string: () => "The address of the request has settings that belong in the form.",

    // Games that do not fit.
    unknown_game: (failure) => `There is no game ${it(failure)}.${perhaps(failure)}`,
    wrong_game: () => "That belongs to another game.",
    nested_sum: () => "A sum cannot hold another sum. Add its games one by one.",
    no_table: () => "A table needs a game whose pieces are one number or two.",
    no_period: () => "A period is sought only for single heaps, under normal play.",
    no_pattern: () => "A pattern is sought only for single heaps, under normal play.",
    no_count: () => "Positions are counted only for heaps, under normal play.",
    no_proof: () => "Claims are decided only for games whose pieces are a few numbers.",
    no_query: () => "Sums over positions are taken only for games whose pieces are a few numbers.",
    no_values: () => "Misère play has no Grundy values. Ask who wins.",
    no_genus: () => "A game that can go on for ever has no genus.",
    no_quotient: () => "A misère quotient is sought only for single heaps whose moves leave smaller heaps.",

    // Graphs, boards and coins.
    unknown_node: (failure) => `The graph has no node ${it(failure)}.${perhaps(failure)}`,
    letter_case: (failure) =>
      `${it(failure)} and “${brief(failure.suggestion)}” differ only in capitals. Spell them alike, or list both under “Other nodes”.`,
    letter_width: (failure) =>
      `${it(failure)} and “${brief(failure.suggestion)}” differ in full-width characters. Spell them alike, or rename one.`,
    empty_name: () => "A node needs a name.",
    floating_edge: (failure) =>
      `The edge ${it(failure)} does not reach the ground. Join it to the rest, or put one of its ends on the ground.`,
    ragged_board: (failure) =>
      `The row ${it(failure)} is not as long as the first. Fill short rows out with #.`,
    bad_character: ({ path }) =>
      path.includes("board")
        ? "Write . for a free cell and # for a covered one, with nothing between."
        : "Write H or T for each coin.",
    longer_row: (failure) =>
      `The row of ${it(failure)} is longer than the one before it. Begin with the longest row.`,
    repeated_item: (failure) => `${it(failure)} is listed twice. Each place holds one coin.`,
    string_character: (failure) =>
      `${it(failure)} has an invisible character, one that only looks like the rules’, or separators between digits.`,
    coordinates: (failure) =>
      `${failure.line ? "Every piece" : `${it(failure)} does not suit the rules. Every piece`} must have the same count of numbers.${limited(failure)}`,

    // Octal codes.
    first_digit: () => "Before the point a code has 0, 4, 8 or C, as in 0.77.",
    missing_point: () => "A code has a point after its first digit, as in 0.77.",
    bad_digit: () => "The digits of a code are 0 to 9 and A to F.",
    bad_cycle: () => "Square brackets may only end a code, around the digits that repeat, as in 0.300[3].",
    extended_digit: (failure) =>
      `This is CGSuite’s further notation, which a code here cannot have.${perhaps(failure) || " Write the game under “Your rules”."}`,

    // Custom rules.
    syntax: (failure) =>
      `The rule cannot be read from the marked place on.${perhaps(failure) || " A rule looks like (n) -> (n-k) for k in 1..3."}`,
    unknown_name: (failure) =>
      `${failure.line ? "The marked name does not come from the piece, a “for” or a “let” before it, or the constants." : `${it(failure)} is neither a code such as 0.77 nor the name of one.`}${perhaps(failure)}`,
    unknown_function: (failure) => `There is no such function.${perhaps(failure)}`,
    repeated_name: () => "The marked name is already in use. Choose another.",
    chained_comparison: () => "Comparisons cannot be chained. Write a < b && b < c.",
    ambiguous_power: () =>
      "The marked ^ could mean two things. Write pow(a, b) for a power, or xor(a, b) for exclusive or.",
    overflow: () => "A number in this rule grows past 2^63 − 1.",
    division_by_zero: () =>
      "This rule divides by 0 during play. Put a condition such as “if n > 0” before the division.",
    outside_list: () => "This rule looks outside a list. The first item of a list a is a[0].",
    "bad_rule.negative": () =>
      "During play this rule gives a negative number to something that needs 0 or more.",
    "bad_rule.fraction": () => "Rules use whole numbers only.",
    recurrence: () =>
      "A piece can come back to itself, so the game might never end. Each move must make progress.",

    // Moves.
    not_a_move: () => "That move is not allowed here. Check it against the rule and what is on the board.",
    ambiguous: () => "That fits more than one move. Say more of it.",
    game_over: () => "The game is over, so no move can be made.",

    // Limits.
    depth: (failure) => `Brackets may be nested ${most(failure)} deep at most.`,
    values: (failure) => `This has more than ${most(failure)} items in all, which is the limit.`,
    items: (failure) => `This list is too long.${limited(failure)}`,
    digits: (failure) => `A number may have up to ${most(failure)} digits.`,
    request_digits: (failure) =>
      `These numbers have more than ${most(failure)} digits in all, which is the limit.`,
    unsupported_character: () => "The old Hangul vowel U+11A7 cannot be used in a name.",
    combining_marks: (failure) => `A letter may carry up to ${most(failure)} accents.`,
    code_length: (failure) => `A code may have up to ${most(failure)} digits after the point.`,
    board_size: (failure) => `A board may have up to ${most(failure)} rows and as many columns.`,
    rule_length: (failure) => `A rule may have up to ${most(failure)} characters.`,
    rule_nesting: (failure) => `Brackets and operators may be nested ${most(failure)} deep at most.`,
    loops: (failure) => `A rule may use “for” up to ${most(failure)} times.`,
    lets: (failure) => `A rule may use “let” up to ${most(failure)} times.`,
    leaves: (failure) => `One move may leave up to ${most(failure)} pieces.`,
    coordinate: () => "Each number in a piece must be below 2^63.",
    play_length: () =>
      "Play from here reaches too many positions. Try a smaller piece, and check that the rules cannot go on for ever.",
    heap: (failure) => `Under this rule a heap can be worked out only up to ${most(failure)}.`,
    table: () =>
      "A number this large needs a proved period, and none is known for this rule. Try a smaller one, or look for a pattern in Explore.",
    value: () => `The Grundy values grow too large here. ${SMALLER}`,
    unknown_value: () => `This needs a Grundy value that is out of reach. ${SMALLER}`,
    search_size: () => `No formula gives this answer, and a search would be too large. ${SMALLER}`,
    memory: () => `This needs more memory than the server has. ${SMALLER}`,
    move_size: () => "The winning move is too large to find or to write down.",
    heap_count: (failure) => `Up to ${most(failure)} heaps can be counted.`,
    count_digits: (failure) => `The count would have more than ${most(failure)} digits. Try fewer heaps.`,
    names: (failure) => `This may have ${most(failure)} names at most.`,
    turns: () => "Each case of this would have to be tried, and there are too many. Try a shorter range.",
    table_size: () => "This range is too long. Try a shorter one.",
    answer_size: () => `The answer would be too large to send. ${SMALLER}`,
  },
};
