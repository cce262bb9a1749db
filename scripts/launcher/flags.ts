import { join, resolve } from 'node:path';
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import { ROOT } from './command.ts';

type Flags<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options }>
>['values'];

export function readFlags<Options extends ParseArgsOptionsConfig>(
  options: Options,
  usage: string,
): Flags<Options> {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new AppError('invalid', `${messageOf(error)}\nUsage: ${usage}`);
  }
}

export function readPort(typed: string | undefined, fallback: number): number {
  if (typed === undefined) return fallback;
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535) {
    throw new AppError('invalid', `--port takes a number from 0 to 65535, not "${typed}".`);
  }
  return Number(typed);
}

export function readCount(flag: string, typed: string | undefined, fallback: number): number {
  if (typed === undefined) return fallback;
  if (!/^\d{1,9}$/.test(typed))
    throw new AppError('invalid', `--${flag} takes a whole number, not "${typed}".`);
  return Number(typed);
}

export function readDataDir(typed: string | undefined): string {
  // npm runs scripts from the project's root. INIT_CWD is where the user typed the command.
  return typed === undefined ? join(ROOT, '.data') : resolve(process.env.INIT_CWD ?? '.', typed);
}
