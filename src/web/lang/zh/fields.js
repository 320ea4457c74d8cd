/** @type {typeof import("../en/fields.js").fields} */
export const fields = {
  heaps: { label: "各堆的大小", help: "用空格或逗号分隔。即使是 10^100-2 也能精确计算。" },
  heap: { label: "石子数", help: "" },
};
