import { useEffect } from 'react';
import { bridge } from '#renderer/bridge/client.ts';

const TRIGGERS = ['online', 'offline', 'focus'];

/** Syncs at once when the page loads or gains focus, and when the network comes or goes. */
export function useSyncTriggers(): void {
  useEffect(() => {
    // The outcome arrives as a change of the sync status.
    const syncNow = (): void => void bridge.call('sync.now', null);
    syncNow();
    TRIGGERS.forEach((event) => window.addEventListener(event, syncNow));
    return () => TRIGGERS.forEach((event) => window.removeEventListener(event, syncNow));
  }, []);
}
