export const visits: string[] = [];
