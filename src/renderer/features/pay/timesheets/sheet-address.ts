/** The grid of the pay period that `date` is in, or one person's sheet of it. */
export function sheetAddress(date: string, userId?: string): string {
  return `/admin/timesheets?${new URLSearchParams({ date, ...(userId && { user: userId }) })}`;
}
