// Colours code well enough to read it. The keywords come from the judge's own definition of each language.

import { make } from "./dom.js";

/** @typedef {{keywords: string[], hashComments: boolean}} Syntax */

/** Longer text stays plain, so that typing stays quick. */
const MAX_COLOURED = 50_000;
const LITERALS = ["true", "false", "True", "False", "None", "null", "nil", "NULL", "nullptr", "undefined"];
const HASH_COMMENT = /#.*/;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const STRING = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|`[^`]*`|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'/;

/**
 * @param {string} code
 * @param {Syntax} syntax
 * @returns {DocumentFragment} the same text, with its tokens in spans
 */
export function highlight(code, syntax) {
  const comment = syntax.hashComments ? HASH_COMMENT : SLASH_COMMENT;
  const tokens = new RegExp(`(${comment.source})|(${STRING.source})|(\\d[\\w.]*)|[\\p{L}_]\\w*`, "gu");
  const coloured = document.createDocumentFragment();
  let done = 0;
  for (const match of code.length > MAX_COLOURED ? [] : code.matchAll(tokens)) {
    const end = match.index + match[0].length;
    const kind = kindOf(match, code[end], syntax);
    if (!kind) continue;
    coloured.append(code.slice(done, match.index), make("span", `token-${kind}`, match[0]));
    done = end;
  }
  coloured.append(code.slice(done));
  return coloured;
}

/**
 * @param {RegExpMatchArray} match
 * @param {string | undefined} following
 * @param {Syntax} syntax
 */
function kindOf([token, comment, string, number], following, syntax) {
  if (comment) return "comment";
  if (string) return "string";
  if (number || LITERALS.includes(token)) return "literal";
  if (syntax.keywords.includes(token)) return "keyword";
  return following === "(" ? "call" : null;
}
