import type { Page } from '@playwright/test';
import { filter, gesturesOn, route, save, type Round } from './tap.ts';

export function technicianTaps(page: Page): Round {
  const { tab, link, press, key } = gesturesOn(page);
  return [
    route('/tickets', tab('Tickets'), 'article', 'Details'),
    filter('date filter', press('Today'), 'main :has(> article)'),
    filter('date filter', press('All Tickets'), 'main :has(> article)'),
    () => page.locator('input[type=search]').focus(),
    filter('ticket search', key('w'), 'main :has(> article)'),
    route('ticket details', press('Details'), '[role=dialog] article', 'hours'),
    press('Close'),

    route('/time', tab('Time'), 'article', 'In:'),
    filter('earlier pay period', press('Earlier pay period'), 'article'),
    route('/time/new', link('/time/new'), 'label', 'Related Job'),
    () => page.locator('input[placeholder="Select job..."]').click(),
    filter('job search', key('7'), '[role=option]'),
    key('Escape'),
    save('save a card', press('Save'), 'main:has(article) h2', 'Currently Clocked In'),
    save('clock out', press('Clock Out'), 'main a', 'Add Time Card'),

    route(
      '/time/edit',
      () => page.locator('a[aria-label=Edit]').first().click(),
      'label',
      'Break Time',
    ),
    () => page.locator('textarea').fill(String(performance.now())),
    save('edit a card', press('Update'), 'main:has(article) h2', 'Recent Time Cards'),
    route(
      'sync centre',
      () => page.locator('button[aria-label^="Sync status"]').click(),
      '[role=dialog] h3',
      'Waiting to be sent',
    ),
    press('Close'),

    route('/forms', tab('Forms'), 'main form', 'Hazards'),
    save(
      'answer a question (shown at once, saved behind)',
      () => page.locator('input[type=radio]:not(:checked)').first().click(),
      'label:has(:checked)',
    ),
    press('Change Template'),
    () => page.locator('button:has-text("Bench form")').click(),
    save('submit a form', press('Submit Form'), 'main h2', 'Select a Form Template'),
    route('/form-submissions', link('/form-submissions'), 'main a', 'Submitted:'),
    route(
      'a submission',
      () => page.locator('main a[href*="?id="]').first().click(),
      'main h2',
      'Answers',
    ),

    route('/profile', tab('Profile'), 'main h2', 'Account Details'),
  ];
}
