// The routes that program.ts calls, through openapi-fetch and the types that openapi-typescript generates.
import createClient from "openapi-fetch";
import type { paths } from "./grundyd.js";

type Route = { [Path in keyof paths]: paths[Path]["post"] extends object ? Path : never }[keyof paths];
export type BodyOf<Path extends Route> = paths[Path]["post"]["requestBody"]["content"]["application/json"];
export type AnswerOf<Path extends Route> =
  paths[Path]["post"]["responses"][200]["content"]["application/json"];

export function connect(baseUrl: string) {
  const { POST } = createClient<paths>({ baseUrl });
  return {
    nim: (body: BodyOf<"/nim">) => POST("/nim", { body }),
    sum: (body: BodyOf<"/sg/sum">) => POST("/sg/sum", { body }),
    solve: (body: BodyOf<"/solve">) => POST("/solve", { body }),
    batch: (body: BodyOf<"/batch">) => POST("/batch", { body }),
    moves: (body: BodyOf<"/moves">) => POST("/moves", { body }),
    play: (body: BodyOf<"/play">) => POST("/play", { body }),
    period: (body: BodyOf<"/period">) => POST("/period", { body }),
    prove: (body: BodyOf<"/prove">) => POST("/prove", { body }),
    query: (body: BodyOf<"/query">) => POST("/query", { body }),
  };
}
