import { call } from '#renderer/bridge/client.ts';
import { toasts } from '#renderer/components/toasts.ts';

/** Says "published" only once the server has accepted the template. It runs in the background. */
export async function announceOutcome(id: string): Promise<void> {
  try {
    await call('sync.now', null);
    const { unsent } = (await call('templates.own', null)).find((one) => one.id === id) ?? {};
    if (!unsent) toasts.success('Template published');
    else if (unsent.refusal !== null)
      toasts.error('Failed to publish the template', unsent.refusal);
    else toasts.warning('Template saved. Tablets get it once this computer has synced.');
  } catch (error) {
    toasts.failure('Failed to send the template', error);
  }
}
