-- `private.oldest_app` now decides which apps may issue payroll.
alter table public.company_settings drop column oldest_payroll_app;
