/** The week after the clock's start. So few that plans and leave often meet on one. */
export const DAYS = ['2040-03-12', '2040-03-13', '2040-03-14', '2040-03-15'];
