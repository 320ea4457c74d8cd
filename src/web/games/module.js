// What a game's module gives the page. Only `name` and `words` are required.

/** @import { Scene } from "../boards/index.js" */
/** @import { Codec } from "../input/codecs.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Int, Move, Position } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */

/**
 * @typedef {object} GameModule
 * @property {string} name As in /games.
 * @property {() => GameWords} words Made by `translated`, and may hold the module's other phrases too.
 * @property {Family} [family] Its shelf in the gallery. Default: "own".
 * @property {(rules: Fields) => string | undefined} [ruleOf] The rule in a sentence, once the rule fields are
 *   known: what Kayles allows, or the members of a set. Default, also for undefined: the `rule` of `words`.
 * @property {string} [icon] A path on the 24 by 24 grid. Default: a die.
 * @property {"play" | "explore"} [opens] The view that begins with this game.
 * @property {Fields} [start] Small enough to draw, large enough to need thought. Default: the server's example.
 * @property {(position: Position) => Fields} [random] The fields that Random changes; null removes one. The
 *   position is as it was typed, and the server has not checked it.
 * @property {(move: Move, before: Position) => string} [moveText] Default: the move's fields.
 * @property {(scene: Scene) => Child} [board] Default, also for null: the position's fields, played
 *   from the list of moves.
 * @property {(draft: Draft) => Child} [editor] Sets a position up by hand. Default: it can only be typed.
 * @property {(position: Position, index: number) => string} [pieceName] A component as its board labels it.
 *   Default: its letter.
 * @property {(move: Move, position: Position) => boolean} [onCycle] Whether play can come back from a move.
 * @property {Sketches} [sketches] Pictures for what a search found.
 * @property {string} [components] The field that lists the components, if the board draws them one by one.
 *   A move names one by the singular: `heap` for `heaps`.
 * @property {Record<string, Drawer>} [formulas] By a step's `formula`. Default: the server's English.
 * @property {Record<string, Codec>} [codecs] By field of a position or a typed move. Default: `codecFor`.
 * @property {Fields} [exploreStart] Rule fields and `to`. Default: the example's rules, up to 100.
 * @property {(rules: Fields) => 0 | 1 | 2} [tableAxes] If the rules decide it; 0 if their pieces fit no table.
 *   Default: `table_axes` in /games.
 * @property {(rules: Fields) => Int[]} [smallItems] What the pieces are made of that stand in for a table.
 * @property {(rules: Fields) => string[] | null} [pieceNames] What a theorem calls a piece's numbers; null for
 *   lists. Default: n, or a and b.
 * @property {(piece: Int[] | string) => Fields} [alone] The position fields of one piece. Default: as `heaps`.
 * @property {(piece: any, position: Position) => string} [pieceText] Default: its numbers, or its name.
 * @property {Written} [written] The same game as custom rules.
 */

/**
 * @typedef {object} Written Either gives undefined for what the notation cannot hold.
 * @property {(rules: Fields) => Fields | undefined} rules `rules`, and perhaps `constants`.
 * @property {(position: Position) => unknown[] | undefined} [pieces] Default: its `heaps`.
 */

/**
 * @typedef {object} Sketches
 * @property {(move: Move, position: Position, start: Position) => HTMLElement | null} [move]
 * @property {(regions: Fields[], position: Position, start: Position) => HTMLElement | null} [regions] Each
 *   region has the server's fields, its `value`, and a class as its `tint`.
 */

/** @typedef {"heaps" | "boards" | "coins" | "graphs" | "own"} Family */

/**
 * @typedef {object} Draft All that an editor is given.
 * @property {Position} position One that the server took, or that this editor made.
 * @property {(fields: Fields) => void} change Lays fields over the position, and draws the editor again.
 * @property {Scene["key"]} key
 * @property {Scene["selection"]} selection
 * @property {Scene["select"]} select
 */

/**
 * @typedef {object} GameWords
 * @property {string} title
 * @property {string} rule
 * @property {Record<string, FieldWords>} [fields] What differs from the shared words, or else the server's.
 * @property {string} [axes] What runs across the heat map, and what up.
 * @property {string} [names] What the numbers in a theorem stand for, where they are not alike.
 */

/**
 * @typedef {object} FieldWords
 * @property {string} [label]
 * @property {string} [help]
 * @property {Preset[]} [presets]
 * @property {{ code: string, meaning: string }[]} [notation] A short reference, which makes the box an editor.
 */

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {Record<string, string | ((present: string) => string)>} texts By box; one that the form lacks is
 *   passed over.
 */

export {};
