/** @import { Failure } from "../../lib/failure.js" */

/** @typedef {Record<string, (failure: Failure) => string>} Sentences */

// The server's own sentences are English and exact, so only what it cannot say is here.
export const failures = {
  prefersDetail: true,
  retry: "Try again",
  other: "Something went wrong.",
  /** @type {Sentences} */
  codes: {
    offline: () => "The server cannot be reached. Check that grundyd is running and that you are connected.",
    busy: () => "The server is busy. Try again in a moment.",
    time_limit: ({ resumable }) =>
      `The server ran out of time. ${resumable ? "Trying again goes on from there." : "Try something smaller."}`,
    bad_link: () => "That link is damaged or incomplete, so this is the first page instead.",
    newer_link: () => "That link needs a newer grundyd than this one, so this is the first page instead.",
  },
  /** @type {Sentences} */
  reasons: {
    left_empty: () => "Fill this in.",
    not_a_number: ({ found }) => `“${found}” is not a number. Write 12, 1e18 or 10^100.`,
    below_zero: ({ found }) => `“${found}” is negative. Use 0 or more.`,
    not_whole: ({ found }) => `“${found}” is not a whole number.`,
    one_number: ({ found }) => `Write just one number here, not “${found}”.`,
    thousands: ({ found }) =>
      `“${found}” could be one number or several. Write each number without separators, with a comma and a space between numbers.`,
    too_long: ({ found }) => `“${found}” has more than 10,000 digits.`,
    not_json: () => "This is not valid JSON. Check its brackets, commas and double quotes.",
    not_an_edge: ({ found }) => `“${found}” is not an arrow. Write a -> b, or two names on a line.`,
    not_undirected: ({ found }) => `“${found}” is not an edge. Write a - b, or two names on a line.`,
    too_far: ({ limit }) => `This table can go up to ${limit}.`,
  },
};
