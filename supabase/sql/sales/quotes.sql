-- Quotes, and the customer's answers. What a customer has been sent never changes.

create trigger follow_merge before insert or update of site_id on public.quotes
for each row execute function private.follow_merge('site_id', 'sites');

create function private.guard_quote() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if old.sent_at is not null
    and private.differing_fields(to_jsonb(new), to_jsonb(old)) - array['state', 'site_id', 'txid'] <> '{}'
  then
    perform private.refuse(format('Quote %s has already been sent. Make this change in a revision.', old.number));
  end if;
  return new;
end
$$;

create trigger guard before update on public.quotes
for each row execute function private.guard_quote();

-- In cents. Used only to describe a clash between two desks' lines.
-- The app has this rule too, as `amountOfLine`. quotes-agreement.test.ts checks that they agree.
create function private.amount_of_line(line jsonb) returns numeric
language sql immutable set search_path = ''
as $$
  select coalesce(sum(private.amount_of(quantity, price, 1000)), 0)
  from jsonb_to_recordset(line -> 'charges') as charge (quantity numeric, price numeric)
$$;

-- Lines are merged one by one, so that two desks can edit different lines of a quote.
-- The app has this rule too, as `withLines`. quotes-agreement.test.ts checks that they agree.
create function private.edit_quote_lines(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  stored jsonb := private.editable_row('quotes', row_id) -> 'lines';
  rival text := private.rival_editor(row_id, base_version, '{lines}');
  merged jsonb := (
    select coalesce(
      jsonb_agg(line order by line -> 'finding' ->> 'severity' is distinct from 'safety', kept.place, saved.place),
      '[]'
    )
    from jsonb_array_elements(stored) with ordinality as kept (one, place)
    full join jsonb_array_elements(fields -> 'saved') with ordinality as saved (one, place)
      on saved.one ->> 'id' = kept.one ->> 'id',
      coalesce(saved.one, kept.one) as line
    where not fields -> 'removed' ? (line ->> 'id')
  );
begin
  if rival is not null and exists (
    select from jsonb_array_elements(fields -> 'seen') as seen, jsonb_array_elements(stored) as line
    where line ->> 'id' = seen ->> 'id' and line <> seen
  ) then
    perform private.note_clash(
      'quotes', row_id, 'lines', merged::text, private.name_of(auth.uid()), stored::text, rival
    );
  end if;
  update public.quotes set lines = merged where id = row_id;
  return (select version from public.quotes where id = row_id);
end
$$;

create function private.versions_of_quote(quote_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_object_agg(related.id, related.version)
  from public.quotes as quote join public.quotes as related on related.id in (quote.id, quote.replaces)
  where quote.id = quote_id
$$;

-- The operation carries the whole quote as it was sent to the customer. That replaces another desk's edits.
create function private.send_quote(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  stored jsonb := private.editable_row('quotes', row_id);
begin
  perform private.write_fields(
    'quotes', row_id,
    private.pick(fields, '{title, attention, valid_until, terms, tax_rate, lines, addressee}')
      || case
        when stored ->> 'sent_at' is null then jsonb_build_object('state', 'sent', 'sent_at', private.edit_time())
        else '{}'
      end
  );
  update public.quotes set state = 'replaced' where id = (stored ->> 'replaces')::uuid and state = 'sent';
  return private.versions_of_quote(row_id);
end
$$;

create function private.withdraw_quote(row_id uuid, fields jsonb, base_version integer) returns jsonb
language sql set search_path = ''
as $$
  select private.editable_row('quotes', row_id);
  update public.quotes set state = 'withdrawn' where id = row_id and state in ('draft', 'sent');
  select private.versions_of_quote(row_id);
$$;

-- A declined finding stays open, and says who declined it. An approved one goes on the repair's ticket.
create function private.answer_line(quote public.quotes, given public.quote_answers, was_approved boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  line jsonb := (select one from jsonb_array_elements(quote.lines) as one where one ->> 'id' = given.line_id::text);
  finding uuid := private.current_defect((line -> 'finding' ->> 'id')::uuid);
  earlier public.quote_answers := (select stored from public.quote_answers as stored where id = given.id);
begin
  perform from public.defects where id = finding for update;
  if line is null then
    perform private.refuse('That quote has no such line.');
  elsif earlier.is_approved is distinct from was_approved or (given.is_approved and exists (
    select from public.quote_answers as other join public.service_tickets as repair on repair.id = other.ticket_id
    where is_approved and (line_id = given.line_id or (defect_id = finding and deleted_at is null))
  )) then
    perform private.refuse(format('Another desk has recorded an answer to "%s" meanwhile.', line ->> 'title'));
  end if;

  insert into public.quote_answers (
    id, quote_id, line_id, defect_id, is_approved, answered_by, answered_on, po_number, ticket_id
  )
  values (
    given.id, quote.id, given.line_id, finding, given.is_approved,
    given.answered_by, given.answered_on, given.po_number, given.ticket_id
  )
  on conflict (id) do update set (is_approved, answered_by, answered_on, po_number, ticket_id)
    = (excluded.is_approved, excluded.answered_by, excluded.answered_on, excluded.po_number, excluded.ticket_id)
  returning * into given;

  update public.defects set
    ticket_id = case when given.is_approved then given.ticket_id else nullif(ticket_id, given.ticket_id) end,
    declined_by = case when not given.is_approved then given.answered_by end,
    declined_on = case when not given.is_approved then given.answered_on end
  where id = finding and status = 'open';

  return jsonb_build_object(given.id, given.version)
    || coalesce((select jsonb_build_object(id, version) from public.defects where id = finding), '{}');
end
$$;

-- The app has this rule too, as `answerQuote`. quotes-agreement.test.ts checks that they agree.
create function private.answer_quote(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  quote public.quotes := jsonb_populate_record(null::public.quotes, private.editable_row('quotes', row_id));
  answer jsonb;
  versions jsonb := '{}';
begin
  if quote.sent_at is null then
    perform private.refuse('That quote has not been sent.');
  end if;
  for answer in select jsonb_array_elements(fields -> 'answers') loop
    versions := versions || private.answer_line(
      quote,
      jsonb_populate_record(
        null::public.quote_answers,
        answer || jsonb_build_object('id', private.mirrored_id(row_id::text, answer ->> 'line_id'))
      ),
      (answer ->> 'was_approved')::boolean
    );
  end loop;

  update public.quotes set state = 'answered'
  where id = row_id and state = 'sent'
    and jsonb_array_length(lines) = (select count(*) from public.quote_answers where quote_id = row_id);
  return versions || private.versions_of_quote(row_id);
end
$$;

create trigger record_history after update on public.quote_answers
for each row when (old.version <> new.version) execute function private.record_history();

insert into private.operation_kinds (kind, format, handler) values
  ('quote.edit_lines', 1, 'edit_quote_lines'),
  ('quote.send', 1, 'send_quote'),
  ('quote.withdraw', 1, 'withdraw_quote'),
  ('quote.answer', 1, 'answer_quote');
