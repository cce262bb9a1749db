-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "closed_by_form", "repair_photos", "severity", "recommendation", "rule", "check_key", "is_internal", "declined_by", "declined_on"]}'
where name = 'defects';

reset check_function_bodies;
