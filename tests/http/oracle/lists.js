// Small operations on lists. None changes its arguments.

/** The integers from `first` to `last`, both included. */
export const range = (first, last) =>
  Array.from({ length: Math.max(last - first + 1, 0) }, (_, i) => first + i);

export const replaced = (list, index, items) => [...list.slice(0, index), ...items, ...list.slice(index + 1)];

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

/** The first of the items with the least `measure`. */
export function firstLeast(items, measure) {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
