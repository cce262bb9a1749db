-- Forms with the same questions share one copy of them. src/shared/inspection/forms/shared-questions.ts
-- takes a form apart and puts it together again.

create function private.audience_of_question_sets(questions public.question_sets) returns uuid[]
language sql immutable set search_path = ''
as $$ select questions.used_by $$;

create function private.store_questions(lines text) returns void
language plpgsql set search_path = ''
as $$
begin
  if jsonb_typeof(lines::jsonb) is distinct from 'array' then
    perform private.refuse('Send the questions as a list.');
  end if;
  insert into public.question_sets (id, lines, used_by)
  values (private.mirrored_id('questions', lines), lines, array[auth.uid()])
  on conflict (id) do nothing;
end
$$;

-- Makes sure that the form's questions are here, and that its author's devices get them.
create function private.use_questions(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
declare
  set_id uuid := form.template #>> '{questions, id}';
begin
  if not exists (select from public.question_sets where id = set_id) then
    perform private.wait_for('The server does not have the questions of that form.');
  end if;
  update public.question_sets set used_by = array(select unnest(used_by || form.user_id) order by 1)
  where id = set_id and form.user_id <> all (used_by);
end
$$;

-- The lines that can date a form, name a unit or report a defect. Those about one hoist are left incomplete.
create function private.lines_of(form public.form_submissions) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce(
    (select lines::jsonb from public.question_sets where id = (form.template #>> '{questions, id}')::uuid),
    form.template -> 'lines'
  );
end
$$;

-- For a reader who may not have the form's questions.
create function private.template_with_questions(form public.form_submissions) returns jsonb
language sql stable set search_path = ''
as $$ select jsonb_set(form.template, '{questions, lines}', coalesce(private.lines_of(form), '[]')) $$;
