import {
  CALL_PATH,
  EVERYTHING,
  MAX_SOCKET_CALL_BYTES,
  SOCKET_PATH,
  type Bridge,
  type CallResult,
  type ChangeEvent,
  type SocketMessage,
} from '#shared/platform/bridge.ts';

const RECONNECT_MS = 1000;
const MOST_BYTES_PER_CHARACTER = 3;
const STOPPED = 'The app has stopped. Start it again.';

/** The bridge in a browser, where there is no preload. */
export function createBrowserBridge(): Bridge {
  // The host has swapped the token for a cookie, so it can leave the address bar and the history.
  const address = new URL(location.href);
  address.searchParams.delete('token');
  history.replaceState(history.state, '', address);

  const listeners = new Set<(event: ChangeEvent) => void>();
  const announce = (event: ChangeEvent): void => listeners.forEach((listener) => listener(event));
  const waiting = new Map<number, (result: CallResult) => void>();
  let lastId = 0;

  function connect(): WebSocket {
    const opening = new WebSocket(SOCKET_PATH);
    opening.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as SocketMessage;
      if ('tables' in message) return announce(message);
      waiting.get(message.id)?.(message.result);
      waiting.delete(message.id);
    };
    opening.onclose = () => {
      waiting.forEach((settle) => settle(failure(STOPPED)));
      waiting.clear();
      setTimeout(() => {
        socket = connect();
        // Changes made while the socket was closed were missed, so read everything again.
        socket.onopen = () => announce({ tables: [EVERYTHING] });
      }, RECONNECT_MS);
    };
    return opening;
  }

  let socket = connect();
  // The first reads wait for the socket, so that no change is missed between a read and its opening.
  const firstAttempt = new Promise((resolve) => {
    for (const event of ['open', 'close']) socket.addEventListener(event, resolve);
  });

  return {
    async call(name, input) {
      if (socket.readyState !== WebSocket.OPEN) await firstAttempt;
      const id = ++lastId;
      const body = JSON.stringify({ id, name, input });
      const isLong = body.length * MOST_BYTES_PER_CHARACTER > MAX_SOCKET_CALL_BYTES;
      if (isLong || socket.readyState !== WebSocket.OPEN) return post(body);

      socket.send(body);
      return new Promise((settle) => waiting.set(id, settle));
    },

    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

async function post(body: string): Promise<CallResult> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(CALL_PATH, { method: 'POST', headers, body }).catch(() => null);
  if (response?.ok) return (await response.json()) as CallResult;
  return failure((await response?.text()) ?? STOPPED);
}

function failure(message: string): CallResult {
  return { ok: false, failure: { code: 'internal', message } };
}
