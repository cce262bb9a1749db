import { setImmediate } from 'node:timers/promises';
import type { Device } from './device.ts';

interface Transfer {
  bytesLeft: number;
  done: PromiseWithResolvers<void>;
}

/** A narrow link in the device's own time, which passes only in `run`. Each way, first come is first served. */
export class SlowLink {
  bytesCarried = 0;
  /** Nothing gets through, and nothing says so. */
  isDead = false;
  seconds = 0;

  private readonly queues: Record<'up' | 'down', Set<Transfer>> = {
    up: new Set(),
    down: new Set(),
  };
  private atServer = 0;
  private readonly device: Device;
  private readonly bytesPerSecond: number;
  private readonly cutEverySeconds: number;

  constructor(device: Device, bytesPerSecond: number, cutEverySeconds = Infinity) {
    this.device = device;
    this.bytesPerSecond = bytesPerSecond;
    this.cutEverySeconds = cutEverySeconds;
    device.clock.stop();
    device.fetch = (url, init) => this.carry(url, init);
  }

  /** Until `isOver`, or for so many seconds. */
  async run(seconds: number, isOver: () => unknown = () => false) {
    for (const end = this.seconds + seconds; this.seconds < end && !(await isOver());) {
      do for (let turn = 0; turn < 10; turn++) await setImmediate();
      while (this.atServer > 0);

      this.seconds += 1;
      for (const queue of Object.values(this.queues)) {
        if (this.seconds % this.cutEverySeconds === 0)
          for (const { done } of queue) done.reject(new Error('net::ERR_CONNECTION_RESET'));
        else if (!this.isDead) this.move(queue);
      }
      this.device.clock.offsetMs += 1000;
      this.device.clock.runTimers(1000);
    }
  }

  private move(queue: Set<Transfer>) {
    let room = this.bytesPerSecond;
    for (const transfer of queue) {
      const moved = Math.min(room, transfer.bytesLeft);
      [room, transfer.bytesLeft] = [room - moved, transfer.bytesLeft - moved];
      this.bytesCarried += moved;
      if (transfer.bytesLeft === 0) transfer.done.resolve();
    }
  }

  private async transfer(way: 'up' | 'down', bytes: number, signal: AbortSignal) {
    signal.throwIfAborted();
    const transfer = { bytesLeft: bytes, done: Promise.withResolvers<void>() };
    const abort = () => transfer.done.reject(signal.reason);
    signal.addEventListener('abort', abort);
    this.queues[way].add(transfer);
    await transfer.done.promise.finally(() => {
      this.queues[way].delete(transfer);
      signal.removeEventListener('abort', abort);
    });
  }

  private async carry(url: string, init: RequestInit) {
    const signal = init.signal!;
    await this.transfer('up', 1 + Buffer.byteLength((init.body as string) ?? ''), signal);
    this.atServer += 1;
    const [response, body] = await fetch(url, init)
      .then(async (reply) => [reply, Buffer.from(await reply.arrayBuffer())] as const)
      .finally(() => (this.atServer -= 1));
    if (body.length === 0) return new Response(null, response);

    let sent = 0;
    const pull = async (stream: ReadableStreamDefaultController) => {
      const chunk = body.subarray(sent, (sent += this.bytesPerSecond));
      await this.transfer('down', chunk.length, signal);
      stream.enqueue(chunk);
      if (sent >= body.length) stream.close();
    };
    return new Response(new ReadableStream({ pull }), response);
  }
}
