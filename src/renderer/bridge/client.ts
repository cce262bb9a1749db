import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import type { Bridge } from '#shared/platform/bridge.ts';
import { AppError } from '#shared/platform/errors.ts';
import { createBrowserBridge } from './browser-bridge.ts';

declare global {
  interface Window {
    portal?: Bridge;
  }
}

export const bridge: Bridge = window.portal ?? createBrowserBridge();

export async function call<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  const result = await bridge.call(name, input);
  if (!result.ok)
    throw new AppError(result.failure.code, result.failure.message, result.failure.field);
  // Main has checked the value against the contract.
  return result.value as CallOutput<Name>;
}

export function writeLog(message: string): void {
  void bridge.call('log.write', { message: message.slice(0, 4000) });
}
