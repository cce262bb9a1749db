// Stands in for the `electron` module where its binary cannot be had. Each part is checked against
// Electron's own types, and values cross its IPC by structured clone, as they do in Electron.
import { EventEmitter } from 'node:events';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import type * as Real from 'electron';
import manifest from '../../package.json' with { type: 'json' };

/** Some members of a real type. Events are left to `EventEmitter`. */
type PartOf<Type> = Partial<Omit<Type, keyof EventEmitter>>;

function emitter<Type>() {
  return <Members extends PartOf<Type>>(members: Members): EventEmitter & Members =>
    Object.assign(new EventEmitter(), members);
}

type InvokeHandler = Parameters<Real.IpcMain['handle']>[1];
type ProtocolHandler = Parameters<Real.Protocol['handle']>[1];

const freshRuntime = () => ({
  windows: [] as BrowserWindow[],
  exposed: {} as Record<string, unknown>,
  invokeHandlers: new Map<string, InvokeHandler>(),
  protocols: new Map<string, ProtocolHandler>(),
  privilegedSchemes: [] as Real.CustomScheme[],
  onPermissionRequest: null as Parameters<Real.Session['setPermissionRequestHandler']>[0],
  onPermissionCheck: null as Parameters<Real.Session['setPermissionCheckHandler']>[0],
  menu: [] as (Real.MenuItemConstructorOptions | Real.MenuItem)[],
  popups: [] as Real.MenuItemConstructorOptions[][],
  switches: [] as string[],
  errorBoxes: [] as string[],
  notifications: [] as Real.NotificationConstructorOptions[],
  openedExternally: [] as string[],
  paths: new Map<string, string>(),
  workArea: { x: 0, y: 0, width: 1920, height: 1040 },
  isFirstInstance: true,
  isReady: false,
  isQuitting: false,
  hasQuit: false,
});

/** What the app has told Electron, for a test to look at and to act through. */
export const runtime = freshRuntime();

/** As a new process would find it. */
export function reset(): void {
  Object.assign(runtime, freshRuntime());
  for (const events of [app, powerMonitor, ipcMain, ipcRenderer]) events.removeAllListeners();
}

/** Emits an event that a listener can prevent, and says whether one did. */
export function isPrevented(source: EventEmitter, name: string, details = {}): boolean {
  let prevented = false;
  source.emit(name, { ...details, preventDefault: () => (prevented = true) });
  return prevented;
}

export const app = emitter<Real.App>()({
  isPackaged: false,
  getName: () => 'Field Service Portal',
  getVersion: () => manifest.version,
  getPath: (name) => runtime.paths.get(name) ?? tmpdir(),
  setPath: (name, path) => void runtime.paths.set(name, path),
  setAppUserModelId: () => {},
  commandLine: {
    appendSwitch(name) {
      // Chromium has read its switches by then.
      if (!runtime.isReady) runtime.switches.push(name);
    },
  } satisfies PartOf<Real.CommandLine> as Real.CommandLine,
  requestSingleInstanceLock: () => runtime.isFirstInstance,
  whenReady() {
    runtime.isReady = true;
    return Promise.resolve();
  },
  quit() {
    if (runtime.isQuitting) return;
    runtime.isQuitting = true;
    if (isPrevented(app, 'will-quit')) return void setImmediate(() => (runtime.isQuitting = false));
    app.emit('quit', {}, 0);
    runtime.hasQuit = true;
  },
  exit: () => void (runtime.hasQuit = true),
});

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    if (runtime.isReady) throw new Error('Schemes must be registered before the app is ready.');
    runtime.privilegedSchemes = schemes;
  },
} satisfies PartOf<Real.Protocol>;

export const dialog = {
  showErrorBox: (_title, content) => void runtime.errorBoxes.push(content),
  showSaveDialog: (_window: unknown, options?: Real.SaveDialogOptions) =>
    Promise.resolve({ canceled: false, filePath: options?.defaultPath ?? '' }),
} satisfies PartOf<Real.Dialog>;

export const net = {
  fetch: (input, init) => fetch(input, init),
  // As far as the updater goes, Node's request is Electron's.
  request: (options) => request(options as object) as unknown as Real.ClientRequest,
} satisfies PartOf<Real.Net>;

export const powerMonitor = emitter<Real.PowerMonitor>()({});

export const shell = {
  openExternal: (url) => Promise.resolve(void runtime.openedExternally.push(url)),
} satisfies PartOf<Real.Shell>;

export const screen = {
  getDisplayMatching: (): Partial<Real.Display> => ({ workArea: runtime.workArea }),
};

export const Menu = {
  buildFromTemplate: (
    items: Real.MenuItemConstructorOptions[],
  ): { items: typeof items; popup(): void } => ({
    items,
    popup: () => void runtime.popups.push(items),
  }),
  setApplicationMenu: ({ items }: { items: typeof runtime.menu }): void =>
    void (runtime.menu = items),
};

