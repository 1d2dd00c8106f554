/**
 * Prints schemas.d.ts: the options of each call, and the documents, as a service describes them.
 * Usage: node write-types.js PATH_TO_MAZED
 *
 * A general converter will not do, for two reasons. A schema that holds points becomes generic in
 * their type, so that those of a flat maze are pairs. And an encoding gets only its own members.
 */

import { startService } from './start-service.js';

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string} [format]
 * @property {string} [pattern]
 * @property {unknown[]} [enum]
 * @property {string[]} [examples]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [allOf]
 * @property {Schema} [items]
 * @property {Schema[]} [prefixItems]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 */

/** @typedef {{name: string, description: string, schema: Schema}} Parameter */

const service = await startService(process.argv[2]);
/** @type {(route: string) => Promise<any>} */
const ask = async (route) => (await fetch(service.url + route)).json();
const [api, catalog] = await Promise.all(['openapi.json', 'algorithms'].map(ask))
  .finally(service.stop);
/** @type {Record<string, Schema>} */
const schemas = api.components.schemas;

/** @type {(reference: string) => string} */
const nameIn = (reference) => reference.slice(reference.lastIndexOf('/') + 1);
/** @type {(types: string[]) => string} */
const union = (types) => [...new Set(types)].join(' | ') || 'never';
/** @type {(values: unknown[]) => string} */
const literals = (values) => union(values.map((value) => JSON.stringify(value)));
/** @type {(text: string | undefined, indent?: string) => string} */
const comment = (text, indent = '') => (text ? `${indent}/** ${text} */\n` : '');

const encodings = (schemas.EncodedMaze.oneOf ?? []).map(({ $ref = '' }) => nameIn($ref));
/** The schemas to write. Each that is named joins them. */
const wanted = new Set([...encodings, 'TiledMap', 'Result', 'Verdict', 'Problem']);

