export const forms: string[] = [];
