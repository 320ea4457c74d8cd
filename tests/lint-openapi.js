// Lints openapi.yaml with Redocly's recommended rules. Warnings fail too.
import { fileURLToPath } from "node:url";
import redocly from "@redocly/openapi-core";

const config = await redocly.createConfig({
  extends: ["recommended"],
  rules: {
    "info-license": "off",
    "no-server-example.com": "off", // the server is the reader's own, on localhost
    "operation-4xx-response": "off", // the GET routes have no input to refuse
    "security-defined": "off", // the service has no accounts
  },
});
const problems = await redocly.lint({
  ref: fileURLToPath(new URL("../openapi.yaml", import.meta.url)),
  config,
});
redocly.formatProblems(problems, { format: "stylish", totals: redocly.getTotals(problems) });
process.exitCode = problems.length > 0 ? 1 : 0;
