// The data for opening /tickets, adding a card and landing on /time. Neither side draws anything.
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { newId } from '#shared/platform/values.ts';
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';
import type { Link } from '#tests/support/link.ts';
import type { openCore } from './core.ts';
import { timed, type Report } from './report.ts';

type Core = Awaited<ReturnType<typeof openCore>>;

export async function measureSlowLink(company: Company, core: Core, link: Link, report: Report) {
  // A technician with as many tickets and cards, so that the server sends only theirs.
  const client = createClient(link.url, company.key, { auth: { autoRefreshToken: false } });
  const { data } = await client.auth.signInWithPassword({
    email: 'bench1@example.com',
    password: DEMO_PASSWORD,
  });

  link.latencyMs = 300;
  const { online, ours } = await report.medians(async () => ({
    online: await timed(() => onlinePortal(client, data.user!.id)),
    ours: await timed(() => localFirst(core)),
  }));
  link.latencyMs = 0;
  report.add('Slow link, an online portal', online, 'ms');
  report.add('Slow link, this app', ours, 'ms');
  report.add('Slow link, speed against an online portal', online / ours, 'x', { atLeast: 10 });
}

/** Whatever can go at the same time does, which favours this side. */
async function onlinePortal(client: SupabaseClient, user_id: string) {
  const [{ data: tickets }] = await Promise.all([
    client
      .from('service_tickets')
      .select('*, jobs!service_tickets_job_id_fkey(*)')
      .order('created_at', { ascending: false })
      .limit(100)
      .throwOnError(),
    client.from('user_roles').select('role').eq('user_id', user_id).throwOnError(),
    client.from('bulletins').select().eq('is_active', true).throwOnError(),
  ]);
  const ids = tickets.map(({ id }) => id);
  await Promise.all([
    client.from('time_cards').select('ticket_id, clock_out').in('ticket_id', ids).throwOnError(),
    client
      .from('form_submissions')
      .select('ticket_id, template_id')
      .in('ticket_id', ids)
      .throwOnError(),
  ]);
  await client
    .from('service_tickets')
    .select('id, ticket_number, title')
    .eq('assigned_to', user_id)
    .throwOnError();
  const now = new Date();
  await client
    .from('time_cards')
    .insert({ user_id, ticket_id: ids[0], clock_in: now, clock_out: now })
    .throwOnError();
  await client
    .from('time_cards')
    .select('*, service_tickets!time_cards_ticket_id_fkey(ticket_number, title)')
    .eq('user_id', user_id)
    .order('clock_in', { ascending: false })
    .limit(100)
    .throwOnError();
}

async function localFirst({ call }: Core) {
  const [{ items }] = await Promise.all([
    call('tickets.list', {}),
    call('profile.get'),
    call('bulletins.current'),
  ]);
  await call('tickets.names');
  const now = new Date().toISOString();
  const times = { clock_in: now, clock_out: now, break_minutes: 0 };
  await call('timeCards.create', {
    id: newId(),
    ticket_id: items[0].id,
    times,
    job_id: null,
    in_location: null,
    out_location: null,
    notes: '',
    time_zone: 'UTC',
  });
  await Promise.all([
    call('timeCards.list', {}),
    call('timeCards.current'),
    call('timeCards.summary', { date: now.slice(0, 10) }),
  ]);
}
