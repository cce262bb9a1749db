-- Tablets now also get the inspections that hold a part's first reading.
select private.mark_recent_inspections(id) from public.equipment
where id in (select equipment_id from public.inspections);

-- Tickets that are under way get their summaries. From here on, triggers keep them.
select private.summarize_ticket(id) from public.service_tickets
where audience <> '{}' and (status <> 'completed' or completed_at > now() - interval '14 days');
