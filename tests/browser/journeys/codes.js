/** Holds the codes of the C source, of docs/messages.md and of the page's tables to each other. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOP } from '../support/site.js';

/** Their sentences spell out a parameter, but no control of the page leads to them. */
const OUT_OF_REACH = ['mazes_may_repeat'];

const read = (path) => readFileSync(join(TOP, path), 'utf8');

const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const without = (names, others) => [...new Set(names)].filter((name) => !others.includes(name));

/** The rest of a C statement, whose strings may hold semicolons. */
const REST = /(?:"(?:\\.|[^"\\])*"|[^;"])*/.source;

function codesInSource() {
  const files = readdirSync(join(TOP, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.c')).map((path) => read(join('src', path)));
  const source = files.join('\n');
  // A file that gives NOTICE a variable has its codes at the start of the rows of a table.
  const tabled = files.filter((text) => /NOTICE\(\w/.test(text))
    .flatMap((text) => allOf(text, /\{"([a-z]+_\w+)",/g));
  const uses = new RegExp(`(?:NOTICE\\(|\\.reason =)\\s*"(\\w+)"(${REST})`, 'g');
  const problems = read('src/write/data/problem.c');
  return {
    notices: [...allOf(source, /NOTICE\(\s*"(\w+)"/g), ...tabled],
    reasons: allOf(source, /\.reason =\s*"(\w+)"/g),
    remedies: allOf(problems, /\[REMEDY_\w+\] = "(\w+)"/g),
    problems: allOf(problems, /\[ERROR_\w+\] = \{"(\w+)"/g),
    withSyntax: [...source.matchAll(uses)].filter(([, , rest]) => /\w=|--\w/.test(rest))
      .map(([, code]) => code),
  };
}

/** The names in the first column of the tables below a heading. */
function codesInManual(heading) {
  const section = read('docs/messages.md').split('\n## ').find((text) => text.startsWith(heading));
  return allOf(section, /^\|([^|]*)\|/gm).flatMap((cell) => allOf(cell, /`(\w+)`/g));
}

/** The keys of a table that one of the page's modules exports. */
const keysOf = ({ page, url }, path, name) => page.evaluate(
  async ([file, table]) => Object.keys((await import(file))[table]), [`${url}web/${path}`, name]);

export default function codes(journey) {
  journey('agrees with the source and the manual on the codes of messages', async (visit) => {
    await visit.go();
    const source = codesInSource();
    for (const [heading, made] of [
      ['Notice codes', source.notices], ['Reasons', source.reasons], ['Remedies', source.remedies],
    ]) {
      const listed = codesInManual(heading);
      assert.deepEqual(without(made, listed), [], `missing from ${heading} in docs/messages.md`);
      assert.deepEqual(without(listed, made), [], `under ${heading}, but not in the source`);
    }

    const worded = [];
    for (const table of ['notices', 'reasons', 'problems', 'remedies']) {
      const keys = await keysOf(visit, 'wording/messages.js', table.toUpperCase());
      assert.deepEqual(without(keys, source[table]), [], `${table} that only the page knows`);
      worded.push(...keys);
    }
    assert.deepEqual(without(source.withSyntax, worded).sort(), OUT_OF_REACH,
      'these would show query syntax, and need words in wording/messages.js');
  });

  journey('knows every source of an end', async (visit) => {
    await visit.go();
    const { components } = await visit.ask('openapi.json');
    assert.deepEqual(await keysOf(visit, 'tabs/solve/answer.js', 'END_SOURCES'),
      components.schemas.Source.enum);
  });
}
