import { board, moves } from "./board.js";
import { failures } from "./failures.js";
import { fields, games } from "./games.js";
import { lessons } from "./lessons.js";
import { views } from "./views.js";
import { why } from "./why.js";

export const en = {
  tag: "en",
  name: "English",
  ...views,
  board,
  moves,
  failures,
  fields,
  games,
  lessons,
  why,
};
