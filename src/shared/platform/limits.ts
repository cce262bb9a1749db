// Limits on whole records and files. The limit on a single text is in its own schema.

/** The server takes 3 MB, because it counts the same JSON with more spaces in it. */
export const MAX_CHANGE_BYTES = 2_000_000;

export const MAX_WORK_FILE_BYTES = 200_000_000;
export const WORK_FILE_TOO_LARGE = `A file of saved work is at most ${MAX_WORK_FILE_BYTES / 1e6} MB.`;

export const MAX_IMPORT_ROWS = 50_000;
export const MAX_IMPORT_BYTES = 20 * 2 ** 20;
export const IMPORT_TOO_LARGE = `A file to import can be at most ${MAX_IMPORT_BYTES / 2 ** 20} MB. Split it.`;
