-- From here on the triggers run, so that they decide what each tablet gets.
call generated.add_payments();
analyze;

select private.mark_recent_inspections(crane_id) from generated.forms where is_periodic;

update question_sets set used_by = users.ids
from (
  select (template #>> '{questions, id}')::uuid as id, array_agg(distinct user_id) as ids from form_submissions group by 1
) as users
where users.id = question_sets.id;

call private.refresh_audience('sites');
select private.summarize_ticket(id) from service_tickets
where status <> 'completed' or completed_at > now() - interval '14 days';

drop schema generated cascade;
