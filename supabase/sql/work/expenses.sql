-- An expense is billed at whatever was typed, so the office is asked about one from a doubtful sender.
create function private.doubt_expense() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.is_doubted := private.is_from_leaver() or not (
    private.acts_for('dispatch') or private.is_on_ticket(private.current_ticket(new.ticket_id))
  );
  return new;
end
$$;

create trigger doubt before insert or update of cents on public.expenses
for each row execute function private.doubt_expense();
