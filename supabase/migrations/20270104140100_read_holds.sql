-- Reads every assignment again, to find those that are already on hold.
update private.quickbase_positions set position = position - 'night' where source = 'assignments';
