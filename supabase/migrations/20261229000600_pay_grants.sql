-- Pay records are read under their row policies, and written only by pushed operations.
revoke all on public.payroll_runs, public.payroll_lines, public.timesheet_recounts from anon;
grant select on public.payroll_runs, public.payroll_lines, public.timesheet_recounts to authenticated;
grant select, insert, update, delete on public.payroll_runs, public.payroll_lines, public.timesheet_recounts
to service_role;

revoke all on all routines in schema private from public;
grant execute on all routines in schema private to service_role;
-- A constraint of the payroll tables calls it, as whoever tries to write.
grant execute on function private.pay_period_start to authenticated;
