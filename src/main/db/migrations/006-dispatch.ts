export const dispatch: string[] = [];
