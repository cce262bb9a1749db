import { z } from 'zod';

export interface Call<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  input: Input;
  output: Output;
  /** The tables whose changes make the answer stale. */
  reads: readonly string[];
}

export const nothing = z.null();

export function call<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
  reads: readonly string[] = [],
): Call<Input, Output> {
  return { input, output, reads };
}
