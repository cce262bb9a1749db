-- QuickBase's own word for a ticket that is on hold or canceled there.
alter table public.service_tickets add column quickbase_status text;

-- The fields whose values were entered here, and could not be written to QuickBase.
alter table private.quickbase_copies add column unwritten text[] not null default '{}';
