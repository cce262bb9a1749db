export const chores: string[] = [];
