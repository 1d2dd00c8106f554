/** API: a reference for people, drawn from the service's OpenAPI description. */

import { byId, element } from '../controls/dom.js';
import { Form } from '../controls/form.js';
import { fetchJson } from '../state/api.js';
import { figure } from '../wording/counting.js';
import { showExamples } from './api/examples.js';

/** @import {Catalog, Tab} from '../types.js' */

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema} [items]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [allOf]
 * @property {Record<string, Schema>} [properties]
 */

/**
 * @typedef {object} Operation
 * @property {string} summary
 * @property {string} [description]
 * @property {{name: string, description?: string, schema: Schema}[]} [parameters]
 * @property {{description?: string, content: Record<string, {schema?: Schema}>}} [requestBody]
 * @property {Record<string, {$ref?: string, description?: string}>} responses
 */

/**
 * @typedef {object} Description
 * @property {{description: string}} info
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{schemas: Record<string, Schema>,
 *   responses: Record<string, {description: string}>}} components
 */

const nameIn = (reference = '') => reference.slice(reference.lastIndexOf('/') + 1);

/**
 * @param {Schema} schema
 * @returns {string}
 */
function valuesOf(schema) {
  const alternatives = schema.oneOf ?? schema.anyOf;
  if (schema.$ref) return nameIn(schema.$ref);
  if (schema.enum) return schema.enum.join(', ');
  if (alternatives) return alternatives.map(valuesOf).join(' or ');
  if (schema.items) return `array of ${valuesOf(schema.items)}`;
  if (schema.properties) return `{${Object.keys(schema.properties).join(', ')}}`;
  const from = schema.minimum === undefined ? '' : ` from ${figure(schema.minimum)}`;
  const to = schema.maximum === undefined ? '' : ` to ${figure(schema.maximum)}`;
  return [schema.type ?? 'any'].flat().join(' or ') + from + to;
}

/**
 * @param {string} heading
 * @param {[name: string, meaning?: string, schema?: Schema][]} entries
 */
function listOf(heading, entries) {
  if (!entries.length) return [];
  const rows = entries.map(([name, meaning = '', schema]) => {
    const fallback = schema?.default === undefined ? '' : ` (default ${schema.default})`;
    const values = schema ? element('span', { class: 'values' }, valuesOf(schema), fallback) : '';
    return element('div', {}, element('dt', {}, name), element('dd', {}, meaning, values));
  });
  return [element('h4', {}, heading), element('dl', {}, ...rows)];
}

/**
 * @param {(Node | string)[]} summary
 * @param {(Node | string)[]} body
 */
const disclosure = (summary, body) =>
  element('details', {}, element('summary', {}, ...summary), element('div', {}, ...body));

/** @param {string} [text] */
const paragraph = (text) => (text ? element('p', {}, text) : '');

/** @param {Description} api */
function routesOf(api) {
  return Object.entries(api.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => disclosure([
      element('span', { class: `method ${method}` }, method.toUpperCase()), ' ',
      element('code', {}, path), ' ', element('span', {}, operation.summary),
    ], [
      paragraph(operation.description),
      paragraph(operation.requestBody?.description),
      ...listOf('Body', Object.entries(operation.requestBody?.content ?? {})
        .map(([type, { schema }]) => [type, '', schema])),
      ...listOf('Parameters', (operation.parameters ?? [])
        .map(({ name, description, schema }) => [name, description, schema])),
      ...listOf('Replies', Object.entries(operation.responses).map(([status, reply]) =>
        [status, (api.components.responses[nameIn(reply.$ref)] ?? reply).description])),
    ])));
}

/** @param {Description} api */
function documentsOf(api) {
  return Object.entries(api.components.schemas).map(([name, schema]) => {
    const [base, own] = schema.allOf ?? [];
    const members = schema.properties ?? own?.properties;
    const values = members ? base && `All of ${valuesOf(base)}, and:` : valuesOf(base ?? schema);
    return disclosure([element('code', {}, name)], [
      paragraph(schema.description),
      values ? element('p', { class: 'values' }, values) : '',
      ...listOf('Members', Object.entries(members ?? {})
        .map(([member, part]) => [member, part.description, part])),
    ]);
  });
}

/**
 * @param {Catalog} catalog
 * @returns {Tab}
 */
export function apiTab(catalog) {
  const form = new Form('api-form');
  return {
    fail: (error) => form.showProblem(error),
    async show(_state, signal) {
      form.clearProblem();
      if (byId('routes').hasChildNodes()) return;
      /** @type {Description} */
      const api = await fetchJson({ route: 'openapi.json' }, signal);
      await showExamples(byId('examples'), signal);
      byId('api-summary').textContent = api.info.description;
      byId('routes').append(...routesOf(api));
      byId('documents').append(...documentsOf(api));
      byId('limits').append(...listOf(`In force on this server, version ${catalog.version}`,
        Object.entries(catalog.limits).map(([name, limit]) => [name, figure(limit)])));
    },
  };
}
