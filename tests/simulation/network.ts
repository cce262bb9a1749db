// Every request waits in one queue and is carried when the seed says so. That makes a run repeatable.
import { strict as assert } from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import { claimsOf } from './gateway.ts';
import type { World } from './world.ts';

export const SIGNALS = [
  'good',
  'good',
  'flaky',
  'flaky',
  'none',
  'throttled',
  'captive portal',
  'outage',
] as const;
const FLAKY_FATES = [
  'carried',
  'carried',
  'carried',
  'request lost',
  'reply lost',
  'reply lost',
  'silence',
  'doubled',
  'delayed',
  'outage',
] as const;

export interface Sender {
  name: string;
  signal: (typeof SIGNALS)[number];
  /** Until it gets a new token. */
  hasExpiredToken: boolean;
}

interface Message {
  sender: Sender;
  url: string;
  init: RequestInit;
}

export class Network {
  /** Copies and latecomers, whose answers nobody waits for. */
  readonly strays: Message[] = [];
  private readonly queue: (Message & {
    answer: PromiseWithResolvers<Response>;
    signal: AbortSignal;
  })[] = [];
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  fetchFor(sender: Sender) {
    return (url: string, init: RequestInit) => {
      const answer = Promise.withResolvers<Response>();
      if (init.signal?.aborted) return Promise.reject(init.signal.reason);
      init.signal?.addEventListener('abort', () => answer.reject(init.signal!.reason));
      this.queue.push({
        sender,
        url,
        init: { ...init, signal: undefined },
        answer,
        signal: init.signal!,
      });
      return answer.promise;
    };
  }

  /** Carries up to `most` requests, each after the cores have done all that they can without it. */
  async carry(most = Infinity) {
    for (let carried = 0; ; carried++) {
      await letCoresWork();
      if (carried >= most || this.queue.length === 0) return;
      assert(carried < 2000, 'The tablets never stop sending.');
      const [{ answer, signal, ...message }] = this.queue.splice(
        this.world.random.below(this.queue.length),
        1,
      );
      if (message.sender.signal === 'throttled' && !signal.aborted) {
        await this.trickle(message, answer, signal);
        continue;
      }
      const response = await this.meetFate(message);
      if (response instanceof Error) answer.reject(response);
      else if (response !== null) answer.resolve(response);
    }
  }

  async deliver({ sender, url, init }: Message) {
    const { server, clock, model } = this.world;
    const isRenewal = url.includes('/auth/v1/token');
    if (sender.hasExpiredToken && !url.includes('/auth/') && !url.endsWith('/keys_of_leavers'))
      return Response.json({ code: 'PGRST303', message: 'JWT expired' }, { status: 401 });

    const arrivedAt = (clock.time += 10);
    await server.showTime(arrivedAt);
    const response = await server.gateway.respond(new Request(url, init));
    const body = await response.text();
    assert(response.status < 500, `${new URL(url).pathname} answered ${response.status}: ${body}`);
    if (isRenewal && response.ok) sender.hasExpiredToken = false;

    if (url.endsWith('/sync_push') && response.ok) {
      const { operations } = JSON.parse(init.body as string);
      const { resync, verdicts } = JSON.parse(body);
      this.world.trace.push(
        `    ${resync ? 'resync' : operations.map(({ kind }: { kind: string }, index: number) => `${kind} ${verdicts[index].verdict}`)}`,
      );
      if (!resync) model.checkVerdicts(claimsOf(init.headers).sub, operations, verdicts, arrivedAt);
    }
    return new Response(body || null, response);
  }

  /** The reply takes longer than a request's patience, and is never silent for that long. */
  private async trickle(
    message: Message,
    answer: PromiseWithResolvers<Response>,
    signal: AbortSignal,
  ) {
    const { clock } = this.world;
    this.world.note('request throttled', `  ${message.sender.name}: throttled`);
    const response = await this.deliver(message);
    const body = Buffer.from(await response.arrayBuffer());
    if (body.length < 2000)
      return answer.resolve(new Response(body.length > 0 ? body : null, response));

    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    answer.resolve(new Response(readable, response));
    for (const part of [body.subarray(0, 500), body.subarray(500, 1000), body.subarray(1000)]) {
      await writer.write(part);
      await letCoresWork();
      clock.advance(12_000);
    }
    await writer.close();
    await letCoresWork();
    assert.doesNotMatch(
      String(signal.reason),
      /no answer/,
      'A reply that was still coming was given up.',
    );
  }

  private async meetFate(message: Message) {
    const { signal, name } = message.sender;
    const fate =
      signal === 'flaky'
        ? this.world.random.pick(FLAKY_FATES)!
        : signal === 'good' || signal === 'throttled'
          ? 'carried'
          : signal === 'none'
            ? 'request lost'
            : signal;
    const subject = new URL(message.url).pathname.replace(/\/attachments.*/, '');
    this.world.note(`request ${fate}`, `  ${name} ${subject}: ${fate}`);

    if (fate === 'captive portal')
      return new Response('<html>Accept the terms</html>', {
        status: this.world.random.pick([200, 302, 403, 511]),
      });
    if (fate === 'outage')
      return new Response('Bad gateway', { status: this.world.random.pick([500, 502, 503, 429]) });
    if (fate === 'doubled' || fate === 'delayed') this.strays.push(message);
    if (fate === 'silence' || fate === 'delayed') return null;
    if (fate === 'request lost') return new TypeError('fetch failed');

    const response = await this.deliver(message);
    return fate === 'reply lost' ? new TypeError('fetch failed') : response;
  }
}

async function letCoresWork() {
  // The end of a resync takes a turn for each table.
  for (let turn = 0; turn < 100; turn++) await setImmediate();
}
