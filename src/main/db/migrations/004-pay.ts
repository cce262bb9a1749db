export const pay: string[] = [];
