-- The office's tables are read under their row policies, and written only by pushed operations.
revoke all on all tables in schema public from anon;
grant select on all tables in schema public to authenticated;
grant select, insert, update, delete on all tables in schema public to service_role;

revoke all on all routines in schema private from public;
revoke all on function public.quickbase_offer_rows, public.quickbase_confirm_rows
from public, anon, authenticated;
grant execute on all routines in schema public, private to service_role;
grant execute on function private.note_receipts to authenticated;
