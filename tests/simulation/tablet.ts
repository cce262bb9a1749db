import { strict as assert } from 'node:assert';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type SQLite from 'better-sqlite3';
import manifest from '../../package.json' with { type: 'json' };
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { startCore, type Core } from '#main/core.ts';
import { connect } from '#main/db/open.ts';
import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { QUICK_SCRYPT } from '../support/company.ts';
import { scratchDir } from '../support/scratch.ts';
import type { Sender } from './network.ts';
import type { Employee } from './server.ts';
import type { World } from './world.ts';

/** What a tablet holds besides its database. */
export interface Memory {
  settings: Map<string, unknown>;
  secrets: Map<string, string>;
}

/** A real core on real SQLite, with the world's clock and network. */
export class Tablet implements Sender {
  readonly name: string;
  readonly person: Employee;
  readonly memory: Memory;
  readonly dataDir = scratchDir('tablet');
  /** Everything that the core logged as an error. */
  readonly faults: string[] = [];
  signal: Sender['signal'] = 'good';
  hasExpiredToken = false;
  clockErrorMs = 0;
  isUpdated = false;
  core!: Core;
  private readonly world: World;

  constructor(world: World, name: string, person: Employee, memory?: Memory) {
    this.world = world;
    this.name = name;
    this.person = person;
    this.memory = structuredClone(memory) ?? { settings: new Map(), secrets: new Map() };
  }

  now = () => new Date(this.world.clock.time + this.clockErrorMs);

  async start() {
    const { settings, secrets } = this.memory;
    const ignore = () => {};
    this.core = await (this.isUpdated ? this.world.server.next.startCore : startCore)(
      {
        version: this.isUpdated ? '99.0.0' : manifest.version,
        passwordCost: QUICK_SCRYPT,
        computerName: this.name,
        description: this.name,
        dataDir: this.dataDir,
        settings,
        secrets: {
          read: async (name) => secrets.get(name) ?? null,
          write: async (name, value) => void secrets.set(name, value),
          remove: async (name) => {
            secrets.delete(name);
            if (name.endsWith('-key')) this.world.noteErasure(this);
          },
        },
        clock: { now: this.now, setTimer: this.world.clock.setTimer },
        log: {
          info: ignore,
          warn: ignore,
          error: (...parts) => this.faults.push(parts.join(' ')),
          read: async () => '',
        },
        random: this.world.random.next,
        position: async () => null,
        notify: ignore,
        fetch: this.world.network.fetchFor(this),
      },
      this.backend,
    );
  }

  async restart(isUpdated = this.isUpdated) {
    await this.core.close();
    this.isUpdated = isUpdated;
    await this.start();
  }

  async call<Name extends CallName>(name: Name, input: CallInput<Name> = null as never) {
    const result = await this.core.call(name, input);
    assert(result.ok, `${this.name}: ${name} failed: ${!result.ok && result.failure.message}`);
    return result.value as CallOutput<Name>;
  }

  async isSignedIn() {
    return (await this.call('session.get')).user !== null;
  }

  /** With nothing else under way, because hashing the password takes real time. */
  async signIn() {
    await this.world.network.carry();
    const { signal } = this;
    this.signal = 'good';
    let isOver = false;
    const signingIn = this.call('session.signIn', {
      email: this.person.email,
      password: DEMO_PASSWORD,
    }).finally(() => (isOver = true));
    while (!isOver) await this.world.network.carry();
    await this.world.network.carry();
    this.signal = signal;
    await signingIn;
  }

  /** Through a connection of its own. */
  withDatabase<Result>(work: (database: SQLite.Database) => Result) {
    const database = connect(
      this.databaseFile,
      this.memory.secrets.get(`${this.recordsName}-key`)!,
    );
    try {
      return work(database);
    } finally {
      database.close();
    }
  }

  get isErased() {
    return !existsSync(this.databaseFile) && !this.memory.secrets.has(`${this.recordsName}-key`);
  }

  private get databaseFile() {
    return join(this.dataDir, 'records', `${this.recordsName}.sqlite`);
  }

  private get recordsName() {
    return `${this.backend.id}-${this.person.id}`;
  }

  private get backend() {
    const { url, key } = this.world.server.company;
    return parseBackendConfig(url, key);
  }
}
