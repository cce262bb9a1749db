-- Quotes, and the customer's answers. What a customer has been sent never changes.

create trigger follow_merge before insert or update of site_id on public.quotes
for each row execute function private.follow_merge('site_id', 'sites');

-- The details that are fixed when a quote is sent.
create function private.quote_terms(quote jsonb) returns jsonb
language sql immutable set search_path = ''
as $$ select private.pick(quote, '{title, attention, valid_until, terms, tax_rate}') $$;

-- An edit of the details that arrives after the quote was sent is set aside in `left_out`.
create function private.guard_quote() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), to_jsonb(old)) - '{state, site_id, txid, left_out}'::text[];
begin
  if old.sent_at is null or changed = '{}' then
    return new;
  elsif private.current_operation() is null or changed <> private.quote_terms(changed) then
    perform private.refuse_as_sent(old.number);
  end if;
  old.left_out := private.left_out_with(
    old.left_out, jsonb_build_object('terms', coalesce(old.left_out -> 'terms', '{}') || changed)
  );
  return old;
end
$$;

create function private.refuse_as_sent(number text) returns void
language sql set search_path = ''
as $$ select private.refuse(format('Quote %s has already been sent. Make this change in a revision.', number)) $$;

create trigger guard before update on public.quotes
for each row execute function private.guard_quote();

create function private.versions_of_quote(quote_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_object_agg(related.id, related.version)
  from public.quotes as quote join public.quotes as related on related.id in (quote.id, quote.replaces)
  where quote.id = quote_id
$$;

create function private.check_sent_lines(lines jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if jsonb_typeof(lines) is distinct from 'array' or lines = '[]' or exists (
    select from jsonb_to_recordset(lines) as line (id uuid, title text, charges jsonb)
    where id is null or title is null or jsonb_typeof(charges) is distinct from 'array'
  ) then
    perform private.refuse('A quote needs lines, each with a title and charges.');
  end if;
  perform private.check_quote_size(jsonb_array_length(lines), jsonb_array_length(line -> 'charges'))
  from jsonb_array_elements(lines) as line;
  perform private.check_charge(charge) from jsonb_path_query(lines, '$[*].charges[*]') as charge;
end
$$;

-- The operation carries the whole quote as it was sent to the customer.
create function private.send_quote(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  stored jsonb := private.editable_row('quotes', row_id);
  earlier uuid := stored ->> 'replaces';
  sent jsonb := private.quote_terms(fields) || private.pick(fields, '{sent_lines, addressee}');
  unseen_terms jsonb := (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(private.quote_terms(stored))
    where value <> sent -> key and private.rival_editor(row_id, base_version, array[key]) is not null
  );
begin
  -- Release 0.2.0 sends this shape. Its desk keeps the operation, and rewrites it when it is updated.
  if fields ? 'lines' then
    raise feature_not_supported;
  elsif stored ->> 'sent_at' is not null then
    perform private.refuse_as_sent(stored ->> 'number') where private.differing_fields(sent, stored) <> '{}';
    return private.versions_of_quote(row_id);
  elsif exists (select from public.quotes where id = earlier and sent_at is null) then
    perform private.wait_for('The server does not have the sending of the earlier revision yet.');
  end if;

  perform private.check_sent_lines(sent -> 'sent_lines');
  perform private.write_fields('quotes', row_id, sent || jsonb_build_object(
    'state', 'sent', 'sent_at', private.edit_time(),
    'left_out', private.left_out_with(null, jsonb_build_object('terms', unseen_terms))
  ));
  perform private.note_left_out_lines(row_id);
  update public.quotes set state = 'replaced' where id = earlier and state = 'sent';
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
  line jsonb := (
    select one from jsonb_array_elements(quote.sent_lines) as one where one ->> 'id' = given.line_id::text
  );
  finding uuid := private.current_defect((line -> 'finding' ->> 'id')::uuid);
  earlier public.quote_answers := (select stored from public.quote_answers as stored where id = given.id);
begin
  perform from public.defects where id = finding for update;
  -- A line can be approved in only one revision, so its answers keep their order across all of them.
  perform private.keep_in_order_on(given.line_id);
  if line is null then
    perform private.refuse('That quote has no such line.');
  elsif finding is not null and not private.can_see_row('defects', finding) then
    perform private.wait_for(format('The server does not have the finding of "%s" yet.', line ->> 'title'));
  elsif earlier.id is null and was_approved is not null then
    -- Unless a restore has lost it, the earlier answer was refused, and will never come.
    perform private.wait_for(format('The server does not have the earlier answer to "%s" yet.', line ->> 'title'))
    from private.former_epochs where ended_at > private.app_now() - interval '35 days';
    perform private.refuse(format('The earlier answer to "%s" was not recorded. Answer it again.', line ->> 'title'));
  elsif earlier.is_approved is distinct from was_approved or exists (
    select from public.quote_answers as other join public.service_tickets as repair on repair.id = other.ticket_id
    where is_approved and (
      (line_id = given.line_id and (given.is_approved or (other.id <> given.id and not private.is_replay())))
      or (given.is_approved and defect_id = finding and deleted_at is null)
    )
  ) then
    perform private.refuse(format('Another desk has recorded an answer to "%s" meanwhile.', line ->> 'title'));
  elsif earlier.is_approved is not true and not private.is_replay() and exists (
    select from public.quotes as later
    where number = quote.number and revision > quote.revision and sent_at is not null
      and (earlier.ticket_id is null or sent_lines @> jsonb_build_array(jsonb_build_object('id', given.line_id)))
  ) then
    perform private.refuse(format('Quote %s has been revised and sent again. Record the answer there.', quote.number));
  elsif given.ticket_id is not null and not private.can_see_row('service_tickets', given.ticket_id) then
    perform private.wait_for('The server does not have the repair ticket yet.');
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
    perform private.wait_for('The server does not have the sending of that quote yet.');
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
  where id = row_id and state = 'sent' and not exists (
    select from jsonb_to_recordset(sent_lines) as line (id uuid)
    where not exists (select from public.quote_answers where line_id = line.id and (quote_id = row_id or is_approved))
  );
  return versions || private.versions_of_quote(row_id);
end
$$;

create function private.set_quote_order(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  versions jsonb;
begin
  perform private.editable_row('quotes', row_id);
  with corrected as (
    update public.quote_answers set po_number = fields ->> 'po_number'
    where quote_id = row_id and ticket_id is not distinct from (fields ->> 'ticket_id')::uuid
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from corrected;
  if versions is null then
    perform private.wait_for('The server does not have that approval yet.');
  end if;
  return versions || private.versions_of_quote(row_id);
end
$$;

create trigger record_history after update on public.quote_answers
for each row when (old.version <> new.version) execute function private.record_history();

insert into private.operation_kinds (kind, format, handler) values
  ('quote.send', 1, 'send_quote'),
  ('quote.set_order', 1, 'set_quote_order'),
  ('quote.withdraw', 1, 'withdraw_quote'),
  ('quote.answer', 1, 'answer_quote');
