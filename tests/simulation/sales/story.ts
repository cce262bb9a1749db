// Two desks quote and bill at one site, where a technician uses parts.
import { itemOf } from '#shared/sales/prices/items.ts';
import type { Quote } from '#shared/sales/quotes/tables.ts';
import { Registrar } from '../cranes/desk-steps.ts';
import { regainSignal } from '../healing.ts';
import { backUp, changeRole, setActive } from '../office-steps.ts';
import { same } from '../same.ts';
import { OFFICE_STEPS, TROUBLES, type Step } from '../steps.ts';
import type { Story } from '../stories.ts';
import { User } from '../user-steps.ts';
import type { World } from '../world.ts';
import { checkSales } from './checks.ts';
import { PART, Promises, Seller } from './seller.ts';

const DAYS_OF_WAITING_MS = 3.1 * 86_400_000;
/** Why a run may be refused. Which applies depends on counters that the model does not keep. */
const RUN_REFUSALS = /has just issued run|has other work for ticket|has not resent its runs/;

let promises = new Promises();

const desksOf = ({ tablets }: World) => tablets.slice(2);

function atDesk(act: (seller: Seller) => unknown): Step {
  return (world) => act(new Seller(world, world.random.pick(desksOf(world))!, promises));
}

function onQuote(states: Quote['state'][], act: (seller: Seller, quote: Quote) => unknown): Step {
  return atDesk(async (seller) => {
    const quote = await seller.someQuote(states);
    if (quote) await act(seller, quote);
  });
}

/** Work that waits for another device's takes turns with it, so this goes on until a round sends nothing. */
async function syncEveryone(world: World) {
  for (let before = -1; before !== world.model.server.applied.size;) {
    before = world.model.server.applied.size;
    for (const tablet of [...world.tablets, ...world.tablets]) await regainSignal(world, tablet);
  }
}

/** Only what the model refused too. Anything else that is parked stays, and fails the checks. */
async function discardRefused(world: World) {
  for (const tablet of world.tablets)
    for (const change of await tablet.call('sync.parked'))
      if (world.model.seen.get(change.id)?.verdicts.includes('refused'))
        await new User(world, tablet).discard(change);
}

export const SALES_STORY: Story = {
  async cast(world) {
    for (const person of world.server.people.slice(1)) {
      await setActive(world, person, true);
      await changeRole(world, person);
    }
    world.model.takeOnTrust = ({ kind }, { verdict, reason = '' }) => {
      // What work needs can be missing after a restore, or after the change that made it was given up.
      const mayWait = world.model.hasBeenRestored || world.discarded.size > 0;
      if (verdict === 'waiting' && mayWait) return 'waiting';
      return kind === 'billing.issue' && RUN_REFUSALS.test(reason) ? 'refused' : undefined;
    };
  },

  /** The technician has three tickets, which are billed for their parts. */
  async begin(world) {
    const [desk] = desksOf(world);
    promises = new Promises();
    await syncEveryone(world);
    const assignees = Array<string>(3).fill(world.server.people[0].id);
    promises.siteId = await new Registrar(world, desk).addSite(assignees);
    const seller = new Seller(world, desk, promises);
    await seller.act('prices.set', {
      item: itemOf.part(PART.id),
      price: String(PART.cents / 100),
      is_taxable: false,
      part: { part_number: 'LATCH' },
    });
    await seller.act('prices.set', { item: 'tax', price: '0', is_taxable: false });
    await seller.draft();
    await syncEveryone(world);
    await backUp(world);
  },

  steps: {
    'draft a quote': [6, atDesk((seller) => seller.draft())],
    'add a line': [5, onQuote(['draft'], (seller, { id }) => seller.addLine(id))],
    'edit a line': [22, onQuote(['draft'], (seller, quote) => seller.editLine(quote))],
    'change the tax': [4, onQuote(['draft'], (seller, quote) => seller.setTax(quote))],
    'send a quote': [
      9,
      onQuote(['draft'], (seller, quote) => seller.changeState('quotes.send', quote)),
    ],
    'revise a quote': [
      4,
      onQuote(['sent', 'answered', 'withdrawn'], (seller, quote) =>
        seller.changeState('quotes.revise', quote),
      ),
    ],
    'withdraw a quote': [
      1,
      onQuote(['draft', 'sent'], (seller, quote) => seller.changeState('quotes.withdraw', quote)),
    ],
    'answer a quote': [12, onQuote(['sent', 'answered'], (seller, quote) => seller.answer(quote))],
    'use a part': [8, (world, tablet) => new Seller(world, tablet, promises).usePart()],
    'complete a ticket': [10, atDesk((seller) => seller.completeTicket())],
    'issue a billing run': [14, atDesk((seller) => seller.bill())],
    'answer a parked change': [8, OFFICE_STEPS['answer a parked change'][1]],
    'signal returns': [30, regainSignal],
    backup: [2, OFFICE_STEPS.backup[1]],
    restore: [2, OFFICE_STEPS.restore[1]],
    ...TROUBLES,
  },

  /** What waits for a change that was given up is refused in the end. Then all that is left is billed. */
  async finish(world) {
    for (let round = 0; round < 20; round++) {
      await syncEveryone(world);
      await discardRefused(world);
      await syncEveryone(world);
      const statuses = await Promise.all(world.tablets.map((tablet) => tablet.call('sync.status')));
      if (statuses.every(({ unsent }) => unsent === 0)) break;
      world.note('work waits for three days');
      world.clock.advance(DAYS_OF_WAITING_MS);
    }
    // A desk waits for a tablet until it reports that it has nothing unsent, which it does once a minute.
    world.clock.advance(120_000);
    await syncEveryone(world);
    const [desk] = desksOf(world);
    await new Seller(world, desk, promises).bill();
    const { items } = await desk.call('billing.queue', {});
    same(
      items.map(({ stops }) => stops.join(' ')),
      [],
      'Some tickets cannot be billed.',
    );
    await world.syncQuickBase();
    await syncEveryone(world);

    // A desk gives up a refused run by itself.
    for (const { id, kind, verdicts } of world.model.seen.values())
      if (kind === 'billing.issue' && verdicts.at(-1) === 'refused') world.discarded.add(id);
  },

  check: (world) => checkSales(world, promises),
};
