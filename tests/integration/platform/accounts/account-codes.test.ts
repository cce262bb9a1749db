import { expect, test } from 'vitest';
import { Device } from '#tests/support/device.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a wrong code is called a code, and the right one still works', async () => {
  const { email } = await company.hire();
  const tablet = await Device.connectTo(company);
  await tablet.call('session.sendCode', { email, purpose: 'recovery' });
  const code = company.codeSentTo(email);
  const wrong = {
    email,
    password: 'a-new-password',
    code: code === '000000' ? '111111' : '000000',
  };

  for (const name of ['session.recover', 'session.confirm'] as const)
    await expect(tablet.call(name, wrong)).rejects.toThrow(
      'That code is invalid or has expired. Check the latest email, or tap Send Again.',
    );
  await tablet.call('session.recover', { ...wrong, code });
  expect(await tablet.call('session.get')).toMatchObject({ user: { email } });
});
