import { rmSync } from 'node:fs';
import { Random } from '../support/random.ts';
import { VirtualClock } from './clock.ts';
import { Model } from './model.ts';
import { Network } from './network.ts';
import { backUp } from './office-steps.ts';
import type { Server } from './server.ts';
import type { Story } from './stories.ts';
import { Tablet, type Memory } from './tablet.ts';

/** Whose each tablet is. The first technician has two. */
const OWNERS = [0, 0, 1, 2];

/** A change that a user was told had been saved. */
export interface Save {
  tablet: Tablet;
  kind: string;
  rowId: string;
  /** By the server's name for each field. */
  typed?: object;
  answers?: object;
  file?: Buffer;
  /** Of an inspection or a tag-out, as its tablet knew the crane. */
  craneId?: string;
  /** The words of each new finding. */
  findings?: string[];
  releaseNote?: string;
}

/** All of one seed's run. */
export class World {
  readonly server: Server;
  readonly random: Random;
  readonly clock = new VirtualClock();
  readonly network = new Network(this);
  readonly model = new Model();
  readonly saves: Save[] = [];
  /** The operations that a user gave up. */
  readonly discarded = new Set<string>();
  /** The people who have had a tablet erased. After a restore, it gives nothing back. */
  readonly erased = new Set<string>();
  readonly trace: string[] = [];
  readonly tally = new Map<string, number>();
  tablets: Tablet[] = [];
  private labels = 0;

  private constructor(server: Server, seed: number) {
    this.server = server;
    this.random = new Random(seed);
  }

  /** Once for all seeds, because hashing a password takes longer than many steps. */
  static async signEveryoneIn(server: Server) {
    const world = new World(server, 0);
    await world.startTablets([]);
    for (const tablet of world.tablets) await tablet.signIn();
    await world.end();
    await server.keepAsBeginning();
    return world.tablets.map(({ memory }) => memory);
  }

  static async begin(server: Server, seed: number, memories: Memory[], story: Story) {
    const world = new World(server, seed);
    await server.backToBeginning();
    await world.model.begin(server);
    await story.cast(world);
    await backUp(world);
    await world.startTablets(memories);
    // However much real time has gone by, each begins by renewing its token.
    for (const tablet of world.tablets) tablet.hasExpiredToken = true;
    return world;
  }

  async end() {
    this.server.company.sandbox.quickbase.behaviour.losesReply = undefined;
    for (const { core, dataDir } of this.tablets) {
      await core.close();
      rmSync(dataDir, { recursive: true });
    }
  }

  note(what: string, line = what) {
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1);
    this.trace.push(line);
  }

  noteErasure({ name, person }: Tablet) {
    this.erased.add(person.id);
    this.note('erased', `  ${name} is erased`);
  }

  /** Unique, and in order. Choices go by these, never by the random ids. */
  nextLabel() {
    return `#${String(++this.labels).padStart(4, '0')}`;
  }

  /** What the schedule does. */
  async syncQuickBase() {
    await this.server.showTime(++this.clock.time);
    const run = await this.server.company.syncQuickBase();
    const errors = String(run.error_message ?? '')
      .split('\n')
      .filter((line) => !/^$|no longer shows|same number/.test(line));
    if (errors.length > 0) throw new Error(`The QuickBase sync reported: ${errors.join(' ')}`);
    // Nothing is hidden now, so whatever is missing was deleted, and the office says so.
    await this.server.company.sql(
      "select private.delete_missing(subject, table_name) from quickbase_questions where kind = 'missing'",
    );
    this.model.syncQuickBase(this.server);
    this.clock.time += 1;
  }

  async deliverForms() {
    await this.server.showTime(this.clock.time);
    return Object.values((await this.server.company.deliver()) as object).some(
      (count) => count > 0,
    );
  }

  private async startTablets(memories: Memory[]) {
    this.tablets = OWNERS.map(
      (owner, index) =>
        new Tablet(this, `Tablet ${index + 1}`, this.server.people[owner], memories[index]),
    );
    for (const tablet of this.tablets) await tablet.start();
  }
}
