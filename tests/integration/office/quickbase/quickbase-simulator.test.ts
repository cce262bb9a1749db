// The simulator is only worth testing against if it is as awkward as QuickBase.
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startQuickBase, type QuickBaseSimulator } from '#sandbox/quickbase/simulator.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { loadMapping } from '../../../../supabase/functions/_shared/environment.ts';

const mapping = loadMapping();
const { id: jobs, fields } = mapping.tables.jobs;
let dataDir: string;
let quickbase: QuickBaseSimulator;

beforeEach(async () => {
  dataDir = scratchDir('quickbase');
  quickbase = await startQuickBase(dataDir, 'token', mapping);
  quickbase.office.save('jobs', [
    { number: 'J-1', name: 'Hoist' },
    { number: 'J-2', name: 'Gantry' },
    { number: 'K-3', name: 'Hoist rope' },
  ]);
});
afterEach(() => quickbase.close());

function send(path: string, body?: object, headers = {}) {
  return fetch(quickbase.access.baseUrl + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      'QB-Realm-Hostname': quickbase.access.realm,
      Authorization: 'QB-USER-TOKEN token',
      ...headers,
    },
    body: JSON.stringify(body),
  });
}

const query = (more = {}, headers = {}) =>
  send(
    '/records/query',
    { from: jobs, select: [3], sortBy: [{ fieldId: 3, order: 'ASC' }], ...more },
    headers,
  );

test('it wants a realm and a valid token', async () => {
  expect((await query({}, { 'QB-Realm-Hostname': '' })).status).toBe(400);
  const refused = await query({}, { Authorization: 'QB-USER-TOKEN other' });
  expect(refused.status).toBe(401);
  expect(Object.keys(await refused.json())).toEqual(['message', 'description']);
});

test.each([
  ["{6.EX.'j-1'}", [1]],
  ["{6.XEX.'J-1'}", [2, 3]],
  ["{7.CT.'oist'}AND{6.SW.'K'}", [3]],
  ["({3.LT.'2'}OR{3.GT.'2'}) AND {7.SW.'Hoist'}", [1, 3]],
  ["{6.EX.'J-1 OR K-3'}", [1, 3]],
  ["{7.EX.'_fid_7'}", [1, 2, 3]],
  ["{2.OAF.'4102444800000'}", []],
])('%s finds records %j', async (where, ids) => {
  const { data } = await (await query({ where })).json();
  expect(data).toEqual(ids.map((value) => ({ 3: { value } })));
});

test('it refuses a lower-case operator, and more than 100 criteria', async () => {
  expect((await query({ where: "{6.ex.'J-1'}" })).status).toBe(400);
  expect((await query({ where: Array(101).fill("{3.EX.'1'}").join('OR') })).status).toBe(400);
});

test('a page can be shorter than asked for', async () => {
  quickbase.behaviour.longestPage = 2;
  const { metadata } = await (await query({ options: { top: 100 } })).json();
  expect(metadata).toMatchObject({ numRecords: 2, totalRecords: 3 });
});

test('an upsert writes the good rows and reports the bad ones by line', async () => {
  const row = { [fields.key]: { value: 'a' } };
  const response = await send('/records', {
    to: jobs,
    mergeFieldId: fields.key,
    data: [row, { ...row, 99: { value: 1 } }, row],
  });
  expect(response.status).toBe(207);
  expect(await response.json()).toMatchObject({
    data: [],
    metadata: {
      createdRecordIds: [4],
      unchangedRecordIds: [4],
      lineErrors: { 2: [expect.any(String)] },
    },
  });
  expect((await send('/records', { to: jobs, mergeFieldId: fields.name, data: [] })).status).toBe(
    400,
  );
});

test('a request over the limit gets a 429 that says how long to wait', async () => {
  Object.assign(quickbase.behaviour.rateLimit, { requests: 2, windowMs: 60_000 });
  const responses = [await query(), await query(), await query()];
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(responses[2].headers.get('retry-after'))).toBeGreaterThan(0);
});

test('Retry-After is 0 in the last second of a wait', async () => {
  quickbase.behaviour.rateLimit.admit = () => 400;
  expect((await query()).headers.get('retry-after')).toBe('0');
});

const editFirst = (values: Record<number, unknown>) => {
  const row = Object.entries({ 3: 1, ...values }).map(([id, value]) => [id, { value }]);
  return send('/records', { to: jobs, mergeFieldId: 3, data: [Object.fromEntries(row)] });
};

test('a null is ignored, and "" clears', async () => {
  await editFirst({ [fields.name]: null });
  expect(quickbase.office.list('jobs')[0].name).toBe('Hoist');
  await editFirst({ [fields.name]: '' });
  expect(quickbase.office.list('jobs')[0].name).toBe('');
});

test('a row with one view-only field is refused whole', async () => {
  quickbase.behaviour.isViewOnly = (_table, field) => field === fields.customer;
  expect((await editFirst({ [fields.name]: 'New', [fields.customer]: 'Mill' })).status).toBe(207);
  expect(quickbase.office.list('jobs')[0].name).toBe('Hoist');
});

test('a row without the merge field fails the whole request', async () => {
  const data = [{ [fields.key]: { value: 'a' } }, { [fields.name]: { value: 'b' } }];
  expect((await send('/records', { to: jobs, mergeFieldId: fields.key, data })).status).toBe(400);
  expect(quickbase.office.list('jobs')).toHaveLength(3);
});

test('a missing table or app is 401, and what the role may not do is 403', async () => {
  expect((await query({ from: 'bnothere1' })).status).toBe(401);
  expect((await send('/tables?appId=bnothere1')).status).toBe(401);

  quickbase.behaviour.isAppAdministrator = false;
  expect((await send('/tables?appId=bdemoapp1', { name: 'New' })).status).toBe(403);
  expect((await send(`/fields?tableId=${jobs}`, { label: 'New', fieldType: 'text' })).status).toBe(
    403,
  );
  expect((await query()).status).toBe(200);
  quickbase.behaviour.isClosed = (table) => table === jobs;
  expect((await query()).status).toBe(403);
});

test('records and files outlive a restart', async () => {
  quickbase.office.save('submissionLines', [{ file: { fileName: 'a.txt', data: btoa('Hook') } }]);
  await quickbase.close();
  quickbase = await startQuickBase(dataDir, 'token', mapping);

  const lines = mapping.tables.submissionLines;
  expect(await (await send(`/files/${lines.id}/1/${lines.fields.file}/1`)).text()).toBe(
    btoa('Hook'),
  );
  expect(quickbase.office.list('jobs')).toHaveLength(3);
});
