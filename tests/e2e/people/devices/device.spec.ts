import { expect, test } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

test('a first run asks for the server, refuses a secret key, and does not ask again', async ({
  app,
  user,
  company,
  person,
}) => {
  await app.kill();
  app.knowsBackend = false;
  await app.start();
  await user.sees('Connect to Your Company');
  await user.field('Server Address').fill(app.link.url);
  await user.field('Publishable Key').fill(company.sandbox.secrets.secretKey);
  await user.button('Connect').click();
  await user.seesErrorAt('Publishable Key', 'That is a secret key.');
  await expect(user.field('Server Address')).toHaveValue(app.link.url);
  await inspect(app.page, 'connect');

  await user.field('Publishable Key').fill(company.key);
  await user.button('Connect').click();
  await user.signIn(person);
  await app.kill();
  await app.start();
  await user.sees('My Tickets');
});

const KEYBOARD_HEIGHT = 400;

for (const keyboard of ['shrinks the window', 'covers the window']) {
  test(`the last field stays in view and keeps focus when the keyboard ${keyboard}`, async ({
    app,
    user,
    person,
  }) => {
    const { page } = app;
    await user.signIn(person);
    await page.setViewportSize({ width: 1280, height: 800 });
    await app.goto('/time/new');
    const notes = user.field('Notes');
    await notes.click();
    await page.keyboard.type('Brake');
    const bottomOfNotes = () => notes.evaluate((field) => field.getBoundingClientRect().bottom);
    expect(await bottomOfNotes()).toBeGreaterThan(800 - KEYBOARD_HEIGHT);

    if (keyboard === 'shrinks the window')
      await page.setViewportSize({ width: 1280, height: 800 - KEYBOARD_HEIGHT });
    else await page.evaluate(raiseKeyboard, KEYBOARD_HEIGHT);

    await expect.poll(bottomOfNotes).toBeLessThanOrEqual(800 - KEYBOARD_HEIGHT);
    await expect(notes).toBeInViewport({ ratio: 1 });
    await page.keyboard.type(' worn');
    await expect(notes).toHaveValue('Brake worn');
  });
}

/** What Chromium tells the page when Windows' touch keyboard comes up. */
function raiseKeyboard(height: number) {
  const keyboard = navigator.virtualKeyboard!;
  Object.defineProperty(keyboard, 'boundingRect', {
    value: new DOMRect(0, innerHeight - height, innerWidth, height),
  });
  keyboard.dispatchEvent(new Event('geometrychange'));
}