export class Notification extends EventEmitter implements PartOf<Real.Notification> {
  static isSupported = (): boolean => true;
  readonly show: () => void;

  constructor(options: Real.NotificationConstructorOptions) {
    super();
    this.show = () => void runtime.notifications.push(options);
  }
}

const scramble = (bytes: Buffer): Buffer => Buffer.from(bytes.map((byte) => byte ^ 0x5a));

export const safeStorage = {
  encryptStringAsync: (text) => Promise.resolve(scramble(Buffer.from(text))),
  decryptStringAsync: (bytes) =>
    Promise.resolve({ result: scramble(bytes).toString(), shouldReEncrypt: false }),
} satisfies PartOf<Real.SafeStorage>;

export const ipcMain = emitter<Real.IpcMain>()({
  handle: (channel, handler) => void runtime.invokeHandlers.set(channel, handler),
});

/** Sends a call to main as the given sender would. */
export async function invokeAs(
  sender: unknown,
  senderFrame: { url: string; parent: object | null },
  channel: string,
  ...values: unknown[]
): Promise<unknown> {
  const handler = runtime.invokeHandlers.get(channel);
  if (handler === undefined) throw new Error(`No handler registered for '${channel}'`);
  const event = { sender, senderFrame } as Real.IpcMainInvokeEvent;
  return structuredClone<unknown>(await handler(event, ...structuredClone(values)));
}

export const ipcRenderer = emitter<Real.IpcRenderer>()({
  invoke(channel, ...values: unknown[]) {
    const sender = runtime.windows[0]?.webContents;
    return invokeAs(sender, { url: sender?.getURL() ?? '', parent: null }, channel, ...values);
  },
});

export const contextBridge = {
  exposeInMainWorld: (name, api) => void (runtime.exposed[name] = api),
} satisfies PartOf<Real.ContextBridge>;

const pageSession = {
  protocol: {
    handle: (scheme, handler) => void runtime.protocols.set(scheme, handler),
  } satisfies PartOf<Real.Protocol>,
  ...({
    setPermissionRequestHandler: (handler) => void (runtime.onPermissionRequest = handler),
    setPermissionCheckHandler: (handler) => void (runtime.onPermissionCheck = handler),
  } satisfies PartOf<Real.Session>),
};

export const session = {
  defaultSession: { clearData: () => Promise.resolve() } satisfies PartOf<Real.Session>,
  // The updater asks for a partition of its own.
  fromPartition: (name: string): object => (name === 'portal' ? pageSession : {}),
};

class WebContents extends EventEmitter implements PartOf<Real.WebContents> {
  reloads = 0;
  url = '';
  onWindowOpen?: Parameters<Real.WebContents['setWindowOpenHandler']>[0];

  getURL(): string {
    return this.url;
  }

  reload(): void {
    this.reloads += 1;
  }

  isDestroyed(): boolean {
    return false;
  }

  send(channel: string, ...values: unknown[]): void {
    ipcRenderer.emit(channel, { sender: ipcRenderer }, ...structuredClone(values));
  }

  setWindowOpenHandler(handler: WebContents['onWindowOpen']): void {
    this.onWindowOpen = handler;
  }
}

export class BrowserWindow
  extends EventEmitter
  implements PartOf<Omit<Real.BrowserWindow, 'webContents'>>
{
  static getAllWindows = (): BrowserWindow[] => runtime.windows;
  readonly webContents = new WebContents();
  readonly options: Real.BrowserWindowConstructorOptions;
  /** What the window was served. */
  page: Response | undefined;
  isShown = false;
  hasFocus = false;
  bounds: Real.Rectangle;
  private fillsScreen = false;

  constructor(options: Real.BrowserWindowConstructorOptions) {
    super();
    if (!runtime.isReady) throw new Error('Cannot create BrowserWindow before app is ready');
    this.options = options;
    const { x = 0, y = 0, width = 800, height = 600 } = options;
    this.bounds = { x, y, width, height };
    runtime.windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  async loadURL(url: string): Promise<void> {
    const serve = runtime.protocols.get(new URL(url).protocol.slice(0, -1));
    this.page = await serve?.(new Request(url));
    if (!this.page?.ok) throw new Error(`ERR_FAILED loading '${url}'`);
    this.webContents.url = url;
    this.emit('ready-to-show');
  }

  show(): void {
    this.isShown = true;
  }

  focus = (): void => void (this.hasFocus = true);
  maximize = (): void => void (this.fillsScreen = true);
  unmaximize = (): void => void (this.fillsScreen = false);
  isMaximized = (): boolean => this.fillsScreen;
  isMinimized = (): boolean => false;
  isFocused = (): boolean => this.hasFocus;
  isFlashing = false;
  flashFrame = (isOn: boolean): void => void (this.isFlashing = isOn);
  getNormalBounds = (): Real.Rectangle => this.bounds;

  close(): void {
    this.emit('close');
    this.emit('closed');
    app.emit('window-all-closed');
  }
}

export default { app, ipcMain, shell };
