/** The ages that the service knows, and sizes for the mazes that its own table does not suit. */

export const AGES = ['3', '4', '5', '6', '7', '8', '9', '10', '11', '12', 'adult', 'expert'];
export const USUAL_AGE = '7';

/** In cells. The service's least suits letters on a grid, and is too hard for a young child. */
const LETTER_HEIGHTS = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 20];

/** @param {string} age */
export const letterHeightFor = (age) => LETTER_HEIGHTS[AGES.indexOf(age)];

/** @param {string} age The youngest still gets a dungeon with room for its keys. */
export const tilesAcrossFor = (age) => 28 + 4 * AGES.indexOf(age);

/** @param {string} age */
export const chunkSideFor = (age) => 8 + AGES.indexOf(age);
