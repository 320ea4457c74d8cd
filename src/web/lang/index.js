// The page's language. Every language has the type of the English one, so a missing phrase fails the type check.

import { recall, remember } from "../lib/preferences.js";
import { en } from "./en/index.js";
import { zh } from "./zh/index.js";

export const languages = [en, zh];

/** @param {string | null} tag */
const spoken = (tag) => languages.find((language) => language.tag.split("-")[0] === tag?.split("-")[0]);

/** The words of the present language. */
export let say = [recall("language"), ...navigator.languages].map(spoken).find(Boolean) ?? en;

/** @param {typeof en} language */
export function chooseLanguage(language) {
  say = language;
  remember("language", language.tag);
}

/**
 * Words that are kept beside the only code that says them.
 * @template T
 * @param {{ en: T, zh: NoInfer<T> }} versions
 * @returns {() => T} Those of the present language.
 */
export const translated = (versions) => () => versions[/** @type {"en" | "zh"} */ (say.tag.split("-")[0])];
