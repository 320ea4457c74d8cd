import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());

test("every game answers its own example", async () => {
    const { games } = (await server.get("/games")).json;
    assert.ok(games.length > 0);
    for (const { name, route, example } of games) {
        const answer = await server.post(route, example);
        assert.equal(answer.status, 200, answer.text);
        assert.equal(answer.json.game, name);
    }
});