/** @type {(schema: Schema) => boolean} */
const holdsPoints = (schema) => [...JSON.stringify(schema).matchAll(/schemas\/(\w+)"/g)]
  .some(([, name]) => name === 'Point' || (name !== 'OtherFormat' && holdsPoints(schemas[name])));

/**
 * @param {Schema} schema
 * @param {string} indent
 * @returns {string}
 */
function typeOf(schema, indent) {
  if (schema.$ref) {
    const name = nameIn(schema.$ref);
    wanted.add(name);
    return name === 'Point' ? 'P' : name + (holdsPoints(schema) ? '<P>' : '');
  }
  const forms = schema.oneOf ?? schema.anyOf;
  if (forms) return union(forms.map((form) => typeOf(form, indent)));
  if (schema.enum) return literals(schema.enum);
  return union([schema.type ?? 'unknown'].flat().map((type) => {
    if (type === 'array') return arrayOf(schema, indent);
    if (type === 'object') return objectOf(schema, indent);
    return type === 'integer' ? 'number' : type;
  }));
}

/** @type {(schema: Schema, indent: string) => string} */
function arrayOf({ items = {}, prefixItems, minItems = 0, maxItems = Infinity }, indent) {
  if (prefixItems) return `[${prefixItems.map((item) => typeOf(item, indent)).join(', ')}]`;
  const item = typeOf(items, indent);
  if (item === 'number' && maxItems < Infinity) {
    return `[${Array.from({ length: maxItems }, (_, i) => (i < minItems ? item : `${item}?`))
      .join(', ')}]`;
  }
  return item.includes('|') ? `(${item})[]` : `${item}[]`;
}

/** @type {(schema: Schema, indent: string) => string} */
function objectOf({ properties, required = [], additionalProperties: others }, indent) {
  if (!properties) {
    return `Record<string, ${typeof others === 'object' ? typeOf(others, indent) : 'unknown'}>`;
  }
  const inner = `${indent}  `;
  const members = Object.entries(properties).map(([name, member]) =>
    `${comment(member.description, inner)}${inner}${name}${required.includes(name) ? '' : '?'}: `
    + `${typeOf(member, inner)};\n`);
  if (others === true) members.push(`${inner}[member: string]: unknown;\n`);
  return `{\n${members.join('')}${indent}}`;
}

/** @type {(path: string, method: string) => Parameter[]} */
const parametersOf = (path, method) => api.paths[path][method].parameters;

/** @param {string} name */
function choicesOf(name) {
  const { schema } = parametersOf('/maze', 'get').filter((each) => each.name === name)[0];
  return schema.enum ?? schema.examples ?? [];
}

/** @type {(name: string) => Record<string, Schema>} */
const ownMembers = (name) => schemas[name].allOf?.[1].properties ?? {};

/** Maze lists the members of all the encodings, for clients that cannot tell them apart. */
function sharedMembers() {
  const notShared = ['results', ...encodings.flatMap((name) => Object.keys(ownMembers(name)))];
  const members = Object.fromEntries(Object.entries(schemas.Maze.properties ?? {})
    .filter(([name]) => !notShared.includes(name)));
  // So that they can be given as options again.
  for (const name of ['shape', 'algorithm']) members[name].enum = choicesOf(name);
  return members;
}

/** @param {string} name */
function declare(name) {
  const schema = schemas[name];
  const start = `${comment(schema.description)}export`;
  const head = name + (holdsPoints(schema) ? '<P extends Point = Point>' : '');
  if (encodings.includes(name)) {
    const { required = [] } = schema;
    const promised = Object.entries(shared).filter(([member]) => required.includes(member));
    const properties = { ...Object.fromEntries(promised), ...ownMembers(name) };
    // A flat maze's schema allows only 1, which is never written.
    if (properties.levels?.enum) properties.levels = { type: 'undefined' };
    const members = objectOf({ properties, required }, '');
    return `${start} interface ${head} extends Members<P> ${members}`;
  }
  return schema.properties
    ? `${start} interface ${head} ${objectOf(schema, '')}`
    : `${start} type ${head} = ${typeOf(schema, '')};`;
}

/** @param {Schema} schema Of a parameter. */
function optionType(schema) {
  if (schema.enum) {
    // A long run of numbers, such as the ages, is a range, and a variable must fit it.
    const others = schema.enum.filter((value) => typeof value !== 'number');
    const isRange = schema.enum.length - others.length > 8;
    return isRange ? union(['number', literals(others)]) : literals(schema.enum);
  }
  const words = schema.pattern?.match(/(?<=[(|])[a-z]{4,}(?=[|)])/g) ?? schema.examples ?? [];
  const named = words.length ? [literals(words)] : [];
  // A plain `string` would swallow the words, which an editor could then not offer.
  const text = words.length ? '(string & {})' : 'string';
  switch (schema.format) {
    case 'int64': return 'number | bigint | string';
    case 'point': return union(['readonly number[]', ...named, text]);
    case 'points': return 'readonly (readonly number[])[] | string';
    case 'words': return `Words<${named}>`;
    default: {
      const types = typeOf(schema, '').split(' | ');
      const isNumberOrWord = types.includes('number') && words.length > 0;
      return union(types.flatMap((type) => (type !== 'string' ? [type]
        : [...named, isNumberOrWord ? '`${number}`' : text])));
    }
  }
}

/** @type {{name: string, aliases: string[], tiles: boolean}[]} */
const generators = catalog.generators;
/** @type {{name: string, encodings: string[]}[]} */
const shapes = catalog.shapes;

/** @param {Parameter} parameter */
function declareOption({ name, description, schema }) {
  const aliases = name === 'algorithm' ? generators.flatMap((each) => each.aliases) : [];
  const type = optionType({ ...schema, enum: schema.enum?.concat(aliases) });
  return `${comment(description, '  ')}  ${name}?: ${type} | undefined;\n`;
}

/** @type {(head: string, parameters: Parameter[]) => string} */
const declareOptions = (head, parameters) =>
  `export interface ${head} {\n${parameters.map(declareOption).join('')}}`;

/** @type {(list: {name: string}[]) => string} */
const namesOf = (list) => literals(list.map(({ name }) => name));

const shared = sharedMembers();
const output = [
  '// Written from /openapi.json and /algorithms when the package is built.',
  'type Words<W extends string> = W | `${W},${string}` | readonly W[];',
  declareOptions('MazeParameters', parametersOf('/maze', 'get')),
  declareOptions('SolveOptions', parametersOf('/solve', 'post')),
  declareOptions('VerifyOptions', parametersOf('/verify', 'post')),
  `export type Extra = ${literals(choicesOf('include'))};`,
  `export type TileAlgorithm = ${namesOf(generators.filter(({ tiles }) => tiles))};`,
  'export type GraphShape = '
    + `${namesOf(shapes.filter((shape) => !shape.encodings.includes('passages')))};`,
  '/** What every encoding has. */\nexport interface Members<P extends Point = Point> '
    + objectOf({ properties: shared, required: schemas.Maze.required }, ''),
];
for (const name of wanted) output.push(declare(name));
console.log(`${output.join('\n\n')}\n\nexport {};`);
