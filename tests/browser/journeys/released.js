/** The links that earlier releases made. Each must open the maze or the book that it did then. */

import assert from 'node:assert/strict';
import { COLORS } from '../support/canvas.js';
import { outputOf } from '../support/shell.js';
import { packed } from '../support/visit.js';

const MASK = ' ### \n#####\n#####\n';
const TEXT = '#####\n#S..#\n#.#.#\n#..E#\n#####';

/**
 * The presets of 1.1.0, on a phone and in a book. Each has its name; its link, into which that page
 * wrote a width and a height whether they applied or not; and the request, if that differs.
 */
const PRESETS = [
  ['young-child', 'w=5&h=5'], ['child', 'w=9&h=9'], ['adult', 'w=14&h=14'],
  ['expert', 'algorithm=growing-tree&bias=85&w=32&h=32'],
  ['round', 'shape=polar&size=8&w=14&h=14', 'shape=polar&size=8'],
  ['bridges', 'weave=80&w=12&h=12'], ['floors', 'levels=2&w=6&h=8'],
  ['heart', 'outline=heart&w=19&h=14', 'outline=heart&w=19'],
  ['cave', 'algorithm=cave&w=36&h=36', 'algorithm=cave&w=36&h=36&density=50&moves=4'],
  ['dungeon', 'algorithm=dungeon&locks=2&w=30&h=30'],
];

export default function released(journey) {
  journey('opens the same mazes and books for the links of release 1.1.0', async (visit) => {
    for (const [, link, query = link] of [
      ...PRESETS, ['endless', 'chunk=0,0&w=12&h=12'],
      ['name', 'letters=Zoë Alexandra&w=14&h=13', 'letters=Zoe Alexandra&h=13'],
      ['ends', 'w=8&h=8&difficulty=hard&start=3,3&goal=7,0'],
    ]) {
      await visit.show(`${link}&seed=7&tab=take&format=json`);
      const command = await visit.page.locator('#take-curl pre').textContent();
      const given = JSON.parse(outputOf(command.replace(/ -o .*/, '')));
      const [shown, wanted] = [given, await visit.ask(`maze?${query}&seed=7`)]
        .map(({ grid, start, goal, locks }) => ({ grid, start, goal, locks }));
      assert.ok(wanted.grid, link);
      assert.deepEqual(shown, wanted, link);
    }

    const members = PRESETS.map(([kind], at) => `kind_${at + 2}=${kind}&count_${at + 2}=1`);
    await visit.show('tab=take&format=book&w=9&h=6&seed=7&title=Old&sections=11&heading=First'
      + `&count=2&largest=6&smallest_2=0&${members.join('&')}`);
    const sections = [
      { title: 'First', count: 2, w: '9..6', h: '6..4' },
      ...PRESETS.map(([, link, query = link]) =>
        ({ count: 1, ...Object.fromEntries(new URLSearchParams(query)) })),
    ];
    Object.assign(sections[1], { w: '1..5', h: '1..5' });
    assert.equal(await visit.control('smallest_2').inputValue(), '1');
    assert.ok((await visit.download()).bytes.equals(await visit.bytesOf(
      'mazes?format=pdf&per_page=2', JSON.stringify({ title: 'Old', seed: 7, sections }))));
  });

  journey('saves the same files for the links of release 1.0.0', async (visit) => {
    const fill = 'algorithm=random-fill&w=9&h=7&seed=2';
    for (const [link, target, body] of [
      ['w=7&h=5&seed=monday', 'maze?w=7&h=5&seed=monday&format=pdf'],
      ['size=7x5&seed=1&format=svg&solution=true&heatmap=true&difficulty=hard&braid=30',
        'maze?size=7x5&seed=1&format=svg&solution=true&heatmap=true&difficulty=hard&braid=30'],
      ['shape=polar&w=30&h=20&seed=1&format=png', 'maze?shape=polar&size=12&seed=1&format=png'],
      [`${fill}&format=text&style=table`,
        `maze?${fill}&density=40&solvable=true&format=text&style=table&solution=false`],
      ['algorithm=growing-tree&bias=9&w=4&h=4&seed=1&start=center&goal=3,0&format=tiled',
        'maze?algorithm=growing-tree&bias=9&size=4&seed=1&start=center&goal=3,0&format=tiled'
        + '&solution=false'],
      [`w=10&h=3&seed=2&format=png#mask=${packed(MASK)}`, 'maze?w=10&seed=2&format=png', MASK],
      ['w=5&h=4&seed=1&format=book&count=3&per_page=4&paper=letter&answers=false',
        'mazes?w=5&h=4&seed=1&format=pdf&count=3&per_page=4&paper=letter&solution=false'],
      ['w=5&h=4&seed=1&format=book', 'mazes?w=5&h=4&seed=1&format=pdf&count=12&per_page=2'],
      [`w=5&h=4&seed=1&format=png#text=${encodeURIComponent(TEXT)}`,
        'maze?w=5&h=4&seed=1&format=png'],
    ]) {
      await visit.show(`tab=take&${link}`);
      assert.ok((await visit.download()).bytes.equals(await visit.bytesOf(target, body)), link);
    }
  });

  journey('shows the same mazes for the links of release 1.0.0', async (visit) => {
    await visit.go('w=5&h=4&seed=1&solution=true');
    assert.ok((await visit.spot(COLORS.path)).area > 0);
    await visit.go('w=30&h=20&seed=7&tab=watch&phase=solving&solver=astar&versus=dfs&speed=30');
    assert.deepEqual(await visit.page.locator('#tallies dt').allInnerTexts(),
      ['A*', 'Depth-first']);
    assert.equal(await visit.text('#speed-words'), '30 steps a second');

    for (const [link, answer] of [
      [`my_start=3,1&my_wall=%23#text=${encodeURIComponent(TEXT)}`, 'Solved in 2 steps'],
      [`file_name=a.txt&my_moves=8&my_diagonal_cost=sqrt2#file=${packed(TEXT)}`, 'costing 3.41'],
      ['source=drawing#drawing=S10-000-01G', 'Solved in 4 steps'], ['#text=+', 'an example'],
      ['file_name=large.png', 'Not solved'],
    ]) {
      await visit.show(`tab=solve&${link}`);
      assert.ok((await visit.headline()).includes(answer), link);
    }
    assert.match(await visit.problemAt('file'), /came without its maze/);
  });
}
