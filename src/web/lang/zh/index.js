import { board, moves } from "./board.js";
import { failures } from "./failures.js";
import { fields } from "./fields.js";
import { lessons } from "./lessons.js";
import { views } from "./views.js";
import { why } from "./why.js";

export const zh = {
  tag: "zh-Hans",
  name: "中文",
  ...views,
  board,
  moves,
  failures,
  fields,
  lessons,
  why,
};
