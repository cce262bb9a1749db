import { z } from 'zod';

export interface ColumnShape {
  kind: 'string' | 'number' | 'boolean' | 'json';
  isNullable: boolean;
}

export function shapeOf(schema: z.core.$ZodType): ColumnShape {
  if (schema instanceof z.ZodNullable) return { ...shapeOf(schema.unwrap()), isNullable: true };
  if (schema instanceof z.ZodCatch) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in);

  const { type } = schema._zod.def;
  if (type === 'number' || type === 'boolean') return { kind: type, isNullable: false };
  return { kind: type === 'string' || type === 'enum' ? 'string' : 'json', isNullable: false };
}
