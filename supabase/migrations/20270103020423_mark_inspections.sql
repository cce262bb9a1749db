-- Tablets now also get the inspections that hold a part's first reading.
select private.mark_recent_inspections(id) from public.equipment where id in (select equipment_id from public.inspections);
