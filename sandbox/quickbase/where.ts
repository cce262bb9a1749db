// QuickBase's query language: {fid.OP.'value'}, joined by AND and OR, grouped by parentheses.
import { badRequest } from './api-error.ts';
import type { Field, StoredValue } from './fields.ts';
import type { StoredRecord, Table } from './table.ts';

const MAX_CRITERIA = 100;
const TOKEN = /\s*(\(|\)|AND|OR|\{[^{}]*\})/gy;
const CRITERION = /^\{'?(\d+)'?\.([A-Z]+)\.(?:'([^']*)'|([^']*))\}$/;
const OTHER_FIELD = /^_FID_\s*(\d+)/i;

type Filter = (record: StoredRecord) => boolean;
type Comparable = string | number;

const OPERATORS: Record<string, (held: Comparable, wanted: Comparable) => boolean> = {
  EX: (held, wanted) => held === wanted,
  TV: (held, wanted) => held === wanted,
  XEX: (held, wanted) => held !== wanted,
  CT: (held, wanted) => String(held).includes(String(wanted)),
  SW: (held, wanted) => String(held).startsWith(String(wanted)),
  LT: (held, wanted) => held !== '' && held < wanted,
  BF: (held, wanted) => held !== '' && held < wanted,
  OBF: (held, wanted) => held !== '' && held <= wanted,
  GT: (held, wanted) => held !== '' && held > wanted,
  AF: (held, wanted) => held !== '' && held > wanted,
  OAF: (held, wanted) => held !== '' && held >= wanted,
};

/** A value in the form in which its field compares and sorts. A blank is always "". */
export function comparable(field: Field, value: StoredValue): Comparable {
  if (value === null || value === '' || Array.isArray(value)) return '';
  const text = String(value);
  switch (field.kind) {
    case 'numeric':
      return Number(text);
    case 'date':
    case 'timestamp':
      return /^\d+$/.test(text) ? Number(text) : Date.parse(text);
    case 'checkbox':
      return Number(['true', '1', 'yes'].includes(text.toLowerCase()));
    default:
      return text.toLowerCase();
  }
}

export function parseWhere(where: string, table: Table): Filter {
  if (where.trim() === '') return () => true;

  const malformed = badRequest(`The query "${where}" is not valid.`);
  const matches = [...where.matchAll(TOKEN)];
  if (matches.map(([whole]) => whole).join('') !== where.trimEnd()) throw malformed;

  const tokens = matches.map(([, token = '']) => token);
  if (tokens.filter((token) => token.startsWith('{')).length > MAX_CRITERIA) {
    throw badRequest(`A query can have at most ${MAX_CRITERIA} criteria.`);
  }

  function joinedBy(word: string, parsePart: () => Filter): Filter[] {
    const parts = [parsePart()];
    while (tokens[0] === word) {
      tokens.shift();
      parts.push(parsePart());
    }
    return parts;
  }
  function anyOf(): Filter {
    const parts = joinedBy('OR', allOf);
    return (record) => parts.some((part) => part(record));
  }
  function allOf(): Filter {
    const parts = joinedBy('AND', term);
    return (record) => parts.every((part) => part(record));
  }
  function term(): Filter {
    const token = tokens.shift() ?? '';
    if (token === '(') {
      const group = anyOf();
      if (tokens.shift() !== ')') throw malformed;
      return group;
    }

    const [, fieldId, operator = '', quoted, bare] = CRITERION.exec(token) ?? [];
    const holds = OPERATORS[operator];
    if (holds === undefined) throw malformed;
    const field = table.field(Number(fieldId));
    // Even inside quotes, " OR " splits a value.
    const values = (quoted ?? bare ?? '').split(' OR ');
    return (record) => {
      const held = comparable(field, table.valueOf(record, field));
      return values.some((value) => holds(held, comparable(field, valueMeant(value, record))));
    };
  }
  /** "_FID_6" stands for the record's own field 6. */
  function valueMeant(value: string, record: StoredRecord): StoredValue {
    const [, otherId] = OTHER_FIELD.exec(value) ?? [];
    return otherId === undefined ? value : table.valueOf(record, table.field(Number(otherId)));
  }

  const filter = anyOf();
  if (tokens.length > 0) throw malformed;
  return filter;
}
