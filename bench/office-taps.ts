import type { Page } from '@playwright/test';
import { filter, gesturesOn, route, save, type Round } from './tap.ts';

const BOARD = '[aria-label=Board]';
const FIRST_LANE = `${BOARD} [data-index="0"]`;

export function officeTaps(page: Page): Round {
  const { click, link, press, key, focus } = gesturesOn(page);
  const home = route('/admin', link('/admin'), 'main h2', 'Hours by Job');
  const area = (path: string, shows: string, text: string) => route(path, link(path), shows, text);
  const search = focus('input[type=search]');

  return [
    home,
    area('/admin/dispatch', `${BOARD} button`, 'JSA'),
    focus(`${FIRST_LANE} button`),
    key('Space'),
    key('ArrowDown'),
    save('move a ticket (shown at once, saved behind)', key('Enter'), FIRST_LANE),
    save('undo a move (shown at once, saved behind)', press('Undo'), FIRST_LANE),
    route('a ticket', click(`${BOARD} button`), '[role=dialog] label', 'Description'),
    () => page.getByLabel('Title').fill(`Edited ${Math.round(performance.now())}`),
    save('edit a ticket', press('Save Ticket'), FIRST_LANE),
    search,
    filter('board search', key('w'), FIRST_LANE),
    key('Backspace'),
    filter('earlier week', press('Earlier week'), `${FIRST_LANE} button`, '#117'),
    filter('back to the week of 2,000', press('Today'), `${FIRST_LANE} button`, '#118'),
    area('/admin/jobs', 'tbody', 'Crane service'),
    search,
    filter('jobs search', key('7'), 'tbody'),

    home,
    area('/admin/timesheets', 'tbody', 'Demo Technician'),
    search,
    filter('timesheets search', key('7'), 'tbody'),
    key('Backspace'),
    filter('earlier timesheets', press('Earlier pay period'), 'tbody'),
    route('a timesheet', click('tbody a:has-text("Technician 1")'), 'article', 'Correct'),
    route('a correction', press('Correct'), '[role=dialog] label', 'Reason'),
    () => page.getByLabel('Reason').fill('Mistyped'),
    () => page.getByLabel('Notes').fill(String(performance.now())),
    save('correct a card', press('Save Card'), 'article'),
    save(
      'approve a timesheet',
      press('Approve Without Sign-Off'),
      '[aria-label=Approval]:not(:has(button))',
      'Approved',
    ),

    home,
    area('/admin/defects', 'article', 'Reported by'),
    press('Certify'),
    () => page.getByLabel('Repaired').check(),
    save('certify a defect', press('Certify Defect'), 'article'),
    search,
    filter('defects search', key('7'), 'main :has(> article)'),
    route("a unit's history", click('article a'), 'main:has(article) h2', 'Inspections'),

    home,
    area('/admin/records', 'tbody', 'Demo Technician'),
    click('[role=combobox]'),
    filter('records by technician', click('[role=option]:has-text("Technician 10")'), 'tbody'),

    home,
    area('/admin/import', 'main button', 'Choose File'),
    ...[
      area('/admin/users', 'article', 'Employee ID'),
      area('/admin/bulletins', 'article', 'Demo bulletin'),
      area('/admin/sync', 'article', 'Records synced'),
      area('/admin/settings', 'label', 'Rounding'),
      area('/admin/devices', 'tbody', 'Demo Administrator'),
    ].flatMap((tap) => [home, tap]),
  ];
}
