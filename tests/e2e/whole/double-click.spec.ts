// The first click of a double-click can move something else under the pointer.
import { randomUUID } from 'node:crypto';
import { expect, type Locator } from '@playwright/test';
import { localDate } from '#shared/platform/wall-time.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { testWithOwnCompany } from '../fixtures.ts';
import { inspect } from '../inspect.ts';

const test = testWithOwnCompany();
const today = localDate(new Date(), 'America/Chicago');

type Pointer = 'mouse' | 'finger';

/** Makes the second click once the first has had its effect, as a person's slower hand does. */
async function doubleClick(target: Locator, pointer: Pointer, effect: () => Promise<void>) {
  await target.scrollIntoViewIfNeeded();
  const box = (await target.boundingBox())!;
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const screen = await target.page().context().newCDPSession(target.page());
  await screen.send('Emulation.setTouchEmulationEnabled', { enabled: pointer === 'finger' });
  const start = Date.now() / 1000;

  for (const clickCount of [1, 2]) {
    if (pointer === 'mouse') {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await screen.send('Input.dispatchMouseEvent', {
          type,
          ...point,
          button: 'left',
          clickCount,
        });
    } else {
      // The browser counts taps by their times, so these are 150 ms apart however slow the test is.
      const timestamp = start + clickCount * 0.15;
      await screen.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [point],
        timestamp,
      });
      await screen.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.04,
      });
    }
    if (clickCount === 1) await effect();
  }
}

for (const pointer of ['mouse', 'finger'] as const) {
  test(`Accept in Held Work takes one card, when it is hit twice with a ${pointer}`, async ({
    office,
    company,
    person,
  }) => {
    await company.setActive(person, false);
    for (const hour of [3, 6, 9]) {
      const [clock_in, clock_out] = [hour, hour - 1].map(
        (ago) => new Date(Date.now() - ago * 3_600_000),
      );
      await push(
        person.client,
        operation('time_card.create', randomUUID(), cardFields({ clock_in, clock_out })),
      );
    }
    await office.refresh();
    await office.app.goto('/admin/held');
    const held = office.row(`Time card of Demo ${person.employeeId}`);
    await expect(held).toHaveCount(3);
    const accept = held.first().getByRole('button', { name: 'Accept' });

    await doubleClick(accept, pointer, () => expect(held).toHaveCount(2));
    await office.refresh();
    const cards = await company.cardsOf(person);
    expect(cards.filter(({ flags }) => String(flags).includes('unaccepted'))).toHaveLength(2);

    await accept.click();
    await expect(held).toHaveCount(1);
    await accept.press('Enter');
    await expect(held).toHaveCount(0);
  });
}

test('Take Back asks first, and takes back one day', async ({ office, company, person }) => {
  const people = [person.id, (await company.hire()).id];
  await office.refresh();
  await office.call('leave.set', { people, days: [today], kind: 'leave', minutes: 480 });
  await office.open('Leave and Holidays');
  const takeBack = office.page
    .getByRole('row', { name: person.employeeId })
    .getByRole('button', { name: 'Take Back' });
  async function paidPeople() {
    const days = await office.call('leave.list', { start: today, end: today });
    return days.map(({ user_id }) => user_id).filter((id) => people.includes(id));
  }

  await doubleClick(takeBack, 'mouse', () => expect(office.dialog).toBeVisible());
  await expect(office.dialog).toContainText(
    `Demo ${person.employeeId} will not be paid 8.00 hours`,
  );
  await inspect(office.page, 'take-back-leave');
  await office.button('Cancel').click();
  expect(await paidPeople()).toEqual(people);

  await takeBack.click();
  const confirm = office.dialog.getByRole('button', { name: 'Take Back' });
  await doubleClick(confirm, 'mouse', () => expect.poll(paidPeople).toHaveLength(1));
  await expect(office.dialog).toBeHidden();
  expect(await paidPeople()).toEqual([people[1]]);
});

test('removing a part from a ticket asks first', async ({ user, company, person }) => {
  const ticket = await company.assign(person);
  await push(
    person.client,
    operation('time_card.create', randomUUID(), cardFields({ ticket_id: ticket.id })),
  );
  await user.signIn(person);
  const entry = { ticket_id: ticket.id, description: 'Rope clip', quantity: '4' };
  await user.call('part_uses.create', { id: randomUUID(), entry });
  await user.button('Parts Used: 1').click();
  await user.button('Change Rope clip').click();

  const question = user.page.getByRole('alertdialog');
  await doubleClick(user.button('Remove'), 'mouse', () => expect(question).toBeVisible());
  expect(user.app.count('part_uses', 'is_void = 1')).toBe(0);
  await user.button('Remove the Part').click();
  await user.seesDialogs(1);
  await user.button('Close').click();
  await expect(user.button('Parts Used: 0')).toBeVisible();
});

test('a button that steps through time takes both clicks', async ({ office }) => {
  await office.open('Leave and Holidays');
  const year = Number(today.slice(0, 4));
  const sees = (shown: number) => office.sees(`None in ${shown}`);
  await doubleClick(office.button('Later year'), 'mouse', () => sees(year + 1));
  await sees(year + 2);
});
