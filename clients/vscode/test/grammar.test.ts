// These tests run the grammar through the same tokenizer as VS Code.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

const grammarPath = "ptx.tmLanguage.json";

async function loadGrammar(): Promise<textmate.IGrammar> {
  await oniguruma.loadWASM(await readFile(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => textmate.parseRawGrammar(await readFile(grammarPath, "utf8"), grammarPath),
  });
  const grammar = await registry.loadGrammar("source.ptx");
  assert.ok(grammar);
  return grammar;
}

const loaded = loadGrammar();

/** Returns each coloured piece of a text as "piece=kind", where the kind is the last word of its scope. */
async function colours(text: string): Promise<string> {
  const grammar = await loaded;
  const pieces: string[] = [];
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    for (const { startIndex, endIndex, scopes } of tokens) {
      const kind = scopes[1]?.split(".").at(-2);
      if (kind !== undefined) {
        pieces.push(`${line.slice(startIndex, endIndex).trim()}=${kind}`);
      }
    }
  }
  return pieces.join(" ");
}

const cases: Record<string, string> = {
  ".version 8.0": ".version=directive 8.0=numeric",
  ".target sm_90a": ".target=directive sm_90a=other",
  '.file 1 "a//b.cu" // c': '.file=directive 1=numeric "a//b.cu"=double // c=double-slash',
  "/* a\nb */ ret;": "/*=block a=block b=block */=block ret=instruction",
  "\tld.shared::cta.v2 %r1, [x+4];": "ld=instruction .shared::cta=modifier .v2=modifier %r1=other x=other 4=numeric",
  "\t@!%p1 bra $L__BB0_2;": "@!%p1=guard bra=instruction $L__BB0_2=other",
  "\t@%p": "@%p=guard",
  "loop: exit;": "loop=label exit=instruction",
  "\tloop: exit;": "loop=label exit=instruction",
  "\tloop :": "loop=label",
  "newop.2d a, 0f3F800000, 1.5e-3;": "newop=instruction .2d=modifier a=other 0f3F800000=numeric 1.5e-3=numeric",
  "mov.b64 {lo, hi}, x;": "mov=instruction .b64=modifier lo=other hi=other x=other",
  "{ mov.b32 a, b; ret; }": "mov=instruction .b32=modifier a=other b=other ret=instruction",
  "\tvprintf,": "vprintf=other",
};

for (const [text, want] of Object.entries(cases)) {
  test(`colours ${JSON.stringify(text)}`, async () => {
    assert.equal(await colours(text), want);
  });
}
