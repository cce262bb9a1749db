-- For each ticket of a run that came back after a restore: a digest of the work that the run billed.
create table private.restored_bills (ticket_id uuid primary key, run_number integer not null, digest text not null);
