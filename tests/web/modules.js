// The page's game modules, by name, loaded outside a browser.

// The page reads the browser's languages as it loads, and Node.js has no navigator before version 21.
globalThis.navigator ??= {};
globalThis.navigator.languages ??= [];

const registry = await import("../../src/web/games/index.js");

export const modules = Object.fromEntries(Object.values(registry).map((module) => [module.name, module]));
