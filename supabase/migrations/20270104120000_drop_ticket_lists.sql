-- These are rows of `visits` and `ticket_cranes` now.
alter table public.service_tickets drop column visits, drop column cranes;
