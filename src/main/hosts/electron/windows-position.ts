import { execFile } from 'node:child_process';
import { win32 } from 'node:path';
import { promisify } from 'node:util';
import {
  positionSchema,
  POSITION_TIMEOUT_MS,
  type Position,
} from '#shared/platform/places/place.ts';

const SCRIPT = `
  Add-Type -AssemblyName System.Device
  $watcher = New-Object System.Device.Location.GeoCoordinateWatcher('High')
  $watcher.Start()
  while ($watcher.Position.Location.IsUnknown -and $watcher.Permission -ne 'Denied') {
    Start-Sleep -Milliseconds 100
  }
  $watcher.Position.Location | Select-Object Latitude, Longitude | ConvertTo-Json
`;

/** Asks the Windows location service. Chromium's own can need a Google API key, which this app does not have. */
export async function windowsPosition(): Promise<Position | null> {
  if (process.platform !== 'win32') return null;

  const powerShell = win32.join(
    process.env.SystemRoot ?? 'C:\\Windows',
    'System32/WindowsPowerShell/v1.0/powershell.exe',
  );
  const parameters = ['-NoProfile', '-NonInteractive', '-Command', SCRIPT];
  const { stdout } = await promisify(execFile)(powerShell, parameters, {
    timeout: POSITION_TIMEOUT_MS,
    windowsHide: true,
  });
  return positionSchema.parse(JSON.parse(stdout.toLowerCase()));
}
