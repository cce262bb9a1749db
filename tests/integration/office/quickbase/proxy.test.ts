import { beforeAll, describe, expect, test } from 'vitest';
import { listen } from '#main/hosts/browser/listen.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Person } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { useCompany } from '#tests/support/use-company.ts';
import { loadMapping } from '../../../../supabase/functions/_shared/environment.ts';

const company = useCompany();
const {
  templates,
  employees,
  jobs,
  submissionHeaders: headers,
  submissionLines: lines,
} = loadMapping().tables;
let me: Person;
let other: Person;
let theirHeader: number;

beforeAll(async () => {
  [me, other] = [await company.hire(), await company.hire()];
  [theirHeader] = company.office.save('submissionHeaders', [
    { userId: other.id, templateName: 'Theirs' },
  ]);
});

async function proxy(endpoint: string, body: object, { client = me.client, method = 'POST' } = {}) {
  const { data, error, response } = await client.functions.invoke('quickbase-proxy', {
    body: { endpoint, method, body },
  });
  return { status: response!.status, ...(error ? await response!.json() : data) };
}
const query = (body: object, options = {}) => proxy('/v1/records/query', body, options);
const write = (body: object) => proxy('/v1/records', body);

test('a client reads templates, submits a header and its lines, and the app lists that form', async () => {
  const active = await query({
    from: templates.id,
    select: [3, templates.fields.name],
    where: `{${templates.fields.active}.EX.'true'}`,
    sortBy: [{ fieldId: templates.fields.name, order: 'ASC' }],
    options: { top: 100 },
  });
  expect(active.data.map((record) => record[3].value)).toEqual([4, 2, 5]);

  const header = {
    [headers.fields.userId]: { value: me.id },
    [headers.fields.templateName]: { value: 'Mine' },
    [headers.fields.job]: { value: 1 },
  };
  const record_id = (await write({ to: headers.id, data: [header] })).data[0][3].value;
  const line = {
    [lines.fields.header]: { value: record_id },
    [lines.fields.label]: { value: 'Hook' },
    [lines.fields.value]: { value: 'Fine' },
  };
  expect(await write({ to: lines.id, data: [line] })).toMatchObject({ status: 200 });

  const tablet = await Device.of(company, me);
  await tablet.submitForm('2');
  await tablet.sync();
  await expect.poll(() => company.deliveredBy(me).headers).toHaveLength(2);
  expect((await tablet.call('quickbase.outsideSubmissions', {})).items).toMatchObject([
    { record_id, template_name: 'Mine', job_number: 'J-2041' },
  ]);
  expect(await tablet.call('quickbase.outsideAnswers', { record_id })).toEqual([
    { label: 'Hook', value: 'Fine' },
  ]);

  const ours = company.deliveredBy(me).headers[1].recordId;
  expect(
    await write({ to: lines.id, data: [{ [lines.fields.header]: { value: ours } }] }),
  ).toMatchObject({ status: 403 });
});

describe('it refuses', () => {
  test('another table, an office table and an unmapped field', async () => {
    expect(await query({ from: 'bpayroll1', select: [3] })).toEqual({
      status: 403,
      error: 'Table bpayroll1 is not allowed.',
    });
    expect(await query({ from: employees.id, select: [3] })).toMatchObject({ status: 403 });
    expect(await query({ from: jobs.id, select: [3], where: "{40.GT.'0'}" })).toMatchObject({
      status: 403,
    });
    expect(
      await query(
        { from: employees.id },
        { client: await company.signIn(DEMO_ACCOUNTS.admin.email) },
      ),
    ).toMatchObject({ status: 200 });
  });

  test('another endpoint or method', async () => {
    const body = { from: jobs.id, where: "{3.GT.'0'}" };
    for (const endpoint of ['/v1/fields', '/v1/records/query/../../apps', '/v1/records?x=1']) {
      expect(await proxy(endpoint, body)).toMatchObject({ status: 403 });
    }
    expect(await proxy('/v1/records', body, { method: 'DELETE' })).toMatchObject({ status: 403 });
  });

  test("another user's submissions, however the query is worded", async () => {
    const ask = (where: string) =>
      query({ from: headers.id, select: [headers.fields.templateName], where });
    expect(await ask(`{${headers.fields.userId}.EX.'${other.id}'}`)).toEqual({
      status: 403,
      error: 'You can read only your own submissions.',
    });

    for (const where of ['', "{3.GT.'0'}OR{3.LT.'1'}", `{3.EX.${theirHeader}}`]) {
      expect(await ask(where)).toMatchObject({ status: 200 });
      expect(JSON.stringify(await ask(where))).not.toContain('Theirs');
    }
    for (const where of ["{3.GT.'0'})OR({3.GT.'0'}", "{8.CT.'a'}OR{8.CT.'\\'}", '{}']) {
      expect(await ask(where)).toMatchObject({ status: 400 });
    }
  });

  test('a write that is not a new submission record of their own', async () => {
    const before = company.office.list('submissionHeaders');
    for (const body of [
      { to: jobs.id, data: [{ 6: { value: 'J-1' } }] },
      { to: headers.id, data: [{ 3: { value: theirHeader } }] },
      { to: headers.id, data: [{}], mergeFieldId: headers.fields.key },
      { to: headers.id, data: [{ [headers.fields.key]: { value: 'taken' } }] },
      { to: headers.id, data: [{ [headers.fields.userId]: { value: other.id } }] },
      { to: lines.id, data: [{ [lines.fields.header]: { value: theirHeader } }] },
    ]) {
      expect(await write(body), JSON.stringify(body)).toMatchObject({ status: 403 });
    }
    expect(company.office.list('submissionHeaders')).toEqual(before);
  });

  test('a caller with only the publishable key, and one who is not active', async () => {
    const body = { from: templates.id };
    expect(await query(body, { client: company.signedOutClient() })).toEqual({
      status: 401,
      error: 'Sign in first.',
    });
    expect(await query(body, await company.hire({ active: false }))).toMatchObject({ status: 403 });
  });
});

test('a function that cannot reach the auth server says so, and does not end the sign-in', async () => {
  const { environment } = company.sandbox;
  const outage = await listen(() => Response.json({ msg: 'Down' }, { status: 500 }), 0);
  environment.supabaseUrl = outage.url;
  const answer = await query({ from: templates.id });
  environment.supabaseUrl = company.url;
  await outage.close();
  expect(answer).toMatchObject({ status: 503 });
});

test.each(["'_FID_20'", '_fid_20', "'x OR _FID_20'"])(
  '%s, which names another field, is refused as a value',
  async (value) => {
    expect(await query({ from: jobs.id, where: `{${jobs.fields.name}.EX.${value}}` })).toEqual({
      status: 400,
      error: 'A value in `where` cannot contain _FID_.',
    });
  },
);
