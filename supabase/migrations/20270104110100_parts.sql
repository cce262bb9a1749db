-- Whoever gets a crane gets its parts.
alter table public.hoists drop column audience;
alter table public.components drop column audience;

-- Devices get each crane again, now with its hooks and ropes.
call private.restamp('equipment');

update public.defects as defect set is_current = false where not private.is_current_defect(defect);
