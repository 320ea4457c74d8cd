// The fields that games share. A game's module words the rest.

/** @type {Record<string, { label: string, help: string }>} */
export const fields = {
  heaps: { label: "Heaps", help: "Sizes, between spaces or commas. Even 10^100-2 is exact." },
  heap: { label: "Heap", help: "" },
};
