export const imports: string[] = [];
