-- Tickets that are under way get their summaries. From here on, triggers keep them.
select private.summarize_ticket(id) from public.service_tickets
where audience <> '{}' and (status <> 'completed' or completed_at > now() - interval '14 days');
