/** A Tiled map from the service, in a real game engine. */

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { TOP } from '../support/site.js';

const PHASER = join(TOP, 'tests/browser/node_modules/phaser/dist/phaser.min.js');
const LEVEL = 'maze?algorithm=dungeon&size=40x30&seed=3&locks=1';

/** Runs in the page. Walks a sprite west from the start, and gives the tile where it is stopped. */
function walkWest(level) {
  const { Phaser } = window;
  return new Promise((resolve) => {
    let hero;
    const scene = {
      preload() {
        this.load.tilemapTiledJSON('level', `${level}&format=tiled&floor_layer=true`);
        this.load.image('wall', 'web/wall.png');
        this.load.image('floor', 'web/floor.png');
      },
      create() {
        const map = this.make.tilemap({ key: 'level' });
        map.createLayer('floor', map.addTilesetImage('floor', 'floor'));
        const walls = map.createLayer('walls', map.addTilesetImage('maze', 'wall'));
        walls.setCollisionByProperty({ collides: true });
        const start = map.findObject('markers', ({ name }) => name === 'start');
        hero = this.physics.add.sprite(start.x + 8, start.y + 8, 'floor').setScale(0.75);
        hero.setVelocityX(-200);
        this.physics.add.collider(hero, walls);
      },
      update() {
        if (hero.body.blocked.left || hero.x < 0) resolve([hero.x >> 4, hero.y >> 4]);
      },
    };
    new Phaser.Game({
      type: Phaser.CANVAS, width: 64, height: 64, banner: false, audio: { noAudio: true },
      physics: { default: 'arcade' }, scene,
    });
  });
}

export default function phaser(journey) {
  journey('lets a wall of a dungeon stop a sprite in Phaser', async (visit) => {
    const { grid, start: [x, y] } = await visit.ask(LEVEL);
    const { page } = visit;
    await page.route('**/game', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${visit.url}game`);
    await page.addScriptTag({ path: PHASER });
    assert.deepEqual(await page.evaluate(walkWest, LEVEL), [grid[y].lastIndexOf(1, x) + 1, y]);
  });
}
