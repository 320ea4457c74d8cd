/** @typedef {(...parts: any[]) => string} Phrase */

/**
 * Gives a sentence with gaps its type, which a dictionary would otherwise spell out line by line.
 * @param {Phrase} sentence
 */
export const phrase = (sentence) => sentence;
