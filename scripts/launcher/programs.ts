// Finding and fetching the programs that the checks and tests need besides Node.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { ROOT } from './command.ts';

export const EXE = process.platform === 'win32' ? '.exe' : '';

export function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name + EXE));
}

export function firstExisting(paths: (string | undefined)[]): string | undefined {
  return paths.find((path) => path !== undefined && existsSync(path));
}

/** Where `fetchPackage` puts a package's program. */
export function inOwnTools(packageName: string, program: string): string[] {
  return ['bin', 'Library/bin'].map((folder) =>
    join(ROOT, '.tools', packageName, folder, program + EXE),
  );
}

export function fetchPackage(name: string): void {
  const folder = join(ROOT, '.tools', name);
  spawnSync('micromamba', ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', name], {
    stdio: 'inherit',
  });
}

export function obtainProgram(name: string): string {
  const find = (): string | undefined =>
    firstExisting([...onPath(name), ...inOwnTools(name, name)]);
  if (find() === undefined) fetchPackage(name);
  const found = find();
  if (found === undefined)
    throw new AppError('invalid', `This needs ${name}. Install it, or micromamba to fetch it.`);
  return found;
}
